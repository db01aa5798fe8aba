"""`banker export` of a game that was played before one of its rules was corrected."""

import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from companion import engine
from companion.model.actions import Roll
from companion.model.effects import Paid
from companion.notation.reading import read_line
from companion.table import Table
from tests.playing import game, play

SAVES = Path(__file__).with_name("saves")


def exported(banker):
    result = banker("export old.banker")
    assert result.code == 0
    Path("old.game").write_text(result.out, encoding="utf-8")
    return result


def is_kept(banker):
    return banker("replay old.game --json").values == banker("show old.banker --json").values


def stored_as(history, line, *older):
    """Store a line with the effects that the `older` lines have today."""
    twin = play(Table(history.frozen()), " && ".join(older))
    history.add(read_line(line, history), twin.history.steps[-1].effects)


def test_a_game_from_before_bank_only_counted_the_first_tokens_is_kept(banker):
    # Made with dc157ea: six tokens placed in Bank only, then followed for eight rounds.
    shutil.copy(SAVES / "before-first-tokens-counted.banker", "old.banker")
    result = exported(banker)
    assert (result.err, result.out.count("&&")) == ("", 1)
    assert "\nset mode bank && set circle-pile 10\n" in result.out
    assert is_kept(banker)


@pytest.mark.parametrize(
    "older",
    [
        ("set cash Ana 1400",),
        ("set position Bo 10", "set jailed Bo yes", "set jail-tries Bo 2"),
        ("set owner 1 Bo", "set owner 3 Bo", "set buildings 1 1", "set mortgaged 5 yes"),
        ("set turn Ana",),
    ],
)
def test_what_a_correction_can_state_is_kept_and_steps_keep_their_numbers(banker, older):
    history = game("roll 2 3").history
    stored_as(history, "buy", "buy", *older)
    with Table.save_as(history, Path("old.banker")) as table:
        play(table, "pay Ana Bo 7")
    result = exported(banker)
    assert result.err == ""
    assert result.out.splitlines()[-2].startswith("buy && set ")
    assert is_kept(banker)


def test_another_opening_is_kept(banker, monkeypatch):
    def richer(setup, opening=engine.opening):
        effects = opening(setup).effects
        return replace(opening(setup), effects=(*(e for e in effects if isinstance(e, Paid)), *effects))

    with monkeypatch.context() as patch:
        patch.setattr(engine, "opening", richer)
        game("roll 1 2", path=Path("old.banker")).close()
    assert exported(banker).out.endswith("\nset cash Ana 3000 && set cash Bo 3000 && roll 1 2\n")
    assert is_kept(banker)


@pytest.mark.parametrize("then", ["", "buy"])
def test_what_no_correction_can_state_is_told_with_its_step(banker, then):
    history = game("pay Ana Bo 5").history
    # As if Income Tax had once been for sale.
    stored_as(history, "roll 1 3", "roll 1 2")
    with Table.save_as(history, Path("old.banker")) as table:
        play(table, then)
    result = exported(banker)
    assert "From step 2 on" in result.err
    assert result.out.startswith("# " + result.err.removeprefix("banker: "))


def test_a_step_that_is_now_refused_is_told(banker):
    history = game("roll 1 2").history
    history.add(Roll(1, 2), ())
    Table.save_as(history, Path("old.banker")).close()
    assert "From step 2 on" in exported(banker).err

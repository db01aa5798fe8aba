"""An amendment gives exactly the game of the edited record, or changes nothing."""

import os
from collections import Counter
from random import Random

import pytest

from companion import engine
from companion.editions import boxes
from companion.errors import BadInput, Refused
from companion.model.actions import Amend, Redo, Undo
from companion.notation.reading import read_action, read_line
from companion.notation.state_json import game_json
from companion.notation.writing import write_action, write_as_entered, write_last, write_record
from companion.present.events import events
from companion.present.prompt import View
from companion.present.steps import history
from companion.replay import replay
from companion.storage.reading import load
from companion.storage.recovery import recover
from companion.story.ledger import ledger_csv
from companion.story.telling import tell
from companion.table import Table
from tests.playing import STORE, cash, game, new_setup
from tests.random_play import answer, any_action

SEEDS = int(os.environ.get("AMEND_SEEDS", "1"))
KINDS = {
    "classic": ("classic",),
    "house rules": ("classic", "option claim-rent on", "option parking-pot on", "option tax-choice on"),
    "speed die": ("classic", "option speed-die on"),
    "short": ("blackpink", "option short-game on"),
    "bank only": ("classic", "mode bank"),
    "first target": ("target", "mode paper"),
    "shop": (STORE,),
    "junior": ("junior",),
}


def say(table, *lines):
    for line in lines:
        table.submit(read_line(line, table.history))
    return table


def why_not(table, line):
    before = table.revision, table.state
    with pytest.raises((Refused, BadInput)) as caught:
        say(table, line)
    assert (table.revision, table.state) == before
    return str(caught.value)


def played(setup, lines):
    """The game of a record with no amendment in it, or None if a line is refused."""
    table = Table.start(setup)
    try:
        for line in lines:
            table.submit(read_action(line, table.state))
    except (Refused, BadInput):
        return None
    return table.history


def some_lines(rng, state, count, wild):
    """Lines that the rules accept, one after another."""
    lines = []
    while len(lines) < count and state.pending:
        action = any_action(rng, state) if rng.random() < wild else answer(rng, state)
        if not isinstance(action, Undo | Redo | Amend) and not engine.refusal(state, action):
            lines.append(write_action(action, state))
            state = engine.perform(state, action).state
    return lines


def an_amendment(rng, table, record):
    """Its line, and the record as it would edit it."""
    start = max(0, len(record) - 1 - int(rng.expovariate(1 / rng.choice((2, 8, 60)))))
    stop = min(len(record), start + rng.choice((0, 0, 1, 1, 2, 5, 200)))
    new = some_lines(rng, table.history.before(start), rng.randrange(start == stop, 4), rng.choice((0, 0.9)))
    stretch = f"before {start + 1}" if start == stop else f"{start + 1}-{stop}"
    return f"amend {stretch}: {' then '.join(new) or 'nothing'}", record[:start] + new + record[stop:]


def assert_same(amended, plain):
    assert (amended.state, amended.steps) == (plain.state, plain.steps)
    assert game_json(amended) == game_json(plain)
    assert list(write_record(amended)) == list(write_record(plain))
    assert list(map(events, amended.steps[-20:])) == list(map(events, plain.steps[-20:]))
    assert (tell(amended), ledger_csv(amended)) == (tell(plain), ledger_csv(plain))


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("kind", KINDS)
def test_amendments_on_amendments_give_the_edited_record(kind, seed, tmp_path):
    rng, (layout, *header), path = Random(f"{kind} {seed}"), KINDS[kind], tmp_path / "game.banker"
    setup = new_setup(layout, "Ana, Bo, then", *header)
    table, records, undone, counts = Table.start(setup, path), [[]], [], Counter()
    for turn in range(70):
        record, chance = records[-1], rng.random()
        if (
            turn == 62
            and table.state.pending
            and not engine.refusal(table.state, read_action("finish", table.state))
        ):
            records, undone = [*records, [*record, "finish"]], []
            say(table, "finish")
        elif chance < 0.45 and record:
            line, edited = an_amendment(rng, table, record)
            if played(setup, edited) is None:
                counts["refused"] += bool(why_not(table, line))
                continue
            say(table, line)
            records, undone, counts["amended"] = [*records, edited], [], counts["amended"] + 1
        elif chance < 0.55 and len(records) > 1:
            count = rng.randint(1, min(3, len(records) - 1))
            say(table, f"undo {count}")
            undone += [records.pop() for _ in range(count)]
        elif chance < 0.7 and undone:
            say(table, "redo")
            records.append(undone.pop())
        elif chance > 0.93:
            table.close()
            table = Table.open(path)
        else:
            for line in some_lines(rng, table.state, 8, 0.2):
                say(table, line)
                records, undone = [*records, [*records[-1], line]], []
            continue
        assert_same(table.history, played(setup, records[-1]))
        assert history(View(table.history, table.state)).parts
    table.close()
    assert counts["amended"] >= 3
    (tmp_path / "entered.game").write_text("\n".join(write_as_entered(table.history)), encoding="utf-8")
    copies = load(path).history, load(recover(path).path).history, replay(tmp_path / "entered.game").history
    with Table.save_as(table.history, tmp_path / "copy.banker") as copy:
        for other in (*copies, copy.history):
            assert (other.steps, other.done, other.undone) == (
                table.history.steps,
                table.history.done,
                table.history.undone,
            )


def test_two_mended_rolls_pay_both_sides():
    table = game("set owner 6 Bo && learn 6 rent0 750\nroll 4 6\nroll 4 6\nroll 4 6")
    assert cash(say(table, "amend 3: roll 2 4", "amend 2: roll 2 4 ", "amend 4: nothing")) == [750, 2250]


def test_later_lines_are_read_with_the_names_that_now_stand():
    table = game("set name Ana Zed\nset name Bo Ana\npay bank Ana 5")
    assert cash(say(table, "amend 1-2: nothing")) == [1505, 1500]
    table = game("join Cy\njoin Di\npay bank Di 5")
    assert cash(say(table, "amend 1: nothing")) == [1500, 1500, 1505]
    assert "Step 2 (pay bank Di 5)" in why_not(table, "amend 1: nothing")


def test_a_new_line_knows_the_name_that_the_one_before_gave():
    table = say(game("roll 4 6"), 'amend before 1: set name Ana "then" then pay "then" Bo 5')
    assert cash(table) == [1495, 1505]
    assert write_last(table.history) == 'amend before 1: set name Ana "then" then pay "then" Bo 5'


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("amend 0: nothing", "no step 0"),
        ("amend 2-4: nothing", "no step 4"),
        ("amend before 4: buy", "no step 4"),
        ("amend 2-1: nothing", "earlier step first"),
        ("amend 1 roll 1 2", "begins like"),
        ("amend 1:", "ends too early"),
        ("amend 1: roll 1 2 then", "ends too early"),
        ("amend before 1: nothing", "Expected an action"),
        ("amend 1: undo", "Expected an action"),
        ("amend 1: amend 1: nothing", "Expected an action"),
        ("amend 3: buy", "New line 1 at step 3"),
        ("amend 1: roll 4 6", "Step 2 (buy)"),
        ("amend 2: nothing", "Step 3 (roll 4 6)"),
    ],
)
def test_a_bad_amendment_names_its_cause(line, why):
    assert why in why_not(game("roll 1 2\nbuy\nroll 4 6"), line)


@pytest.mark.parametrize("stretch", [(-1, 0), (1, 0), (1, 1), (0, 2)])
def test_a_stretch_beyond_the_game_is_refused(stretch):
    with pytest.raises(Refused):
        game("roll 4 6").submit(Amend(*stretch))


def test_a_later_total_still_holds_and_a_finished_game_can_be_amended():
    table = game("roll 1 3\nset cash Ana 900\nfinish")
    say(table, "AMEND 1 : roll 4 6 then pay Bo bank 700")
    assert (cash(table), table.state.winners) == ([900, 800], (0,))


def test_loading_an_amendment_runs_no_rule(tmp_path, monkeypatch):
    with say(game("roll 1 3\nroll 4 6", path=tmp_path / "a.banker"), "amend 1: roll 1 2 then buy") as table:
        monkeypatch.setattr(engine, "perform", None)
    assert load(tmp_path / "a.banker").history.steps == table.history.steps


def test_the_box_remembers_only_what_stands():
    with game("", "blackpink") as table:
        table.teach_box(pytest.fail)
        say(table, "learn 3 price 80", "roll 3 4", "card pay 15", "roll 4 6")
        say(table, "amend 1-3: learn 1 price 70 then roll 3 4 then card collect 25")
        assert [card.amount for card in table.box.chance] == [25]
        assert [table.box.spaces[space].price for space in (1, 3)] == [70, 60]
        say(table, "undo")
    box = boxes.box("blackpink")
    assert ([card.amount for card in box.chance], box.spaces[1].price, box.spaces[3].price) == ([15], 60, 80)

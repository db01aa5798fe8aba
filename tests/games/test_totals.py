"""A roll that is entered by its total."""

from contextlib import closing
from random import Random

import pytest
from msgspec.structs import replace

from companion import engine
from companion.engine.lookup import as_told, told_throws
from companion.model.actions import Roll
from companion.model.effects import Rolled
from companion.notation.writing import write_action
from companion.present.call import call_of
from companion.story.dice import dice_against_chance
from companion.table import Table
from tests.playing import cash, game, play, refused, seen, shop
from tests.random_play import answer
from tests.tables import ana, asks


def but_for_the_faces(outcome):
    effects = [effect for effect in outcome.effects if not isinstance(effect, Rolled)]
    return replace(outcome.state, dice=None), effects


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    "start",
    [game, shop, lambda: game("set option snake-eyes on && set owner 12 Bo && set owner 28 Bo")],
    ids=["classic", "shopping", "snake eyes and utilities"],
)
def test_a_game_by_totals_is_the_game_by_faces(start, seed):
    by_faces = by_totals = start().state
    rng, totals = Random(seed), 0
    for _step in range(300):
        if by_faces.pending is None:
            break
        action = answer(rng, by_faces)
        told = as_told(by_totals, action) if isinstance(action, Roll) else action
        totals += told != action and told.said is not None
        one, other = engine.perform(by_faces, action), engine.perform(by_totals, told)
        assert but_for_the_faces(one) == but_for_the_faces(other), action
        by_faces, by_totals = one.state, other.state
    assert totals > 10


def test_only_doubles_and_a_face_that_counts_need_their_faces():
    def faces(table):
        return [roll.faces for roll in told_throws(table.state) if roll.faces]

    assert faces(game()) == [(2, 2), (3, 3), (4, 4), (5, 5)]
    assert faces(shop()) == [(2, 2), (1, 4), (1, 5), (3, 3), (1, 6), (4, 4), (5, 5)]


@pytest.mark.parametrize("total", range(2, 13))
def test_a_total_is_doubles_only_at_the_ends_and_has_a_one_only_up_to_four(total):
    table = shop(f"roll total {total}")
    assert (table.state.doubles == 1) == (total in (2, 12))
    assert (seen(table)["red_card"] == "Ana") == (total <= 4)


def test_a_total_answers_a_prisoner_and_a_roll_for_rent():
    table = game("set position Ana 28\nroll total 2")
    assert ana(play(table, "roll total 10\nroll total 10")).jailed
    assert not ana(play(table, "roll total 10\nroll total 12")).jailed
    table = game("set owner 12 Bo\nroll total 7\ncard nearest utility")
    assert asks(table) == ("utility-roll", "Ana")
    assert (cash(play(table, "roll total 12")), asks(table)) == ([1380, 1620], ("roll", "Bo"))


@pytest.mark.parametrize("total", [0, 1, 13])
def test_no_other_total_is_taken(total):
    assert "2 to 12" in refused(game(), f"roll total {total}")


def test_it_is_refused_where_there_are_not_two_dice():
    assert "one die" in refused(game(layout="junior"), "roll total 4")
    table = game("set position Ana 36\nroll total 4\nroll total 10", header=["option speed-die on"])
    assert "Speed Die" in refused(table, "roll total 7")


def test_no_faces_are_made_up_in_a_save_an_amendment_the_call_or_the_story(tmp_path):
    table = game("roll total 10\nroll total 10\namend 2: roll total 12", path=tmp_path / "a.banker")
    table.close()
    with closing(Table.open(tmp_path / "a.banker")) as table:
        steps = table.history.steps
        assert [write_action(step.action, step.before) for step in steps] == [
            "roll total 10",
            "roll total 12",
        ]
        assert (table.state.dice, table.state.thrown) == (None, 12)
        dice = dice_against_chance(table.history)
    assert ([each.total for each in dice.totals if each.rolled], dice.doubles) == ([10, 12], 1)
    assert "Ana rolled 10" in " ".join(call_of(game("roll total 10").history).sentences)

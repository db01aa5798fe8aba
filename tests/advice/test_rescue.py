from random import Random

import pytest

from companion.engine import perform, refusal
from companion.games.property.actions import Mortgage, Sell, SellAll, SellDown
from companion.games.property.advice.rescue import rescue
from companion.model.actions import Undo, together
from companion.model.state import BANK
from tests.advice.positions import COLOURS, built, in_debt, least_loss, loss, owes, small_position
from tests.playing import game


def carried_out(state, plan):
    after = perform(state, together(*plan.actions)).state
    assert not owes(after)
    assert loss(state, after) == plan.loss
    return after


@pytest.mark.parametrize("seed", range(150))
def test_a_plan_equals_brute_force(seed):
    state, keep = small_position(Random(seed))
    plan = rescue(state, 0, keep)
    assert (plan.loss if plan.covers else None) == least_loss(state, keep)
    if plan.covers:
        after = carried_out(state, plan)
        assert all(after.deeds[space] == state.deeds[space] for space in keep)


@pytest.mark.parametrize("seed", range(20))
def test_a_plan_for_a_whole_board_is_accepted_and_pays_with_its_last_action(seed):
    random = Random(seed)
    uneven = seed % 2 == 0
    counts = {space: n for group in COLOURS for space, n in built(random, group, uneven).items()}
    state = in_debt(counts, [(0, 1, random.randint(1, 4000))], spare=random.randint(0, 5), uneven=uneven)
    plan = rescue(state, 0)
    carried_out(state, plan)
    assert owes(perform(state, together(*plan.actions[:-1])).state)


def test_houses_are_sold_first_to_let_a_hotel_come_down():
    state = in_debt({1: 2, 3: 2, 37: 5, 39: 5}, [(0, BANK, 260)], spare=0)
    assert rescue(state, 0, frozenset({39})).actions == (SellAll(1), Sell(37), Mortgage(1), Mortgage(3))


def test_a_debt_paid_in_return_lowers_what_is_needed():
    plan = rescue(in_debt({5: 0, 15: 0}, [(0, 1, 100), (1, 0, 80), (0, BANK, 80)]), 0)
    assert (plan.owed, plan.needed, plan.raised) == (180, 100, 100)
    assert "The other 80 comes from money that is owed back." in plan.reasons


def test_when_nothing_covers_the_debt_the_arithmetic_is_given():
    plan = rescue(in_debt({1: 1, 3: 1, 5: 0}, [(0, 1, 500)]), 0)
    assert (plan.covers, plan.actions, plan.from_buildings, plan.from_mortgages) == (False, (), 50, 160)
    assert plan.reasons[-1] == "Ana can raise 210 at most: still 290 short."


def test_a_kept_deed_that_stands_in_the_way_is_named_as_the_cause():
    plan = rescue(in_debt({5: 0}, [(0, 1, 50)]), 0, frozenset({5}))
    assert (plan.covers, plan.short) == (False, 0)
    assert "chose to keep" in plan.reasons[-1]


def test_among_equal_losses_the_deed_with_less_rent_goes():
    assert rescue(in_debt({5: 0, 19: 0}, [(0, 1, 100)]), 0).actions == (Mortgage(19),)


def test_a_plan_is_one_step_and_one_undo():
    table = game("set owner 5 Ana\nset owner 15 Ana\nset cash Ana 10\nroll 1 3")
    before = table.state
    table.submit(together(*rescue(before, 0).actions))
    assert (table.state.debts, table.state.players[0].cash) == ((), 10)
    table.submit(Undo())
    assert table.state == before


def test_a_player_with_no_debt_needs_nothing():
    plan = rescue(game().state, 0)
    assert (plan.covers, plan.needed, plan.actions) == (True, 0, ())


def test_in_a_shortage_hotels_are_sold_down_to_the_houses_that_the_bank_has():
    state = in_debt({37: 5, 39: 5}, [(0, BANK, 400)], spare=6)
    plan = rescue(state, 0)
    assert (plan.actions, plan.loss) == ((SellDown(37, 6),), 400)
    assert [line.text for line in plan.lines] == [
        "Sell buildings on Park Place, leaving 3 houses",
        "Sell buildings on Boardwalk, leaving 3 houses",
    ]
    assert carried_out(state, plan).pieces() == (6, 0)
    assert "6 houses at most" in refusal(state, SellDown(37, 7))

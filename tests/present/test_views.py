"""What screens show, checked without Kivy."""

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from companion.editions.boxes import shipped
from companion.model.effects import Paid
from companion.model.state import BANK, Reason, asked
from companion.model.tasks import AskRoll, AskUtilityRoll
from companion.present.board import cell, sides
from companion.present.deed_card import deed_card
from companion.present.events import events
from companion.present.notes import fewest_notes, hand_over
from companion.present.players import seat_view
from companion.present.points import points_of
from companion.present.prompt import View
from companion.present.questions import question, wording
from companion.text.language import LANGUAGES, speaking
from companion.text.names import money
from tests.playing import game
from tests.random_play import play_randomly


def leads(state):
    return question(View(None, state)).form.leads


def test_each_total_says_where_it_leads():
    told = leads(game("set owner 3 Bo && set owner 5 Ana").state)
    assert [told[total][:2] for total in (2, 3, 4, 5, 6)] == [
        ("Community Chest", "Draw a card"),
        ("Baltic Avenue", "Rent 4 to Bo"),
        ("Income Tax", "Pay 200"),
        ("Reading Railroad", "Yours"),
        ("Oriental Avenue", "For sale, 100"),
    ]


def test_a_total_that_only_brings_money_says_how_much():
    assert leads(game("set position Ana 35").state)[5] == ("GO", "Collect 200", "good")
    assert leads(game().state)[10] == ("Jail", "Just visiting", "plain")


def test_a_deed_card_marks_the_rent_that_is_due_now():
    def current(lines, space):
        return [row[:2] for row in deed_card(game(lines).state, space).rows if row.current]

    assert current("set owner 1 Ana && set owner 3 Ana", 3) == [("With the full set", "8")]
    assert current("set owner 5 Ana && set owner 15 Ana", 5) == [("With 2 railroads", "50")]
    assert current("set owner 5 Ana\nmortgage 5", 5) == []


def test_presumed_values_are_marked_on_their_cards():
    assert deed_card(game("", "blackpink").state, 1).presumed
    assert not deed_card(game().state, 1).presumed


@given(st.integers(1, 60), st.sets(st.integers(1, 25), min_size=1, max_size=3))
def test_the_fewest_notes_equal_brute_force(amount, notes):
    notes = tuple(sorted(notes))
    ways = itertools.product(*(range(amount // note + 1) for note in notes))
    fewest = min((sum(way) for way in ways if sum(map(int.__mul__, way, notes)) == amount), default=None)
    found = fewest_notes(amount, notes)
    assert (found and sum(found)) == fewest
    assert found is None or sum(map(int.__mul__, found, notes)) == amount


def test_paper_money():
    classic, target, why = shipped("classic"), shipped("target"), Reason("payment")
    assert hand_over(classic, Paid(BANK, 0, 200, why)) == "The banker hands out 100 + 100."
    assert hand_over(target, Paid(0, BANK, 95, why)) == "Hand over 50 + 20 + 20 + 5. Or 100, and take back 5."
    assert hand_over(target, Paid(0, BANK, 95, why), purse=95) == "Hand over 50 + 20 + 20 + 5."
    assert (
        hand_over(target, Paid(0, BANK, 7, why))
        == "This amount cannot be made with the banknotes in this box."
    )
    assert points_of(target).hand_over(target, 26) == "Savings tokens: 20 + 5 + 1"
    assert hand_over(classic, Paid(BANK, 0, 10**12, why)) == "The banker hands out 2,000,000,000 of 500."


def test_a_box_in_millions_shortens_amounts_and_loses_no_digit():
    classic = shipped("classic")
    layout = replace(classic, currency="€", amounts=replace(classic.amounts, start_cash=15_000_000))
    told = [money(layout, amount) for amount in (15_000_000, 1_250_000, 1_250_001, -600_000)]
    assert told == ["€15M", "€1.25M", "€1.250001M", "−€600k"]


@pytest.mark.parametrize("size", [4, 9, 40, 52, 120])
def test_every_space_lies_on_one_side(size):
    assert [space for side in sides(size) for space in side] == list(range(size))
    assert all(sides(size))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("box", ["blackpink", "target"])
def test_every_view_stands_any_game(box, language):
    table = game("", box, "Ana, 민지, Ștefan")
    with speaking(language):
        for n, _action in enumerate(play_randomly(table, seed=len(language + box), steps=300)):
            state = table.state
            assert cell(state, n % 40).name == deed_card(state, n % 40).name
            assert seat_view(table.history, n % 3).is_asked == (
                n % 3 in (asked(state.pending), *state.winners)
            )
            assert all(event.title for step in table.history.steps[-1:] for event in events(step))
            assert all(wording(state).rule) and all(wording(state).hints.values())
            if isinstance(state.pending, AskRoll | AskUtilityRoll):
                assert len(leads(state)) == 11

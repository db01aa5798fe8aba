"""Sentences that are put together from the game, and must still read plainly."""

import pytest
from msgspec.structs import replace

from companion import engine
from companion.notation.reading import read_action
from companion.present.call import call_of
from companion.present.deed_card import deed_card
from companion.present.events import events
from tests.playing import game

OWING = "set owner 39 Bo && set owner 21 Ana && set cash Ana 20 && set position Ana 35\nroll 1 3\n"
DEED = "trade Ana gives 21; Bo gives nothing"


@pytest.mark.parametrize(
    ("line", "title"),
    [
        (f"{DEED} && settle 20", "Ana pays with 20 and Kentucky Avenue"),
        (f"settle 0 && {DEED}", "Ana pays with Kentucky Avenue"),
    ],
)
def test_a_debt_paid_with_deeds_is_one_sentence(line, title):
    owing = game(OWING).state
    assert engine.deal_lines(owing, read_action(line, owing)) == [title, "Instead of the 50 owed to Bo"]
    call = call_of(game(OWING + line).history)
    assert call.main.text == title
    assert not any("nothing" in sentence or "traded" in sentence for sentence in call.sentences)


def test_a_swap_that_also_clears_a_debt_tells_both_sides():
    step = game(f"{OWING}trade Ana gives 21; Bo gives 39 && settle 0").history.steps[-1]
    assert [event[1:3] for event in events(step)] == [
        ("Ana traded with Bo", "Ana gives Kentucky Avenue. Bo gives Boardwalk."),
        ("Bo lets Ana off the 50 owed", ""),
    ]


def test_a_gift_does_not_say_who_gave_nothing():
    assert (
        events(game(f"set owner 21 Ana\n{DEED}").history.steps[-1])[0].detail == "Ana gives Kentucky Avenue."
    )


def test_a_card_names_the_amounts_to_check():
    state = game("").state
    spaces = list(state.layout.spaces)
    spaces[1] = replace(spaces[1], presumed=("kind", "price", "mortgage"))
    card = deed_card(replace(state, layout=replace(state.layout, spaces=tuple(spaces))), 1)
    assert card[-1] == "Check the price and mortgage value against your card. Tap the pencil to edit."

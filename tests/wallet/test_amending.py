"""Payments and deals of the past, changed and added on the banker's link."""

import pytest

from companion.wallet.holders import BANKER
from tests.playing import game, seen
from tests.wallet.browsing import IPAD

HOTEL = "set owner 1 Bo && set owner 3 Bo && set buildings 1 5 && set buildings 3 5\nroll 1 2\n"
# What was entered, the taps from the history on, and what really happened.
AMENDMENTS = {
    "a payment is changed": (
        "pay Ana bank 50",
        ["step-0", "change", "player:0", "pays", "7", "pay"],
        "pay Ana bank 7",
    ),
    "a loan is changed": (
        "loan Bo Ana 50",
        ["step-0", "change", "player:1", "loan-1", "7", "agree"],
        "loan Bo Ana 7",
    ),
    "a payment is added": (
        "roll 4 6",
        ["step-0", "add-step", "player:1", "pays", "7", "pay"],
        "pay Bo bank 7\nroll 4 6",
    ),
    "a loan is added": (
        "roll 4 6",
        ["step-0", "add-step", "about-1", "loan-1", "7", "agree"],
        "loan Bo Ana 7\nroll 4 6",
    ),
    "a let-off is asked about": (
        f"set owner 6 Bo\n{HOTEL}let-off Bo Ana 450 3",
        ["change-2", "total-6", "instead"],
        f"set owner 6 Bo\n{HOTEL.replace('roll 1 2', 'roll 2 4')}let-off Bo Ana 6 6",
    ),
}


@pytest.mark.parametrize("case", AMENDMENTS)
def test_the_past_is_amended_in_a_browser(serve, join, case):
    entered, taps, true = AMENDMENTS[case]
    table = game(entered)
    ipad = join(serve(table).join_link(BANKER), **IPAD)
    ipad.tap("History", *taps, "put-right")
    assert seen(table) == seen(game(true))

"""The toy game in a browser, whose page has never heard of it."""

from companion.wallet.holders import BANKER
from tests.toy.table import buns
from tests.wallet.browsing import IPAD


def test_it_is_drawn_and_played_on_the_bankers_link(serve, join, bakery):
    table = bakery()
    finger = join(serve(table).join_link(BANKER), **IPAD)
    finger.tap("total-3", "bake-2")
    finger.sees("2 buns")
    assert "Oven" in finger.text() and buns(table) == [2, 0]

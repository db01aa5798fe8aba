"""The toy game on the tablet, which has never heard of it."""

from tests.toy.table import buns


def test_it_is_drawn_played_amended_and_matched_by_touch(sit, bakery):
    banker = sit(table := bakery())
    banker.roll(1, 2)
    assert banker.sees("How many buns?") and banker.sees("Oven")
    banker.tap("bake-2")
    assert banker.sees("2 buns")
    banker.tap("history", "step-1", "change", "bake-3", "put-right")
    assert buns(table) == [3, 0]
    banker.tap("menu", "match", "set-buns", "key-7", "enter")
    assert buns(table) == [3, 7]

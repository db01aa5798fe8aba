"""A game that is given up, or ended before anyone is ahead, is nobody's win."""

import pytest

from companion.storage.games import new_path
from tests.playing import game, play, standings
from tests.ui.driver import Banker


@pytest.mark.parametrize(("lines", "entry"), [("pay bank Ana 5", "more abandon"), ("roll 4 6", "finish")])
def test_nobody_wins_on_the_table_or_among_past_games(lines, entry):
    with Banker(game(lines, path=new_path())) as banker:
        banker.tap("menu", *entry.split(), "confirm")
        assert banker.sees("The game ended with no winner") and not banker.sees("Winner")
        banker.tap("story")
        assert banker.sees("The game ended with no winner")
        banker.tap("back", "home", "past")
        banker.wait_until(lambda: banker.sees("The game ended with no winner"))
        assert standings() == []


def test_a_level_game_that_a_line_finished_counts_for_nobody():
    with Banker(game("roll 4 6", path=new_path())) as banker:
        play(banker.app.table, "finish")
        assert standings() == []

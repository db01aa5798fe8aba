"""The menu is short, and loses nothing by it."""

import pytest

from companion.present.menu import menu
from companion.present.prompt import choices_in
from tests.playing import game


def listed(banker):
    return [choice.name for choice in choices_in(banker.app.page.panel.prompt)]


@pytest.mark.parametrize(
    ("box", "lines"), [("classic", ""), ("classic", "set minutes 30"), ("target", ""), ("junior", "")]
)
def test_it_has_at_most_eight_entries_and_the_rest_is_under_more(sit, box, lines):
    banker = sit(game(lines, box))
    banker.tap("menu")
    first = listed(banker)
    assert len(first) <= 8 and first[-2:] == ["more", "home"]
    assert ("clock-pause" in first) == bool(lines)
    banker.tap("more")
    every = first + listed(banker)
    wanted = {"story", "phones", "devices", "turn-board", "settings"}
    assert len(every) == len(set(every))
    assert set(every) >= wanted | {choice.name for choice in menu(banker.app.page.view)}


def test_keep_playing_goes_back_to_the_game(sit):
    banker = sit(game("set cash Ana 5"))
    banker.tap("menu", "finish", "cancel")
    assert "total-7" in banker.targets()

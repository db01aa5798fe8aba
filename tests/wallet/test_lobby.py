"""The pages outside a game, as a browser gets them."""

import json
import shutil

import pytest

from companion.editions import boxes
from companion.errors import BadInput, Outdated, Refused
from companion.storage import games
from companion.storage.settings import load_settings
from companion.text.language import choose_language
from companion.wallet.lobby import BrowserLobby


class NotingLobby(BrowserLobby):
    def __init__(self):
        super().__init__()
        self.tables, self.files, self.copying = [], [], []

    def play(self, table, *, takes_over=False):
        self.tables.append(table)

    def calculate(self, layout):
        self.copying.append(layout)

    def copy_board(self, layout, then):
        self.copying.append(layout)

    def hand_over(self, file):
        self.files.append(file)


class Visitor:
    def __init__(self):
        self.lobby = NotingLobby()

    def things(self):
        """Buttons and fields by name, after the journey to the page."""
        found = {}
        json.loads(
            json.dumps(self.lobby.shown()), object_hook=lambda one: found.update({one.get("name"): one})
        )
        return found

    def tap(self, *names):
        for name in names:
            assert name in self.things()
            self.lobby.take({"tap": name})

    def write(self, name, text):
        self.lobby.take({"write": self.things()[name]["key"], "text": text})

    def play(self, *names):
        self.tap(*names)
        self.lobby.go_home()
        with self.lobby.tables.pop() as table:
            return table.state


@pytest.fixture
def visitor():
    yield Visitor()
    choose_language("en")


def test_a_game_is_set_up_and_resumed(visitor):
    visitor.tap("new-classic")
    for place, name in enumerate(("Ana", " 민지 ", "<b>Bo")):
        visitor.write(f"name-{place}", name)
    visitor.tap("starts-1", "start-cash")
    visitor.write("amount", "2000")
    state = visitor.play("enter", "mode-bank", "start")
    assert [(p.name, p.cash) for p in state.players] == [("민지", 2000), ("<b>Bo", 2000), ("Ana", 2000)]
    assert visitor.play("resume") == state
    assert load_settings().modes == {"classic": "bank"}


def test_a_dimmed_button_says_why_and_a_late_tap_does_nothing(visitor):
    visitor.tap("new-classic")
    visitor.write("name-0", "Dog")
    with pytest.raises(Refused, match="Dog"):
        visitor.tap("start")
    for _step in range(3):
        visitor.lobby.take({"back": True})
    with pytest.raises(Outdated):
        visitor.lobby.take({"tap": "start"})
    assert (visitor.lobby.depth, games.saved_games()) == (0, [])


@pytest.mark.parametrize("text", ["", "-5", "1e3", "²", "9" * 5000])
def test_what_is_no_amount_leaves_the_amount_as_it_was(visitor, text):
    visitor.tap("new-classic", "start-cash")
    visitor.write("amount", text)
    assert visitor.things()["enter"]["label"] == "Enter 1,500"


def test_a_game_goes_out_and_in_and_a_long_list_comes_in_parts(visitor):
    visitor.play("new-target", "start")
    visitor.tap("past", "copy-0")
    visitor.lobby.bring_in(visitor.lobby.files[0])
    first, _second = games.saved_games()
    for n in range(20):
        shutil.copy(first, first.with_stem(f"game-{n}"))
    assert "open-20" not in visitor.things()
    visitor.tap("more", "delete-21")
    assert len(games.deleted_games()) == 1
    assert "more" not in visitor.things()


def test_boxes_are_made_exported_and_imported_but_not_from_spreadsheets(visitor, tmp_path):
    visitor.tap("boxes", "new-box")
    visitor.write("box-name", "Our town")
    visitor.tap("like-classic", "export-our-town")
    assert [layout.name for layout in visitor.lobby.copying] == ["Our town"]
    visitor.lobby.bring_in(visitor.lobby.files[0])
    assert boxes.box("our-town-2").spaces == boxes.box("our-town").spaces
    with pytest.raises(BadInput, match="installed app"):
        visitor.lobby.bring_in(tmp_path / "board.xlsx")


def test_settings_hold_at_once_and_say_what_only_the_app_has(visitor):
    visitor.tap("settings")
    assert "only in the installed app" in json.dumps(visitor.lobby.shown())
    assert "check" not in visitor.things()
    visitor.tap("language-ko", "voice-all")
    assert (visitor.lobby.shown()["title"], load_settings().voice) == ("설정", "all")

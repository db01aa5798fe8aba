"""Fingers, keys and faults."""

import logging
import subprocess
import sys
import threading

import pytest

from companion.errors import SaveError
from companion.model.actions import Roll
from companion.storage.games import new_path
from tests.playing import cash, game, play


def test_a_double_tap_does_not_answer_the_next_question_too(sit):
    banker = sit(game())
    place = banker.place_of("total-10")
    first = banker.touch(*place)
    banker.touch(*place, at=first.time_start + 0.15)
    assert banker.app.table.revision == 1
    banker.touch(*place, at=first.time_start + 1.6)
    assert banker.app.table.revision == 2


def test_quick_digits_all_count(sit):
    banker = sit(game())
    banker.tap("player-0", "pays")
    first = banker.touch(*banker.place_of("key-5"))
    banker.touch(*banker.place_of("key-5"), at=first.time_start + 0.1)
    assert banker.sees("Pay the bank 55")


def test_of_two_fingers_only_one_answers(sit):
    from tests.ui.driver import Finger

    banker = sit(game())
    fingers = [Finger(*banker.place_of(name)).down() for name in ("total-10", "total-4")]
    fingers[0].up()
    banker.frame()
    fingers[1].up()
    assert banker.app.table.revision == 1


def test_a_tap_on_an_outdated_screen_is_refused(sit):
    banker = sit(game())
    place = banker.place_of("total-4")
    banker.app.table.submit(Roll(4, 6))
    banker.touch(*place)
    assert (banker.said, cash(banker.app.table)) == ("The game has moved on. Look again.", [1500, 1500])


def test_dragging_a_list_scrolls_it_and_taps_nothing(sit):
    from tests.ui.driver import Finger

    banker = sit(game("pay bank Ana 1\n" * 14))
    banker.tap("history")
    x, y = banker.place_of("step-8")
    finger = Finger(x, y).down()
    for step in range(1, 6):
        finger.slide(x, y + 20 * step)
    finger.up()
    assert banker.sees("History")
    assert banker.app.page.panel.scroll.scroller.offset > 50


def test_a_commit_during_a_drag_does_not_end_it(sit):
    from tests.ui.driver import Finger

    banker = sit(game("pay bank Ana 1\n" * 20))
    banker.tap("history")
    x, y = banker.place_of("step-16")
    finger = Finger(x, y).down()
    finger.slide(x, y + 40)
    play(banker.app.table, "pay bank Bo 77")
    banker.frame()
    assert banker.sees("77")
    before = banker.place_of("step-16")[1]
    finger.slide(x, y + 90)
    assert banker.place_of("step-16")[1] == pytest.approx(before + 50, abs=1)
    finger.up()


def test_a_commit_neither_waits_for_a_frame_nor_shows_in_it(sit, monkeypatch):
    from companion.ui.table.board import Board

    banker = sit(game())
    table, render = banker.app.table, Board.render

    def commit_and_render(*arguments):
        phone = threading.Thread(target=play, args=(table, "roll 1 3"))
        phone.start()
        phone.join(5)
        assert not phone.is_alive()
        return render(*arguments)

    def draw_afresh():
        banker.app.change_settings(theme="light" if banker.app.settings.theme == "dark" else "dark")
        banker.app._render()
        return banker.texts()

    before = banker.texts()
    with monkeypatch.context() as patch:
        patch.setattr(Board, "render", commit_and_render)
        assert (draw_afresh(), table.revision) == (before, 1)
    banker.frame()
    assert banker.sees("Bo, what did you roll?")


def test_a_finger_on_the_dice_pad_does_not_roll_for_the_next_player(sit):
    from tests.ui.driver import Finger

    banker = sit(game())
    finger = Finger(*banker.place_of("total-4")).down()
    banker.app.table.submit(Roll(4, 6))
    banker.frame()
    finger.up()
    assert banker.app.table.revision == 1


def test_the_keyboard(sit):
    banker = sit(game())
    for code in (ord("2"), ord("1"), 13):
        banker.press(code)
    assert banker.state.owner(3) == 0
    banker.press(ord("z"), "ctrl")
    assert banker.state.owner(3) is None
    banker.press(ord("h"))
    assert banker.sees("History")
    banker.press(27)
    assert banker.sees("Ana, will you buy?")


def test_an_idle_table_is_not_drawn_again(sit):
    from kivy.core.window import Window

    banker = sit(game("roll 1 3"))
    banker.paint = True
    banker.settle()
    flips = []
    count = Window.fbind("on_flip", lambda window: flips.append(1))
    for _frame in range(20):
        banker.app.refresh()
        banker.frame()
    assert not flips
    banker.roll(4, 6)
    Window.unbind_uid("on_flip", count)
    assert flips


def test_a_failed_write_is_shown_and_the_screen_stays_with_the_save(sit, monkeypatch):
    def full(*entry):
        raise SaveError("The disk is full.")

    banker = sit(game(path=new_path()))
    with monkeypatch.context() as patch:
        patch.setattr(banker.app.table.save, "append", full)
        banker.roll(1, 3)
    assert banker.said == "The disk is full."
    assert banker.sees("Ana, what did you roll?")
    banker.roll(1, 3)
    assert cash(banker.app.table) == [1300, 1500]


def test_an_unexpected_error_is_logged_and_the_app_returns_to_the_table(sit, monkeypatch, caplog):
    from kivy.base import ExceptionManager

    from companion.present.lobby.settings import Preferences

    banker = sit(game("roll 1 2"))
    monkeypatch.setattr(Preferences, "describe", lambda *page: 1 / 0)
    with caplog.at_level(logging.ERROR):
        try:
            banker.tap("menu", "settings")
        except ZeroDivisionError as error:
            assert banker.app.handle_exception(error) == ExceptionManager.PASS
    banker.frame()
    assert "ZeroDivisionError" in caplog.text
    assert banker.sees("Ana, will you buy?")
    assert "The game is saved" in banker.said


def test_bad_files_do_not_keep_the_app_from_starting(sit, home):
    for name in ("settings.json", "editions/target.json", "games/last.banker", "wins.json"):
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(b"\x89PNG")
    banker = sit()
    assert "settings.json could not be used" in banker.said
    banker.tap("new-target")
    assert "start" in banker.targets()


def test_modifier_keys_and_held_keys_answer_nothing(sit):
    from kivy.core.window import Window

    banker = sit(game())
    for code in (308, 308, 304, 305):
        banker.press(code)
    assert banker.app.table.revision == 0
    for _repeat in range(4):
        Window.dispatch("on_key_down", ord("5"), 0, "5", [])
    assert banker.app.table.revision == 0


def test_a_form_closes_with_the_question_that_opened_it(sit):
    banker = sit(game("roll 3 4", "blackpink"))
    banker.tap("effect-repairs")
    play(banker.app.table, "card none\nroll 3 4")
    banker.frame()
    assert banker.sees("Bo, which card?")


def test_the_screen_comes_back_whole_after_the_graphics_context_is_lost(tmp_path):
    """As on Android after a pause. In a process of its own, since it reloads every texture."""
    program = """
import sys
from tests.ui.driver import Banker
from tests.playing import game
from kivy.graphics.context import get_context
banker = Banker(game("roll 1 3"), paint=True)
banker.screenshot(sys.argv[1])
get_context().reload()
banker.frame()
banker.screenshot(sys.argv[2])
"""
    pictures = [tmp_path / "before.png", tmp_path / "after.png"]
    subprocess.run([sys.executable, "-c", program, *pictures], check=True, timeout=120)
    assert pictures[0].read_bytes() == pictures[1].read_bytes()


def test_two_fingers_that_lift_within_one_frame_act_once(sit):
    from tests.ui.driver import Finger

    banker = sit(game("roll 1 3"))
    for finger in [Finger(*banker.place_of(name)).down() for name in ("undo", "call")]:
        finger.up()
    banker.frame()
    assert (cash(banker.app.table), banker.app.page.opened) == ([1500, 1500], [])

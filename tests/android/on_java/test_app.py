"""The app on Java: its life, the screen's edges, the keyboard, and files in and out."""

from pathlib import Path
from unittest.mock import MagicMock

import pytest

from companion.editions.boxes import boxes, find_layout
from companion.errors import BadInput
from companion.storage.games import new_path, saved_games
from companion.storage.reading import load
from companion.ui.android import documents, screen
from tests.android.on_java.jvm import Refusal
from tests.android.on_java.tablet import BARS, CUT_OUT, PACKAGE
from tests.android.settings import ROOT
from tests.bridge.running import until
from tests.playing import game
from tests.ui.driver import Banker, Window

from companion.ui.kit.field import TypingBox  # isort: skip
from companion.ui.page import Page  # isort: skip

INTENTS = ("__init__", "setType", "putExtra", "addFlags", "addCategory")


def test_the_screen_stays_on(tablet):
    screen.keep_screen_on()
    assert tablet.reached("addFlags") == [("Window.addFlags(int)", 0x80)]


def test_pausing_keeps_the_game_and_back_leaves_only_from_home(tablet, monkeypatch):
    with Banker(game("roll 1 2")) as banker:
        monkeypatch.setattr(banker.app, "pause", paused := MagicMock())
        assert banker.app.dispatch("on_pause") is True
        banker.app.dispatch("on_resume")
        banker.tap("buy", "menu")
        banker.press(27)
        assert banker.sees("Bo, what did you roll?") and not paused.called
        banker.tap("menu", "home")
        banker.press(27)
        paused.assert_called_once()


@pytest.mark.parametrize(
    ("version", "view", "covered"),
    [
        (35, (0, 0, 1280, 800), (90, 0, 0, 48)),
        (35, (90, 0, 1190, 752), (0, 0, 0, 0)),
        (35, (0, -300, 1280, 800), (90, 0, 0, 48)),
        (28, (0, 0, 1280, 800), (90, 0, 0, 48)),
        (26, (0, 0, 1280, 800), (0, 0, 0, 48)),
    ],
)
def test_edges_are_what_android_has_not_already_kept_clear(tablet, version, view, covered):
    tablet.set_version(version)
    screen.watch_edges(changed := MagicMock())
    tablet.lay_out(view, cut_out=(90, 0, 0, 0), bars=(0, 0, 0, 48), keyboard=300)
    assert screen.edges() == covered
    assert changed.called == any(covered)
    assert tablet.reached("getInsets") == [("WindowInsets.getInsets(int)", BARS | CUT_OUT)] * (version >= 30)
    assert set(tablet.reached("findViewById")) == {("Activity.findViewById(int)", 0x01020002)}


def test_nothing_to_tap_lies_under_a_bar_or_the_camera(tablet):
    with Banker(game()) as banker:
        tablet.lay_out((0, 0, 1280, 800), cut_out=(90, 0, 0, 0), bars=(0, 30, 0, 48))
        banker.frame()
        targets = banker.targets().values()
        assert min(target.x for target in targets) >= 90
        assert 48 <= min(target.y for target in targets) < max(target.top for target in targets) <= 770
        banker.roll(1, 2)
        assert banker.sees("Ana, will you buy?")


def test_a_box_goes_out_and_comes_in_by_the_picker(tablet, tmp_path):
    with Banker() as banker:
        banker.tap("boxes", "import")
        tablet.choose_document(ROOT / "tests/boards/corner-shop.csv")
        banker.wait_until(lambda: banker.sees("corner-shop.csv"))
        banker.tap("keep", "tab-export", "export-json", "keep")
        tablet.choose_document(tmp_path / "kept.json")
        banker.wait_until(lambda: banker.said.startswith("Saved as"))
    assert find_layout("kept.json", tmp_path).spaces == boxes()[-1].spaces


def test_the_keyboard_is_told_where_a_field_is_only_once_it_is_there(tablet, monkeypatch):
    class Form(Page):
        field, y = TypingBox("name"), 100

        def draw(self, pen, box):
            pen.field(box._replace(y=self.y, h=56), self.field)

    told, request = [], Window.request_keyboard

    def watched(callback, target, **kind):
        told.append((Window.height - target.top, kind["input_type"]))
        return request(callback, target, **kind)

    monkeypatch.setattr(Window, "request_keyboard", watched)
    with Banker() as banker:
        form = Form(banker.app)
        form.field.focus = True
        banker.frame()
        banker.app.open_page(form)
        banker.frame()
        banker.type("민지")
        form.field.focus = False
        form.field.focus, form.y = True, 300
        form.refresh()
        banker.frame()
    assert (told, form.field.value) == ([(100, "text"), (300, "text")], "민지")


@pytest.fixture
def past_games(tablet):
    table = game("roll 1 2\nbuy")
    table.save_as(table.history, new_path()).close()
    with Banker() as banker:
        banker.tap("past")
        yield banker


def test_a_game_goes_to_the_share_sheet_from_the_one_folder_that_is_open_to_it(tablet, past_games, tmp_path):
    past_games.tap("copy-0", "send")
    [(overload, _activity, authority, file)] = tablet.reached("getUriForFile")
    assert (overload, authority) == ("FileProvider.getUriForFile(Context, String, File)", f"{PACKAGE}.files")
    sent = Path(file.getPath())
    assert sent.parent == tmp_path / "cache/shared"
    assert load(sent).history.state == load(saved_games()[0]).history.state
    [(overload, intent, title)] = tablet.reached("createChooser")
    assert (overload, title) == ("Intent.createChooser(Intent, CharSequence)", sent.name)
    assert tablet.reached(*INTENTS, on=intent) == [
        ("Intent.__init__(String)", "android.intent.action.SEND"),
        ("Intent.setType(String)", "application/octet-stream"),
        ("Intent.putExtra(String, Parcelable)", "android.intent.extra.STREAM", tablet.uri),
        ("Intent.addFlags(int)", 1),
    ]
    chooser = tablet.classes["Intent"]["createChooser"]
    assert tablet.reached("startActivity") == [("Activity.startActivity(Intent)", chooser)]


@pytest.mark.parametrize("name", ["friday.csv", "x", "민지 🎲.csv"])
def test_the_picker_is_given_the_files_name(tablet, tmp_path, name):
    documents.save_file(lambda act: act(), tmp_path / name, lambda: None)
    [(overload, intent, _request)] = tablet.reached("startActivityForResult")
    assert overload == "Activity.startActivityForResult(Intent, int)"
    assert tablet.reached(*INTENTS, on=intent) == [
        ("Intent.__init__(String)", "android.intent.action.CREATE_DOCUMENT"),
        ("Intent.setType(String)", "text/csv" if "." in name else "application/octet-stream"),
        ("Intent.putExtra(String, String)", "android.intent.extra.TITLE", name),
        ("Intent.addCategory(String)", "android.intent.category.OPENABLE"),
    ]


def refuse(*arguments):
    raise Refusal("Not here")


def test_any_file_can_be_picked_even_if_its_app_will_not_name_it(tablet, tmp_path):
    picked = []
    documents.pick_file(lambda act: act(), picked.append)
    [(_overload, intent, _request)] = tablet.reached("startActivityForResult")
    assert tablet.reached(*INTENTS, on=intent) == [
        ("Intent.__init__(String)", "android.intent.action.OPEN_DOCUMENT"),
        ("Intent.setType(String)", "*/*"),
        ("Intent.addCategory(String)", "android.intent.category.OPENABLE"),
    ]
    (file := tmp_path / "box.csv").write_text("Go")
    tablet.choose_document(file, refuse)
    until(lambda: picked)
    assert (picked[0].name, picked[0].read_text()) == ("file", "Go")


def test_a_device_with_no_picker_says_so(tablet):
    tablet.activity.startActivityForResult = refuse
    with pytest.raises(BadInput, match="no app for choosing files"):
        documents.pick_file(print, print)


@pytest.mark.parametrize("name", ["friday.banker", "friday.banker.bin", "../../x", "..", "민" * 400])
def test_a_game_kept_in_a_folder_comes_back_whatever_it_is_called(tablet, past_games, tmp_path, name):
    past_games.tap("copy-0", "keep")
    tablet.choose_document(kept := tmp_path / "kept")
    past_games.wait_until(lambda: past_games.said.startswith("Saved as"))
    past_games.app.toast.message = ""
    past_games.tap("bring-in")
    tablet.choose_document(kept, name)
    past_games.wait_until(lambda: past_games.sees("2 games"))
    assert len({load(path).history.state for path in saved_games()}) == 1
    assert len(list((tmp_path / "cache/picked").iterdir())) == 1
    opened, query = "ContentResolver.openFileDescriptor(Uri, String)", "ContentResolver.query"
    assert tablet.reached("openFileDescriptor", "query") == [
        (opened, tablet.uri, "w"),
        (f"{query}(Uri, String[], String, String[], String)", tablet.uri, ["_display_name"], *[None] * 3),
        (opened, tablet.uri, "r"),
    ]


def test_a_picker_that_is_cancelled_or_gives_nothing_readable_changes_nothing(tablet, past_games, tmp_path):
    past_games.tap("bring-in")
    tablet.choose_document(None)
    past_games.tap("bring-in")
    tablet.choose_document(tmp_path / "gone.banker")
    past_games.wait_until(lambda: past_games.said.startswith("gone.banker: cannot be read"))
    past_games.tap("copy-0", "keep")
    tablet.choose_document(tmp_path / "no such folder/kept")
    past_games.wait_until(lambda: "cannot be written" in past_games.said)
    assert len(saved_games()) == 1

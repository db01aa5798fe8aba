"""One tablet that has visited the site once, and has had no network since."""

import json
import re

import pytest
from msgspec.structs import replace

from companion.editions import boxes
from companion.editions.layout_file import encode_layout
from companion.notation.writing import write_header
from companion.table import Table
from tests.playing import cash, game, play
from tests.site.records import difference, random_lines
from tests.site.visiting import (
    Host,
    bring_in,
    downloaded,
    go_home,
    is_kept_offline,
    new_game,
    pick,
    purses,
    tablet,
    take_out,
    view,
    visit,
)
from tests.wallet.axe import faults_of_access
from tests.wallet.browsing import IPAD
from tests.wallet.calling import until
from tests.wallet.test_bankers_link import Banker

pytestmark = pytest.mark.site
_ASKED = """window.asked = [];
for (const [kind, name]
  of isSecureContext ? [[WakeLock, "request"], [StorageManager, "persist"]] : []) {
  const real = kind.prototype[name];
  kind.prototype[name] = function (...given) { asked.push(name); return real.apply(this, given); };
}"""

_STAND_IN_VOICE = """() => {
  window.said = [];
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true }];
  speechSynthesis.speak = ({ text }) => said.push(text);
}"""


@pytest.fixture(scope="module")
def offline(built, playwright, chromium, tmp_path_factory):
    folder, faults, requests = tmp_path_factory.mktemp("offline"), [], []
    host = Host(built, folder / "www")
    with tablet(playwright, chromium, folder / "profile") as browser:
        browser.on("request", lambda request: requests.append((request.method, request.url)))
        first = visit(browser, host.url)
        until(lambda: is_kept_offline(first))
        session = browser.new_cdp_session(first.page)
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        session.send("Network.clearBrowserCache")
        site = first.page.url
        first.page.close()
        host.switch_off()
        browser.set_offline(True)
        browser.add_init_script(_ASKED)
        browser.on("weberror", lambda fault: faults.append(fault.error))
        browser.on("console", lambda said: said.type == "error" and faults.append(said.text))
        yield visit(browser, host.url), faults
    assert requests
    assert [
        asked for asked in requests if asked[0] != "GET" or not asked[1].startswith((site, "blob:"))
    ] == []


@pytest.fixture
def ipad(offline):
    finger, faults = offline
    go_home(finger)
    yield finger
    met, faults[:] = faults.copy(), []
    assert met == []


def winner_of(finger, folder):
    """By the save, which must agree with the screen."""
    title = finger.text(".ending h1")
    with Table.open(take_out(finger, folder)) as table:
        (seat,) = table.state.winners
        assert title == f"{table.state.players[seat].name} wins!"


@pytest.mark.parametrize("box", ["target", "blackpink"])
def test_a_whole_game_from_home_to_the_winner(ipad, box, tmp_path):
    new_game(ipad, box)
    banker = Banker(ipad, seed=3)
    for tap in range(400):
        if ipad.text(".ending"):
            break
        offered = ipad.offered(".prompt")
        if box == "blackpink" and tap > 20 and "effect-pay" in (name for name, *_rest in offered):
            # A card that nobody could pay spares the hours that the rents would take.
            ipad.tap("effect-pay", "amount-other", "9", "00", "00", "enter")
        else:
            banker.answer(offered)
    winner_of(ipad, tmp_path)
    assert set(ipad.run("() => asked")) == {"request", "persist"}


def test_just_the_money_from_home_to_the_winner_and_again(ipad, tmp_path):
    new_game(ipad, "money")
    ipad.tap("player:0", "player:1", "amount-150", "salary-0")
    assert purses(ipad) == ["1,550", "1,650"]
    ipad.tap("player:1", "player:0", "9", "9", "00", "pay", "bankrupt-1")
    winner_of(ipad, tmp_path)
    ipad.tap("open-0", "play-again")
    assert purses(ipad) == ["1,500", "1,500"]
    go_home(ipad)
    ipad.tap("past", "tab-wins")
    assert re.search(r"\d wins?", ipad.text())


def test_a_game_goes_to_the_app_and_back(ipad, tmp_path):
    new_game(ipad, "classic")
    ipad.tap("total-3", "buy")
    with Table.open(file := take_out(ipad, tmp_path)) as table:
        assert cash(play(table, "roll 1 2")) == [1444, 1496]
    bring_in(ipad, file)
    ipad.tap("total-5", "buy", "History", "change-2", "total-5", "buy")
    ipad.tap("put-right")
    assert purses(ipad) == ["1,340", "1,300"]


def test_a_paper_game_is_continued(ipad):
    ipad.tap("new-target", "take-over")
    ipad.sees("Tokens left to draw", "aside")
    ipad.tap("4", "enter", "set-cash", "9", "0", "enter", "Close")
    ipad.sees("4 Circle tokens are left to draw")
    assert purses(ipad) == ["90", "250"]


def test_a_phone_shows_the_players_in_bank_only(ipad, tmp_path):
    game(header=["mode bank"], path=(file := tmp_path / "bank.banker")).close()
    bring_in(ipad, file)
    ipad.page.set_viewport_size({"width": 390, "height": 844})
    try:
        ipad.tap("player:0", "player:1", "amount-50")
    finally:
        ipad.page.set_viewport_size(IPAD["viewport"])
    assert purses(ipad) == ["1,450", "1,550"]


def test_the_clock_is_paused_and_goes_on(ipad, tmp_path):
    game("set minutes 30", path=(file := tmp_path / "timed.banker")).close()
    bring_in(ipad, file)
    ipad.sees("30 min left")
    ipad.tap("Menu", "clock-pause")
    ipad.tap("beside:clock-resume")
    assert view(ipad)["notices"] == []


def test_junior_speaks_from_the_first_roll(ipad):
    ipad.run(_STAND_IN_VOICE)
    new_game(ipad, "junior")
    Banker(ipad, seed=3).answer(ipad.offered(".prompt"))
    assert any("Pizza" in sentence for sentence in ipad.run("() => said"))


def test_a_file_that_is_no_game_is_refused_by_name(ipad, tmp_path):
    (file := tmp_path / "holiday.banker").write_bytes(b"not a game")
    ipad.tap("past")
    pick(ipad, "bring-in", file)
    assert ipad.text(".toast") == "holiday.banker: this is not a saved game."


@pytest.mark.parametrize("box", ["classic-uk", "target", "junior"])
def test_a_record_ends_as_it_does_on_the_desktop(ipad, box, tmp_path):
    table = game(layout=box, players="Ana, Bo, Cy")
    lines = [*write_header(table.history.setup), *(line for line, _state in random_lines(table, 2, 40))]
    (record := tmp_path / "a.game").write_text("\n".join(lines), "utf-8")
    assert difference(ipad, record, tmp_path) is None


def test_a_box_comes_in_is_copied_and_goes_out(ipad, tmp_path):
    (file := tmp_path / "mine.json").write_bytes(
        encode_layout(replace(boxes.shipped("target"), id="mine", name="Mine"))
    )
    ipad.tap("boxes")
    pick(ipad, "import", file)
    ipad.tap(
        "edit-mine", "7", "enter", "savings-2", "accept", "alike", "kind-dash", "kind-circle", "8", "enter"
    )
    ipad.tap("enter", "accept", "beside:undo", "accept")
    ipad.sees("Space 9 of 40")
    ipad.tap("Close")
    spaces = boxes.read_edition(downloaded(ipad, "export-mine", tmp_path)).spaces
    assert [(spaces[n].price, spaces[n].savings) for n in (1, 3, 6)] == [(7, 2), (7, 2), (8, 2)]
    assert [space.kind for space in spaces[4:6]] == ["dash", "circle"]

    go_home(ipad)
    ipad.tap("calculator-mine", "item-1", "item-6", "add-2")
    ipad.sees("Pay 15, and save\t6")
    ipad.tap("next", "item-39", "9", "enter", "savings-3")
    ipad.sees("Pay 9, and save\t3")


def test_a_turn_is_played_by_keyboard(ipad):
    def press(name):
        for _stop in range(120):
            if ipad.run("() => document.activeElement.dataset.name") == name:
                ipad.run("() => { const now = performance.now() + 1000; performance.now = () => now; }")
                ipad.page.keyboard.press("Enter")
                return ipad.wait()
            ipad.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    for name in ("new-classic", "start", "total-3", "buy", "total-6", "decline", "pick-0"):
        press(name)
    ipad.page.keyboard.type("75")
    press("sold")
    assert purses(ipad) == ["1,365", "1,500"]


def test_the_main_screens_pass_axe(ipad):
    walks = (
        ("", "past", "tab-wins"),
        ("boxes",),
        ("settings",),
        ("calculator-target",),
        ("new-classic", "start", "total-3", "decline", "Menu", "finish"),
        ("new-money", "start", "salary-0", "Menu finish confirm"),
    )
    found = {}
    for walk in walks:
        go_home(ipad)
        for taps in walk:
            ipad.tap(*taps.split())
            found[f"{walk[0]} … {taps}"] = faults_of_access(ipad)
    assert not any(found.values()), json.dumps({screen: faults for screen, faults in found.items() if faults})


def test_settings_open_over_a_game_and_its_words_follow(ipad):
    new_game(ipad, "classic")
    ipad.tap("total-3", "Menu", "settings", "language-ro", "theme-dark")
    ipad.run("() => history.back()")
    ipad.sees("Cumpără")
    assert ipad.run("() => [document.documentElement.lang, document.documentElement.dataset.theme]") == [
        "ro",
        "dark",
    ]
    ipad.tap("beside:menu", "settings", "language-en", "theme-box")


def test_a_name_typed_while_copying_is_kept_on_the_way_out(ipad):
    ipad.tap("new-blackpink", "copy-board", "space:6")
    ipad.type("Paris")
    ipad.tap("Back")
    ipad.type("Lima")
    ipad.tap("Close")
    assert view(ipad)["role"] == "lobby"
    ipad.tap("copy-board")
    ipad.sees("Paris")
    ipad.sees("Lima")

"""From a phone's request to the tablet's screen, on loopback."""

import subprocess
import sys

import pytest
from msgspec.structs import replace

from companion.errors import BadInput
from companion.storage.games import new_path
from companion.table import Table
from companion.wallet.holders import BANKER
from companion.wallet.network import Address
from tests.playing import game
from tests.rigs import program
from tests.ui.driver import Banker
from tests.ui.referee_scenes import seeing
from tests.ui.story_scenes import beat, on_loopback, phones_of
from tests.wallet.calling import call, send


@pytest.fixture(autouse=True)
def any_port(monkeypatch):
    """A port of each test's own, and no link lost because the machine is busy."""
    monkeypatch.setattr("companion.wallet.phones.USUAL_PORT", 0)
    monkeypatch.setattr("companion.wallet.links.LOST_AFTER", 600)


def serving(lines="", path=None):
    banker = Banker(game(lines, path=path or new_path()), on_loopback)
    assert served(banker) is None
    banker.tap("menu", "phones", "phones-switch")
    return banker


def served(banker):
    return phones_of(banker.app).served


def wait_to_see(banker, words):
    banker.wait_until(lambda: banker.sees(words))


def scan(banker, folder):
    banker.screenshot(folder / "screen.png")
    command = [program("zbarimg"), "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable"]
    return subprocess.run([*command, folder / "screen.png"], capture_output=True, text=True).stdout.split()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_camera_finds_only_the_code_that_was_asked_for(theme, tmp_path):
    with serving() as banker:
        banker.app.settings = replace(banker.app.settings, theme=theme)
        assert scan(banker, tmp_path) == []
        for name, seat in (("seat-0", "Ana"), ("seat-1", "Bo")):
            banker.tap(name)
            [link] = scan(banker, tmp_path)
            url, token = link.split("/#")
            assert call(url, "/api/state", token)[1]["seat"] == seat
        banker.tap("television")
        assert scan(banker, tmp_path) == [served(banker).television_link]
        banker.tap("hide")
        assert scan(banker, tmp_path) == []


def test_a_code_goes_once_its_phone_has_joined_and_a_new_one_cuts_it_off():
    with serving() as banker:
        banker.tap("seat-1")
        link, token = served(banker).join_link(1), served(banker).token(1)
        assert banker.sees(link)
        beat(banker, 1)
        wait_to_see(banker, "Bo's phone is connected")
        assert not banker.sees(link)
        banker.tap("seat-1", "revoke")
        assert call(served(banker).url, "/api/state", token)[0] == 401
        assert banker.sees(served(banker).join_link(1)) and not banker.sees("Connected")


def test_a_tap_on_a_phone_reaches_the_table():
    with serving("roll 1 2") as banker:
        banker.tap("back")
        assert send(served(banker), 0, "buy")[0] == 200
        wait_to_see(banker, "Bo, what did you roll?")
        wait_to_see(banker, "1,440")


def test_an_offer_shows_until_it_is_accepted():
    trade = "trade Ana gives 1; Bo gives cash 100"
    with serving("set owner 1 Ana") as banker:
        banker.tap("back")
        send(served(banker), 0, trade)
        wait_to_see(banker, "Ana offers Bo a trade")
        assert banker.sees("Ana gives Mediterranean Avenue · Bo gives 100")
        send(served(banker), 1, trade)
        wait_to_see(banker, "1,600")
        assert not banker.sees("offers")


def test_a_lost_phone_is_noticed_each_time(monkeypatch):
    with serving() as banker:
        banker.tap("back")
        assert banker.sees("No phone yet")
        for _again in range(2):
            monkeypatch.setattr("companion.wallet.links.LOST_AFTER", 600)
            beat(banker, 1)
            banker.wait_until(lambda: served(banker)._links._told[2] == "linked")
            banker.wait_until(lambda: not phones_of(banker.app)._dismissed)
            assert phones_of(banker.app).chips() == [("device-mobile", "Bo", "good")]
            monkeypatch.setattr("companion.wallet.links.LOST_AFTER", 0)
            wait_to_see(banker, "1 phone is disconnected")
            banker.tap("phones-lost")
            assert not banker.sees("disconnected")
            assert phones_of(banker.app).chips() == [("device-mobile-slash", "Bo", "bad")]


def test_phones_are_served_again_after_a_restart_until_turned_off():
    with serving(path=(path := new_path())) as banker:
        token = served(banker).token(0)
    with Banker(Table.open(path), on_loopback) as banker:
        url = served(banker).url
        assert call(url, "/api/state", token)[0] == 200
        banker.tap("menu", "phones", "phones-switch")
        assert served(banker) is None and not banker.sees(url)
    with Banker(Table.open(path), on_loopback) as banker:
        assert served(banker) is None


@pytest.mark.parametrize("answer", ["phones-again", "phones-off"])
def test_a_restart_with_no_network_says_so_and_the_game_goes_on(answer, monkeypatch):
    def offline(host, ports):
        raise BadInput("No network.")

    serving(path=(path := new_path())).close()
    with monkeypatch.context() as patch:
        patch.setattr("companion.wallet.network.listen", offline)
        banker = Banker(Table.open(path), on_loopback)
    with banker:
        assert banker.sees("No network.") and banker.sees("Ana, what did you roll?")
        banker.tap(answer)
        banker.wait_until(lambda: not banker.sees("No network."))
    with Banker(Table.open(path), on_loopback) as banker:
        assert bool(served(banker)) == (answer == "phones-again")


def test_the_bankers_code_is_shown_only_when_asked_for_and_can_be_revoked(tmp_path):
    with serving() as banker:
        banker.tap("banker")
        assert scan(banker, tmp_path) == [] and not served(banker).has_banker
        banker.tap("show-banker")
        [link] = scan(banker, tmp_path)
        url, token = link.split("/#")
        assert call(url, "/api/actions", token, {"line": "set cash Bo 7", "id": "1"})[0] == 200
        wait_to_see(banker, "Turn off the link")
        assert not banker.sees(link)
        banker.tap("revoke")
        assert call(url, "/api/state", token)[0] == 401


def test_a_latecomer_has_a_code_until_the_joining_is_undone():
    with serving() as banker:
        send(served(banker), BANKER, "join Di")
        wait_to_see(banker, "Di")
        banker.tap("seat-2")
        assert banker.sees(served(banker).join_link(2))
        send(served(banker), BANKER, "undo")
        wait_to_see(banker, "Tap your name")


def test_a_code_on_show_does_not_become_somebody_elses():
    with serving() as banker:
        send(served(banker), BANKER, "join Di && join Ed")
        wait_to_see(banker, "Di")
        banker.tap("seat-2")
        step = len(banker.app.shown.steps)
        assert send(served(banker), BANKER, f"amend {step}: join Ed then join Di")[0] == 200
        wait_to_see(banker, "Tap your name")


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has one loopback address")
def test_the_codes_move_to_another_address(monkeypatch):
    found = [Address("127.0.0.1", "vpn0", True), Address("127.0.0.2", "wlan0", True)]
    for module in ("wallet.network", "ui.phones.page"):
        monkeypatch.setattr(f"companion.{module}.addresses", lambda: found)
    with Banker(game(path=new_path()), lambda app: setattr(phones_of(app), "announce", False)) as banker:
        banker.tap("menu", "phones", "phones-switch")
        assert banker.sees("wlan0 · 127.0.0.2")
        banker.tap("address", "seat-0")
        assert served(banker).url.startswith("http://127.0.0.2:") and banker.sees(served(banker).join_link(0))


def test_a_browser_shows_the_referees_offer_until_the_tablet_declines_it():
    with Banker(game("", path=new_path()), on_loopback) as banker:
        seeing("1; die 1 2; die 2 4; 2; die 1 2; die 2 3; 2", "dice")(banker)
        banker.tap("menu", "phones", "phones-switch")
        banker.app.page.back()
        url, token = served(banker).url, served(banker).token(1)

        def asked():
            return [it["title"] for it in call(url, "/api/here", token, {"screen": ""})[1]["referee"]]

        title, other = asked()
        wait_to_see(banker, title)
        banker.tap("amend-hide")
        banker.wait_until(lambda: asked() == [other])

import getpass
import json
import os
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest

from companion.ui.checkup import trials
from tests.bridge.running import until
from tests.ui.checkup_scenes import listen, open_check
from tests.ui.driver import Banker

MARKS = ("top-left", "top-right", "middle", "bottom-left", "bottom-right")


@pytest.fixture
def banker():
    with Banker() as banker:
        open_check(banker)
        yield banker


def report(banker, home):
    banker.tap("save-report")
    [file] = (home / "exports").iterdir()
    return file.read_text("utf-8")


def test_what_the_user_tried_is_reported_without_a_name_a_path_or_an_address(banker, home):
    banker.tap("try-touch", *MARKS, "typing")
    banker.type("Ștefania 민지")
    listen(banker)
    banker.tap("heard")
    assert banker.sees("127.0.0.1") and banker.sees("Bluetooth is off")
    text = report(banker, home)
    for line in (
        "touch: works",
        "typing: works; hangul, latin",
        "disk: works",
        "; heard",
        "fails; bluetooth-off",
    ):
        assert line in text
    words = text.replace(",", " ").split()
    assert not {socket.gethostname(), getpass.getuser()} & set(words)
    assert not any(secret in text for secret in ("tefania", "민지", "127.0.0.1", home.parent.name))
    assert {path.name for path in home.iterdir() if path.is_dir()} <= {"exports", "summaries"}


def test_what_fails_gets_advice(banker, home):
    banker.tap("try-touch", *MARKS[:4], "stuck", "cannot-type")
    listen(banker)
    banker.tap("not-heard")
    assert all(map(banker.sees, ("clean the screen", "on-screen keyboard", "volume")))
    assert "touch: fails; missed: bottom-right" in report(banker, home)


def test_a_disk_that_is_nearly_full_or_takes_nothing(home, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda folder: SimpleNamespace(free=7_000_000))
    assert trials.disk()[:2] == ("limited", "Only 7 MB are free. Make room before a long game.")
    home.rmdir()
    home.write_text("in the way")
    finding = trials.disk()
    assert finding.verdict == "fails" and home.parent.name not in finding.facts


def test_no_network_and_an_unforeseen_fault(monkeypatch):
    monkeypatch.setattr("ifaddr.get_adapters", list)
    assert "Join a Wi-Fi network" in trials.home_network().advice
    assert trials.attempt(lambda: {}["Ana"]).facts == "KeyError"


def test_bluetooth_counts_dice_and_names_none(monkeypatch):
    from tests.bridge.fake_bluez import fake_bluez, godice

    monkeypatch.setattr(trials, "SCAN_SECONDS", 0.2)
    with fake_bluez() as bluez:
        bluez.add(godice("AA:00:00:00:00:01"))
        until(lambda: trials.bluetooth() == ("works", "1 die or base is nearby.", "1 in reach"))
    with fake_bluez(adapter=False):
        assert "Only electronic dice and bases need it" in trials.bluetooth().advice


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere it would use the computer's own Bluetooth")
@pytest.mark.parametrize(("driver", "code"), [("offscreen", 0), ("dummy", 1)])
def test_the_command_with_and_without_a_window(tmp_path, driver, code):
    command = ["check", "--quick", "--json", "--host", "127.0.0.1", "--out", tmp_path / "out"]
    settings = {"SDL_VIDEODRIVER": driver, "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={tmp_path}/no-bus"}
    done = subprocess.run(
        [sys.executable, "-m", "companion", *command], env=os.environ | settings, capture_output=True
    )
    verdicts = {part: finding["verdict"] for part, finding in json.loads(done.stdout).items()}
    assert (done.returncode, verdicts["screen"] == "fails") == (code, code)
    assert [verdicts[part] for part in ("touch", "network", "bluetooth")] == ["untried", "works", "fails"]
    [file] = (tmp_path / "out").iterdir()
    assert "bluetooth: fails; no-adapter" in file.read_text("utf-8")

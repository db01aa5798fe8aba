"""What needs no browser: the site's Python, and the guards of its build."""

import json
import uuid
from pathlib import Path

import pytest

from companion.site import rooms
from companion.site.host import Site
from companion.storage.games import new_path
from tests.playing import game
from tools.site import pins
from tools.site.building import ROOT, build


def tap(site, line):
    return json.loads(site.answer("/api/actions", json.dumps({"line": line, "id": uuid.uuid4().hex})))[
        "status"
    ]


def test_the_clock_runs_pauses_and_calls_the_last_round(monkeypatch):
    now = [0]
    monkeypatch.setattr(rooms, "monotonic", lambda: now[0])
    game("set minutes 2", path=(path := new_path())).close()

    def after(seconds):
        now[0] += seconds
        site.tick()
        return site.screen()

    site = Site(path.name)
    assert after(61)["gauges"][0]["text"] == "1 min left"
    assert tap(site, "command clock-pause") == 200
    site.let_go()
    site = Site(path.name)
    assert after(600)["notices"][0]["choices"][0]["line"] == "command clock-go"
    assert (tap(site, "command clock-pause"), tap(site, "command clock-go")) == (409, 200)
    assert after(58)["revision"] == 1
    assert after(2)["revision"] == 2
    site.let_go()


def test_a_game_that_cannot_be_resumed_leads_home_with_the_reason():
    (path := new_path()).write_bytes(b"not a game")
    screen = json.loads(Site(path.name).news())
    assert screen["role"] == "lobby" and "not a saved game" in screen["said"]


def test_the_site_has_the_libraries_that_the_tests_run_on():
    assert {pin.wanted for pin in pins.WHEELS} <= set((ROOT / "constraints.txt").read_text().splitlines())


def test_a_download_with_another_hash_is_not_used(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    pin = pins.WHEELS[0]
    monkeypatch.setattr(pins.subprocess, "call", lambda command, cwd, stdout: Path(cwd, pin.file).touch())
    with pytest.raises(SystemExit, match="hash differs"):
        pins.fetched(pin)
    assert not list(tmp_path.rglob("*.whl"))


@pytest.mark.parametrize("name", ["index.html", "notes.txt"])
def test_a_folder_with_other_files_is_not_built_into(tmp_path, name):
    (tmp_path / name).write_text("mine")
    with pytest.raises(SystemExit, match="holds other files"):
        build(tmp_path)
    assert (tmp_path / name).read_text() == "mine"

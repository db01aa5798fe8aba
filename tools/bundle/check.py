"""Unpacks a bundle's archive in an empty folder, and uses it with no Python on the path.

    python -m tools.bundle.check dist/tabletop-banker-*.tar.gz

On Linux it needs an X display and xdotool, and runs a Windows bundle under Wine. Elsewhere it opens the
window but does not tap it.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import urllib.request
from contextlib import closing
from pathlib import Path

from companion.editions.places import SHIPPED
from companion.storage.reading import load
from tools.bundle.contents import NAME, data_files
from tools.desktop import PATIENCE, must_be_alive, play_a_turn, running

# What a program needs of its surroundings. PATH is not among them.
_KEPT = ("DISPLAY", "XAUTHORITY", "SYSTEMROOT", "TEMP", "USERPROFILE", "KIVY_GL_BACKEND")


def expect(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {what}")
    print(f"ok: {what}", flush=True)


class Bundle:
    def __init__(self, archive: Path, scratch: Path) -> None:
        shutil.unpack_archive(archive, scratch)
        self.top, self.folder = scratch / NAME, scratch / "empty"
        self.folder.mkdir()
        self.env = {name: os.environ[name] for name in _KEPT if name in os.environ} | {
            "PATH": str(self.folder),
            "HOME": str(scratch),
            "BANKER_HOME": str(scratch / "home"),
            "LC_ALL": "C.UTF-8",
            "LANGUAGE": "en",
            "SDL_AUDIODRIVER": "dummy",
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={scratch}/no-bus",
        }
        self.for_windows = archive.suffix == ".zip"
        self.wine: list[str] = []
        if self.for_windows and sys.platform == "linux":
            self._set_up_wine(scratch)
        programs = self.top / f"{NAME}.app/Contents/MacOS" if sys.platform == "darwin" else self.top
        ending = ".exe" if self.for_windows else ""
        self.banker, self.app = ([*self.wine, str(programs / (name + ending))] for name in ("banker", NAME))

    def _set_up_wine(self, scratch: Path) -> None:
        """A new Windows, which has never seen Python. The PATH is for Wine's scripts, and stays outside."""
        self.wine = ["wine"]
        self.env |= {"PATH": os.defpath, "WINEPREFIX": str(scratch / "wine"), "WINEDEBUG": "-all"}
        self.env["WINEDLLOVERRIDES"] = "winedbg.exe=d;mscoree,mshtml="
        subprocess.run(["wineboot", "--init"], env=self.env, check=True, stderr=subprocess.DEVNULL)
        subprocess.run(["wineserver", "--wait"], env=self.env, check=True)
        # Windows is running before its user starts an app.
        subprocess.run(["wineserver", "--persistent"], env=self.env, check=True)
        subprocess.run(
            ["wineboot"], env=self.env, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )

    def close(self) -> None:
        if self.wine:
            # Only the server of this folder's own Windows.
            subprocess.run(["wineserver", "--kill"], env=self.env)

    def run(self, command: str, typed: str = "", **settings: str) -> str:
        done = subprocess.run(
            [*self.banker, *command.split()],
            cwd=self.folder,
            env=self.env | settings,
            input=typed,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
        )
        if done.returncode:
            sys.exit(f"FAILED: banker {command}\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
        return done.stdout


def check_files(bundle: Bundle) -> None:
    held = [path.as_posix() for path in bundle.top.rglob("*")]
    missing = [file for file in data_files() if not any(path.endswith(file.as_posix()) for path in held)]
    expect(not missing, f"holds all {len(data_files())} data files {missing or ''}")
    licences = (bundle.top / "LICENCES.txt").read_text("utf-8")
    expect(
        all(name in licences for name in ("Pretendard", "Kivy", "zeroconf", "PYTHON")), "holds the licences"
    )
    if bundle.for_windows:
        program = (bundle.top / f"{NAME}.exe").read_bytes()
        header = int.from_bytes(program[0x3C:0x40], "little")
        expect(program[header + 0x5C] == 2, "opens no console")
        expect(any("winrt/windows/devices/bluetooth/" in path for path in held), "holds Windows' Bluetooth")


def check_commands(bundle: Bundle) -> None:
    bundle.run("play game.banker", "layout classic\nplayers Ana, 민지\nroll 1 2\n")
    bundle.run("play game.banker", "buy\n")
    expect(_cash(bundle) == [1440, 1500], "plays, saves and resumes")
    expect("갈색" in bundle.run("odds --layout blackpink", LANGUAGE="ko"), "speaks Korean")
    for box in SHIPPED:
        bundle.run(f"simulate --layout {box} --games 1 --turns 20")
    print(f"ok: bots play {', '.join(SHIPPED)}")
    bundle.run("layout export classic board.xlsx")
    expect("Boardwalk" in bundle.run("layout check board.xlsx"), "writes and reads a spreadsheet")
    bundle.run("devices stickers classic --out guide.pdf")
    expect((bundle.folder / "guide.pdf").read_bytes().startswith(b"%PDF"), "writes the sticker guide")
    bundle.run("tables --host 127.0.0.1 --seconds 0")
    found = json.loads(bundle.run("check --quick --host 127.0.0.1 --json"))
    broken = [part for part, finding in found.items() if "check itself" in finding["advice"]]
    expect(
        not broken and found["network"]["verdict"] == "works",
        f"opens its window and checks itself {broken or ''}",
    )


def _cash(bundle: Bundle) -> list[int]:
    return [player.cash for player in load(bundle.folder / "game.banker").history.state.players]


def check_phone(bundle: Bundle) -> None:
    words = "serve game.banker --host 127.0.0.1 --port 0 --no-announce --json"
    with running([*bundle.banker, *words.split()], bundle.folder, bundle.env) as server:
        assert server.stdout
        if not (line := server.stdout.readline()):
            server.wait()
            must_be_alive(server)
        table = json.loads(line)

        def ask(path: str, body: object = None) -> bytes:
            headers = {
                "Authorization": f"Bearer {table['seats']['민지']}",
                "Content-Type": "application/json",
            }
            data = None if body is None else json.dumps(body).encode()
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(
                urllib.request.Request(table["url"] + path, data, headers), timeout=PATIENCE
            ) as answer:
                return bytes(answer.read())

        page = ask("/") + ask("/api/state")
        ask("/api/actions", {"line": "pay 민지 Ana 25", "id": "check"})
    expect(b"<script" in page and _cash(bundle) == [1465, 1475], "serves a phone, and saves its payment")


def check_dice(bundle: Bundle) -> None:
    """Against the tests' stand-in for Linux's Bluetooth service, on a private bus."""
    from tests.bridge.fake_bluez import fake_bluez, godice

    with fake_bluez() as bluez:
        bluez.add(godice("AA:00:00:00:00:01"))
        bus = {"DBUS_SYSTEM_BUS_ADDRESS": os.environ["DBUS_SYSTEM_BUS_ADDRESS"]}
        expect("AA:00:00:00:00:01" in bundle.run("devices list --seconds 2", **bus), "finds a simulated die")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("archive", type=Path)
    archive = parser.parse_args().archive
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
        closing(Bundle(archive, Path(scratch))) as bundle,
    ):
        check_files(bundle)
        if sys.platform == "linux":
            first, second = play_a_turn(bundle.app, bundle.folder, bundle.env)
            print(f"ok: is tapped, killed and resumed. First frame after {first:.1f} s, then {second:.1f} s")
            shutil.copy(bundle.folder / "window.png", archive.with_name(f"{archive.name}.png"))
        check_commands(bundle)
        check_phone(bundle)
        if sys.platform == "linux" and not bundle.for_windows:
            check_dice(bundle)
        size = sum(path.lstat().st_size for path in bundle.top.rglob("*") if path.is_file())
    print(f"{archive.name}: {archive.stat().st_size / 1e6:.0f} MB, unpacked {size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()

"""Plays a turn in a real window on an X display, with a real pointer: python -m tools.desktop COMMAND...

COMMAND is whatever runs `banker`, such as `tools/wine.sh -m companion`.
"""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from PIL import Image, ImageChops, ImageGrab

from companion.api import Game
from companion.storage.reading import load

ROOT = Path(__file__).resolve().parents[1]
PATIENCE = 90
T = TypeVar("T")
# The same taps off screen, on a copy of the data folder, say where each target is.
_PLACES = """
import os, shutil, sys, tempfile
with tempfile.TemporaryDirectory() as copy:
    os.environ["BANKER_HOME"] = shutil.copytree(os.environ["BANKER_HOME"], copy + "/home")
    from tests.ui.driver import Banker, Window
    with Banker() as banker:
        for name in sys.argv[1:]:
            x, y = banker.place_of(name)
            print(round(x), round(Window.height - y))
            banker.tap(name)
"""


def until(what: str, found: Callable[[], T | None], pause: float = 0.05) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (result := found()):
        if time.monotonic() > deadline:
            sys.exit(f"Waited in vain for {what}.")
        time.sleep(pause)
    return result


@contextmanager
def running(
    command: Sequence[str], folder: Path, env: Mapping[str, str]
) -> Iterator["subprocess.Popen[str]"]:
    """It is killed at the end, as by a flat battery."""
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command,
        cwd=folder,
        env=env,
        stdin=pipe,
        stdout=pipe,
        stderr=pipe,
        encoding="utf-8",
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            if sys.platform == "win32":
                process.kill()
            else:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)


def must_be_alive(process: "subprocess.Popen[str]") -> None:
    if process.poll() is not None:
        sys.exit(f"The app ended with {process.returncode}:\n{''.join(process.communicate())[-3000:]}")


def _xdotool(*words: object) -> str:
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True).stdout


def _screen() -> Image.Image:
    return ImageGrab.grab(xdisplay=os.environ["DISPLAY"])


def _is_drawn() -> bool:
    """Smoothed lettering has hundreds of shades; an empty window has one."""
    return _screen().reduce(2).getcolors(200) is None


def _window() -> tuple[int, ...]:
    said = _xdotool("search", "--onlyvisible", "--class", ".", "getwindowgeometry", "%@")
    windows = [tuple(map(int, found)) for found in re.findall(r"(-?\d+),(-?\d+) .*\n.*: (\d+)x(\d+)", said)]
    return max(windows, key=lambda window: window[2], default=())


def _tap(names: Sequence[str], home: str) -> None:
    left, top, width, height = until("the window", _window)
    if min(left, top) < 0 or left + width > _screen().width or top + height > _screen().height:
        sys.exit(f"A window of {width}x{height} at {left},{top} does not fit the screen.")
    settings = {"BANKER_HOME": home, "BANKER_TEST_SIZE": f"{width}x{height}", "SDL_VIDEODRIVER": "offscreen"}
    places = subprocess.check_output(
        [sys.executable, "-c", _PLACES, *names], cwd=ROOT, env=os.environ | settings
    )
    for name, place in zip(names, places.splitlines(), strict=True):
        x, y = map(int, place.split())
        before = _screen()
        _xdotool("mousemove", left + x, top + y, "sleep", 0.3, "mousedown", 1, "sleep", 0.1, "mouseup", 1)
        _xdotool("mousemove", 0, 0)

        def has_changed(before: Image.Image = before) -> bool:
            """By more than a pressed button's shade."""
            change = (
                ImageChops.difference(before, _screen()).convert("L").point(lambda shade: 255 * (shade > 80))
            )
            return change.getbbox() is not None

        until(f"an answer to “{name}”", has_changed)
        # Longer than the app's guard against double taps.
        time.sleep(1.5)


def play_a_turn(command: Sequence[str], folder: Path, env: Mapping[str, str]) -> list[float]:
    """Resumes a game and rolls; is killed; resumes and buys. Returns the seconds to each first frame."""
    home, seconds = folder / "window-home", []
    (save := home / "games" / "friday.banker").parent.mkdir(parents=True)
    with Game.start("classic", ["Ana", "민지"], save):
        pass
    for revision, answer in enumerate(("total-3", "buy"), 1):
        until("an empty screen", lambda: not _is_drawn())
        began = time.monotonic()
        with running(command, folder, {**env, "BANKER_HOME": str(home)}) as app:

            def is_up(app: "subprocess.Popen[str]" = app) -> bool:
                must_be_alive(app)
                return _is_drawn()

            def is_saved(revision: int = revision) -> bool:
                return load(save).history.revision == revision

            until("the first frame", is_up)
            seconds.append(time.monotonic() - began)
            _tap(("resume", answer), str(home))
            until(f"“{answer}” to be saved", is_saved)
            _screen().save(folder / "window.png")
    cash = [player.cash for player in load(save).history.state.players]
    if cash != [1440, 1500]:
        sys.exit(f"Ana should have paid 60, but the players have {cash}.")
    if (home / "banker.log").exists():
        sys.exit((home / "banker.log").read_text("utf-8"))
    return seconds


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        program = str(Path(sys.argv[1]).absolute()) if Path(sys.argv[1]).exists() else sys.argv[1]
        play_a_turn([program, *sys.argv[2:]], Path(scratch), os.environ)
    print("Opened the app, tapped a roll, killed it, resumed and bought.")

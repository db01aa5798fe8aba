"""From the start of the process to Home's first frame, beside an empty Kivy window: [--rounds N]

The programs take turns, so that a busy moment of the machine falls on all alike.
"""

import argparse
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.empty_window import empty_window
from benchmarks.memory import GAMES
from companion.editions.boxes import shipped, store
from companion.lobby.shelves import Shelves
from companion.model.actions import Undo
from companion.model.state import Setup
from companion.simulate.bots import Bots
from companion.simulate.stand_ins import filled_in
from companion.storage.files import home
from companion.storage.games import new_path
from companion.storage.settings import Settings, store_settings
from companion.table import Table
from companion.text.language import choose_language

SCREENS = {"1280x800": ("1280x800", "1"), "412x915 at density 3": ("1236x2745", "3")}
TARGET = 1.25
ACTIONS, PAST_GAMES = 400, 500
# Of `banker games` with that many games, against one.
LISTING_TARGET = 1.5

_EXIT = "os._exit(0)"
_OWN_STYLE = "from companion.ui.style import use_own_style; use_own_style()"
# It fails unless that frame offers the game.
_OURS = """
import os, sys
from companion.cli import main
from companion.ui import launch
opened = launch.open_window
def painted(window):
    os._exit(not any(getattr(widget, "name", "") == "resume" for widget in window.children[0].walk()))
def open_window(*size, **more):
    opened(*size, **more)
    from kivy.core.window import Window
    Window.bind(on_flip=painted)
launch.open_window = open_window
main(["--size", sys.argv[1]])
"""


class Taken(NamedTuple):
    """Seconds. The clock decides; the processor's time says more on a busy machine."""

    clock: float
    cpu: float


def shelve(box: str, actions: int) -> Path:
    """A game by bots, stopped before its end, in a box that has learned its board."""
    store(layout := filled_in(shipped(box)))
    table, bots = Table.start(Setup(layout, ("Ana", "Bo", "민지", "Ștefan"))), Bots(1)
    while table.revision < actions and table.state.pending:
        table.submit(bots.next_action(table.state))
    while not table.state.pending:
        table.submit(Undo())
    Table.save_as(table.history, path := new_path()).close()
    return path


def make_home(folder: Path, box: str, language: str, past_games: int) -> dict[str, str]:
    os.environ["BANKER_HOME"] = str(folder)
    store_settings(Settings(language=language))
    game = shelve(box, ACTIONS)
    for n in range(past_games):
        shutil.copy(game, game.with_stem(f"past-{n}"))
    # As the app leaves it.
    choose_language(language)
    Shelves().games()
    Shelves().prepare()
    return {"BANKER_HOME": str(home())}


def seconds(command: list[str], env: dict[str, str]) -> Taken:
    began, used = time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([sys.executable, *command], env=os.environ | env, check=True, stdout=subprocess.DEVNULL)
    return Taken(time.perf_counter() - began, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - used)


def medians(runs: list[tuple[list[str], dict[str, str]]], rounds: int) -> list[Taken]:
    # The first round caches the bytecode, as any installation does.
    times = [[seconds(*run) for run in runs] for _round in range(rounds + 1)][1:]
    return [Taken(*map(median, zip(*each, strict=True))) for each in zip(*times, strict=True)]


def meets(what: str, taken: Taken, other: Taken, target: float) -> bool:
    times, cpu = taken.clock / other.clock, taken.cpu / other.cpu
    missed = " MISSED" * (times > target)
    print(f"  {what}: {taken.clock:.2f} s, {times:.2f} times (target {target}){missed}; CPU {cpu:.2f} times")
    return not missed


def starting(homes: list[dict[str, str]], size: str, density: str, rounds: int) -> bool:
    screen = {"KIVY_METRICS_DENSITY": density}
    runs = [(["-c", empty_window(size, _EXIT, before)], screen) for before in ("", _OWN_STYLE)]
    runs += [(["-c", _OURS, size], screen | env) for env in homes]
    empty, lean, one, many = medians(runs, rounds)
    print(
        f"  an empty window: {empty.clock:.2f} s; with our style sheet in place of Kivy's, {lean.clock:.2f} s"
    )
    return meets("one game", one, empty, TARGET) & meets(f"{PAST_GAMES} more", many, empty, TARGET)


def listing(homes: list[dict[str, str]], rounds: int) -> bool:
    one, many = medians([(["-m", "companion", "games"], env) for env in homes], rounds)
    print(f"banker games, {one.clock:.2f} s with one game")
    return meets(f"{PAST_GAMES} more", many, one, LISTING_TARGET)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=11)
    rounds, met = parser.parse_args().rounds, []
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.update(SDL_VIDEODRIVER="offscreen", PYTHONPYCACHEPREFIX=f"{folder}/bytecode")
        for box, language in GAMES:
            homes = [make_home(Path(folder, f"{box}-{n}"), box, language, n) for n in (0, PAST_GAMES)]
            for name, screen in SCREENS.items():
                print(f"{box} ({language}), {name}")
                met.append(starting(homes, *screen, rounds))
        met.append(listing(homes, rounds))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())

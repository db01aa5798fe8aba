"""Memory after 5,000 actions tapped into the app at 1280x800, beside an empty Kivy window: [--actions N]"""

import argparse
import itertools
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.empty_window import empty_window

GAMES = (("classic", "en"), ("target", "en"), ("blackpink", "ko"))
ACTIONS = 5000
TARGET_MB = 200
# Painting is most of the time, so before the last of the actions only every tenth is painted.
_ALL_PAINTED = 400


def resident_mb() -> float:
    """What this process holds in memory now. Linux only."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


def play(box: str, language: str, actions: int) -> None:
    """Cash is topped up, so that only a game that ends by itself gives way to another."""
    from companion.model.actions import Set, together
    from companion.model.tasks import AskRoll
    from tests.ui.by_touch import Players, start_game
    from tests.ui.driver import Banker, Window

    from kivy.graphics.opengl import glFinish  # isort: skip

    # A real display takes each frame before the next; off screen they would pile up in the driver.
    Window.bind(on_flip=lambda window: glFinish())
    banker, done = Banker(paint=True), 0
    banker.app.change_settings(language=language)
    for seed in itertools.count(1):
        banker.app.go_home()
        banker.frame()
        start_game(banker, box, ["Ana", "Bo", "민지", "Ștefan"])
        table, players, looked = banker.app.table, Players(banker, seed), 0
        while banker.state.pending and done + table.revision < actions:
            banker.paint = table.revision % 10 == 0 or done + table.revision > actions - _ALL_PAINTED
            if box != "target" and min(player.cash for player in banker.state.players) < 2500:
                table.submit(together(*(Set("cash", 9000, seat) for seat in range(4))))
                banker.frame()
            players.decide()
            if players.rolls >= looked + 10 and isinstance(banker.state.pending, AskRoll):
                looked = players.rolls
                banker.tap("history", "close", "player-1", "close", "space-24", "close")
        if (done := done + table.revision) >= actions:
            print(resident_mb(), seed)
            banker.close()
            return


def figures_of(program: str) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        env = os.environ | {"BANKER_HOME": folder, "SDL_VIDEODRIVER": "offscreen"}
        return list(map(float, subprocess.check_output([sys.executable, "-c", program], env=env).split()))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=ACTIONS)
    actions, met = parser.parse_args().actions, []
    tell = "(print(resident_mb(), flush=True), os._exit(0))"
    (empty,) = figures_of(empty_window("1280x800", tell, "from benchmarks.memory import resident_mb"))
    print(f"an empty window: {empty:.0f} MB")
    for box, language in GAMES:
        size, games = figures_of(
            f"from benchmarks.memory import play; play({box!r}, {language!r}, {actions})"
        )
        met.append(size <= TARGET_MB)
        print(
            f"{box} ({language}), {actions:,} actions in {games:.0f} game(s): "
            f"{size:.0f} MB (target {TARGET_MB}){'' if met[-1] else ' MISSED'}"
        )
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())

"""From the referee's decision, through the save, to a painted frame: the real app, off screen."""

import os
import statistics
import sys
import tempfile
from pathlib import Path
from time import monotonic, perf_counter
from unittest.mock import patch

from companion.devices.referee import Referee
from companion.devices.virtual.demo import SimulatedHardware, demo_table
from companion.devices.virtual.faults import Faults
from companion.table import Table
from tests.ui.driver import Banker

TURNS = 100
TARGET_MS = 50
# Only the simulated players are hurried. The app keeps its own pace, at Kivy's usual 60 frames a second.
HASTE = 10


def measure(table: Table) -> list[tuple[float, float]]:
    """Milliseconds until each frame is handed to OpenGL, and until OpenGL has painted it."""
    from kivy.clock import Clock
    from kivy.core.window import Window
    from kivy.graphics.opengl import glFinish

    from companion.ui.devices.add_on import devices_of

    decide = Referee.decide
    waiting: list[tuple[float, int]] = []
    times: list[tuple[float, float]] = []

    def timed_decide(referee, now):
        began = perf_counter()
        if action := decide(referee, now):
            waiting.append((began, table.revision + 1))
        return action

    def flipped(window):
        handed = perf_counter()
        glFinish()
        while waiting and banker.app.page._revision >= waiting[0][1]:
            began = waiting.pop(0)[0]
            times.append((1000 * (handed - began), 1000 * (perf_counter() - began)))

    def prepare(app):
        devices_of(app).simulated = SimulatedHardware(table, 1, Faults().times(0))

    Clock._max_fps = 60
    with (
        patch.object(Referee, "decide", timed_decide),
        patch("companion.devices.hub.monotonic", lambda: HASTE * monotonic()),
        patch("companion.devices.hub.TICK", 0.02),
        Banker(table, prepare, paint=True) as banker,
    ):
        Window.bind(on_flip=flipped)
        while len(times) < TURNS and table.state.pending:
            banker.frame()
    return times


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["BANKER_HOME"] = folder
        times = measure(Table.save_as(demo_table("classic").history, Path(folder, "game.banker")))
    print(f"From the referee's decision, {len(times)} turns; the target is a p95 of {TARGET_MS} ms, painted.")
    for label, figures in zip(("handed to OpenGL", "painted"), zip(*times, strict=True), strict=True):
        median, p95 = statistics.median(figures), statistics.quantiles(figures, n=20)[-1]
        print(f"{label:<17} median {median:.1f} ms, p95 {p95:.1f} ms, worst {max(figures):.1f} ms")
    return int(p95 >= TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())

"""A tap's time beside another version's: python -m benchmarks.tap_time [REVISION or FOLDER] [--taps N]

Each version plays with its own app and driver. They take turns tap by tap, so that both meet the same load.
"""

import argparse
import itertools
import os
import subprocess
import sys
import tarfile
import tempfile
import time
from io import BytesIO
from pathlib import Path
from statistics import median, quantiles

ROOT = Path(__file__).parents[1]
RELEASED = "a9681a8"
GAMES = (("classic", "en"), ("target", "en"), ("blackpink", "ko"))
SCREENS = {"1280x800": "1280x800", "412x915 at density 3": "1236x2745@3"}
TAPS = 300
# What `play` prints for a tap, each with the most that its p95 may be of the other version's.
MEASURES = (("Python time", 0.35), ("to the painted frame", 0.5), ("CPU time of all threads", None))
IDLE_SECONDS = 1


def play(box: str, language: str) -> None:
    """Tap once for each line read and print its times in ms; for “idle”, the frames drawn at rest."""
    from tests.ui.by_touch import Players, start_game
    from tests.ui.driver import Animation, Banker, Clock, Window

    from kivy.graphics.opengl import glFinish  # isort: skip

    def paint() -> None:
        Window.dispatch("on_draw")
        Window.dispatch("on_flip")
        # A real display takes each frame before the next; off screen they would pile up in the driver.
        glFinish()

    def idle(banker: Banker) -> int:
        banker.paint, flips = True, []
        banker.settle()
        Window.bind(on_flip=lambda window: flips.append(1))
        Clock._max_fps, until = 60, time.monotonic() + IDLE_SECONDS
        while time.monotonic() < until:
            banker.frame()
        return len(flips)

    for seed in itertools.count():
        with Banker() as banker:
            start_game(banker, box, ["Ana", "Bo", "민지", "Ștefan"])
            banker.app.change_settings(language=language)
            banker.frame()
            paint()

            def timed(x: float, y: float, banker: Banker = banker) -> None:
                if not (asked := sys.stdin.readline().strip()) or asked == "idle":
                    if asked:
                        print(idle(banker), flush=True)
                    sys.exit()
                began, began_thread, began_all = time.perf_counter(), time.thread_time(), time.process_time()
                Banker.touch(banker, x, y)
                python = time.thread_time() - began_thread
                paint()
                times = python, time.perf_counter() - began, time.process_time() - began_all
                # A banker is slower than the pieces and the cash, whose frames are no part of the next tap.
                while legs := [motion for motion in Animation._instances if type(motion) is Animation]:
                    for motion in legs:
                        motion._update(60)
                banker.frame()
                print(*(1000 * each for each in times), flush=True)

            banker.touch = timed
            Players(banker, seed).play_to_the_end()


def start(checkout: Path, game: tuple[str, str], screen: str, home: Path) -> subprocess.Popen[bytes]:
    """This file's `play`, on a checkout's own app and driver."""
    env = os.environ | {"BANKER_HOME": str(home), "BANKER_TEST_SIZE": screen, "PYTHONPATH": str(checkout)}
    command = [sys.executable, "-P", __file__, "--play", *game]
    return subprocess.Popen(command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)


def ask(app: subprocess.Popen[bytes], word: bytes) -> list[float]:
    app.stdin.write(word + b"\n")
    return [float(figure) for figure in app.stdout.readline().split()] or sys.exit("An app has stopped.")


def compare(other: Path, game: tuple[str, str], screen: str, taps: int) -> bool:
    with (
        tempfile.TemporaryDirectory() as homes,
        start(ROOT, game, screen, Path(homes, "ours")) as our_app,
        start(other, game, screen, Path(homes, "theirs")) as their_app,
    ):
        both = zip(*((ask(our_app, b"tap"), ask(their_app, b"tap")) for _tap in range(taps)), strict=True)
        our_times, their_times = (zip(*times, strict=True) for times in both)
        (frames,) = ask(our_app, b"idle")
    met = [not frames]
    for (name, target), ours, theirs in zip(MEASURES, our_times, their_times, strict=True):
        p95, their_p95 = (quantiles(times, n=20)[-1] for times in (ours, theirs))
        met.append(target is None or p95 / their_p95 <= target)
        print(
            f"  {name}: median {median(ours):.1f} ms against {median(theirs):.1f}, "
            f"p95 {p95:.1f} against {their_p95:.1f}: {p95 / their_p95:.2f} times"
            + (f" (target {target})" if target else "")
            + ("" if met[-1] else " MISSED")
        )
    print(f"  frames drawn while idle: {frames:.0f} (target 0){' MISSED' if frames else ''}", flush=True)
    return all(met)


def check_out(version: str, folder: str) -> Path:
    if Path(version, "companion").is_dir():
        return Path(version).resolve()
    packed = subprocess.run(["git", "archive", version], cwd=ROOT, stdout=subprocess.PIPE)
    if packed.returncode:
        sys.exit(f"{version} is neither a checkout's folder nor a revision.")
    with tarfile.open(fileobj=BytesIO(packed.stdout)) as files:
        files.extractall(folder, filter="data")
    return Path(folder)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("version", nargs="?", default=RELEASED)
    parser.add_argument("--taps", type=int, default=TAPS, help="in each game, on each screen")
    parser.add_argument("--play", nargs=2, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.play:
        play(*args.play)
    met = []
    with tempfile.TemporaryDirectory() as folder:
        other = check_out(args.version, folder)
        # Both get their bytecode cached, as after any installation.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = f"{folder}/bytecode"
        for (name, screen), game in itertools.product(SCREENS.items(), GAMES):
            print(f"{game[0]} in {game[1]}, {name}:", flush=True)
            met.append(compare(other, game, screen, args.taps))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())

"""The site in Chromium at an iPad's size: its download, a second visit's start, and a tap's time."""

import gzip
import sys
import tarfile
import time
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from tests.playing import game
from tests.random_play import play_randomly
from tests.site.visiting import benchmarked, bring_in, is_kept_offline, tablet, visit
from tests.wallet.browsing import Finger
from tests.wallet.calling import until
from tests.wallet.test_bankers_link import Banker
from tools.site.pins import PYODIDE, fetched

MOST_MB, MOST_PAINT_MS, MOST_TIMES_BARE, MOST_TAP_MS = 10, 1000, 1.25, 50
STARTS, STEPS, TAPS = 5, 500, 300
# Seconds from one tap to the next. The page itself would refuse most taps that come as soon as the first.
PAUSES = {"while the last one's motion plays": 0.15, "once it has ended": 0.6}
NAMES = ("Ana", "Bo", "Cy", "Di")
# Each time is taken after the frame that shows it. A finger takes over `performance.now`.
_STOPWATCH = """
const now = performance.now.bind(performance);
const painted = (note) => requestAnimationFrame(() => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => note(now());
  port2.postMessage(0);
});
window.times = { taps: [] };
let tappedAt, hasBoard, isLinked;
addEventListener("click", ({ timeStamp }) => (tappedAt = timeStamp), true);
new MutationObserver(() => {
  const since = tappedAt;
  if (!hasBoard && (hasBoard = document.querySelector(".board"))) painted((at) => (times.paint = at));
  if (!isLinked && (isLinked = document.documentElement?.dataset.link === "linked"))
    painted((at) => (times.ready = at));
  if (!since || document.body.ariaBusy !== "false") return;
  tappedAt = 0;
  painted((at) => times.taps.push(at - since));
}).observe(document, { subtree: true, attributeFilter: ["aria-busy", "data-link"] });
"""
_BARE_PAGE = """<script>
const python = new Worker("bare.js", { type: "module" });
python.onmessage = () => (document.documentElement.dataset.link = "linked");
</script>"""
_BARE_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(0);'


def megabytes(site: Path) -> float:
    """Every file, since all are kept for use offline."""
    files = (file.read_bytes() for file in site.rglob("*") if file.is_file())
    return sum(min(len(data), len(gzip.compress(data, 6))) for data in files) / 1e6


def put_bare_page(folder: Path) -> None:
    folder.mkdir()
    with tarfile.open(fetched(PYODIDE)) as package:
        for member in package:
            if file := package.extractfile(member):
                (folder / Path(member.name).name).write_bytes(file.read())
    (folder / "index.html").write_text(_BARE_PAGE)
    (folder / "bare.js").write_text(_BARE_WORKER)


def timed_visit(browser: Any, url: str) -> tuple[Finger, dict[str, Any]]:
    browser.add_init_script(_STOPWATCH)
    finger = visit(browser, url)
    return finger, until(lambda: finger.run("() => times.ready && times"))


def timed_taps(finger: Finger, pause: float) -> list[float]:
    class Resting(Finger):
        def touch(self, spot: Any) -> None:
            """Asking the page whether it has answered would take a core from it."""
            super().touch(spot)
            time.sleep(pause)

    banker = Banker(Resting(finger.page), seed=1)
    for _tap in range(TAPS):
        banker.answer(finger.offered(".prompt"))
    return finger.run("() => times.taps.splice(0)")


def main() -> int:
    with benchmarked() as (host, playwright, chromium, folder):
        size, bare_url = megabytes(host.folder), host.url + "../bare/"
        put_bare_page(host.folder.parent / "bare")
        rich = "".join(f"set cash {name} 100000\n" for name in NAMES)
        with game(rich, players=", ".join(NAMES), path=folder / "late.banker") as table:
            list(play_randomly(table, 1, STEPS, wild=0))
        with tablet(playwright, chromium, folder / "profile") as browser:
            bring_in(finger := visit(browser, host.url), folder / "late.banker")
            until(lambda: is_kept_offline(finger))
            visit(browser, bare_url)
        starts: dict[str, list[dict[str, Any]]] = {host.url: [], bare_url: []}
        for url in [*starts] * STARTS:
            with tablet(playwright, chromium, folder / "profile") as browser:
                starts[url].append(timed_visit(browser, url)[1])
        with tablet(playwright, chromium, folder / "profile") as browser:
            finger, _times = timed_visit(browser, host.url)
            taps = {when: timed_taps(finger, pause) for when, pause in PAUSES.items()}
    paint = median(start["paint"] for start in starts[host.url])
    ready, bare = (median(start["ready"] for start in runs) for runs in starts.values())
    results = {
        f"download: {size:.2f} MB": size <= MOST_MB,
        f"first paint of the game: {paint:.0f} ms": paint <= MOST_PAINT_MS,
        f"taps accepted: {ready:.0f} ms against {bare:.0f} ms, {ready / bare:.2f} times": ready
        <= MOST_TIMES_BARE * bare,
    }
    for when, times in taps.items():
        p95 = quantiles(times, n=20)[-1]
        said = f"tap to paint {when}, {len(times)} taps: median {median(times):.0f} ms, p95 {p95:.0f} ms"
        results[said] = p95 < MOST_TAP_MS
    for said, is_met in results.items():
        print(said if is_met else f"{said}, MISSED")
    return 0 if all(results.values()) else 1


if __name__ == "__main__":
    sys.exit(main())

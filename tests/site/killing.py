"""Kills every process of a browser in mid-play, and starts it again on the same profile."""

import os
import random
import signal
from collections import Counter
from contextlib import suppress

from playwright.sync_api import Error

from companion.present.questions import question_text
from companion.text.names import money
from tests.playing import game
from tests.site.records import random_lines
from tests.site.visiting import bring_in, in_module, tablet, view, visit

# A reply comes with its screen, which has been drawn by then.
_PLAY_ON = """({ call }, lines) => void (async () => {
  for (const line of lines) {
    const { body } = await call("/api/actions", { line, id: String(Math.random()) });
    console.log(`shown ${body.revision}`);
  }
})()"""
_MOST_A_RUN = 8


def _shows(screen, state):
    cash = [money(state.layout, player.cash) for player in state.players]
    return [player["cash"] for player in screen["players"]] == cash and screen["question"][
        "title"
    ] == question_text(state)[0]


def _play_and_kill(browser, finger, lines, rng):
    """The last revision that was shown. Half of the kills come the moment that one is."""
    known = browser.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    shown, wanted, delay = [], rng.randint(1, _MOST_A_RUN), rng.choice((0, rng.uniform(0, 40)))

    def hear(said):
        if said.text.startswith("shown "):
            shown.append(int(said.text.split()[1]))

    finger.page.on("console", hear)
    with finger.page.expect_console_message(lambda said: len(shown) >= wanted):
        in_module(finger, "link.js", _PLAY_ON, lines)
    if delay:
        finger.page.wait_for_timeout(delay)
    for process in known:
        with suppress(ProcessLookupError):
            os.kill(process["id"], signal.SIGKILL)
    # What it said last may still be on its way.
    with suppress(Error):
        finger.page.wait_for_event("close")
    return shown[-1]


def kill_browsers(playwright, chromium, url, folder, kills):
    rich = "".join(f"set cash {name} 1000000\n" for name in ("Ana", "Bo", "Cy"))
    game(rich, players="Ana, Bo, Cy", path=folder / "rich.banker").close()
    mirror = game(rich, players="Ana, Bo, Cy")
    lines, states = [""] * (mirror.revision + 1), [mirror.state] * (mirror.revision + 1)
    shown, counts, rng = mirror.revision, Counter(kills=0, lost=0, wrong=0), random.Random(1)
    coming = random_lines(mirror, 1, 10**6, wild=0)
    while True:
        with tablet(playwright, chromium, folder / "profile") as browser:
            finger = visit(browser, url)
            if not counts["kills"]:
                bring_in(finger, folder / "rich.banker")
            screen = view(finger)
            found = screen.get("revision", 0)
            counts["lost"] += max(0, shown - found)
            counts["wrong"] += screen["role"] != "banker" or not _shows(screen, states[found])
            counts["stored and not yet shown"] += found > shown
            if counts["kills"] == kills or counts["lost"] or counts["wrong"]:
                return dict(counts, actions=found)
            while len(lines) < found + 10 * _MOST_A_RUN:
                line, state = next(coming)
                lines.append(line)
                states.append(state)
            shown = _play_and_kill(browser, finger, lines[found + 1 :], rng)
            counts["kills"] += 1

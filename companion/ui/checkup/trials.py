"""The checks that need neither a window nor a person. Each may take a few seconds."""

import asyncio
import logging
import shutil
import socket
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from companion.devices import threads
from companion.devices.words import problem_text
from companion.editions.boxes import shipped
from companion.errors import BankerError
from companion.model.actions import Set
from companion.model.state import Setup
from companion.storage.files import cause_of, home, make_folder
from companion.storage.reading import load
from companion.table import Table
from companion.text.language import LANGUAGES, _, current_language, ngettext
from companion.ui.checkup.findings import Checked, Part
from companion.ui.voice.engines import Engine
from companion.wallet import network
from firmware_bridge import Bridge, Unavailable

Trial = Callable[[], Checked]
SCAN_SECONDS = 3.0
_LEAST_MEGABYTES = 50
_SLOW_SAVE_MS = 100

log = logging.getLogger(__name__)


def unattended(engine: Engine, host: str | None = None) -> dict[Part, Trial]:
    return {
        "disk": disk,
        "network": partial(home_network, host),
        "voice": partial(voice, engine),
        "bluetooth": bluetooth,
    }


def attempt(trial: Trial) -> Checked:
    """On a device that nobody has tried, a fault that nobody foresaw is the most useful finding of all."""
    try:
        return trial()
    except Exception as error:
        log.exception("A check failed")
        return Checked(
            "fails", _("The check itself failed. Please pass on the report."), type(error).__name__
        )


def disk() -> Checked:
    """Plays a short game into a real save, beside the user's own, and reads it back."""
    times = []
    try:
        make_folder(home())
        with tempfile.TemporaryDirectory(dir=home(), prefix=".check-") as folder:
            path = Path(folder, "check.banker")
            with Table.start(Setup(shipped("classic"), ("A", "B")), path) as table:
                for amount in range(1, 10):
                    began = time.perf_counter()
                    table.submit(Set("cash", amount, 0))
                    times.append(1000 * (time.perf_counter() - began))
            whole = load(path).history.state == table.state
        free = shutil.disk_usage(home()).free // 1_000_000
    except (OSError, BankerError) as error:
        why = _("Games cannot be saved. Free some space, and check that the app may write to its folder.")
        return Checked("fails", f"{why} ({cause_of(error)})", type(error).__name__)
    facts = f"a save takes {median(times):.1f} ms, {free} MB free"
    if not whole:
        return Checked(
            "fails",
            _("A saved game did not read back correctly. This device's storage may be faulty."),
            facts,
        )
    if free < _LEAST_MEGABYTES:
        return Checked("limited", _("Only {n} MB are free. Make room before a long game.", n=free), facts)
    if median(times) > _SLOW_SAVE_MS:
        return Checked("limited", _("Saving is slow on this device, so each tap will take a moment."), facts)
    return Checked("works", _("A game was saved and read back."), facts)


def voice(engine: Engine) -> Checked:
    faults = {language: engine.fault(language) for language in LANGUAGES}
    facts = f"voices: {', '.join(code for code, fault in faults.items() if not fault) or 'none'}"
    if fault := faults[current_language()]:
        return Checked("fails", fault, facts)
    return Checked("works", _("There is a voice for this language."), facts)


def no_device_thread() -> Checked:
    advice = _("Dice and bases failed inside the app. Start it again, and please pass on the report.")
    return Checked("fails", advice, f"the devices' thread {threads.failures[-1]}")


def bluetooth() -> Checked:
    if threads.failures:
        return no_device_thread()

    async def scan() -> int:
        async with Bridge(lambda device_id, reading: None) as bridge:
            return len(await bridge.scan(SCAN_SECONDS))

    try:
        found = asyncio.run(scan())
    except Unavailable as error:
        code = error.problem.code
        return Checked("fails", f"{problem_text(code)} {_('Only electronic dice and bases need it.')}", code)
    seen = ngettext("{n} die or base is nearby.", "{n} dice or bases are nearby.", found)
    return Checked("works", seen, f"{found} in reach")


def home_network(host: str | None = None) -> Checked:
    """Opens a port as the phones' server would, and calls it from this device. Nothing leaves the device."""
    try:
        with network.listen(host or network.lan_address(), [0]) as listener:
            address, port = network.reachable_at(listener), listener.getsockname()[1]
            socket.create_connection((address, port), timeout=3).close()
    except BankerError as error:
        return Checked("fails", f"{error} {_('Only phones need it.')}", "no address to serve on")
    except OSError as error:
        return Checked(
            "fails", _("A firewall blocks the app. Allow it on private networks."), type(error).__name__
        )
    advice = _(
        "Phones can connect at {address}. If one cannot, put it on the same Wi-Fi, not a "
        "guest network, and let the app through the firewall.",
        address=address,
    )
    return Checked("works", advice, "a port opened and answered")

"""“Check this device”, with made-up findings, and Android's page for sending a file."""

from pathlib import Path
from unittest.mock import patch

from companion.devices.words import problem_text
from companion.text.language import _
from companion.ui.checkup import trials
from companion.ui.checkup.findings import Checked


def made_up(engine=None, host=None):
    return {
        "disk": trials.disk,
        "network": lambda: trials.home_network("127.0.0.1"),
        "voice": lambda: Checked("works", _("There is a voice for this language."), "voices: en"),
        "bluetooth": lambda: Checked("fails", problem_text("bluetooth-off"), "bluetooth-off"),
    }


def open_check(banker):
    from companion.ui.pages.check import CheckPage

    with patch.object(trials, "unattended", made_up):
        banker.app.open_page(page := CheckPage(banker.app))
    banker.wait_until(lambda: page.findings.keys() >= made_up().keys())


def listen(banker):
    with patch.object(banker.app.speaker, "say"):
        banker.tap("listen")


def _send(banker):
    from companion.ui.pages.sending import SendPage

    banker.app.open_page(SendPage(banker.app, Path("2026-10-02-193000.banker")))
    banker.frame()


SCENES = {
    "check": (lambda: None, (open_check, listen)),
    "check-touch": (lambda: None, (open_check, "try-touch", "top-left")),
    "send-file": (lambda: None, (_send,)),
}

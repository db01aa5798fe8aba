"""`banker check`: tries this device, says what to do, and saves a report."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from companion.cli.app import add_window_flags
from companion.cli.commands import Commands, add
from companion.errors import BankerError
from companion.text.language import _

if TYPE_CHECKING:
    from companion.ui.app import BankerApp
    from companion.ui.checkup.findings import Findings


def add_commands(commands: Commands) -> None:
    command = add(commands, "check", _check, json="the findings as JSON")
    command.description = f"{command.description}.\nThe exit code is 1 if the screen or the disk fails."
    command.add_argument(
        "--quick", action="store_true", help="leave out what needs a person, and close at once"
    )
    command.add_argument("--host", help="the address to try (default: this device's on the home network)")
    command.add_argument(
        "--out", type=Path, metavar="FOLDER", help="for the report (default: with the exports)"
    )
    add_window_flags(command)


def _check(args: argparse.Namespace) -> int:
    from companion.cli.printing import print_json
    from companion.ui.checkup import trials
    from companion.ui.checkup.findings import Checked, complete, save_report, titles, verdict_text
    from companion.ui.exports import export_folder
    from companion.ui.voice.engines import find_engine

    try:
        findings = complete(_in_a_window(args))
    except BankerError as error:
        unattended = trials.unattended(find_engine(), args.host)
        findings = complete({part: trials.attempt(trial) for part, trial in unattended.items()})
        findings["screen"] = Checked("fails", str(error), "no window")
    # The findings come first, since a disk that failed may refuse the report too.
    if args.json:
        print_json({part: finding._asdict() for part, finding in findings.items()})
    else:
        for part, finding in findings.items():
            print(f"{titles()[part]}: {verdict_text(finding.verdict)}. {finding.advice}".strip())
    report = save_report(findings, args.out or export_folder())
    if not args.json:
        print(_("Saved as {file}", file=report))
    return int("fails" in (findings["screen"].verdict, findings["disk"].verdict))


def _in_a_window(args: argparse.Namespace) -> "Findings":
    from companion.ui.launch import run_app

    pages = []

    def open_page(app: "BankerApp") -> None:
        from companion.ui.pages.check import CheckPage

        class OnlyPage(CheckPage):
            def back(self) -> None:
                app.stop()

        pages.append(OnlyPage(app, args.host, app.stop if args.quick else None))
        app.later(lambda: app.open_page(pages[0]))

    run_app(size=args.size, fullscreen=args.fullscreen, prepare=open_page)
    return pages[0].findings

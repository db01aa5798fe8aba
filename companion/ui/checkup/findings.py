"""What a check found, and the report of them all. No Kivy here."""

import platform
import time
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path
from typing import Literal, NamedTuple

from companion.storage.files import unused, write_bytes
from companion.text.language import _, current_language
from companion.ui.android import system
from companion.ui.android.system import activity, java

Part = Literal["screen", "touch", "typing", "disk", "voice", "bluetooth", "network"]
Verdict = Literal["works", "limited", "fails", "untried"]


class Checked(NamedTuple):
    verdict: Verdict
    # For the user: what it means, and what to do.
    advice: str
    # For the report, in English. Never a name, a path, an address or anything that was typed.
    facts: str = ""


Findings = Mapping[Part, Checked]


def titles() -> dict[Part, str]:
    return {
        "screen": _("Screen"),
        "touch": _("Touch"),
        "typing": _("Typing"),
        "disk": _("Saving games"),
        "voice": _("Voice"),
        "bluetooth": _("Bluetooth"),
        "network": _("Network"),
    }


def verdict_text(verdict: Verdict) -> str:
    return {
        "works": _("Works"),
        "limited": _("Works, with limits"),
        "fails": _("Does not work"),
        "untried": _("Not tried"),
    }[verdict]


def complete(findings: Findings) -> dict[Part, Checked]:
    return {part: findings.get(part, Checked("untried", "")) for part in titles()}


def _app_and_system() -> tuple[str, str]:
    if system.ON_ANDROID:
        build, package = java("android.os.Build"), activity().getPackageName()
        version = activity().getPackageManager().getPackageInfo(package, 0).versionName
        level = java("android.os.Build$VERSION").SDK_INT
        return version, f"Android API {level}, {build.MANUFACTURER} {build.MODEL}"
    try:
        version = metadata.version("tabletop-banker")
    except metadata.PackageNotFoundError:
        version = "unknown"
    return version, f"{platform.system()} {platform.release()}"


def report(findings: Findings) -> str:
    version, device = _app_and_system()
    lines = [
        f"Tabletop Banker {version}, language {current_language()}",
        f"{device}, {platform.machine()}, Python {platform.python_version()}",
        "",
        *(
            f"{part}: {one.verdict}; {one.facts}".removesuffix("; ")
            for part, one in complete(findings).items()
        ),
    ]
    return "\n".join(lines) + "\n"


def save_report(findings: Findings, folder: Path) -> Path:
    path = unused(folder / time.strftime("device-check-%Y-%m-%d.txt"))
    write_bytes(path, report(findings).encode())
    return path

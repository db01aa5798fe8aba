#!/usr/bin/env python3
"""Runs Tabletop Banker from a clone, installing it into .venv the first time.

python3 start.py            open the app; any arguments go to `banker`
python3 start.py test       run the tests; any further arguments go to pytest
python3 start.py bundle     make a folder to double-click, in dist/
python3 start.py web        build the site and serve it here; with --out FOLDER, only build it
python3 start.py lint       run ruff, mypy and import-linter
"""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
VENV = HERE / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST, NEWEST = (3, 11), (3, 14)
LINTS = (
    ("-m", "ruff", "check"),
    ("-m", "ruff", "format", "--check"),
    ("-m", "mypy"),
    ("-m", "mypy", "hardware/firmware"),
    ("-c", "from importlinter.cli import lint_imports_command as run; run()"),
)


def lacks_kivy(version: tuple[int, ...], system: str, bits: int = 64, free_threaded: bool = False) -> str:
    """Why Kivy has no wheel for this Python, or nothing. Compiling it would end in pages of errors."""
    get = "Install Python 3.13 from python.org, or with your system's packages, and start this with it."
    if not OLDEST <= version[:2] <= NEWEST:
        return f"Tabletop Banker needs Python 3.11 to 3.14, and this is {version[0]}.{version[1]}. {get}"
    if free_threaded:
        return f"Kivy, which draws the screens, is not made for free-threaded Python. {get}"
    if system in ("win-arm64", "win32"):
        return (
            "Kivy, which draws the screens, is not made for ARM or 32-bit Python on Windows. "
            'Install the "Windows installer (64-bit)" of Python 3.13 from python.org; it runs on ARM too.'
        )
    if system.startswith("linux") and (bits < 64 or not system.endswith(("x86_64", "aarch64"))):
        return (
            "Kivy, which draws the screens, needs 64-bit Linux. On a Raspberry Pi, install the 64-bit system."
        )
    return ""


def make_venv() -> None:
    if not PYTHON.exists() or subprocess.run([PYTHON, "-c", "import pip"], capture_output=True).returncode:
        try:
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"Cannot make .venv ({error}). On Debian and Ubuntu, install python3-venv.")


def install(extra: str) -> None:
    """Once for each set of requirements, so that later starts are quick and need no network."""
    wanted = hashlib.sha256(
        str(HERE).encode()
        + b"".join((HERE / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    )
    stamp = VENV / f"installed-{extra or 'app'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted.hexdigest():
        return
    free_threaded = bool(sysconfig.get_config_var("Py_GIL_DISABLED"))
    if why := lacks_kivy(
        sys.version_info[:2], sysconfig.get_platform(), sys.maxsize.bit_length() + 1, free_threaded
    ):
        sys.exit(why)
    print("Installing into .venv; this happens once.", file=sys.stderr)
    make_venv()
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-c", "constraints.txt"]
    if subprocess.call([PYTHON, *pip, "-e", f".[{extra}]" if extra else "."], cwd=HERE, stdout=sys.stderr):
        sys.exit("The installation failed; pip's message above says why.")
    stamp.write_text(wanted.hexdigest())


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["test"]:
        install("test")
        return subprocess.call(
            [PYTHON, "-m", "pytest", "-q", "-n", "auto", "--maxprocesses", "4", *arguments[1:]], cwd=HERE
        )
    if arguments[:1] == ["lint"]:
        install("lint,test")
        return max(subprocess.call([PYTHON, *lint], cwd=HERE) for lint in LINTS)
    if arguments[:1] == ["bundle"]:
        install("bundle")
        return subprocess.call([PYTHON, "-m", "tools.bundle", *arguments[1:]], cwd=HERE)
    try:
        if arguments[:1] == ["web"]:
            # It needs only pip, and a folder is named from where the user is.
            make_venv()
            here = os.environ | {"PYTHONPATH": str(HERE)}
            return subprocess.call([PYTHON, "-m", "tools.site", *arguments[1:]], env=here)
        install("")
        return subprocess.call([PYTHON, "-m", "companion", *arguments])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

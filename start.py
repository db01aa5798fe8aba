#!/usr/bin/env python3
"""Runs Tabletop Banker from a clone, installing it into .venv the first time.

python3 start.py            open the app; any arguments go to `banker`
python3 start.py test       run the tests; any further arguments go to pytest
python3 start.py lint       run ruff, mypy and import-linter
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
VENV = HERE / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST = (3, 11)
LINTS = (
    ("-m", "ruff", "check"),
    ("-m", "ruff", "format", "--check"),
    ("-m", "mypy"),
    ("-m", "mypy", "hardware/firmware"),
    ("-c", "from importlinter.cli import lint_imports_command as run; run()"),
)


def install(extra: str) -> None:
    """Once for each set of requirements, so that later starts are quick and need no network."""
    wanted = hashlib.sha256(
        str(HERE).encode()
        + b"".join((HERE / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    )
    stamp = VENV / f"installed-{extra or 'app'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted.hexdigest():
        return
    print("Installing into .venv; this happens once.", file=sys.stderr)
    if not PYTHON.exists() or subprocess.run([PYTHON, "-c", "import pip"], capture_output=True).returncode:
        try:
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"Cannot make .venv ({error}). On Debian and Ubuntu, install python3-venv.")
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-c", "constraints.txt"]
    if subprocess.call([PYTHON, *pip, "-e", f".[{extra}]" if extra else "."], cwd=HERE, stdout=sys.stderr):
        sys.exit("The installation failed; pip's message above says why.")
    stamp.write_text(wanted.hexdigest())


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST:
        sys.exit("Tabletop Banker needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install("test")
        return subprocess.call(
            [PYTHON, "-m", "pytest", "-q", "-n", "auto", "--maxprocesses", "4", *arguments[1:]], cwd=HERE
        )
    if arguments[:1] == ["lint"]:
        install("lint,test")
        return max(subprocess.call([PYTHON, *lint], cwd=HERE) for lint in LINTS)
    install("")
    try:
        return subprocess.call([PYTHON, "-m", "companion", *arguments])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

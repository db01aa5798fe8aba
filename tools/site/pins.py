"""What the site takes from the registries, each file known by its hash and fetched once."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple


class Pin(NamedTuple):
    # As npm or pip names it.
    wanted: str
    file: str
    sha256: str


PYODIDE = Pin(
    "pyodide@314.0.7",
    "pyodide-314.0.7.tgz",
    "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0",
)
WHEELS = (
    Pin(
        "msgspec==0.23.0",
        "msgspec-0.23.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl",
        "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831",
    ),
    Pin(
        "platformdirs==4.16.0",
        "platformdirs-4.16.0-py3-none-any.whl",
        "b1e850499b77dd0c1d949a34c72f54efa964c59e66eb94bcc9ea05ceeb33dc18",
    ),
    Pin(
        "typing-extensions==4.16.0",
        "typing_extensions-4.16.0-py3-none-any.whl",
        "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8",
    ),
    Pin(
        "json5==0.18.0",
        "json5-0.18.0-py3-none-any.whl",
        "7f79a2e2a37c4745dda5441f3b5fdee4eab6b127535a77878948921717c594ce",
    ),
)
# The Python inside that Pyodide.
_FOR_THE_BROWSER = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")


def node_program(name: str) -> str:
    if path := shutil.which(name):
        return path
    sys.exit(f"Building the site needs Node.js 20 or later, and `{name}` was not found. See nodejs.org.")


def _download(pin: Pin) -> list[str]:
    if pin.file.endswith(".tgz"):
        return [node_program("npm"), "pack", "--silent", "--ignore-scripts", pin.wanted]
    pip = ("-m", "pip", "download", "--quiet", "--disable-pip-version-check", "--no-deps")
    return [sys.executable, *pip, "--only-binary", ":all:", *_FOR_THE_BROWSER, pin.wanted]


def _is_sound(file: Path, pin: Pin) -> bool:
    return file.is_file() and hashlib.sha256(file.read_bytes()).hexdigest() == pin.sha256


def fetched(pin: Pin) -> Path:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "tabletop-banker-site")
    if not _is_sound(cache / pin.file, pin):
        print(f"Fetching {pin.wanted}; this happens once.", file=sys.stderr)
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            if subprocess.call(_download(pin), cwd=scratch, stdout=subprocess.DEVNULL):
                sys.exit(f"{pin.wanted} could not be fetched; the message above says why.")
            if not _is_sound(Path(scratch, pin.file), pin):
                sys.exit(f"{pin.wanted} is not the file that was pinned: its hash differs.")
            Path(scratch, pin.file).replace(cache / pin.file)
    return cache / pin.file

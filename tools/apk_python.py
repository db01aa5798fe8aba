"""Runs the core tests on the APK's Python and libraries: python -m tools.apk_python PYTHON FOLDER

PYTHON is a Python 3.14. The libraries are installed into FOLDER once, the way that the build installs them.
"""

import json
import subprocess
import sys
from importlib import metadata
from pathlib import Path

from packaging.utils import canonicalize_name

from tools.apk_plan import Plan, plan
from tools.bundle.contents import ROOT

# The build compiles these; here the same versions come as wheels. Kivy 2.3.1 has none for Python 3.14.
_COMPILED = ("msgspec", "pillow", "zeroconf")
# Those that go through each library, and the rules. None opens a window.
_CORE = (
    *("tests/frozen", "tests/storage", "tests/notation", "tests/editions", "tests/games"),
    *("tests/wallet/test_phones.py", "tests/wallet/test_network.py", "tests/hardware/test_stickers.py"),
)


def _run(*command: str | Path) -> None:
    if subprocess.call(command, cwd=ROOT):
        sys.exit(1)


def _install(python: str, folder: Path, planned: Plan) -> None:
    _run(python, "-m", "venv", "--clear", folder)
    pip = (folder / "bin/python", "-m", "pip", "--quiet", "--disable-pip-version-check")
    versions = planned["packages"] | {name: planned["recipes"][name] for name in _COMPILED}
    pins = [f"{name}=={version}" if version else name for name, version in versions.items()]
    _run(*pip, "install", "--no-deps", "-e", ".", *pins)
    for arguments in planned["wheels"].values():
        _run(*pip, *arguments, "--target", _libraries(folder))
    _run(*pip, "install", "-c", "constraints.txt", "pytest", "pytest-xdist", "hypothesis")


def _libraries(folder: Path) -> Path:
    return next(folder.glob("lib/python3.*/site-packages"))


def _not_pure(folder: Path, names: list[str]) -> list[str]:
    installed = metadata.distributions(path=[str(_libraries(folder))])
    files = {canonicalize_name(one.name): one.files or [] for one in installed}
    return [name for name in names if any(".so" in file.suffixes for file in files[canonicalize_name(name)])]


def main(python: str, folder: Path) -> None:
    planned, stamp = plan(), folder / "installed"
    wanted = json.dumps([planned, str(ROOT), (ROOT / "constraints.txt").read_text("utf-8")], sort_keys=True)
    if not stamp.exists() or stamp.read_text("utf-8") != wanted:
        _install(python, folder, planned)
        stamp.write_text(wanted, "utf-8")
    theirs = (planned["recipes"]["python3"] or "").rpartition(".")[0]
    if _libraries(folder).parent.name != f"python{theirs}":
        sys.exit(f"The APK's Python is {theirs}, and {python} is not.")
    if compiled := _not_pure(folder, [*planned["packages"], *planned["wheels"]]):
        sys.exit(f"The APK would hold code that was compiled for this computer: {', '.join(compiled)}")
    _run(folder / "bin/python", "-m", "pytest", "-q", "-p", "no:cacheprovider", "-n", "auto", *_CORE)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]).resolve())

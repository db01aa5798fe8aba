"""Puts the site together. All but its front door lies in folders named by their contents, so that no
cache can mix two versions."""

import base64
import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

from tools.site.pins import PYODIDE, WHEELS, fetched, node_program

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
_PACKAGE = ROOT / "companion"
_OWN_PAGE = _PACKAGE / "site" / "page"
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_ONLY_TO_PACK = ("python_stdlib.zip", "pyodide-lock.json")
_NOT_PYTHON = shutil.ignore_patterns("ui", "cli", "page", "api.py", "__main__.py", "__pycache__", "*.po")
_MANIFEST = {
    "name": "Tabletop Banker",
    "short_name": "Banker",
    "start_url": ".",
    "display": "standalone",
    "background_color": "#d7eadc",
    "theme_color": "#d7eadc",
    "icons": [
        {"src": "icon.png", "sizes": "192x192", "type": "image/png"},
        {"src": "badge.svg", "sizes": "any", "type": "image/svg+xml"},
    ],
}
_RUNTIME_TERMS = """\
Pyodide is under the Mozilla Public License 2.0 (mozilla.org/MPL/2.0), and its source is at
github.com/pyodide/pyodide. It holds CPython (docs.python.org/3/license.html), Emscripten's runtime (MIT),
SQLite (public domain), zlib, bzip2, xz, zstd and libffi. Part of Python's library is here as bytecode;
nothing else is changed."""


def build(out: Path) -> None:
    """`out` is replaced, if it is empty or an earlier build."""
    if out.exists() and not (out.is_dir() and _is_ours(out)):
        sys.exit(f"{out} holds other files. Name a new or empty folder.")
    with tempfile.TemporaryDirectory() as scratch:
        stage, site = Path(scratch), Path(scratch, "site")
        _gather_python(stage)
        _gather_page(stage / "app")
        (stage / "app" / "LICENCES.txt").write_text(_licences(stage / "source"), "utf-8")
        shutil.copy(HERE / "packing.py", stage)
        if subprocess.call([node_program("node"), HERE / "packing.mjs", stage]):
            sys.exit("The site's Python could not be packed; the message above says why.")
        site.mkdir()
        _assemble(stage, site)
        for old in _shown(out):
            shutil.rmtree(old) if old.is_dir() else old.unlink()
        shutil.copytree(site, out, dirs_exist_ok=True)


def _shown(folder: Path) -> list[Path]:
    """Hidden files, such as a host's settings, are left alone."""
    return list(folder.glob("[!.]*"))


def _is_ours(folder: Path) -> bool:
    door = ("index.html", "offline.js", "manifest.json", "icon.png", "badge.svg")
    known = (
        each.name in door or each.match("app-" + "?" * 12) or each.match("runtime-" + "?" * 12)
        for each in _shown(folder)
    )
    return not _shown(folder) or (all(known) and (folder / "offline.js").exists())


def _gather_python(stage: Path) -> None:
    (stage / "runtime").mkdir()
    with tarfile.open(fetched(PYODIDE)) as package:
        for name in (*_RUNTIME, *_ONLY_TO_PACK):
            member = package.extractfile(f"package/{name}")
            assert member
            (stage / "runtime" / name).write_bytes(member.read())
    shutil.copytree(_PACKAGE, stage / "source" / "companion", ignore=_NOT_PYTHON)
    shutil.copytree(ROOT / "layouts", stage / "source" / "layouts")
    for pin in WHEELS:
        with zipfile.ZipFile(fetched(pin)) as wheel:
            wheel.extractall(stage / "source")


def _gather_page(app: Path) -> None:
    """The banker's link's page, with the site's own `link.js` in the place of the server's."""
    from companion.wallet.page_files import LASTING, PAGE

    shutil.copytree(PAGE, app)
    shutil.copytree(_OWN_PAGE, app, dirs_exist_ok=True)
    for name, (file, _kind) in LASTING.items():
        shutil.copy(file, app / name)


def _licences(source: Path) -> str:
    files = [
        ROOT / "LICENSE",
        *sorted(_PACKAGE.rglob("*LICENSE*")),
        *sorted(source.glob("*-info/licenses/*")),
    ]
    parts = {"Pyodide": _RUNTIME_TERMS}
    for file in files:
        title = file.parents[1].name.removesuffix(".dist-info") if source in file.parents else file.stem
        parts[title] = file.read_text("utf-8").strip()
    return "\n\n".join(f"{'=' * 78}\n{title}\n{'=' * 78}\n{text}" for title, text in parts.items()) + "\n"


def _files(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*") if file.is_file())


def _named_by_contents(folder: Path, site: Path) -> str:
    digest = hashlib.sha256()
    for file in _files(folder):
        digest.update(file.name.encode() + file.read_bytes())
    return folder.rename(site / f"{folder.name}-{digest.hexdigest()[:12]}").name


def _assemble(stage: Path, site: Path) -> None:
    app = stage / "app"
    lock = json.loads((stage / "runtime" / "pyodide-lock.json").read_bytes())["info"]
    for name in _ONLY_TO_PACK:
        (stage / "runtime" / name).unlink()
    sizes = {file.name: file.stat().st_size for file in (*_files(app), *_files(stage / "runtime"))}
    runtime = _named_by_contents(stage / "runtime", site)
    facts = {"runtime": runtime, "lock": lock, "sizes": sizes}
    (app / "built.js").write_text(f"export default {json.dumps(facts)};\n")
    front, worker = (app / "index.html").read_text("utf-8"), (app / "offline.js").read_text("utf-8")
    head = (app / "head.html").read_text("utf-8")
    for name in ("index.html", "head.html", "offline.js"):
        (app / name).unlink()
    shutil.copy(app / "badge.svg", site)
    shutil.copy(_PACKAGE / "ui" / "icon.png", site)
    (site / "manifest.json").write_text(json.dumps(_MANIFEST))
    folder = _named_by_contents(app, site)
    front = front.replace("<script", head + "<script", 1)
    for attribute in ('stylesheet" href', 'module" src'):
        front = front.replace(f'{attribute}="', f'{attribute}="{folder}/')
    (site / "index.html").write_text(front, "utf-8")
    hashes = {
        file.relative_to(site).as_posix(): base64.b64encode(
            hashlib.sha256(file.read_bytes()).digest()
        ).decode()
        for file in _files(site)
    }
    version = hashlib.sha256(json.dumps(hashes).encode()).hexdigest()[:12]
    listing = f'const VERSION = "{version}";\nconst FILES = {json.dumps(hashes, indent=1)};\n\n'
    (site / "offline.js").write_text(listing + worker, "utf-8")

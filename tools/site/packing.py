"""Runs inside Pyodide: turns /stage/source into bytecode, and draws the first screen in each language."""

import gzip
import json
import marshal
import re
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

STAGE = Path("/stage")
SOURCE, PACKED, OUT = STAGE / "source", Path("/packed"), STAGE / "app"
NOT_IN_A_BROWSER = (
    "firmware_bridge",
    "microdot",
    "zeroconf",
    "ifaddr",
    "openpyxl",
    "fpdf",
    "charset_normalizer",
    "defusedxml",
)
# The large parts of Python's library that serve programmers, mail and networks.
FOR_OTHER_PROGRAMS = re.compile(
    r"(_pyrepl|bdb|dbm|doctest|email|ftplib|http|imaplib|mailbox|multiprocessing|optparse|pdb|pickletools"
    r"|poplib|profile|pstats|pydoc|smtplib|tarfile|trace|unittest|wsgiref|xml|xmlrpc)[./]"
)
STDLIB = "/lib/python314.zip"


def bytecode(source: bytes, name: str) -> bytes:
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(compile(source, name, "exec", dont_inherit=True))


def compile_source() -> None:
    for file in SOURCE.rglob("*"):
        if file.is_file() and ".dist-info" not in str(file):
            name, data = file.relative_to(SOURCE), file.read_bytes()
            if name.suffix == ".py":
                name, data = name.with_suffix(".pyc"), bytecode(data, name.as_posix())
            (PACKED / name).parent.mkdir(parents=True, exist_ok=True)
            (PACKED / name).write_bytes(data)


def import_all() -> None:
    """What needs a library that the site lacks, such as the server, is left out."""
    # None of it may be what the site runs on.
    for name in ("site.rooms", "lobby.archive", "replay"):
        import_module(f"companion.{name}")
    unusable = []
    for file in sorted(PACKED.glob("companion/**/*.pyc")):
        try:
            import_module(".".join(file.relative_to(PACKED).with_suffix("").parts).removesuffix(".__init__"))
        except ModuleNotFoundError as missing:
            if (missing.name or "").partition(".")[0] not in NOT_IN_A_BROWSER:
                raise
            unusable.append(file)
    for file in unusable:
        file.unlink()


def write_app() -> None:
    """A line that lists the files with their sizes, then all their bytes."""
    files = sorted(file for file in PACKED.rglob("*") if file.is_file())
    index = json.dumps([(file.relative_to(PACKED).as_posix(), file.stat().st_size) for file in files])
    whole = b"".join((index.encode(), b"\n", *(file.read_bytes() for file in files)))
    (OUT / "banker.pack").write_bytes(gzip.compress(whole, mtime=0))


def write_stdlib() -> None:
    """Bytecode is larger, so only the modules that were imported get it."""
    used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with zipfile.ZipFile(STDLIB) as old, zipfile.ZipFile(OUT / "stdlib.zip", "w") as new:
        for name in old.namelist():
            data = old.read(name)
            if f"{STDLIB}/{name}" in used:
                name, data = name + "c", bytecode(data, name)
            elif FOR_OTHER_PROGRAMS.match(name):
                continue
            new.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 9)


def write_first_screens() -> None:
    from companion.site.host import first_screens

    (OUT / "first-screens.json").write_bytes(first_screens())


if __name__ == "__main__":
    compile_source()
    sys.path.insert(0, str(PACKED))
    import_all()
    write_first_screens()
    write_app()
    write_stdlib()

"""Files that no game could be are refused with one short message, and left as they were."""

from pathlib import Path

import pytest

HEADER = b"layout classic\nplayers Ana, Bo\n"
HOSTILE = {
    "empty": (lambda: b"", "“layout” line"),
    "picture": (lambda: b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 99, "line 1: This is not UTF-8"),
    "zeros": (lambda: bytes(1000), "line 1: "),
    "50 MB line": (lambda: b"a" * 50_000_000, "larger than 20 MB"),
    "19 MB line": (lambda: HEADER + b"a" * 19_000_000, "line 3: The line is longer"),
    "19 MB of blank lines": (lambda: b"\n" * 19_000_000, "longer than 1,000,000 lines"),
    "19 MB of short comments": (lambda: b" #\r" * 6_300_000, "longer than 1,000,000 lines"),
    "19 MB of long comments": (lambda: b"  # nothing at all\n" * 1_000_000, "“layout” line"),
    "endless header": (lambda: b"option double-go on\n" * 900_000, "line 1001: The header is longer"),
    "5,000 digits": (lambda: HEADER + b"pay bank Ana " + b"9" * 5000, "line 3: Expected a whole number"),
    "negative": (lambda: HEADER + b"pay Ana Bo -5", "line 3: Expected a whole number"),
    "crowd": (lambda: b"players " + b",".join(b"p%d" % n for n in range(3000)), "not 3,000"),
    "twins": (lambda: b"players Ana, ANA", "Two players are called"),
    "open quote": (lambda: b'players Ana, "Bo', "never closed"),
}


@pytest.mark.parametrize("name", HOSTILE)
def test_a_hostile_file_is_refused_and_untouched(banker, name):
    make, cause = HOSTILE[name]
    path, content = Path("bad.game"), make()
    path.write_bytes(content)
    for command in ("show", "export", "play", "replay"):
        code, out, err = banker(f"{command} bad.game")
        assert (code, out, err.count("\n")) == (2, "", 1)
        assert "bad.game" in err and len(err) < 200
    assert cause in err
    assert path.read_bytes() == content
    path.unlink()

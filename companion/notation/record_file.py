"""A record's file, as numbered lines of text."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from companion.errors import BadInput, Refused
from companion.model.limits import MOST_RECORD_BYTES, MOST_RECORD_LINES
from companion.storage.files import read_bytes
from companion.text.language import _


def record_lines(path: Path) -> list[str]:
    """The lines without their indents, so that a blank or a comment shows at its first character."""
    text = _text(path)
    if text.count("\n") > MOST_RECORD_LINES:
        with at_line(path, MOST_RECORD_LINES + 1):
            raise BadInput(_("The record is longer than {most} lines.", most=MOST_RECORD_LINES))
    return [line.lstrip() for line in text.removesuffix("\n").split("\n")]


def _text(path: Path) -> str:
    data = read_bytes(path, MOST_RECORD_BYTES)
    if data.startswith(b"SQLite format 3"):
        raise BadInput(_("{file}: this is a save, not a record. Try “banker show”.", file=path))
    # Windows editors and shells write UTF-16, always with its mark.
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        return _one_line_end(data.decode(encoding))
    except UnicodeDecodeError as error:
        good = error.object[: error.start].decode(encoding, errors="replace")
        with at_line(path, _one_line_end(good).count("\n") + 1):
            raise BadInput(_("This is not UTF-8 text.")) from None


def _one_line_end(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def at_line(path: Path, number: int) -> Iterator[None]:
    """Say where a fault lies."""
    try:
        yield
    except (BadInput, Refused) as error:
        raise BadInput(_("{file}, line {line}: {cause}", file=path, line=str(number), cause=error)) from None

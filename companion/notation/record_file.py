"""A record's file, as numbered lines of text."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from companion.errors import BadInput, Refused
from companion.model.limits import MOST_RECORD_BYTES
from companion.storage.files import read_bytes
from companion.text.language import _


def record_lines(path: Path) -> list[str]:
    data = read_bytes(path, MOST_RECORD_BYTES)
    if data.startswith(b"SQLite format 3"):
        raise BadInput(_("{file}: this is a save, not a record. Try “banker show”.", file=path))
    # Windows editors and shells write UTF-16, always with its mark.
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        with at_line(path, len(re.split(rb"\r\n|\r|\n", data[: error.start]))):
            raise BadInput(_("This is not UTF-8 text.")) from None
    return re.split(r"\r\n|\r|\n", text)


@contextmanager
def at_line(path: Path, number: int) -> Iterator[None]:
    """Say where a fault lies."""
    try:
        yield
    except (BadInput, Refused) as error:
        raise BadInput(_("{file}, line {line}: {cause}", file=path, line=str(number), cause=error)) from None

"""Any board file, told apart by what it holds rather than by its name."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from msgspec import structs

from companion.editions.layout_file import typed_layout
from companion.editions.sheets.board import read_rows
from companion.editions.sheets.columns import find_header
from companion.editions.sheets.encodings import decode_text
from companion.editions.sheets.grid import delimited_rows
from companion.editions.sheets.json_rows import listed_rows
from companion.editions.sheets.reading import Problem, Reading, SheetRow
from companion.editions.sheets.vocabulary import explained_kinds, key
from companion.editions.sheets.workbook import worksheets
from companion.editions.typed_json import parse_json
from companion.engine.checks import layout_faults
from companion.errors import BadInput
from companion.model.layout import Layout
from companion.model.limits import MOST_BOARD_BYTES, MOST_NAME, MOST_SPACES
from companion.storage.files import read_bytes
from companion.text.language import _
from companion.text.typed import tidy

_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


def _workbook_rows(data: bytes, warnings: list[str]) -> list[SheetRow]:
    filled = {title: rows for title, rows in worksheets(data).items() if rows}
    boards = [title for title, rows in filled.items() if find_header(rows)] or list(filled)
    if not boards:
        return []
    title = max(boards, key=lambda title: len(filled[title]))
    if len(filled) > 1:
        warnings.append(_("Of several worksheets, “{title}” was read.", title=tidy(title[:40])))
    return filled[title]


def _is_own_file(document: object) -> bool:
    names = set(map(key, document)) if isinstance(document, dict) else set()
    return "format" in names or ("spaces" in names and bool(names & {"id", "amounts"}))


def _own_file(path: Path, document: object) -> Reading:
    layout = typed_layout(document)
    if len(layout.spaces) > MOST_SPACES:
        raise BadInput(_("A board has at most {most} spaces.", most=MOST_SPACES))
    spaces = (
        structs.replace(space, name=tidy(space.name)[:MOST_NAME], group=tidy(space.group)[:MOST_NAME])
        for space in layout.spaces
    )
    layout = structs.replace(layout, name=tidy(layout.name)[:MOST_NAME], spaces=tuple(spaces))
    return Reading(str(path), layout, tuple(map(Problem, layout_faults(layout))))


def _read(
    path: Path, data: bytes, columns: Mapping[int, str], encoding: str | None, kinds: Mapping[str, str]
) -> Reading:
    warnings: list[str] = []
    if data.startswith(_OLD_EXCEL):
        raise BadInput(_("This is an old or locked Excel file. Save it as XLSX or CSV, with no password."))
    if data.startswith(b"PK\x03\x04"):
        rows = _workbook_rows(data, warnings)
    else:
        text, guess = decode_text(data, encoding)
        if not text.strip():
            raise BadInput(_("The file is empty."))
        if guess:
            words = re.findall(r"[^\W\d]{0,20}[^\x00-\x7f][\w ]{0,20}", text[:50_000])
            warnings.append(_(
                "The text was read as {encoding}. If “{sample}” looks wrong, save it as UTF-8.",
                encoding=guess, sample=tidy(", ".join(list(dict.fromkeys(words))[:3])),
            ))  # fmt: skip
        if re.match(r'\s*(?:\{\s*["}]|\[\s*[{\[\]])', text) or path.suffix.casefold() == ".json":
            document = parse_json(text)
            if _is_own_file(document):
                return _own_file(path, document)
            rows = listed_rows(document, warnings)
        else:
            rows = delimited_rows(text)
    reading = read_rows(str(path), tidy(path.stem)[:MOST_NAME], rows, columns, explained_kinds(kinds))
    return replace(reading, problems=(*(Problem(w, blocking=False) for w in warnings), *reading.problems))


def read_draft(
    path: Path,
    columns: Mapping[int, str] | None = None,
    encoding: str | None = None,
    kinds: Mapping[str, str] | None = None,
) -> Reading:
    """As much as can be understood. `columns` gives meanings by column number, counted from 1.

    `kinds` says what words or codes for a kind of space mean.
    Raises BadInput only where there is no table to show.
    """
    data = read_bytes(path, MOST_BOARD_BYTES)
    try:
        return _read(path, data, columns or {}, encoding, kinds or {})
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def read_board(path: Path) -> Layout:
    """A playable layout, or BadInput that names the file, the row, the column and the cause."""
    return read_draft(path).playable()

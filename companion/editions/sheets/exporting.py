"""An edition as a file that reads back the same."""

import csv
import io
from pathlib import Path

from msgspec.structs import asdict

from companion.editions.layout_file import encode_layout
from companion.editions.sheets.details import LOOSE_ITEM, detail_rows
from companion.editions.sheets.formulas import guard
from companion.editions.sheets.parts import parts_text
from companion.editions.sheets.vocabulary import MEANINGS
from companion.editions.sheets.workbook import encode_workbook
from companion.engine.box import box_of
from companion.engine.checks import must_have_a_board
from companion.errors import BadInput
from companion.model.layout import RENTS, Layout, Space
from companion.storage.files import write_bytes
from companion.text.language import _

FORMATS = ("json", "csv", "tsv", "xlsx")
# Control characters, and the two code points that XML cannot hold.
_UNWRITABLE = dict.fromkeys([*range(32), 0xFFFE, 0xFFFF], " ")

Cell = str | int | None


def _space_row(space: Space) -> dict[str, Cell]:
    return (
        asdict(space)
        | dict(zip(RENTS, space.rents, strict=False))
        | {"presumed": " ".join(space.presumed), "setting": parts_text(space.parts)}
    )


def _table(layout: Layout) -> list[list[Cell]]:
    rows = [_space_row(space) | {"index": index} for index, space in enumerate(layout.spaces)]
    rows += [_space_row(item) | {"kind": LOOSE_ITEM} for item in layout.loose_items]
    rows += detail_rows(layout)
    wanted = box_of(layout).columns
    header = [m for m in MEANINGS if m in wanted or any(row.get(m) not in (None, "") for row in rows)]
    cells = ([row.get(meaning) for meaning in header] for row in rows)
    return [[*header], *([c.translate(_UNWRITABLE) if isinstance(c, str) else c for c in r] for r in cells)]


def _delimited(table: list[list[Cell]], separator: str) -> bytes:
    text = io.StringIO()
    rows = ([guard(cell) if isinstance(cell, str) else cell for cell in row] for row in table)
    csv.writer(text, delimiter=separator).writerows(rows)
    # Without the byte-order mark Excel takes the file for the local Windows encoding.
    return text.getvalue().encode("utf-8-sig")


def write_board(layout: Layout, path: Path) -> None:
    """Write in the format that the file's name ends in, replacing any file there."""
    must_have_a_board(layout)
    match path.suffix.casefold():
        case ".json":
            data = encode_layout(layout)
        case ".csv":
            data = _delimited(_table(layout), ",")
        case ".tsv":
            data = _delimited(_table(layout), "\t")
        case ".xlsx":
            data = encode_workbook(_table(layout))
        case _:
            raise BadInput(_("{file}: the name must end in .json, .csv, .tsv or .xlsx.", file=path))
    write_bytes(path, data)

"""XLSX files, in and out. openpyxl is slow to load, so it is imported on use."""

import io
import warnings
import zipfile
from collections.abc import Sequence
from itertools import islice
from typing import Any

from companion.editions.sheets.formulas import guard
from companion.editions.sheets.reading import MOST_COLUMNS, MOST_ROWS, SheetRow
from companion.editions.typed_json import number_text
from companion.errors import BadInput
from companion.text.language import _

MOST_UNPACKED_BYTES = 10_000_000
MOST_TAGS = 100_000
MOST_PARTS = 500
MOST_WORKSHEETS = 10


def _unpacked(data: bytes) -> io.BytesIO:
    """A copy without compression, so that nothing can swell once it is measured: a zip's sizes may lie."""
    too_large = BadInput(_("The workbook is far too large to be a board."))
    copy, tags = io.BytesIO(), 0
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as plain:
        parts = packed.infolist()
        if len(parts) > MOST_PARTS or sum(part.file_size for part in parts) > MOST_UNPACKED_BYTES:
            raise too_large
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with packed.open(part) as file:
                content = file.read(part.file_size)
            tags += content.count(b"<") - content.count(b"</")
            if tags > MOST_TAGS:
                raise too_large
            plain.writestr(part.filename, content)
    return copy


def _text(value: object) -> str:
    return "" if value is None else number_text(value) if isinstance(value, float) else str(value)


def _rows(sheet: Any) -> list[SheetRow]:
    # Some programs state a sheet's size wrongly.
    sheet.reset_dimensions()
    values = islice(sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True), MOST_ROWS)
    return [
        SheetRow(number, tuple(map(_text, cells)))
        for number, cells in enumerate(values, 1)
        if cells.count(None) < len(cells)
    ]


def worksheets(data: bytes) -> dict[str, list[SheetRow]]:
    """The visible worksheets by title, with formulas as their last results."""
    try:
        with warnings.catch_warnings(action="ignore"):
            copy = _unpacked(data)
            import openpyxl

            book = openpyxl.load_workbook(copy, read_only=True, data_only=True, keep_links=False)
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            return {sheet.title: _rows(sheet) for sheet in visible[:MOST_WORKSHEETS]}
    except BadInput:
        raise
    except Exception:
        # For a damaged file openpyxl lets through whatever its zip and XML readers raise.
        raise BadInput(_("This is not an XLSX workbook, or it is damaged.")) from None


def encode_workbook(table: Sequence[Sequence[str | int | None]]) -> bytes:
    import openpyxl

    book = openpyxl.Workbook()
    sheet = book.active
    sheet.title, sheet.freeze_panes = "Board", "C2"
    for row in table:
        sheet.append([None if value == "" else value for value in row])
    for column in sheet.columns:
        column[0].font = openpyxl.styles.Font(bold=True)
        widest = max(len(_text(cell.value)) for cell in column)
        sheet.column_dimensions[column[0].column_letter].width = min(widest, 40) + 2
        for cell in column:
            if isinstance(cell.value, str):
                # The quote prefix keeps it text even after someone edits the cell.
                cell.data_type, cell.quotePrefix = "s", guard(cell.value) != cell.value
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()

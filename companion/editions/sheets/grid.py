"""Rows of text out of delimited text."""

import csv
import io
import re
from contextlib import suppress
from itertools import islice

from companion.editions.sheets.columns import header_score
from companion.editions.sheets.formulas import unguard
from companion.editions.sheets.reading import MOST_COLUMNS, MOST_ROWS, Problem, SheetRow
from companion.errors import BadInput
from companion.model.limits import MOST_LINE
from companion.text.language import _


def _refusal(cause: str, row: int) -> BadInput:
    return BadInput(str(Problem(cause, row)))


def _separator(lines: list[str]) -> str:
    """The one that shows a header, or else cuts the most cells: commas also stand in names and amounts."""

    def score(separator: str) -> tuple[int, int]:
        rows: list[list[str]] = []
        with suppress(csv.Error):
            rows.extend(row[:MOST_COLUMNS] for row in csv.reader(lines, delimiter=separator))
        return max(map(header_score, rows), default=0), sum(map(len, rows))

    return max(",;\t|", key=score)


def delimited_rows(text: str) -> list[SheetRow]:
    # Spreadsheets can leave a great many rows of bare separators at the end.
    lines = list(islice(io.StringIO(text.rstrip(",;\t\r\n \x1a"), newline=None), MOST_ROWS + 1))
    if len(lines) > MOST_ROWS:
        raise BadInput(_("A sheet has at most {most} rows.", most=MOST_ROWS))
    for number, line in enumerate(lines, 1):
        if len(line) > MOST_LINE:
            raise _refusal(_("The line is longer than {most} letters.", most=MOST_LINE), number)
    lines = ["\n" if re.match(r"```|sep=.$", line) else line for line in lines]
    separator = _separator([line for line in lines if line.strip()][:40])
    rows: list[SheetRow] = []
    try:
        for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True):
            if any(cells[MOST_COLUMNS:]):
                raise _refusal(_("A sheet has at most {most} columns.", most=MOST_COLUMNS), len(rows) + 1)
            rows.append(SheetRow(len(rows) + 1, tuple(map(unguard, cells[:MOST_COLUMNS]))))
    except csv.Error:
        raise _refusal(
            _("A quote opens here and does not close where its cell ends."), len(rows) + 1
        ) from None
    return rows

"""What was understood of a board file, and what was not."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from companion.editions.sheets.amounts import amount_or_none
from companion.editions.sheets.vocabulary import AMOUNTS
from companion.errors import BadInput
from companion.model.layout import Layout
from companion.text.language import _, ngettext

MOST_ROWS = 2_000
MOST_COLUMNS = 100
# In a cell made from JSON: what parts the values of a list, and what stands for a list of lists or objects.
IN_LIST, UNREAD = "\t", "…"
_MOST_TOLD = 3
_MOST_LISTED = 20


class SheetRow(NamedTuple):
    """`number` counts from 1, as a spreadsheet does. The keys of a JSON list are row 0."""

    number: int
    cells: tuple[str, ...]


class Column(NamedTuple):
    """`number` counts from 1. `meaning` is one of MEANINGS, or None if it is not understood."""

    number: int
    header: str
    meaning: str | None


class Problem(NamedTuple):
    """A blocking problem keeps the file from being played as it is; any other is a warning."""

    cause: str
    row: int | None = None
    column: Column | None = None
    blocking: bool = True
    # The meaning that no column has, if that is the cause.
    lacks: str = ""

    def __str__(self) -> str:
        if self.column is None:
            return _("Row {row}: {cause}", row=self.row, cause=self.cause) if self.row else self.cause
        header = self.column.header[:24] or self.column.meaning
        column = f"{self.column.number} ({header})" if header else str(self.column.number)
        if self.row:
            return _("Row {row}, column {column}: {cause}", row=self.row, column=column, cause=self.cause)
        return _("Column {column}: {cause}", column=column, cause=self.cause)


def summary(problems: list[Problem]) -> list[str]:
    """One line for each cause, however many rows share it."""
    alike: dict[tuple[str, Column | None], list[Problem]] = {}
    for problem in problems:
        alike.setdefault((problem.cause, problem.column), []).append(problem)
    return [
        f"{first} {ngettext('The same in {n} more row.', 'The same in {n} more rows.', len(rest))}"
        if rest
        else str(first)
        for first, *rest in alike.values()
    ]


@dataclass(frozen=True)
class Reading:
    file: str
    layout: Layout
    problems: tuple[Problem, ...]
    # Both are empty for our own layout file. `rows` holds what stands below the header.
    columns: tuple[Column, ...] = ()
    rows: tuple[SheetRow, ...] = ()
    # Each word or code for a kind of space that is not understood, with the names of its spaces.
    unknown_kinds: Mapping[str, list[str]] = field(default_factory=dict)

    @property
    def faults(self) -> list[str]:
        return summary([problem for problem in self.problems if problem.blocking])

    @property
    def warnings(self) -> list[str]:
        return summary([problem for problem in self.problems if not problem.blocking])

    @property
    def unknown_columns(self) -> list[Column]:
        """Those that hold something."""
        told = {problem.column for problem in self.problems if problem.row is None}
        return [column for column in self.columns if column.meaning is None and column in told]

    @property
    def helpful_columns(self) -> list[Column]:
        """The unknown columns that could give what is missing, once the user says what they mean."""
        lacking = {problem.lacks for problem in self.problems if problem.lacks}
        if lacking or self.unknown_kinds or not self.layout.spaces:
            lacking |= {"name", "kind"} - {column.meaning for column in self.columns}

        def could_help(column: Column) -> bool:
            cells = (cell for row in self.rows for cell in row.cells[column.number - 1 : column.number])
            values = {cell.partition(IN_LIST)[0] for cell in cells} - {"", UNREAD}
            return any(map(amount_or_none, values)) if lacking <= set(AMOUNTS) else bool(values)

        rivals = {problem.column for problem in self.problems if problem.blocking}
        return [c for c in self.unknown_columns if c in rivals or (lacking and could_help(c))]

    def playable(self) -> Layout:
        """The layout, or BadInput with the first few things that are wrong or missing."""
        faults = self.faults
        if not faults:
            return self.layout
        told = faults[:_MOST_TOLD]
        if more := len(faults) - len(told):
            told.append(ngettext("There is {n} more problem.", "There are {n} more problems.", more))
        elif self.layout.spaces and self.layout.jail is None:
            told.append(_("The board has no jail."))
        unknown = self.unknown_columns[:_MOST_LISTED]
        if names := [f"{c.number} ({c.header[:24]})" if c.header else str(c.number) for c in unknown]:
            told.append(_("Columns that were not understood: {list}.", list=", ".join(names)))
        raise BadInput(f"{self.file}: {' '.join(told)}")

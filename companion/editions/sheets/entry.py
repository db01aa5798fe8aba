"""One row of a sheet, with its cells looked up by meaning."""

from dataclasses import dataclass

from companion.editions.sheets.amounts import amount_or_none, read_amount
from companion.editions.sheets.reading import IN_LIST, Column, Problem, SheetRow
from companion.editions.sheets.vocabulary import is_empty
from companion.errors import BadInput
from companion.model.layout import RENTS
from companion.model.limits import MOST_NAME
from companion.text.language import _
from companion.text.typed import tidy

# Far beyond any name or amount, so a cell that is cut here is refused in any case.
_LONGEST_CELL = 1_000


@dataclass
class SheetLine:
    row: SheetRow
    columns: dict[str, Column]
    # The whole sheet's list.
    problems: list[Problem]
    millions: bool
    failed: bool = False

    def raw(self, meaning: str) -> str:
        if meaning in RENTS and IN_LIST in (rents := self._cell(RENTS[0])):
            return dict(zip(RENTS, rents.split(IN_LIST), strict=False)).get(meaning) or self._cell(meaning)
        return self._cell(meaning)

    def _cell(self, meaning: str) -> str:
        column = self.columns.get(meaning)
        return self.row.cells[column.number - 1] if column and column.number <= len(self.row.cells) else ""

    def text(self, meaning: str) -> str:
        return tidy(self.raw(meaning)[:_LONGEST_CELL])

    def name(self, meaning: str) -> str:
        text = self.text(meaning)
        if len(text) > MOST_NAME:
            self.fail(meaning, _("A name has at most {most} letters.", most=MOST_NAME))
        return text[:MOST_NAME]

    def amount(self, meaning: str) -> int | None:
        text = self.text(meaning)
        try:
            return None if is_empty(text) else read_amount(text, millions=self.millions)
        except BadInput as error:
            self.fail(meaning, str(error))
            return None

    def has(self, meaning: str) -> bool:
        """Whether it holds an amount above 0."""
        return bool(amount_or_none(self.text(meaning)))

    @property
    def is_grouped(self) -> bool:
        return not is_empty(self.text("group"))

    def fail(self, meaning: str, cause: str) -> None:
        self.failed = True
        column = self.columns.get(meaning)
        self.problems.append(Problem(cause, self.row.number, column, lacks="" if column else meaning))

    def warn(self, meaning: str, cause: str) -> None:
        self.problems.append(Problem(cause, self.row.number, self.columns.get(meaning), blocking=False))

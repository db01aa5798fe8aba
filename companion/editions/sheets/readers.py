"""How other people's sheets show a game's spaces, where the records of its kinds do not say enough."""

from collections.abc import Mapping
from functools import cache
from typing import ClassVar, NamedTuple

from msgspec.structs import replace

from companion.editions.sheets.entry import SheetLine
from companion.editions.sheets.vocabulary import KINDS
from companion.model.finding import GamePart
from companion.model.layout import Space

RowAmounts = dict[str, int | None]


class ReadKind(NamedTuple):
    kind: str
    presumed: bool = False
    # The word or code that nobody has explained.
    unknown: str = ""


class SheetReader:
    """A game may have a subclass, as `SHEETS` in its sheets.py."""

    # The kinds that it reads. The first is the one that most of a board is.
    kinds: tuple[str, ...] = ()
    # What sheets call its columns, in the form of `SpaceKind.words`.
    headers: ClassVar[Mapping[str, str]] = {}
    # Whether a sheet is taken for this game when no other knows it.
    is_usual = False

    def numbered_header(self, header: str) -> str | None:
        """The column meant by a header with a number in it, given as one word."""
        return None

    def unnamed_columns(self, amounts: Mapping[int, list[int]]) -> dict[int, str]:
        """The meanings of columns with no header, from their amounts in the rows of its first kind."""
        return {}

    def implied_kind(self, entry: SheetLine) -> str | None:
        """Of a row that states none."""
        return None

    def meant_kind(self, entry: SheetLine, stated: str, exact: bool) -> ReadKind:
        return ReadKind(stated)

    def with_amounts(self, entry: SheetLine, space: Space, amounts: RowAmounts) -> Space:
        """Takes from `amounts` those that it uses."""
        fields = KINDS[space.kind].field_names
        return replace(space, **{field: amounts.pop(field) for field in fields if field in amounts})

    def completed(self, entry: SheetLine, space: Space, count: int) -> Space:
        """With what sheets usually leave out. The board has `count` spaces of its kind."""
        return space


_READERS = GamePart("sheets", SheetReader, SheetReader)


@cache
def readers() -> list[SheetReader]:
    return sorted(_READERS.of_all().values(), key=lambda reader: reader.is_usual)


def reader_of(kind: str) -> SheetReader:
    return next((reader for reader in readers() if kind in reader.kinds), SheetReader())

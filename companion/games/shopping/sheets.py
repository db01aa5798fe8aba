"""Items in other people's board sheets."""

from collections.abc import Mapping
from typing import ClassVar

from companion.editions.sheets.entry import SheetLine
from companion.editions.sheets.readers import SheetReader


class ShoppingSheets(SheetReader):
    kinds = ("item",)
    headers: ClassVar = {"savings": "savings saving saves save savingsvalue economii 절약 할인"}

    def unnamed_columns(self, amounts: Mapping[int, list[int]]) -> dict[int, str]:
        largest = sorted(amounts, key=lambda n: -sum(amounts[n]))
        return dict(zip(largest, ("price", "savings"), strict=True)) if len(largest) == 2 else {}

    def implied_kind(self, entry: SheetLine) -> str | None:
        is_item = entry.is_grouped and "savings" in entry.columns and "rent0" not in entry.columns
        return "item" if is_item else None


SHEETS = ShoppingSheets()

"""Digits for an amount, with no system keyboard over the board."""

from collections.abc import Callable
from functools import partial

from companion.model.limits import MOST_AMOUNT
from companion.ui.kit.box import Box
from companion.ui.kit.controls import Button, Style, button
from companion.ui.kit.pen import Pen
from companion.ui.kit.region import Region
from companion.ui.theme import TOUCH

KEY_GAP = 4
# Four rows of keys, at the least and at the most.
LOWEST, HIGHEST = 4 * TOUCH + 3 * KEY_GAP, 288


class Keypad(Region):
    """Its keys stay drawn while all around them changes, so a finger that is already down still counts."""

    types = True

    def __init__(self, changed: Callable[[], object], value: int = 0) -> None:
        super().__init__()
        self.value = value
        # The first digit replaces the amount that it began with.
        self.typed = False
        self._changed = changed

    def _press(self, digits: str) -> None:
        value = int(f"{self.value if self.typed else ''}{digits}")
        if value <= MOST_AMOUNT:
            self.value, self.typed = value, True
        self._changed()

    def _erase(self) -> None:
        self.value, self.typed = self.value // 10, True
        self._changed()

    def draw(self, pen: Pen, box: Box, units: Box | None = None) -> None:
        """`units` is room for the thousands and the millions, in a box that counts in them."""
        self.show((box, units, Pen.look()), partial(self._draw_keys, box, units))
        pen.place(self)

    def _draw_keys(self, box: Box, units: Box | None, pen: Pen) -> None:
        def key(label: str, digits: str, style: Style = "plain") -> Button:
            name = label.lower()
            return Button(f"key-{name}", label, partial(self._press, digits), style, repeats=True, key=name)

        keys = [key(digits, digits) for digits in (*"123456789", "00", "0")]
        keys[-2] = keys[-2]._replace(key="")
        keys.append(Button("key-erase", "", self._erase, icon="backspace", repeats=True, key="backspace"))
        cells = box.grid(3, 4, KEY_GAP)
        if units:
            keys += [key("k", "000", "quiet"), key("M", "000000", "quiet")]
            cells += units.columns(2, KEY_GAP)
        for cell, spec in zip(cells, keys, strict=True):
            button(pen, cell, spec, size=34 if cell.h >= 76 and cell.w >= 100 else 24)

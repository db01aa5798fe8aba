"""One amount of a new game, on a keypad."""

from collections.abc import Callable

from companion.model.layout import Layout
from companion.model.limits import MOST_AMOUNT
from companion.present.lobby.host import Host
from companion.present.lobby.screen import Field, Keys, Page, Screen, new_key
from companion.present.prompt import Choice
from companion.text.language import _
from companion.text.names import money


class AmountForm(Page):
    widest = 480

    def __init__(
        self, host: Host, layout: Layout, title: str, value: int, done: Callable[[int], None]
    ) -> None:
        self._host, self._layout, self._title, self._value, self._done = host, layout, title, value, done
        self.accent, self.look, self._key = layout.accent, layout.look, new_key()

    def _write(self, digits: str) -> None:
        if digits.isdecimal() and len(digits) < 20 and int(digits) <= MOST_AMOUNT:
            self._value = int(digits)

    def _enter(self) -> None:
        self._done(self._value)
        self._host.close()

    def describe(self) -> Screen:
        shown = money(self._layout, self._value)
        digits = Field("amount", self._key, str(self._value), self._title, MOST_AMOUNT, self._write)
        enter = Choice("enter", _("Enter {amount}", amount=shown), does=self._enter, weight="primary")
        return Screen(self._title, keys=Keys(digits, shown), answers=[enter])

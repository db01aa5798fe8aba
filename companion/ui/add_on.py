"""How optional things, such as dice and phones, take part in the table screen."""

from typing import NamedTuple

from companion.present.prompt import Tone
from companion.present.screens import Gauge
from companion.table import Table
from companion.ui.kit.controls import Button
from companion.ui.page import App
from companion.ui.panel import Panel


class Notice(NamedTuple):
    """A row under the call, with a few short buttons."""

    name: str
    title: str
    detail: str = ""
    icon: str = "info"
    tone: Tone = "plain"
    buttons: tuple[Button, ...] = ()


class Chip(NamedTuple):
    """A small sign of how a link stands."""

    icon: str
    text: str
    tone: Tone = "plain"


class AddOn:
    """Every method runs on the main thread, and the drawing ones on every redraw: keep them quick.

    They read the game from `app.shown`.
    Call `app.refresh()`, from any thread, when what they return has changed.
    """

    def __init__(self, app: App) -> None:
        self.app = app

    def table_opened(self, table: Table) -> None:
        """A game has been started or resumed."""

    def playing_again(self, table: Table) -> None:
        """This new game is about to follow the finished one, with the same players."""

    def table_closed(self) -> None:
        """Stop using the table: its save is about to close."""

    def menu(self) -> list[Button]:
        return []

    def notices(self) -> list[Notice]:
        return []

    def chips(self) -> list[Chip]:
        return []

    def gauges(self) -> list[Gauge]:
        return []

    def panel(self, question: Panel) -> Panel | None:
        """What takes the open question's place, while nothing is opened over it."""
        return None

    def marks(self) -> set[int]:
        """Spaces to point out on the board."""
        return set()

    def plays_turns(self) -> bool:
        """Whether it enters the rolls."""
        return False

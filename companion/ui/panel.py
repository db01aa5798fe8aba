"""What stands beside the board."""

from typing import Protocol

from companion.model.actions import Action
from companion.model.state import State
from companion.present.odds import OddsWorker
from companion.present.palette import Look, look_of
from companion.present.prompt import Choice, Prompt, View
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.pen import Pen
from companion.ui.kit.scroller import Scroll


class Host(Protocol):
    """What panels may ask of the table screen, which imports them."""

    odds: OddsWorker
    # What lies over the open question, the last on top.
    opened: list["Panel"]

    @property
    def panel(self) -> "Panel": ...
    @property
    def view(self) -> View: ...
    def refresh(self) -> None: ...
    def act(self, action: Action) -> None: ...
    def choose(self, choice: Choice) -> None: ...
    def draw_spaces(self, pen: Pen, stack: Stack) -> None: ...


class Panel:
    """The open question, or something opened over it. Call `refresh` after a change."""

    def __init__(self, page: Host) -> None:
        self.page = page
        self.scroll, self.preview_scroll = Scroll(), Scroll()

    @property
    def state(self) -> State:
        return self.page.view.state

    @property
    def prompt(self) -> Prompt:
        """Its heading, its marks, and what a tap on a space or a player does."""
        raise NotImplementedError

    def draw(self, pen: Pen, box: Box) -> None:
        raise NotImplementedError

    def stands(self) -> bool:
        """Whether it still makes sense. Asked before each drawing."""
        return True

    def heat(self) -> dict[int, float]:
        """A chance for each space, to be shown on the board."""
        return {}

    def refresh(self) -> None:
        self.page.refresh()

    def look(self, seat: int) -> Look:
        return look_of(self.page.view.state, seat)

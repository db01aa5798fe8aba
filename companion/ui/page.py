"""A screen that fills the window."""

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol

from companion.lobby.host import Lobby
from companion.model.layout import DEFAULT_ACCENT, BoxLook, Layout
from companion.storage.settings import Settings
from companion.ui import theme
from companion.ui.kit.box import Box
from companion.ui.kit.controls import Button, button, two_lines
from companion.ui.kit.pen import Pen
from companion.ui.kit.region import Region
from companion.ui.kit.scroller import Scroll
from companion.ui.voice.speaker import Speaker

if TYPE_CHECKING:
    from companion.model.history import History
    from companion.present.call import Speech
    from companion.table import Table


class App(Protocol):
    """What pages may ask of the app, which imports them."""

    settings: Settings
    lobby: Lobby
    table: "Table | None"
    # While there is a table: its game as this frame shows it. Drawing reads only this, and takes no lock.
    shown: "History"
    pages: list["Page"]
    speaker: Speaker
    taps: int

    @property
    def page(self) -> "Page": ...
    @property
    def add_ons(self) -> Sequence[object]: ...
    def pause(self) -> object: ...
    def refresh(self) -> None: ...
    def catch_up(self) -> None: ...
    def later(self, act: Callable[[], object]) -> None: ...
    def open_page(self, page: "Page") -> None: ...
    def close_page(self) -> None: ...
    def go_home(self) -> None: ...
    def play(self, table: "Table") -> None: ...
    def say(self, message: str) -> None: ...
    def complain(self, fault: object) -> None: ...
    @property
    def speech(self) -> "Speech": ...
    def say_again(self) -> None: ...
    def choose_speech(self, speech: "Speech") -> None: ...
    def speak(self, *sentences: str) -> None: ...
    def note_hint(self, hint: str) -> None: ...
    def change_settings(self, **changes: object) -> None: ...


class Page(Region):
    """Override `draw`. It is drawn again after each tap; after any other change, call `refresh`."""

    # A wider window leaves margins at both sides.
    widest = math.inf
    # The box whose colour it takes, if not that of the game in play.
    layout: Layout | None = None

    def __init__(self, app: App) -> None:
        super().__init__()
        self.app = app
        self.scroll = Scroll()
        self._version = 0

    @property
    def paint(self) -> tuple[str, BoxLook | None]:
        """Its accent and its look."""
        layout = self.layout or (self.app.shown.state.layout if self.app.table else None)
        return (layout.accent, layout.look) if layout else (DEFAULT_ACCENT, None)

    def draw(self, pen: Pen, box: Box) -> None:
        raise NotImplementedError

    def render(self, box: Box) -> None:
        revision = self.app.table and self.app.shown.revision
        box = box.middle(min(box.w, self.widest), box.h)
        self.show((self._version, self.app.taps, Pen.look(), box, revision), lambda pen: self.draw(pen, box))

    def refresh(self) -> None:
        """Draw again before the next frame. Any thread may call it."""
        self._version += 1
        self.app.refresh()

    def back(self) -> None:
        self.app.close_page()

    def closed(self) -> None:
        """The page has been left for good."""

    def toast_box(self, box: Box) -> Box:
        return box.cut_top(theme.BUTTON)[0].middle(min(box.w, 640), theme.BUTTON)

    def foot(self, pen: Pen, box: Box) -> tuple[Box, Box]:
        """A row for the page's main buttons, and the room above it."""
        return box.cut_bottom(theme.TOUCH + 4) if pen.compact else box.cut_bottom(theme.BUTTON, 12)

    def heading(self, pen: Pen, box: Box, title: str, detail: str = "", *tools: Button) -> Box:
        """Draw the way back, the title and any icon buttons, and return the room beneath them."""
        side = theme.TOUCH if pen.compact else theme.ROW
        top, rest = box.cut_top(side + 8, 4 if pen.compact else theme.GAP)
        corner, top = top.cut_left(side, 10 if pen.compact else 14)
        button(pen, corner.middle(side), Button("back", "", self.back, icon="arrow-left"))
        for tool in tools:
            wide = pen.width(tool.label, bold=True) + 60 if tool.label else side
            # An icon alone would not say what it does, so on a narrow screen it gets a row of its own.
            if tool.label and pen.compact and top.w - wide < 240:
                corner, rest = rest.cut_top(side)
                button(pen, corner, tool)
                continue
            corner, top = top.cut_right(wide)
            button(pen, corner.middle(wide, side), tool)
        two_lines(pen, top, title, detail, theme.HEADING if pen.compact else theme.TITLE)
        return rest

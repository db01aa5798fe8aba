"""A part of the editor: a list of values, of which one is in focus."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from companion.editions.editing.walk import Spot
from companion.model.layout import Layout
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.field import TypingBox
from companion.ui.kit.pen import Pen
from companion.ui.kit.scroller import Scroll
from companion.ui.page import App


class Pickable(NamedTuple):
    value: str
    label: str
    colour: str = ""


class Blank(NamedTuple):
    """`text` is the value as it is typed, and `shown` as it is read. `enter` gives the changed layout."""

    name: str
    label: str
    text: str
    enter: Callable[[str], Layout]
    shown: str = ""
    presumed: bool = False
    choices: tuple[Pickable, ...] = ()
    typed: bool = True

    def picked_from(self, choices: tuple[Pickable, ...]) -> "Blank":
        """One that is tapped instead of typed, and reads as its choice does."""
        label = next((choice.label for choice in choices if choice.value == self.text), self.text)
        return self._replace(shown=label, choices=choices, typed=False)


class Editor(Protocol):
    """What a section may ask of the page that shows it."""

    app: App
    layout: Layout
    field: TypingBox
    scroll: Scroll
    section: "Section"

    def change(self, layout: Layout) -> None: ...
    def act(self, make: Callable[[Layout], Layout]) -> None: ...
    def keep_typing(self) -> None: ...
    def show_section(self, section: "Section") -> None: ...
    def open_tab(self, name: str) -> None: ...
    def open_space(self, index: int) -> None: ...
    def focus_on(self, name: str) -> None: ...
    def go_on(self, chosen: str | None = None) -> None: ...
    def walk_to(self, spot: Spot | None) -> None: ...


class Section:
    # Which button in the middle of the board it belongs to.
    tab = ""
    # Whether what is typed is only previewed until "Next", instead of counting at once.
    previews = False

    def __init__(self, editor: Editor, focus: str = "") -> None:
        self.editor, self.focus = editor, focus

    @property
    def layout(self) -> Layout:
        return self.editor.layout

    @property
    def entry(self) -> Blank | None:
        entries = self.entries()
        return next((entry for entry in entries if entry.name == self.focus), entries[0] if entries else None)

    def title(self) -> tuple[str, str]:
        raise NotImplementedError

    def entries(self) -> list[Blank]:
        return []

    def marked(self) -> int | None:
        """The space to ring on the board."""
        return None

    def warnings(self) -> list[str]:
        return []

    def go_on(self, entry: Blank) -> None:
        """The entry has been answered, changed or not."""
        names = [other.name for other in self.entries()]
        if ahead := names[names.index(entry.name) + 1 :]:
            self.editor.focus_on(ahead[0])
        else:
            self.finished()

    def finished(self) -> None:
        self.editor.open_tab("check")

    def draw_fixed(self, pen: Pen, box: Box) -> Box:
        """Draw what must not scroll away, and return the room that is left."""
        return box

    def draw_more(self, pen: Pen, stack: Stack) -> None:
        """Draw beneath the entries."""

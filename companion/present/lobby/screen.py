"""What a page outside a game shows. Its choices act by their `does`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

from companion.model.layout import BoxLook
from companion.present.palette import Look
from companion.present.prompt import Choice, Grid, Rows, Tone, Words

T = TypeVar("T")
# The command of a choice that opens the device's file picker, for the page's `bring_in`.
PICK_FILE = "pick-file"
new_key = count().__next__


class Masthead(NamedTuple):
    title: str
    detail: str


class Tiles(NamedTuple):
    """Large buttons, each in its box's colour. `inks` can be read on them; one with none is a plain card."""

    title: str
    choices: Sequence[Choice]
    inks: Sequence[str]


class Entry(NamedTuple):
    """A game or a box in a list."""

    title: str
    icon: str
    colour: str
    detail: str = ""
    # How it stands.
    status: str = ""
    tone: Tone = "plain"
    date: str = ""
    pieces: Sequence[Look] = ()
    choice: Choice | None = None
    # One that has an icon shows only that.
    tools: Sequence[Choice] = ()
    # What can be read on its colour.
    ink: str = ""


class Resume(NamedTuple):
    """The last game, large, and the other unfinished ones beneath it."""

    last: Entry | None
    others: Sequence[Entry]


class Entries(NamedTuple):
    entries: Sequence[Entry]


class Listing(NamedTuple):
    """A long list, alone on its page. A screen asks only for the entries that it shows."""

    # A new one begins at the top.
    key: int
    length: int
    entry: Callable[[int], Entry]


class Empty(NamedTuple):
    icon: str
    text: str


class Field(NamedTuple):
    """A screen keeps what is typed, and tells `write`. `text` and `has_focus` count once for a `key`."""

    name: str
    key: int
    text: str
    hint: str
    most: int
    write: Callable[[str], object]
    has_focus: bool = False


class Chair(NamedTuple):
    """A player's piece, name and tools. The free chair has only `add`, or a name typed into it takes it."""

    field: Field
    look: Look
    add: Choice | None = None
    piece: Choice | None = None
    starts: Choice | None = None
    remove: Choice | None = None


class Chairs(NamedTuple):
    chairs: Sequence[Chair]


class Keys(NamedTuple):
    """The keypad, which writes digits. The first one replaces the field's text."""

    field: Field
    shown: str


class News(NamedTuple):
    text: str
    tone: Tone = "good"
    choice: Choice | None = None


Part = Words | Grid | Rows | Masthead | Tiles | Resume | Entries | Listing | Empty | Field | Chairs


class Screen(NamedTuple):
    # With none, there is no heading and no way back.
    title: str = ""
    detail: str = ""
    tool: Choice | None = None
    tabs: Sequence[Choice] = ()
    # One, or two that stand side by side where there is room.
    columns: Sequence[Sequence[Part]] = ()
    keys: Keys | None = None
    news: News | None = None
    answers: Sequence[Choice] = ()


class Page:
    """It keeps what has been chosen on it, and is described afresh after every tap."""

    # Its box's colour and look, if it has a box.
    accent = ""
    look: BoxLook | None = None
    # In dp.
    widest = 1100
    # Of the files that it brings in.
    endings: tuple[str, ...] = ()

    def describe(self) -> Screen:
        raise NotImplementedError

    def bring_in(self, file: Path) -> None:
        raise NotImplementedError


def fields_in(screen: Screen) -> Iterator[Field]:
    for part in (part for column in screen.columns for part in column):
        if isinstance(part, Field):
            yield part
        elif isinstance(part, Chairs):
            yield from (chair.field for chair in part.chairs)


def quiet(name: str, label: str, does: Callable[[], object], icon: str = "") -> Choice:
    return Choice(name, label, does=does, weight="quiet", icon=icon)


def one_of(name: str, labels: Mapping[T, str], now: T | None, choose: Callable[[T], object]) -> list[Choice]:
    return [
        Choice(
            f"{name}-{value}",
            label,
            does=partial(choose, value),
            weight="chosen" if value == now else "plain",
        )
        for value, label in labels.items()
    ]

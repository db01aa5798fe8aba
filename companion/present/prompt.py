"""A prompt: what may be done now, and in what words. The tablet and the browser draw each kind once."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from companion.model.layout import Layout
from companion.model.state import State

# Home's first frame waits for this module.
if TYPE_CHECKING:
    from companion.model.actions import Action
    from companion.model.history import History

Weight = Literal["plain", "primary", "quiet", "danger", "chosen"]
After = Literal["stay", "back", "question"]
Tone = Literal["plain", "good", "bad"]


class View(NamedTuple):
    """All that a prompt is made from."""

    history: "History"
    # The game as it stands, or as it stood at a step that is being changed.
    state: State
    # Whose phone is looking. With none, the banker.
    seat: int | None = None
    # The edition with the cards that it has remembered.
    box: Layout | None = None
    advises: bool = False
    # Whether advice that needs the board's odds will be quick.
    has_odds: bool = False
    # What has been typed into this prompt.
    amount: int | None = None
    text: str = ""
    # Those of `Choice.command` that the screen which looks can run.
    commands: frozenset[str] = frozenset()
    # The odds will never come.
    odds_failed: bool = False


Ask = Callable[[View], "Prompt | None"]
"""Makes a prompt afresh after every change. None means that it no longer makes sense, and closes."""


class Choice(NamedTuple):
    """A tap does the `action`, then what `after` says, then `becomes`, then `opens`; each only if given."""

    # Unique in its prompt.
    name: str
    label: str
    action: "Action | None" = None
    # Stay on this prompt, go back to the one beneath, or close all down to the open question.
    after: After = "stay"
    # Takes the place of the prompt that is then on top, and keeps what was typed there unless it `clears`.
    becomes: Ask | None = None
    clears: bool = False
    # Its action is a detour: whatever is chosen or typed stays as it is.
    is_detour: bool = False
    opens: Ask | None = None
    # What is no action of the game: "home", "story", "roll-for-us" or the referee's "dismiss".
    command: str = ""
    # With a refusal it is dimmed, and a tap says why.
    refusal: str | None = None
    weight: Weight = "plain"
    icon: str = ""
    note: str = ""
    colour: str = ""
    # Each an icon and its colour, for those who cannot read the label. With no icon, the plain colour.
    pictures: tuple[tuple[str, str], ...] = ()
    key: str = ""
    # Whether quick taps all count.
    repeats: bool = False
    # Outside a game, all that a tap does.
    does: Callable[[], object] | None = None
    # What it became while its action had to wait. A browser finds its place by taking its taps again.
    waited: Ask | None = None


class Words(NamedTuple):
    """Short paragraphs under a bold one."""

    sentences: Sequence[str]
    lead: str = ""
    style: Literal["card", "small card", "caption", "footnote", "pointer"] = "card"


def caption(text: str) -> Words:
    return Words([text], style="caption")


def footnote(*sentences: str) -> Words:
    return Words(sentences, style="footnote")


def pointer(text: str) -> Words:
    return Words([text], style="pointer")


class Grid(NamedTuple):
    """Buttons, so many across; with 0, as many as suit the room."""

    choices: Sequence[Choice]
    across: int = 0
    # "fitted" grids share the room that there is, and the last may fold away behind "Other".
    size: Literal["small", "medium", "large", "fitted", "pictures"] = "medium"


class Row(NamedTuple):
    """A line of a list. Its `value` is shown at the end, and a true or false one as a switch."""

    choice: Choice
    value: str | bool = ""


class Rows(NamedTuple):
    rows: Sequence[Row]


class Players(NamedTuple):
    """Parties to choose from, each by its seat, BANK or POT."""

    choices: Mapping[int, Choice]


class CardRow(NamedTuple):
    label: str
    value: str
    # The row that applies now.
    current: bool = False


class DeedCard(NamedTuple):
    name: str
    # Empty for a space that nobody can hold.
    colour: str
    group: str
    rows: tuple[CardRow, ...]
    notes: tuple[str, ...]
    # What to say of values that nobody has checked; empty if there are none.
    presumed: str


class ShownDeed(NamedTuple):
    card: DeedCard
    pencil: Choice
    advice: Sequence[str] = ()


class Bill(NamedTuple):
    """An itemised receipt. A line is a name, a note, a cost and the points."""

    heads: tuple[str, str, str]
    lines: Sequence[tuple[str, str, str, str]]
    # Lines that sum up, the first being the plain total.
    sums: Sequence[tuple[str, str, str]]
    total: tuple[str, str]


class Item(NamedTuple):
    """A card that tells of a player or a deed, with its own buttons."""

    text: str
    seat: int | None = None
    detail: str = ""
    choices: Sequence[Choice] = ()
    # Two of these stand side by side, with their buttons above the text, so that it can grow.
    is_side: bool = False


class Told(NamedTuple):
    """A step of the history: a title and a detail for each thing that it did."""

    lines: Sequence[tuple[str, str]]
    seat: int | None = None
    # Shown where there is no seat.
    icon: str = "bank"
    # What an amendment did to it.
    mark: str = ""
    # It does not stand: it was undone or taken out.
    faded: bool = False
    choice: Choice | None = None
    # Small buttons beside it. The tablet shows only their icons.
    tools: Sequence[Choice] = ()


Part = Words | Grid | Rows | Players | ShownDeed | Bill | Item | Told


class Lead(NamedTuple):
    """Where a total of the dice leads, and what comes of it."""

    place: str
    outcome: str
    tone: Tone = "plain"


class DicePad(NamedTuple):
    """The dice pad. Each choice is under what it tells: a total, as (7,), or two faces, as (3, 3)."""

    choices: Mapping[tuple[int, ...], Choice]
    leads: Mapping[int, Lead]
    # A prisoner's other ways out, and one choice for a spare place.
    before: Sequence[Choice] = ()
    spare: Choice | None = None


class Amount(NamedTuple):
    """A keypad, whose digits come back as `View.amount`. The first one replaces `value`."""

    value: int
    # With none, the amount is shown among the parts.
    shown: str = ""


class Tile(NamedTuple):
    """A player, the bank, everyone or the pot, as a side of a payment."""

    party: int
    name: str
    icon: str
    # A player's colour, cash, and its last change.
    colour: str = ""
    figure: str = ""
    change: str = ""
    is_out: bool = False
    # "Pays" or "Gets", once chosen.
    role: str = ""
    choice: Choice | None = None
    # A drag from here does this, and then the `choice` of the tile where it ends.
    drag: Choice | None = None
    salary: Choice | None = None


class Payment(NamedTuple):
    """The tiles, which a screen draws among its players, and the amounts that pay at once."""

    tiles: Sequence[Tile]
    usual: Sequence[Choice] = ()
    # Other amounts that were paid lately, in places of their own.
    recent: Sequence[Choice] = ()
    # A narrow screen has room for five usual amounts, and this one of the recent.
    latest: int = 0


class CartItem(NamedTuple):
    # Buys the item or leaves it. Its weight is "chosen" while it is bought.
    choice: Choice
    group: str
    facts: str
    status: str
    token: Choice | None


class Basket(NamedTuple):
    """A cart to choose from. The tablet draws it in the board's place."""

    title: str
    hint: str
    items: Sequence[CartItem]
    tools: Sequence[Choice]


class TextField(NamedTuple):
    """Its text comes back as `View.text`."""

    name: str
    hint: str
    before: Choice | None = None
    after: Choice | None = None
    # Typing is all that its prompt is for, so it needs no tap first.
    focused: bool = False
    # No button: where every answer is saved, leaving the prompt does this first.
    kept: Choice | None = None


class Figure(NamedTuple):
    seat: int
    label: str
    old: str
    new: str
    tone: Tone


class Changes(NamedTuple):
    """What an amendment would change. A line is an icon and a sentence."""

    title: str
    note: str
    figures: Sequence[Figure]
    lines: Sequence[tuple[str, str]]


class Prompt(NamedTuple):
    title: str
    detail: str = ""
    seat: int | None = None
    # Shown where there is no seat.
    icon: str = "bank"
    field: TextField | None = None
    parts: Sequence[Part] = ()
    form: DicePad | Amount | Basket | None = None
    payment: Payment | None = None
    # Rows of buttons under the thumb, with a note above them. One that cannot be used yet is dimmed,
    # never left out: the others would move.
    answers: Sequence[Sequence[Choice]] = ()
    note: str = ""
    tone: Tone = "plain"
    # The spaces to point out, and the players, in place of the one who is asked.
    marks: frozenset[int] = frozenset()
    chosen: frozenset[int] | None = None
    # A chance for each space, to be shown on the board.
    heat: Mapping[int, float] = MappingProxyType({})
    # What a tap on a space or a player does; by default, and for None, it opens their card.
    # A screen with no board lists the spaces whose choices are not refused.
    on_space: Callable[[int], Choice | None] | None = None
    on_player: Callable[[int], Choice | None] | None = None
    # A stray tap on a space or a player does not throw it away.
    modal: bool = False
    # It closes at the next step, when the open question changes, or only when its `Ask` gives None.
    lasts: Literal["step", "question", "game"] = "question"
    # The past is being amended. The tablet shows this amid the board, and its Undo goes back one answer.
    preview: Changes | None = None


def choices_in(shown: object) -> Iterator[Choice]:
    """Every choice that a prompt or a part of one shows, in order."""
    if isinstance(shown, Choice):
        yield shown
    elif isinstance(shown, Mapping):
        yield from choices_in(tuple(shown.values()))
    elif isinstance(shown, tuple | list):
        for part in shown:
            yield from choices_in(part)


def with_choices(shown: Any, change: Callable[[Choice], Choice]) -> Any:
    """The same prompt or part, with each choice that it shows changed."""
    if isinstance(shown, Choice):
        return change(shown)
    if isinstance(shown, Mapping):
        return {key: with_choices(part, change) for key, part in shown.items()}
    if isinstance(shown, tuple | list):
        parts = [with_choices(part, change) for part in shown]
        return shown._make(parts) if hasattr(shown, "_make") else parts
    return shown

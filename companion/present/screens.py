"""What a game tells the screens. Each game's `screens.py` states only where it differs from this."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, ClassVar, Literal, NamedTuple

from companion.model.actions import Single
from companion.model.finding import GamePart
from companion.model.layout import Layout
from companion.model.state import State
from companion.present.prompt import Ask, CardRow, Choice, Part, Prompt, Tone, View
from companion.text.language import _, ngettext
from companion.text.names import money


class Wording(NamedTuple):
    """A question's heading, the rule behind it, and hints for a first game by name, the best first."""

    title: str
    detail: str
    rule: Sequence[str]
    hints: Mapping[str, str] = MappingProxyType({})
    # The title and the detail for those who only watch, where the banker's would mislead them.
    watched: tuple[str, str] | None = None


class Question(NamedTuple):
    """One kind of question. Each function also gets the question itself."""

    wording: Callable[[State, Any], Wording]
    prompt: Callable[[View, Any], Prompt | None]
    # What the dice pad says of a roll that leads to it, if anything.
    lead: Callable[[State, Any], tuple[str, Tone] | None] = lambda state, question: None
    # Who gets the prompt besides the banker.
    phones: Literal["asked", "all", "none"] = "asked"


class Shortcut(NamedTuple):
    """What the player about to roll is most likely to want first, ready for one tap."""

    title: str
    detail: str
    icon: str
    choices: Sequence[Choice]


class Gauge(NamedTuple):
    """A count that the whole table should keep an eye on. An urgent one is drawn as a banner."""

    icon: str
    text: str
    urgent: bool = False


class Repayment(NamedTuple):
    # What is owed, and the button that pays it back.
    detail: str
    label: str
    action: Single


class OnSpace(NamedTuple):
    """What a game has put on a space of the board."""

    # An icon for each.
    pieces: tuple[str, ...] = ()
    # The word across a card that is turned face down.
    face_down: str = ""
    tokens: str = ""
    # Whether its one piece is the greatest that can stand there.
    is_crowned: bool = False


BARE = OnSpace()


class Screens:
    questions: ClassVar[Mapping[type, Question]]
    gives_advice: ClassVar[bool] = True
    # Whether the call is spoken unless the table turns that off.
    speaks: ClassVar[bool] = False
    # The menu's entries and the rows of "Fix a mistake" that it has no use for, by name.
    lacks: ClassVar[frozenset[str]] = frozenset()

    def rolling_rule(self) -> str:
        raise NotImplementedError

    def last_try_rule(self) -> str:
        raise NotImplementedError

    def winning_rule(self) -> str:
        raise NotImplementedError

    def ending_rule(self) -> str:
        """What happens when the game is ended early."""
        raise NotImplementedError

    def leaving_rule(self, state: State, seat: int) -> list[str]:
        return [_("Everything that {name} has goes back to the bank.", name=state.players[seat].name)]

    def roll_note(self, state: State, space: str) -> str:
        return _("From {space}", space=space)

    def dice_note(self) -> str:
        """What to look for in the dice, beside doubles."""
        return ""

    def roll_hints(self) -> dict[str, str]:
        return {}

    def roll_risk(self, state: State, seat: int) -> Sequence[str]:
        """Advice on the next roll."""
        return ()

    def landing(self, before: State, after: State, seat: int, to: int) -> tuple[str, Tone] | None:
        """What the dice pad says of a landing, in place of the question or the cash that it brings."""
        return None

    def holdings_name(self) -> str:
        return _("Deeds")

    def holdings_words(self) -> tuple[str, str]:
        """The heading over a player's own holdings, and the line for none."""
        return _("Your deeds"), _("You own no deeds yet.")

    def holdings_count(self, count: int) -> str:
        return ngettext("{n} deed", "{n} deeds", count)

    def on_space(self, state: State, space: int) -> OnSpace:
        return BARE

    def on_seat(self, state: State, seat: int) -> tuple[str, tuple[str, ...]]:
        """On a player's panel: the tokens that they hold in a few letters, and icons for their cards."""
        return "", ()

    def waiting(self, view: View) -> list[Shortcut]:
        """What a player may ask for, and loses if they do not."""
        return []

    def trade_notes(self, state: State, spaces: Sequence[int]) -> list[str]:
        """What to know of these spaces before accepting an offer."""
        return []

    def badges(self, state: State, seat: int) -> list[str]:
        cards = state.players[seat].jail_cards
        return [ngettext("{n} jail card", "{n} jail cards", cards)] if cards else []

    def fortune(self, state: State, seat: int) -> str:
        return _("Cash {cash}", cash=money(state.layout, state.players[seat].cash))

    def card_facts(self, state: State, space: int) -> tuple[list[CardRow], list[str]]:
        """The rows and notes on the card of a space that can be held."""
        raise NotImplementedError

    def standing(self, state: State, space: int) -> str:
        """What a space that can be held costs or earns now."""
        raise NotImplementedError

    def condition(self, state: State, space: int) -> str:
        """What to say of a space in its holder's list."""
        return ""

    def holding(self, view: View, space: int, plain: Prompt) -> Prompt:
        """The prompt of a space that can be held, from the one that all games share."""
        return plain

    def shortcut(self, view: View) -> Shortcut | None:
        return None

    def call_choices(self, view: View) -> list[Choice]:
        """What may be done about the last step, after a tap on its call."""
        return []

    def gauges(self, state: State) -> list[Gauge]:
        return []

    def seat_notes(self, state: State, seat: int) -> list[str]:
        """A few words each, for a player's panel: promises and loans."""
        return []

    def dealings(self, view: View, seat: int) -> list[Part]:
        """On a player's card: what they have agreed with others."""
        return []

    def deals(self, view: View, seat: int) -> list[Choice]:
        """On a player's card, under all else: the deals that they may make."""
        return []

    def riders(self, view: View, players: Sequence[int], attach: Callable[[Single], Choice]) -> list[Choice]:
        """What else a trade may hold. `attach` makes the choice that goes back to the trade with it."""
        return []

    def repayment(self, state: State, payer: int, payee: int, amount: int) -> Repayment | None:
        """What a payment means if the payer owes the payee something that no question is asking for."""
        return None

    def calculator(self, view: View) -> Prompt:
        """A sum that needs no game, where the box names one."""
        raise NotImplementedError

    def unread(self, view: View, space: int, heading: Prompt, way_out: Choice) -> Prompt:
        """While a board is copied: asks for the amounts that a space lacks."""
        raise NotImplementedError

    def name_ideas(self, layout: Layout, space: int) -> tuple[str, Sequence[str]]:
        """Where they come from, and names that the space may have."""
        return "", ()

    def errands(self, view: View) -> list[Choice]:
        """What a phone's player may do whatever is asked."""
        return []

    def menu(self, view: View) -> list[Choice]:
        return []

    def banking(self, view: View, seat: int, jail: list[Choice]) -> list[list[Choice]]:
        """Bank only: the rows of buttons for a player."""
        return [jail]

    def more_business(self) -> str:
        """Bank only: the label of the button that opens a player's card."""
        return _("More…")

    def take_over(self, state: State) -> Ask | None:
        """What must be asked first of a game begun on paper."""
        return None


screens_of = GamePart("screens", Screens).for_layout

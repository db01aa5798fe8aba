"""What a shopping table shows, for comparing states and matching the table."""

from companion.engine.declarations import Declarations
from companion.engine.tallies import Option, Tally
from companion.games.shopping.actions import SetCircles, SetCirclesAt
from companion.games.shopping.circles import multipliers
from companion.games.shopping.state import shop
from companion.games.shopping.wording import tokens_text
from companion.model.actions import Set
from companion.model.state import BANK, State
from companion.text.language import _, number
from companion.text.names import signed

declare = Declarations()


def _tokens_label(tokens: tuple[int, ...]) -> str:
    return _("Circle tokens: {tokens}", tokens=tokens_text(tokens))


def _more_tokens(state: State, tokens: tuple[int, ...]) -> list[Option]:
    adding = [Option(f"add-{n}", _("Add ×{times}", times=n), (*tokens, n)) for n in multipliers(state)]
    return [*adding, Option("no-tokens", _("None"), ())]


def _give_red_card(state: State, seat: int, holds: bool) -> Set:
    """Whoever gives it up leaves it with its holder in this state, or else the bank."""
    holder = shop(state).red_card
    return Set("red-card", seat if holds else BANK if holder is None or holder == seat else holder)


declare.tally(
    "savings",
    Tally(
        "player",
        lambda state, seat: shop(state).players[seat].savings,
        lambda state, seat: _("Savings"),
        place=1,
        brief=lambda state, old, new: _("savings {change}", change=signed(number(new - old), new - old)),
    ),
)
declare.tally(
    "red-card",
    Tally(
        "player",
        lambda state, seat: shop(state).red_card == seat,
        lambda state, seat: _("RedCard"),
        place=20,
        correction=_give_red_card,
        icon="credit-card",
        brief=lambda state, held, holds: ("+" if holds else "−") + _("RedCard"),
    ),
)
declare.tally(
    "circles",
    Tally(
        "player",
        lambda state, seat: shop(state).players[seat].circles,
        lambda state, seat: _tokens_label(shop(state).players[seat].circles),
        place=21,
        options=lambda state, seat: _more_tokens(state, shop(state).players[seat].circles),
        correction=lambda state, seat, tokens: SetCircles(seat, tokens),
        icon="target",
        brief=lambda state, old, new: tokens_text(new),
    ),
)
declare.tally(
    "circles-at",
    Tally(
        "space",
        lambda state, space: shop(state).circles[space],
        lambda state, space: _tokens_label(shop(state).circles[space]),
        options=lambda state, space: _more_tokens(state, shop(state).circles[space]),
        correction=lambda state, space, tokens: SetCirclesAt(space, tokens),
        icon="target",
    ),
)
declare.tally(
    "salary-due",
    Tally(
        "player",
        lambda state, seat: state.players[seat].salary_due,
        lambda state, seat: _("Salary is waiting"),
    ),
)
declare.tally(
    "circle-pile",
    Tally(
        "table",
        lambda state, table: shop(state).circle_pile,
        lambda state, table: _("Tokens face down"),
        icon="target",
    ),
)

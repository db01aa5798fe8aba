"""Corrections to carts, savings, tokens and the RedCard, and their tallies."""

from companion.engine import corrections, learning
from companion.engine.declarations import Declarations
from companion.engine.draft import Draft
from companion.engine.payments import check_amount
from companion.engine.tallies import Option, Tally
from companion.games.shopping.actions import AskRead, SetCircles, SetCirclesAt
from companion.games.shopping.carts import put_in_cart
from companion.games.shopping.circles import check_tokens, multipliers, must_be_item, set_pile
from companion.games.shopping.ending import up_to_the_placer
from companion.games.shopping.state import CirclesHeld, CirclesLie, RedCardTaken, Saved, shop
from companion.games.shopping.wording import face_down_text, tokens_text
from companion.model.actions import Learn, Set
from companion.model.effects import Closing, Held
from companion.model.state import BANK, LastRound, State
from companion.text.language import _, number
from companion.text.names import party_name, signed

declare = Declarations()


@declare.setting(
    "savings",
    "PLAYER NUMBER",
    lambda it: _("{name} has saved {amount}", name=it.name, amount=it.subject.value),
    change=lambda it: _(
        "{name}'s savings: {old} → {new}",
        name=it.name,
        old=shop(it.state).players[it.subject.of].savings,
        new=it.subject.value,
    ),
)
def _savings(draft: Draft, action: Set) -> None:
    draft.must_be_playing(action.of)
    check_amount(action.value)
    draft.do(Saved(action.of, action.value - shop(draft.state).players[action.of].savings))


def set_owner(draft: Draft, space: int, seat: int) -> None:
    must_be_item(draft, space)
    if seat == BANK:
        draft.do(Held(space))
    else:
        draft.must_be_playing(seat)
        put_in_cart(draft, space, seat)


@declare.setting(
    "red-card",
    "PLAYER-OR-BANK",
    lambda it: _("The RedCard is with {name}", name=party_name(it.state, it.subject.value)),
)
def _red_card(draft: Draft, action: Set) -> None:
    if action.value != BANK:
        draft.must_be_playing(action.value)
    draft.do(RedCardTaken(None if action.value == BANK else action.value))


declare.flag(
    "salary-due",
    lambda it: _("{name} gets the salary next turn", name=it.name),
    lambda it: _("{name} has no salary to come", name=it.name),
)


@declare.setting("circle-pile", "NUMBER", lambda it: face_down_text(it.subject.value))
def _pile(draft: Draft, action: Set) -> None:
    corrections.check_count(action.value, len(draft.state.layout.amounts.circles))
    set_pile(draft, action.value)


@declare.instead_of(corrections.set_turn)
def _turn(draft: Draft, action: Set) -> None:
    last = draft.state.last_round
    corrections.set_turn(draft, action)
    if last and (last.begun or action.value != last.placer):
        draft.do(Closing(LastRound(last.placer, True, up_to_the_placer(draft.state, last.placer))))


def _tokens(draft: Draft, tokens: tuple[int, ...]) -> tuple[int, ...]:
    corrections.check_count(len(tokens), len(draft.state.layout.amounts.circles))
    check_tokens(draft.state, tokens)
    return tuple(sorted(tokens))


@declare.action(
    SetCircles,
    "set circles PLAYER TOKENS",
    correction=lambda it: _("{name} has {things}", name=it.name, things=tokens_text(it.subject.circles)),
)
def set_circles(draft: Draft, action: SetCircles) -> None:
    draft.must_be_playing(action.player)
    draft.do(CirclesHeld(action.player, _tokens(draft, action.circles)))


@declare.action(
    SetCirclesAt,
    "set circles-at SPACE TOKENS",
    correction=lambda it: _("On {space}: {things}", space=it.space, things=tokens_text(it.subject.circles)),
)
def set_circles_at(draft: Draft, action: SetCirclesAt) -> None:
    must_be_item(draft, action.space)
    draft.do(CirclesLie(action.space, _tokens(draft, action.circles)))


@declare.instead_of(learning.learn)
def learn(draft: Draft, action: Learn) -> None:
    draft.must_be_on_board(space := action.space)
    state, question = shop(draft.state), draft.tasks[0]
    kind = state.layout.spaces[space].kind
    if dict(action.values).get("kind", kind) != kind:
        if state.circles[space]:
            raise learning.in_use(state, space)
        if question == AskRead(state.turn, space) and state.players[state.turn].position == space:
            # It went into the cart by the same mistake.
            draft.do(Held(space))
    learning.learn(draft, action)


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
    Tally(
        "savings",
        "player",
        lambda state, seat: _("Savings"),
        place=1,
        brief=lambda state, old, new: _("savings {change}", change=signed(number(new - old), new - old)),
    ),
    Tally(
        "red-card",
        "player",
        lambda state, seat: _("RedCard"),
        place=20,
        read=lambda state, seat: shop(state).red_card == seat,
        correction=_give_red_card,
        icon="credit-card",
        brief=lambda state, held, holds: ("+" if holds else "−") + _("RedCard"),
    ),
    Tally(
        "circles",
        "player",
        lambda state, seat: _tokens_label(shop(state).players[seat].circles),
        place=21,
        options=lambda state, seat: _more_tokens(state, shop(state).players[seat].circles),
        correction=lambda state, seat, tokens: SetCircles(seat, tokens),
        icon="target",
        brief=lambda state, old, new: tokens_text(new),
    ),
    Tally(
        "circles-at",
        "space",
        lambda state, space: _tokens_label(shop(state).circles[space]),
        read=lambda state, space: shop(state).circles[space],
        options=lambda state, space: _more_tokens(state, shop(state).circles[space]),
        correction=lambda state, space, tokens: SetCirclesAt(space, tokens),
        icon="target",
    ),
    Tally("salary-due", "player", lambda state, seat: _("Gets salary next turn")),
    Tally("circle-pile", "table", lambda state, table: _("Tokens left to draw"), icon="target"),
)

"""Rolls, stops and spaces, as the shopping game has them."""

from companion.engine import printed
from companion.engine.declarations import About, Declarations, asked_player
from companion.engine.draft import Draft
from companion.engine.lookup import title_of, titled_move
from companion.engine.moving import advance, forward, land_on_common, next_of
from companion.engine.turns import pay_salary
from companion.games.shopping.actions import AskCheckout, AskCircle
from companion.games.shopping.carts import visit_item
from companion.games.shopping.state import RedCardTaken, shop
from companion.model.actions import Continue, Stop, parts
from companion.model.effects import Flagged, How, Moved, Paid
from companion.model.history import Step
from companion.model.state import Reason, State
from companion.model.tasks import AskRoll, AskStop
from companion.text.events import Event, moved_text
from companion.text.language import _
from companion.text.names import party_name, space_name

declare = Declarations()

_CHECKOUTS = ("go", "parking")
RED_CARD_FACE = 1
# Any other throw with a 1 is entered by its faces, and so is 2 + 2.
_TOTALS_WITH_A_ONE = (2, 3, 4)


def on_roll(draft: Draft, seat: int) -> None:
    state = shop(draft.state)
    has_it = RED_CARD_FACE in state.dice if state.dice else state.thrown in _TOTALS_WITH_A_ONE
    if has_it and state.red_card != seat:
        draft.do(RedCardTaken(seat))


@declare.event(RedCardTaken)
def _took_red_card(effect: RedCardTaken, state: State) -> Event | None:
    if effect.player is None:
        return None
    title = _("{name} took the RedCard", name=party_name(state, effect.player))
    return Event(effect.player, title, _("It doubles a checkout's savings"))


def after_last_try(draft: Draft, seat: int, steps: int) -> None:
    # An ordinary roll takes the place of the turn's end.
    draft.tasks[0] = AskRoll(seat)


def charge(draft: Draft, payer: int, payee: int, amount: int, reason: Reason) -> None:
    """Nobody goes bankrupt: what the player does not have is forgiven."""
    paid = min(amount, draft.state.players[payer].cash)
    if amount:
        draft.do(Paid(payer, payee, paid, reason, forgiven=amount - paid))


def walk(draft: Draft, seat: int, steps: int) -> None:
    if not _offer_stop(draft, seat, draft.state.players[seat].position, steps):
        land(draft, seat, forward(draft, seat, steps))


def _offer_stop(draft: Draft, seat: int, start: int, steps: int) -> bool:
    spaces = draft.state.layout.spaces
    for step in range(1, steps):
        space = (start + step) % len(spaces)
        if spaces[space].kind in _CHECKOUTS:
            draft.first(AskStop(seat, space, steps - step))
            return True
    return False


@declare.question(AskStop, lambda it: _("{name} must first stop or go on.", name=it.name))
def may_stop(state: State, question: AskStop) -> bool:
    """False once `learn` has made the space something else."""
    return state.layout.spaces[question.space].kind in _CHECKOUTS


def _stopped(it: About[Stop], step: Step) -> Event:
    """The step may begin with the roll, before any stop was offered."""
    to = next(effect.to for effect in step.effects if isinstance(effect, Moved) and effect.how == "stop")
    return Event(it.seat, _stop_text(it.name, space_name(step.after.layout, to)), moved_text(step))


def _stop_text(name: str, space: str) -> str:
    return _("{name} stopped at {space}", name=name, space=space)


@declare.step_title(Stop)
def _title_of_what_followed(step: Step) -> str | None:
    first, *rest = parts(step.action)
    return title_of(step.before, rest[-1]) if isinstance(first, Stop) and rest else None


@declare.action(
    Stop,
    "stop",
    title=lambda it: _stop_text(it.name, it.space),
    event=_stopped,
    by=asked_player,
)
def stop(draft: Draft, action: Stop) -> None:
    question = draft.answer(AskStop)
    _arrive(draft, question.player, question.space, "stop")


@declare.action(
    Continue,
    "continue",
    title=lambda it: _("{name} went on", name=it.name),
    event=titled_move,
    by=asked_player,
)
def go_on(draft: Draft, action: Continue) -> None:
    walk_on(draft, draft.answer(AskStop))


def beyond_stop(state: State, question: AskStop) -> int:
    return (question.space + question.further) % len(state.deeds)


@declare.step(AskStop)
def walk_on(draft: Draft, question: AskStop) -> None:
    seat, to = question.player, beyond_stop(draft.state, question)
    if question.space == 0:
        pay_salary(draft, seat)
    if not _offer_stop(draft, seat, question.space, question.further):
        _arrive(draft, seat, to, "roll")


def _arrive(draft: Draft, seat: int, space: int, how: How) -> None:
    draft.do(Moved(seat, space, how))
    if space == 0:
        land_on_go(draft, seat)
    land(draft, seat, space)


def land_on_go(draft: Draft, seat: int) -> None:
    draft.do(Flagged(seat, "salary_due"))


@declare.event(Flagged)
def _salary_waits(effect: Flagged, state: State) -> Event | None:
    if effect.flag != "salary_due" or not effect.value:
        return None
    title = _("{name} gets the salary next turn", name=party_name(state, effect.player))
    return Event(effect.player, title, _("For stopping on GO"))


def land(draft: Draft, seat: int, space: int) -> None:
    printed.offer(draft, seat, space)
    kind = draft.state.layout.spaces[space].kind
    if kind == "item":
        visit_item(draft, seat, space)
    elif kind in _CHECKOUTS:
        draft.first(AskCheckout(seat))
    elif kind == "circle":
        draft.first(AskCircle(seat))
    elif kind == "dash":
        deals = tuple(index for index, tokens in enumerate(shop(draft.state).circles) if tokens)
        if deals:
            visit_item(draft, seat, advance(draft, seat, next_of(deals, space), "dash"))
    else:
        land_on_common(draft, seat, space)


@declare.event(Moved)
def _dashed(effect: Moved, state: State) -> Event | None:
    if effect.how != "dash":
        return None
    name, space = party_name(state, effect.player), space_name(state.layout, effect.to)
    return Event(effect.player, _("{name} dashed to {space}", name=name, space=space))

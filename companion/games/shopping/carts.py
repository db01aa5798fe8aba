"""Items going into carts, and from one cart to another."""

from companion.engine.declarations import About, Declarations, asked_player
from companion.engine.draft import Draft
from companion.errors import Refused
from companion.games.shopping.actions import AskCheckout, AskRead, AskTake, Pass, Take
from companion.games.shopping.state import CirclesHeld, CirclesLie, shop
from companion.games.shopping.wording import tokens_text
from companion.model.effects import Held
from companion.model.state import Holding, Reason, State
from companion.text.events import Event
from companion.text.language import _
from companion.text.names import party_name, space_name

declare = Declarations()

declare.reason("take", lambda layout, space: _("Took {space} from their cart", space=space))


def visit_item(draft: Draft, seat: int, space: int) -> None:
    state = shop(draft.state)
    if tokens := state.circles[space]:
        draft.do(CirclesLie(space, ()))
        draft.do(CirclesHeld(seat, tuple(sorted(state.players[seat].circles + tokens))))
    if state.deeds[space] is None:
        put_in_cart(draft, space, seat)
    else:
        draft.first(AskTake(seat, space))


def put_in_cart(draft: Draft, space: int, seat: int) -> None:
    draft.do(Held(space, Holding(seat)))
    if draft.state.layout.spaces[space].is_unread:
        draft.first(AskRead(seat, space))


@declare.event(Held)
def _went_into_cart(effect: Held, state: State) -> Event | None:
    if effect.deed is None or state.deeds[effect.space]:
        return None
    seat, space = effect.deed.owner, space_name(state.layout, effect.space)
    return Event(seat, _("{space} went into {name}'s cart", name=party_name(state, seat), space=space))


@declare.event(CirclesHeld)
def _got_token(effect: CirclesHeld, state: State) -> Event | None:
    player = shop(state).players[effect.player]
    if len(effect.circles) <= len(player.circles):
        return None
    held = _("Now holds {tokens}", tokens=tokens_text(effect.circles))
    return Event(effect.player, _("{name} got a Circle token", name=player.name), held)


@declare.question(AskRead, lambda it: _("First enter the price and savings of {space}.", space=it.space))
def is_unread(state: State, question: AskRead) -> bool:
    return state.layout.spaces[question.space].is_unread and state.deeds[question.space] is not None


@declare.question(
    AskTake, lambda it: _("{name} must first take or leave {space}.", name=it.name, space=it.space)
)
def can_be_taken(state: State, question: AskTake) -> bool:
    return state.owner(question.space) not in (None, question.player)


@declare.action(
    Take, "take", title=lambda it: _("{name} took {space}", name=it.name, space=it.space), by=asked_player
)
def take(draft: Draft, action: Take) -> None:
    question = draft.answer(AskTake)
    holder = draft.state.owner(question.space)
    assert holder is not None
    draft.spend(question.player, holder, draft.state.layout.amounts.take_fee, Reason("take", question.space))
    put_in_cart(draft, question.space, question.player)


def _pass_title(it: About[Pass]) -> str:
    if isinstance(it.state.pending, AskCheckout):
        return _("{name} kept the cart for later", name=it.name)
    return _("{name} passed", name=it.name)


@declare.action(Pass, "pass", title=_pass_title, by=asked_player)
def pass_up(draft: Draft, action: Pass) -> None:
    if not isinstance(draft.tasks[0], AskCheckout):
        draft.answer(AskTake)
    elif draft.answer(AskCheckout).final:
        raise Refused(_("This is the final checkout: buy now or not at all."))

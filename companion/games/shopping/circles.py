"""Placing Circle tokens: one on each side at the start, then one for each visit to a Circle space."""

from companion.engine import bank_only
from companion.engine.declarations import Declarations, asked_player
from companion.engine.draft import Draft
from companion.errors import Refused
from companion.games.shopping.actions import AskCircle, PlaceCircle
from companion.games.shopping.state import CirclePile, CirclesLie, shop
from companion.model.effects import Closing
from companion.model.state import LastRound, State
from companion.model.tasks import Banking
from companion.text.events import Event
from companion.text.language import _
from companion.text.lines import Line
from companion.text.names import listing, space_name
from companion.text.typed import fold
from companion.text.words import LineReader, quote

declare = Declarations()


def _side(state: State, space: int) -> int:
    return 4 * space // len(state.deeds)


def places(state: State, question: AskCircle) -> list[int]:
    """Where this token may go, its colours aside."""
    items = state.layout.find("item")
    if question.player is not None:
        return list(items)
    served = {_side(state, space) for space in items if shop(state).circles[space]}
    return [space for space in items if _side(state, space) not in served]


@declare.question(AskCircle, lambda it: _("First place the Circle token."))
def is_to_be_placed(state: State, question: AskCircle) -> bool:
    if question.player is None and state.mode == "bank":
        return False
    return shop(state).circle_pile > 0 and bool(places(state, question))


@declare.step(AskCircle)
def count_first_tokens(draft: Draft, question: AskCircle) -> None:
    """Bank only does not ask where the first tokens lie, but they are no longer face down."""
    state = draft.state
    if question.player is None and state.mode == "bank":
        sides = {_side(state, space) for space in places(state, question)}
        draft.do(CirclePile(max(0, shop(state).circle_pile - len(sides)), first_unplaced=True))


@declare.instead_of(bank_only.start_following)
def start_following(draft: Draft, question: Banking) -> None:
    """Until a token has been placed, the first ones can still be asked for."""
    if shop(draft.state).first_tokens_unplaced:
        draft.do(CirclePile(len(draft.state.layout.amounts.circles)))
    bank_only.start_following(draft, question)


def _finds_one_more(draft: Draft) -> bool:
    """Bank only takes the table's word over its own count, which released records do not share."""
    state = draft.state
    on_circle = state.layout.spaces[state.players[state.turn].position].kind == "circle"
    return isinstance(draft.tasks[0], Banking) and on_circle and not shop(state).circle_pile


def multipliers(state: State) -> list[int]:
    return sorted(set(state.layout.amounts.circles))


def check_tokens(state: State, tokens: tuple[int, ...]) -> None:
    if not set(tokens) <= set(multipliers(state)):
        kinds = listing([f"×{times}" for times in multipliers(state)])
        raise Refused(_("The Circle tokens of this box are {kinds}.", kinds=kinds or "–"))


def must_be_item(draft: Draft, space: int) -> None:
    draft.must_be_on_board(space)
    if draft.state.layout.spaces[space].kind != "item":
        raise Refused(_("{space} is not an item.", space=space_name(draft.state.layout, space)))


def _read_circle(words: LineReader, state: State) -> PlaceCircle:
    space, times = words.space(state), words.token()
    if not times:
        raise words.expected("x2 | x3")
    colours: list[str] = []
    while words.more and len(colours) < 2:
        colours.append(words.text(_("a colour")))
    return PlaceCircle(space, times, tuple(colours))


@declare.action(
    PlaceCircle,
    Line(
        "circle",
        _read_circle,
        lambda action, state: [action.space, f"x{action.times}", *map(quote, action.colours)],
    ),
    title=lambda it: _("The Circle token on {space}", space=it.space),
    event=lambda it, step: Event(
        it.seat,
        _("A ×{times} Circle token was placed", times=it.subject.times),
        space_name(step.after.layout, it.subject.space),
    ),
    by=asked_player,
)
def place(draft: Draft, action: PlaceCircle) -> None:
    if _finds_one_more(draft):
        draft.first(AskCircle(draft.state.turn))
    question, state, space = draft.question(AskCircle), draft.state, action.space
    must_be_item(draft, space)
    check_tokens(state, (action.times,))
    if len(action.colours) > 2:
        raise Refused(_("A Circle token shows two colours."))
    if action.colours and fold(state.layout.spaces[space].group) not in map(fold, action.colours):
        raise Refused(_("{space} has neither of the token's colours.", space=space_name(state.layout, space)))
    if space not in places(state, question):
        raise Refused(_("That side of the board already has its token."))
    # The set-up question stays until every side is served.
    if question.player is not None:
        draft.answer(AskCircle)
    draft.do(CirclesLie(space, tuple(sorted((*shop(state).circles[space], action.times)))))
    set_pile(draft, max(0, shop(state).circle_pile - 1))


def set_pile(draft: Draft, count: int) -> None:
    """An empty pile brings on the last round."""
    draft.do(CirclePile(count))
    if bool(count) == bool(draft.state.last_round):
        draft.do(Closing(None if count else LastRound(draft.state.turn)))


@declare.event(Closing)
def _last_token(effect: Closing, state: State) -> Event | None:
    if effect.last_round and state.last_round is None and state.mode != "bank":
        return Event(None, _("The last Circle token is out"), _("Everyone has one more turn"))
    return None

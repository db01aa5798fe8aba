"""A turn: out of jail, one die or a token card, and the space that it leads to."""

from companion.engine import anywhere, bank_only, printed, turns
from companion.engine.declarations import Declarations
from companion.engine.draft import Draft
from companion.engine.moving import advance, land_on_common, walk
from companion.engine.tallies import Tally
from companion.engine.turns import check_faces
from companion.errors import Refused
from companion.games.junior.paying import buy, charge, pay_rent
from companion.games.junior.state import junior_state
from companion.model.actions import Land, MoveTo, Roll
from companion.model.effects import Flagged, JailCards, Jailed, Moved, Rolled, TurnBegan
from companion.model.layout import Card, Layout
from companion.model.state import BANK, Reason, State
from companion.model.tasks import AskAnywhere, AskRoll, EndTurn
from companion.text.events import Event
from companion.text.language import _

declare = Declarations()

ONE_DIE = tuple(Roll(face) for face in range(1, 7))


def token_spaces(state: State, seat: int) -> list[int]:
    """Where a token card may lead: the spaces for sale or, with none left, the other players'."""
    spaces = state.layout.find("attraction")
    unowned = [space for space in spaces if state.owner(space) is None]
    return unowned or [space for space in spaces if state.owner(space) != seat]


def free_spaces(layout: Layout, card: Card) -> list[int]:
    """Where a free-space card of the deck may lead: to its colours, or to the space that it names."""
    spaces = layout.find("attraction")
    if card.colours:
        return [space for space in spaces if layout.spaces[space].group in card.colours]
    return [space for space in spaces if space == card.amount]


def _holds_token_card(state: State, seat: int) -> bool:
    return junior_state(state).players[seat].token_card and bool(token_spaces(state, seat))


@declare.instead_of(bank_only.follows_rolls)
def is_to_roll(state: State, question: AskRoll) -> bool:
    seat = question.player
    is_held_up = state.players[seat].jailed or _holds_token_card(state, seat)
    return bank_only.follows_rolls(state, question) and not is_held_up


@declare.instead_of(bank_only.skip_roll)
def before_the_roll(draft: Draft, question: AskRoll) -> None:
    if not bank_only.follows_rolls(draft.state, question):
        bank_only.skip_roll(draft, question)
        return
    # The roll stays behind the token card's question, for when that card or its player is taken away.
    draft.first(AskAnywhere(question.player), question)
    leave_jail(draft, question.player)


def leave_jail(draft: Draft, seat: int) -> None:
    player = draft.state.players[seat]
    if not player.jailed:
        return
    if player.jail_cards:
        draft.do(JailCards(seat, player.jail_cards - 1))
    else:
        charge(draft, seat, BANK, draft.state.layout.amounts.fine, Reason("fine"))
    if not draft.state.winners:
        draft.do(Jailed(seat, False))


@declare.instead_of(turns.roll)
def roll(draft: Draft, action: Roll) -> None:
    seat = draft.answer(AskRoll).player
    if action.second or action.speed or action.said is not None:
        raise Refused(_("This game has one die."))
    check_faces(action.first)
    draft.first(EndTurn())
    draft.do(Rolled(seat, (action.first, 0)))
    walk(draft, seat, action.first)


def land(draft: Draft, seat: int, space: int) -> None:
    owner = draft.state.owner(space)
    printed.offer(draft, seat, space)
    if draft.state.layout.spaces[space].kind != "attraction":
        land_on_common(draft, seat, space)
    elif owner is None:
        buy(draft, seat, space)
    elif owner != seat:
        pay_rent(draft, seat, space, owner)


@declare.instead_of(anywhere.is_free_to_go)
def is_to_choose(state: State, question: AskAnywhere) -> bool:
    seat, player = question.player, state.players[question.player]
    return state.mode != "bank" and not (player.away or player.jailed) and _holds_token_card(state, seat)


def _use_token_card(draft: Draft, seat: int, space: int) -> None:
    draft.must_be_holdable(space)
    spaces = token_spaces(draft.state, seat)
    if space not in spaces:
        all_sold = draft.state.owner(spaces[0]) is not None
        raise Refused(
            _("Choose another player's space.") if all_sold else _("Choose a space that nobody owns.")
        )
    draft.do(Flagged(seat, "token_card", False))


@declare.instead_of(anywhere.move_to)
def move_to(draft: Draft, action: MoveTo) -> None:
    seat = draft.answer(AskAnywhere).player
    _use_token_card(draft, seat, action.space)
    draft.tasks[draft.tasks.index(AskRoll(seat))] = EndTurn()
    printed.offer(draft, seat, action.space)
    buy(draft, seat, advance(draft, seat, action.space, "roll"))


@declare.instead_of(bank_only.land)
def come_to(draft: Draft, action: Land) -> None:
    """Bank only: a landing starts the player's turn, with the fine and the token card."""
    seat = action.player
    bank_only.must_be_banking(draft, seat)
    leave_jail(draft, seat)
    if draft.state.winners:
        return
    if _holds_token_card(draft.state, seat):
        _use_token_card(draft, seat, action.space)
        draft.do(TurnBegan(seat))
        draft.do(Moved(seat, action.space, "placed"))
        buy(draft, seat, action.space)
    else:
        bank_only.land(draft, action)


declare.flag(
    "token-card",
    lambda it: _("{name} has their piece card", name=it.name),
    lambda it: _("{name} has no piece card", name=it.name),
)
declare.tally(Tally("token-card", "player", lambda state, seat: _("A piece card"), icon="cards"))


@declare.event(Flagged)
def _got_token_card(effect: Flagged, state: State) -> Event | None:
    if effect.flag != "token_card" or not effect.value:
        return None
    title = _("{name} has their piece card", name=state.players[effect.player].name)
    return Event(effect.player, title, _("They use it instead of their next roll"))


@declare.event(JailCards)
def _used_jail_card(effect: JailCards, state: State) -> Event | None:
    player = state.players[effect.player]
    if player.jailed and state.turn == effect.player and effect.count == player.jail_cards - 1:
        return Event(effect.player, _("{name}'s jail card", name=player.name))
    return None

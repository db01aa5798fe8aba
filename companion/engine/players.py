"""The players change: a new name or piece, a latecomer, new seats, away and back."""

from companion.engine.checks import check_names, check_new_names
from companion.engine.declarations import About, Declarations
from companion.engine.draft import Draft
from companion.engine.lookup import titled_event
from companion.engine.tallies import Tally
from companion.errors import BadInput, Refused
from companion.model.actions import Join, Set, SetName, SetPiece, SetSeats
from companion.model.effects import Flagged, Joined, Named, Seated
from companion.model.limits import MOST_PLAYERS_EVER
from companion.model.state import BANK, PIECES, Reason
from companion.model.tasks import EndGame
from companion.text.events import Event
from companion.text.language import _
from companion.text.lines import Line
from companion.text.names import listing
from companion.text.words import party_word

declare = Declarations()


def _check_names(names: list[str], new: str) -> None:
    try:
        check_new_names([new])
        check_names(tuple(names), MOST_PLAYERS_EVER)
    except BadInput as fault:
        raise Refused(str(fault)) from None


@declare.action(
    SetName,
    "set name PLAYER NAME",
    title=lambda it: _("{old} is now {name}", old=it.name, name=it.subject.name),
    event=titled_event,
    aside=True,
)
def rename(draft: Draft, action: SetName) -> None:
    draft.must_be_playing(action.player)
    names = [player.name for player in draft.state.players]
    names[action.player] = action.name
    _check_names(names, action.name)
    draft.do(Named(action.player, action.name, draft.state.players[action.player].look))


@declare.action(
    SetPiece,
    f"set piece PLAYER {'|'.join(PIECES)}",
    title=lambda it: _("{name}'s new piece", name=it.name),
    aside=True,
)
def change_piece(draft: Draft, action: SetPiece) -> None:
    """Whoever has that piece gets this player's in return."""
    draft.must_be_playing(action.player)
    if action.piece not in PIECES:
        raise Refused(_("There is no such piece."))
    players, look = draft.state.players, PIECES.index(action.piece)
    for seat, player in enumerate(players):
        if player.look == look:
            draft.do(Named(seat, player.name, players[action.player].look))
    draft.do(Named(action.player, players[action.player].name, look))


def _joined(it: About[Join]) -> str:
    return _("{name} joined the game", name=it.subject.name)


@declare.action(
    Join,
    "join NAME",
    title=_joined,
    event=lambda it, step: Event(len(it.state.players), _joined(it)),
    aside=True,
)
def join(draft: Draft, action: Join) -> None:
    state, seat = draft.state, len(draft.state.players)
    if len(state.seats) >= state.layout.most_players:
        raise Refused(_("No more players can join."))
    if seat >= MOST_PLAYERS_EVER:
        most = MOST_PLAYERS_EVER
        raise Refused(_("A game has room for {most} players in all, counting those who are out.", most=most))
    if state.last_round or EndGame() in state.tasks:
        raise Refused(_("Nobody can join in the last round."))
    _check_names([*(player.name for player in state.players), action.name], action.name)
    draft.do(Joined(action.name, state.spare_look))
    draft.pay(BANK, seat, draft.game.start_cash(draft.state), Reason("start"))


def _new_order(it: About[SetSeats]) -> str:
    names = listing([it.state.players[seat].name for seat in it.subject.order])
    return _("Turn order: {names}", names=names)


@declare.action(
    SetSeats,
    Line(
        "set seats",
        lambda words, state: SetSeats(words.several(lambda: words.player(state))),
        lambda action, state: [", ".join(party_word(state, s) for s in action.order)],
    ),
    title=_new_order,
    aside=True,
)
def change_seats(draft: Draft, action: SetSeats) -> None:
    state, order = draft.state, list(action.order)
    if sorted(order) != sorted(state.seats):
        raise Refused(_("Name everyone who is still in the game, once each."))
    # Whoever is out stays before their old neighbour: the turn, or the last round, may hang on them.
    for seat in state.gone:
        order.insert(order.index(state.opponents(seat)[0]), seat)
    draft.do(Seated(tuple(order)))


def _away_text(it: About[Set]) -> str:
    return _("{name} is away", name=it.name) if it.subject.value else _("{name} is back", name=it.name)


@declare.setting("away", "PLAYER YES-OR-NO", _away_text)
def set_away(draft: Draft, action: Set) -> None:
    state, seat = draft.state, action.of
    draft.must_be_playing(seat)
    if action.value and all(state.players[other].away for other in state.opponents(seat)):
        raise Refused(_("At least one player must keep playing."))
    draft.do(Flagged(seat, "away", bool(action.value)))


declare.tally(
    Tally("away", "player", icon="user", brief=lambda state, was, now: _("away") if now else _("in the game"))
)

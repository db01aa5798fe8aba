"""The bank's last pieces: whether anyone else wants them, and their auction."""

from functools import partial

from companion import engine
from companion.games.property.actions import AuctionPiece, Piece
from companion.games.property.building import UNLIMITED_BUILDINGS, in_bank, sites
from companion.games.property.shortage import rivals
from companion.model.actions import Play
from companion.model.state import State
from companion.present.forms import choice_form, confirm, offer
from companion.present.prompt import Choice, Prompt, View, Words
from companion.present.screens import Gauge
from companion.text.language import _
from companion.text.names import listing, noun

_ICONS: dict[Piece, str] = {"house": "house", "hotel": "building"}


def _stock(state: State, piece: Piece) -> str:
    return noun(state.layout, piece, max(0, in_bank(state, piece))).counted


def _stock_text(state: State, piece: Piece) -> str:
    if UNLIMITED_BUILDINGS in state.options:
        return ""
    return _("The bank has {pieces}", pieces=_stock(state, piece))


def stock_gauges(state: State) -> list[Gauge]:
    if UNLIMITED_BUILDINGS in state.options:
        return []
    return [Gauge(icon, _stock(state, piece)) for piece, icon in _ICONS.items()]


def building_order(view: View, seat: int, choice: Choice, order: Play) -> Choice:
    """A purchase of pieces, which first asks the table if it would leave too few for the others."""
    if choice.refusal:
        return choice
    state, after = view.state, engine.perform(view.state, order).state
    for piece in _ICONS:
        taken = in_bank(state, piece) - in_bank(after, piece)
        if taken > 0 and (others := rivals(state, seat, piece, taken)):
            asking = partial(_anyone_else, order=choice, piece=piece, others=others)
            return choice._replace(action=None, after="stay", repeats=False, opens=asking)
    return choice


def _anyone_else(view: View, order: Choice, piece: Piece, others: list[int]) -> Prompt:
    state, words = view.state, noun(view.state.layout, piece)
    names = listing([state.players[seat].name for seat in others])
    lines = [
        _("{names} could also build, and there are too few for all.", names=names),
        _("If anyone else wants them, they are auctioned one at a time."),
    ]
    label = _("Yes: auction {piece}", piece=words.one)
    auction = offer(view, f"auction-{piece}", label, AuctionPiece(piece), icon="gavel")
    build = Choice("nobody-else", _("No: build"), order.action, "question", weight="primary", icon="hammer")
    return Prompt(
        _("Does anyone else want {pieces}?", pieces=words.many),
        _stock_text(state, piece),
        icon=_ICONS[piece],
        parts=[Words(lines)],
        answers=[[auction], [build]],
        chosen=frozenset(others),
        modal=True,
        lasts="step",
    )


def auction_a_piece(view: View) -> Prompt | None:
    state, choices = view.state, []
    for piece in _ICONS:
        label = _("Auction {piece}", piece=noun(state.layout, piece).one)
        choice = offer(view, f"auction-{piece}", label, AuctionPiece(piece), note=_stock_text(state, piece))
        wanted = sum(len(sites(state, seat, piece)) for seat in state.seats)
        if not choice.refusal and in_bank(state, piece) >= wanted:
            choice = choice._replace(action=None, after="back", opens=partial(_no_shortage, piece=piece))
        choices.append(choice)
    title = Prompt(_("Auction a building"), _("When several players want the last ones"), icon="gavel")
    return choice_form(title, choices)(view)


def _no_shortage(view: View, piece: Piece) -> Prompt:
    line = _("There are enough for everyone to buy at the normal price. An auction could sell one for less.")
    anyway = offer(view, "anyway", _("Auction it anyway"), AuctionPiece(piece), "danger", "gavel")
    title = Prompt(_("The bank has enough"), _stock_text(view.state, piece), icon="warning")
    return confirm(title, [line], anyway)

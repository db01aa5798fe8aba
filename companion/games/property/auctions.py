"""Buying a deed, and auctions of deeds and of the bank's last pieces."""

from companion.engine.declarations import Declarations, asked_player, named_player
from companion.engine.draft import Draft, refuse_if
from companion.engine.lookup import titled_event
from companion.engine.payments import check_amount
from companion.errors import Refused
from companion.games.property.actions import AskBuy, Auction, AuctionPiece, Bid, Buy, Decline, Piece, Sold
from companion.games.property.building import building_fault, in_bank, next_count, sites
from companion.games.property.debts import charge
from companion.games.property.shortage import MOST_AT_ONCE, rivals
from companion.games.property.state import Deed
from companion.model.effects import Held
from companion.model.history import Step
from companion.model.state import BANK, Reason, State
from companion.text.language import _
from companion.text.names import money, noun, space_name

declare = Declarations()

NO_AUCTIONS = declare.house_rule(
    "no-auctions",
    lambda layout: (_("No auctions"), _("A deed that is not bought stays with the bank.")),
    place=3,
)
declare.reason("auction", lambda layout, space: _("Won {space} at auction", space=space))
declare.reason(
    "building-auction",
    lambda layout, space, count: _("Won a building for {space} at auction", space=space),
    figures=1,
)


def _unsold(state: State, space: int) -> bool:
    return state.deeds[space] is None and state.layout.spaces[space].is_deed


@declare.question(
    AskBuy, lambda it: _("{name} must first decide whether to buy {space}.", name=it.name, space=it.space)
)
def is_for_sale(state: State, question: AskBuy) -> bool:
    return _unsold(state, question.space)


@declare.question(Auction, lambda it: _("The auction must end first."))
def is_open(state: State, auction: Auction) -> bool:
    return _unsold(state, auction.lot) if isinstance(auction.lot, int) else in_bank(state, auction.lot) > 0


@declare.action(
    Buy, "buy", title=lambda it: _("{name} bought {space}", name=it.name, space=it.space), by=asked_player
)
def buy(draft: Draft, action: Buy) -> None:
    offer = draft.answer(AskBuy)
    price = draft.state.layout.spaces[offer.space].price or 0
    draft.spend(offer.player, BANK, price, Reason("purchase", offer.space))
    draft.do(Held(offer.space, Deed(offer.player)))


@declare.action(
    Decline,
    "decline",
    title=lambda it: _("{name} did not buy {space}", name=it.name, space=it.space),
    by=asked_player,
)
def decline(draft: Draft, action: Decline) -> None:
    put_up_for_auction(draft, [draft.answer(AskBuy).space])


def put_up_for_auction(draft: Draft, spaces: list[int]) -> None:
    if NO_AUCTIONS not in draft.state.options:
        draft.first(*map(Auction, spaces))


def _is_in_a_shortage(state: State, seat: int, action: AuctionPiece) -> bool:
    return bool(sites(state, seat, action.piece) and rivals(state, seat, action.piece, MOST_AT_ONCE))


@declare.action(
    AuctionPiece,
    "auction house|hotel",
    title=lambda it: _("A building went to auction"),
    by=_is_in_a_shortage,
)
def auction_piece(draft: Draft, action: AuctionPiece) -> None:
    state, words = draft.state, noun(draft.state.layout, action.piece)
    draft.must_be_free_to_spend()
    if in_bank(state, action.piece) < 1:
        raise Refused(_("The bank has no {pieces} left.", pieces=words.many))
    if not any(sites(state, seat, action.piece) for seat in state.seats):
        raise Refused(_("Nobody can build {piece} right now.", piece=words.one))
    draft.first(Auction(action.piece))


@declare.action(
    Bid,
    "bid PLAYER NUMBER",
    title=lambda it: _("{name} bid {amount}", name=it.name, amount=it.money(it.subject.amount)),
    event=titled_event,
    by=named_player,
    answer=True,
    aside=True,
)
def bid(draft: Draft, action: Bid) -> None:
    auction, state = draft.answer(Auction), draft.state
    draft.must_be_playing(action.player)
    if action.amount <= auction.bid:
        raise Refused(_("A bid must be above {amount}.", amount=money(state.layout, auction.bid)))
    check_amount(action.amount)
    draft.must_afford(action.player, action.amount)
    if not isinstance(auction.lot, int) and not sites(state, action.player, auction.lot):
        name, piece = state.players[action.player].name, noun(state.layout, auction.lot).one
        raise Refused(_("{name} has nowhere to build {piece}.", name=name, piece=piece))
    draft.first(Auction(auction.lot, action.player, action.amount))


@declare.step_title(Sold)
def _won_auction(step: Step) -> str | None:
    sale = next((effect for effect in step.effects if isinstance(effect, Held)), None)
    if sale and sale.deed and isinstance(step.before.pending, Auction):
        return _("{name}'s win at auction", name=step.before.players[sale.deed.owner].name)
    return None


@declare.action(Sold, "sold [SPACE]", title=lambda it: _("The auction ended with no sale"), answer=True)
def sold(draft: Draft, action: Sold) -> None:
    auction = draft.answer(Auction)
    if action.space is not None:
        draft.must_be_on_board(action.space)
    if auction.bidder is None:
        return
    if not isinstance(auction.lot, int):
        _place_piece(draft, auction.lot, auction.bidder, auction.bid, action.space)
    elif action.space not in (None, auction.lot):
        raise Refused(_("This auction is for {space}.", space=space_name(draft.state.layout, auction.lot)))
    else:
        # The last bidder must buy, even if a claim or a correction has since taken the cash.
        charge(draft, auction.bidder, BANK, auction.bid, Reason("auction", auction.lot))
        draft.do(Held(auction.lot, Deed(auction.bidder)))


def _place_piece(draft: Draft, piece: Piece, seat: int, price: int, space: int | None) -> None:
    state = draft.state
    places = sites(state, seat, piece)
    if not places:
        # The bidder has since mortgaged or sold their only place, so there is no sale.
        return
    name, words = state.players[seat].name, noun(state.layout, piece)
    if space is None and len(places) > 1:
        raise Refused(_("Say where {name} puts {piece}.", name=name, piece=words.one))
    space = places[0] if space is None else space
    if space not in places:
        if state.owner(space) == seat:
            refuse_if(building_fault(state, space))
        where = space_name(state.layout, space)
        raise Refused(_("{name} cannot put {piece} on {space}.", name=name, piece=words.one, space=where))
    count = next_count(state, space)
    charge(draft, seat, BANK, price, Reason("building-auction", space, (count,)))
    draft.do(Held(space, Deed(seat, count)))

"""Buy it, or auction it. People bid aloud, so the banker enters only the winner and the price."""

from functools import partial

from companion.games.property.actions import AskBuy, Auction, Bid, Buy, Decline, Sold
from companion.games.property.advice.rents import deed_outlook
from companion.games.property.auctions import NO_AUCTIONS
from companion.games.property.building import sites
from companion.games.property.prompts.naming import name_offer
from companion.games.property.rent import held_with
from companion.model.actions import together
from companion.model.state import State
from companion.present.advice import on_request
from companion.present.deed_card import deed
from companion.present.forms import decline, offer, pick, space_form
from companion.present.prompt import Amount, Choice, Grid, Part, Players, Prompt, Tone, View, footnote
from companion.present.questions import heading
from companion.present.screens import Question, Wording
from companion.text.language import _
from companion.text.names import capital, money, noun, space_name


def for_sale(state: State, space: int) -> str:
    return _("For sale, {price}", price=money(state.layout, state.layout.spaces[space].price or 0))


def _buy_wording(state: State, question: AskBuy) -> Wording:
    rule = [
        _("If nobody owns a deed, buy it at its price or auction it."),
        _("A full colour set doubles the rent, and lets you build."),
    ]
    hints = {"buy": _("Tap once to pay. If you tap the wrong thing, tap Undo.")}
    title = _("{name}, will you buy?", name=state.players[question.player].name)
    return Wording(title, _("Nobody owns it yet"), rule, hints)


def _buy(view: View, question: AskBuy) -> Prompt:
    state, layout, seat, space = view.state, view.state.layout, question.player, question.space
    price = layout.spaces[space].price or 0
    buy = offer(view, "buy", _("Buy for {price}", price=money(layout, price)), Buy(), "primary")
    if NO_AUCTIONS in state.options:
        no = decline(view, "decline", _("Leave it"), Decline())
    else:
        no = decline(view, "decline", _("Auction it"), Decline(), "gavel")
    left = money(layout, state.players[seat].cash - price)
    tone: Tone
    if buy.refusal:
        note, tone = _("Not enough cash. Tap a deed to mortgage it."), "bad"
    elif held_with(state, space, seat) + 1 == len(layout.groups[space]):
        note, tone = _("Completes the set. You will have {cash} left.", cash=left), "good"
    else:
        note, tone = _("You will have {cash} left.", cash=left), "plain"
    asking = on_request(view, lambda view: deed_outlook(view.state, space, buyer=seat))
    return heading(state)._replace(
        parts=[*name_offer(view, space), deed(state, space)],
        answers=[[buy], [no, *asking]],
        note=note,
        tone=tone,
        marks=frozenset({space}),
    )


def _auction_wording(state: State, auction: Auction) -> Wording:
    layout, lot = state.layout, auction.lot
    name = space_name(layout, lot) if isinstance(lot, int) else capital(noun(layout, lot).bare)
    if auction.bidder is not None:
        detail = _(
            "{name} bid {amount}", name=state.players[auction.bidder].name, amount=money(layout, auction.bid)
        )
    elif isinstance(lot, int):
        detail = _("Anyone may bid. Its price is {price}", price=money(layout, layout.spaces[lot].price or 0))
    else:
        detail = _("Anyone may bid")
    rule = [
        _("Anyone may bid up to the cash they have, even the player who did not buy it."),
        _("The highest bidder must buy. With no bids, the bank keeps it."),
    ]
    hints = {"auction": _("Bid aloud. Then tap the winner and type the price.")}
    return Wording(_("Auction: {lot}", lot=name), detail, rule, hints)


def _auction(view: View, opened: Auction, winner: int | None = None) -> Prompt | None:
    state, auction = view.state, view.state.pending
    if not isinstance(auction, Auction) or auction.lot != opened.lot:
        return None
    prompt = heading(state)._replace(
        icon="gavel",
        marks=frozenset({auction.lot} if isinstance(auction.lot, int) else ()),
        # A phone's bid does not wipe what is being entered.
        lasts="question" if view.amount is None and winner is None else "game",
    )
    if view.seat is not None:
        return _bidding(view, view.seat, auction, prompt) if view.seat in state.seats else prompt
    winner = auction.bidder if winner is None else winner
    price = auction.bid if view.amount is None else view.amount
    if winner is None or not price:
        why = _("Tap the winner, then type the price.")
        sale = Choice("sold", why, weight="primary", refusal=why)
        bid = Choice("bid", _("Bid, not sold yet"), refusal=why)
    else:
        sale = _sale(view, auction, winner, price)
        bid = offer(view, "bid", _("Bid, not sold yet"), Bid(winner, price))
    unsold = offer(view, "no-sale", _("No bids"), Sold())
    if auction.bidder is not None:
        unsold = unsold._replace(refusal=_("The highest bidder must buy. Undo takes a bid back."))
    picks = {s: pick(state, s, partial(_auction, opened=opened, winner=s), s == winner) for s in state.seats}
    return prompt._replace(
        parts=[Players(picks)],
        form=Amount(price, money(state.layout, price)),
        answers=[[sale], [bid, unsold]],
        chosen=frozenset(() if winner is None else {winner}),
        on_player=picks.get,
    )


def _sale(view: View, auction: Auction, winner: int, price: int) -> Choice:
    state, name = view.state, view.state.players[winner].name
    bids = () if (winner, price) == (auction.bidder, auction.bid) else (Bid(winner, price),)
    label = _("Sold to {name} for {price}", name=name, price=money(state.layout, price))
    places = [] if isinstance(auction.lot, int) else sites(state, winner, auction.lot)
    sold = offer(view, "sold", label, together(*bids, Sold(places[0] if places[1:] else None)), "primary")
    if len(places) < 2:
        return sold
    where = Prompt(_("{name}, where does it go?", name=name), seat=winner)
    form = space_form(where, lambda view, space: offer(view, "", "", together(*bids, Sold(space))), places)
    return sold._replace(action=None, opens=form)


def _bidding(view: View, seat: int, auction: Auction, prompt: Prompt) -> Prompt:
    """Phones bid live."""

    def bid(name: str, amount: int) -> Choice:
        label = _("Bid {amount}", amount=money(layout, amount))
        return offer(view, name, label, Bid(seat, amount), "primary")

    layout, typed = view.state.layout, view.amount or 0
    notes = sorted(layout.amounts.notes)
    steps = notes[:6:2] if len(notes) > 4 else notes[:3]
    raises = [bid(f"raise-{more}", auction.bid + more) for more in steps]
    hint = _("The banker closes the auction.")
    if auction.bidder == seat:
        # A slow second tap must not outbid the leader.
        hint = _("Yours is the highest bid.")
        raises = [choice._replace(refusal=hint) for choice in raises]
    parts: list[Part] = [Grid(raises, len(raises)), footnote(hint)]
    parts += [deed(view.state, auction.lot)] if isinstance(auction.lot, int) else []
    return prompt._replace(
        parts=parts, form=Amount(typed, money(layout, typed)), answers=[[bid("bid", typed)]]
    )


QUESTIONS: dict[type, Question] = {
    AskBuy: Question(_buy_wording, _buy, lambda state, question: (for_sale(state, question.space), "good")),
    Auction: Question(_auction_wording, _auction, phones="all"),
}

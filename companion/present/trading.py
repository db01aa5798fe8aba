"""A trade: tap what changes hands, and see every side before they agree."""

from functools import partial

from companion import engine
from companion.advice.trades import weigh_trade
from companion.engine.draft import game_of
from companion.model.actions import Settle, Side, Single, Trade
from companion.model.state import State
from companion.present.advice import on_request
from companion.present.fairness import fair_offer
from companion.present.forms import at_space, dimmed, number_form, pick
from companion.present.prompt import (
    Amount,
    Ask,
    Choice,
    Grid,
    Item,
    Part,
    Players,
    Prompt,
    View,
    Weight,
    caption,
    footnote,
)
from companion.present.screens import screens_of
from companion.present.terms import Route, Terms, route_of
from companion.text.events import side_text
from companion.text.language import _, ngettext
from companion.text.names import money, short_name, space_name

# What deeds are often sold for, in halves of their printed price.
_USUAL_PRICES = (2, 3, 4, 6)


def has_trades(state: State) -> bool:
    return len(state.seats) > 1 and Trade in game_of(state.layout).declared.handlers


def trade_choice(seat: int, space: int | None = None, icon: str = "arrows-left-right") -> Choice:
    return Choice("trade", _("Trade"), opens=partial(trade, seat=seat, space=space), icon=icon)


def trade(view: View, seat: int, space: int | None = None) -> Prompt:
    state, others = view.state, view.state.opponents(seat)
    terms = Terms((Side(seat, spaces=() if space is None else (space,)),))
    if len(others) == 1:
        terms = terms.with_partner(others[0])
    elif state.turn in others and state.mode != "bank":
        # Most trades are made by whoever is playing.
        terms = terms.with_partner(state.turn)._replace(is_guess=True)
    return _trade(view, terms)


def _ask(terms: Terms) -> Ask:
    return partial(_trade, terms=terms)


def _trade(view: View, terms: Terms) -> Prompt:
    state = view.state
    terms = terms.held(state)
    payer, awaits_buyer = terms.typing_for, terms.awaits_buyer
    # A phone asks for each side's cash in a form of its own.
    if view.amount is not None and view.seat is None:
        terms = terms.typed(view.amount)
    agree, players = _agree(view, terms), terms.players
    others = {
        seat: pick(state, seat, _ask(_picked(terms, seat)), seat in players)._replace(clears=True)
        for seat in state.opponents(players[0])
    }
    # What grows or comes and goes stands beneath what is tapped most.
    parts: list[Part] = [Players(others)] if len(others) > 1 else []
    parts += [
        *_prices(view, terms),
        *_sides(view, terms, None if awaits_buyer else payer),
        *_riders(state, terms),
    ]
    marks = frozenset(space for side in terms.sides for space in side.spaces)
    if not marks and view.seat is None and any(state.deeds):
        parts.append(footnote(_("To add something that a player owns, tap its space.")))
    if notes := screens_of(state.layout).trade_notes(state, sorted(marks)):
        parts.append(footnote(*notes))
    if not agree.refusal and (asking := on_request(view, partial(_advice, terms=terms))):
        parts.append(Grid(asking, 1, "small"))
    answers = [agree]
    if len(others) > 1 or _more_choices(view, terms):
        # The typed amount is put into the terms, so that it stays with its payer whoever joins or leaves.
        more = Choice("more", _("More…"), becomes=_ask(terms), clears=True, opens=partial(_more, terms=terms))
        answers.insert(0, dimmed(more._replace(weight="quiet"), None if players[1:] else agree.refusal))
    return Prompt(
        _("Trade"),
        _hint(view, terms),
        icon="arrows-left-right",
        parts=parts,
        form=Amount(terms.price if awaits_buyer else terms.side(payer).cash) if view.seat is None else None,
        answers=[_settling(view, terms, agree), answers],
        note=(agree.refusal or "") if (marks or terms.riders) and not _lacks_partner(terms) else "",
        tone="bad",
        marks=marks,
        chosen=frozenset(players),
        on_space=lambda space: at_space(view, space, _toggle(state, terms, space)),
        on_player=others.get,
        modal=True,
        lasts="game",
    )


def _lacks_partner(terms: Terms) -> bool:
    """Nothing is given away to a player who was only guessed."""
    return len(terms.players) == 1 or (terms.is_guess and terms.partner_is_idle and not terms.sides[1].cash)


def _hint(view: View, terms: Terms) -> str:
    if len(terms.players) == 1:
        return _("With whom?")
    if len(terms.players) > 2:
        return _("Check who gets what")
    return _("Tap what changes hands") if view.seat is None else ""


def _agree(view: View, terms: Terms) -> Choice:
    label = _("Make the trade") if view.seat is None else _("Send the offer")
    if _lacks_partner(terms):
        return Choice("agree", label, weight="primary", refusal=_("Choose the other player first."))
    paying = [side for side in terms.sides if side.cash]
    if view.seat is None and len(paying) == 1:
        name, amount = short_name(view.state, paying[0].player), money(view.state.layout, paying[0].cash)
        label = _("Trade: {name} pays {amount}", name=name, amount=amount)
    return fair_offer(view, "agree", label, terms.play(), "primary")


def _settling(view: View, terms: Terms, agree: Choice) -> list[Choice]:
    """A trade with the creditor may be meant to make them even."""
    state = view.state
    if not state.debts or (debt := state.debts[0]).creditor < 0:
        return []
    even = Choice("agree-even", _("Trade and clear the debt"), weight="quiet")
    if agree.refusal:
        return [dimmed(even, agree.refusal)]
    # A trade that pays this debt must not drop the next.
    is_left = engine.perform(state, terms.play()).state.debts[:1] == (debt,)
    if not is_left or not {debt.player, debt.creditor} <= set(terms.players):
        return [dimmed(even, _("After this trade, these players owe each other nothing."))]
    return [fair_offer(view, even.name, even.label, terms.play(Settle(0)), "chosen")]


def _advice(view: View, terms: Terms) -> list[str]:
    parties = [" ".join(told) for told in weigh_trade(view.state, terms.trade) if told]
    return parties or [_("It changes nobody's cash or chances.")]


def _sides(view: View, terms: Terms, payer: Route | None) -> list[Item]:
    def card(side: Side) -> Item:
        tools = _tools(view, terms, side, payer)
        return Item(_side_text(view.state, terms, side), side.player, choices=tools, is_side=True)

    price = _("The buyer pays {amount}", amount=money(view.state.layout, terms.price))
    return [*map(card, terms.sides), *[Item(price, is_side=True)] * bool(terms.price)]


def _side_text(state: State, terms: Terms, side: Side) -> str:
    text = side_text(state, side)
    if len(terms.players) < 3 or side.to is None or side.is_empty:
        return text
    return f"{text} → {short_name(state, side.to)}"


def _picked(terms: Terms, seat: int) -> Terms:
    """A tap on a player: they take an idle partner's place, or join in, or drop out again."""
    if seat in terms.players:
        return terms.without(seat) if len(terms.players) > 2 else terms._replace(is_guess=False)
    return terms.with_partner(seat) if terms.partner_is_idle else terms.joined_by(seat)


def _toggle(state: State, terms: Terms, space: int) -> Choice:
    owner = state.owner(space)
    if owner is None:
        return Choice("", "", refusal=_("Nobody owns {space}.", space=space_name(state.layout, space)))
    return Choice("", "", becomes=_ask(terms.tapped(owner, space)), clears=True)


def _tools(view: View, terms: Terms, side: Side, payer: Route | None) -> list[Choice]:
    state, route, held = view.state, route_of(side), view.state.players[side.player].jail_cards
    is_first = side == next(other for other in terms.sides if other.player == side.player)
    key = f"{side.player}" if is_first else f"{side.player}-{side.to}"
    label = money(state.layout, side.cash) if side.cash else _("Add cash")
    cash = Choice(f"cash-{key}", label, weight="quiet", icon="money")
    if view.seat is None:
        weight: Weight = "chosen" if route == payer else "quiet"
        tools = [cash._replace(becomes=_ask(terms._replace(payer=route)), clears=True, weight=weight)]
    else:
        title = Prompt(
            _("How much does {name} give?", name=state.players[side.player].name), seat=side.player
        )
        form = number_form(
            title, lambda view, n: Choice("", "", becomes=_ask(terms.changed(route, cash=n))), side.cash
        )
        tools = [cash._replace(opens=form)]
    if held:
        label = ngettext("{n} jail card", "{n} jail cards", side.jail_cards)
        more = terms.changed(route, jail_cards=(side.jail_cards + 1) % (held + 1))
        tools.append(
            Choice(f"cards-{key}", label, becomes=_ask(more), weight="quiet", icon="key", repeats=True)
        )
    if side.to is not None and (turned := terms.redirected(side)):
        label = _("To {name}", name=short_name(state, side.to))
        tools.append(
            Choice(f"to-{key}", label, becomes=_ask(turned), weight="quiet", icon="arrows-clockwise")
        )
    return tools


def _prices(view: View, terms: Terms) -> list[Part]:
    """Deeds for cash, in one tap. They come and go only with a deed or a player, so nothing moves."""
    if len(terms.sides) != 2:
        return []
    buyer, seller = sorted(terms.sides, key=lambda side: bool(side.spaces))
    price = sum(view.state.layout.spaces[space].price or 0 for space in seller.spaces)
    if not price or buyer.spaces:
        return []
    chips = [
        Choice(
            f"price-{n}",
            money(view.state.layout, n),
            becomes=_ask(terms.changed(route_of(buyer), cash=n)),
            clears=True,
            weight="chosen" if n == buyer.cash else "quiet",
        )
        for n in dict.fromkeys(price * halves // 2 for halves in _USUAL_PRICES)
    ]
    return [Grid(chips, len(chips), "small")]


def _riders(state: State, terms: Terms) -> list[Part]:
    items: list[Part] = []
    for place, rider in enumerate(terms.riders):
        rest = terms._replace(riders=terms.riders[:place] + terms.riders[place + 1 :])
        drop = Choice(f"drop-{place}", _("Remove"), becomes=_ask(rest), weight="quiet")
        items.append(Item(" ".join(engine.deal_lines(state, rider)), choices=[drop]))
    return items


def _more_choices(view: View, terms: Terms) -> list[Choice]:
    def attach(rider: Single) -> Choice:
        return Choice("", "", after="back", becomes=_ask(terms._replace(riders=(*terms.riders, rider))))

    return screens_of(view.state.layout).riders(view, terms.players, attach)


def _more(view: View, terms: Terms) -> Prompt:
    state, parts = view.state, list[Part]()
    if riders := _more_choices(view, terms):
        parts.append(Grid(riders, 2))
    settled = terms._replace(is_guess=False)
    joining = {
        seat: pick(state, seat, _ask(settled.joined_by(seat)), False)._replace(after="back")
        for seat in state.seats
        if seat not in terms.players
    }
    if joining:
        parts += [caption(_("Add a player to the trade")), Players(joining)]
    if len(terms.players) > 2:
        leaving = {
            s: pick(state, s, _ask(terms.without(s)), False)._replace(after="back") for s in terms.players[1:]
        }
        parts += [caption(_("Take a player out")), Players(leaving)]
    return Prompt(_("Add to the trade"), icon="plus", parts=parts, modal=True, lasts="game")

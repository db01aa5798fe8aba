"""Trades among two players or more, for the games that allow them."""

from companion.engine.declarations import About, Declarations
from companion.engine.draft import Draft
from companion.engine.payments import check_amount, check_two_players, give_jail_cards
from companion.errors import Refused
from companion.model.actions import Side, Trade
from companion.model.history import Step
from companion.model.state import Reason, State
from companion.text.events import Event, paid_with_deeds, side_text
from companion.text.language import _
from companion.text.lines import Line
from companion.text.names import listing, space_name
from companion.text.words import LineReader, party_word

declare = Declarations()

declare.reason("trade", lambda layout, space: _("Part of a trade"))


def _read_side(words: LineReader, state: State) -> Side:
    player, cash, cards, spaces = words.player(state), 0, 0, []
    words.choice(("gives",))
    more = not words.skip("nothing")
    while more:
        if words.skip("cash"):
            cash += words.number()
        elif words.skip("jail-card"):
            cards += 1
        else:
            spaces.append(words.space(state))
        more = words.skip(",")
    return Side(player, cash, tuple(spaces), cards, words.player(state) if words.skip("to") else None)


def _read_trade(words: LineReader, state: State) -> Trade:
    first = _read_side(words, state)
    words.choice((";",))
    second, *more = words.several(lambda: _read_side(words, state), ";")
    return Trade(first, second, tuple(more))


def _write_side(side: Side, state: State) -> str:
    gifts = [
        *([f"cash {side.cash}"] if side.cash else []),
        *map(str, side.spaces),
        *["jail-card"] * side.jail_cards,
    ]
    to = "" if side.to is None else f" to {party_word(state, side.to)}"
    return f"{party_word(state, side.player)} gives {', '.join(gifts) or 'nothing'}{to}"


def _write_trade(action: Trade, state: State) -> list[str]:
    return ["; ".join(_write_side(side, state) for side in action.sides)]


def _title(it: About[Trade]) -> str:
    name, *others = (it.state.players[seat].name for seat in it.subject.players)
    return _("{name} traded with {other}", name=name, other=listing(others))


def gift_text(state: State, side: Side) -> str:
    """What one side gives, and to whom if that is said."""
    text = side_text(state, side)
    return text if side.to is None or side.is_empty else f"{text} → {state.players[side.to].name}"


def _traded(it: About[Trade], step: Step) -> Event | None:
    if paid_with_deeds(it.state, step.action):
        return None
    first, *others = it.subject.players
    gifts = [f"{gift_text(it.state, side)}." for side in it.subject.sides if not side.is_empty]
    return Event(first, _title(it), " ".join(gifts), others=tuple(others))


@declare.action(
    Trade,
    Line("trade", _read_trade, _write_trade),
    title=_title,
    event=_traded,
    by=lambda state, seat, action: seat in action.players,
    aside=True,
    agree=lambda state, action: action.players,
    terms=lambda it: [gift_text(it.state, side) for side in it.subject.sides],
    givers=lambda state, action: [side.player for side in action.sides if not side.is_empty],
)
def trade(draft: Draft, action: Trade) -> None:
    sides, gifts = action.sides, action.gifts
    draft.must_not_be_bidding()
    if action.more and any(side.to is None and not side.is_empty for side in sides):
        raise Refused(_("With three or more players, choose who gets what."))
    for side, taker in gifts:
        check_two_players(draft, side.player, taker)
        _check_side(draft, side, [other for other in sides if other.player == side.player])
    if all(side.is_empty for side in sides):
        raise Refused(_("Add something to the trade first."))
    for side, taker in gifts:
        draft.pay(side.player, taker, side.cash, Reason("trade"))
        give_jail_cards(draft, side.player, taker, side.jail_cards)
    # Deeds go last, so that the cash of the trade can pay their interest.
    for side, taker in gifts:
        for space in sorted(side.spaces):
            draft.game.hand_over(draft, space, taker)


def _check_side(draft: Draft, side: Side, own: list[Side]) -> None:
    """`own` are all that this player gives, to anyone."""
    check_amount(side.cash)
    draft.must_afford(side.player, sum(other.cash for other in own))
    player = draft.state.players[side.player]
    if side.jail_cards < 0 or sum(other.jail_cards for other in own) > player.jail_cards:
        raise Refused(_("{name} does not have that many jail cards.", name=player.name))
    for space in side.spaces:
        draft.must_hold(side.player, space)
        if sum(other.spaces.count(space) for other in own) > 1:
            raise Refused(_("{space} is listed twice.", space=space_name(draft.state.layout, space)))

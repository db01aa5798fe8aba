"""Seeded games for tests and benchmarks: sensible answers, mixed with moves and corrections of every kind."""

import random
from collections.abc import Iterator
from typing import get_args

from msgspec.structs import replace

from companion import engine
from companion.engine.card_kinds import cards_of, stored_effects
from companion.engine.draft import all_games, all_house_rules, game_of
from companion.engine.lookup import rule_of
from companion.errors import Refused
from companion.games.money.actions import CollectEach, GoBankrupt, PayEach
from companion.games.property.actions import (
    AskBuy,
    AskDeal,
    AskTax,
    Auction,
    AuctionPiece,
    Bankrupt,
    Bid,
    Build,
    Buy,
    Claim,
    Deal,
    Decline,
    LetOff,
    Loan,
    Mortgage,
    PayFlat,
    PayTenth,
    Promise,
    Redeem,
    Repay,
    Sell,
    SellAll,
    SellDown,
    Sold,
)
from companion.games.property.short_game import hand_size, undealt
from companion.games.shopping.actions import (
    AskCheckout,
    AskCircle,
    AskRead,
    AskTake,
    Checkout,
    Pass,
    PlaceCircle,
    SetCircles,
    SetCirclesAt,
    Take,
    Till,
)
from companion.games.shopping.circles import multipliers, places
from companion.model import actions as a
from companion.model import tasks
from companion.model.history import History
from companion.model.kinds import kinds_of
from companion.model.layout import Card, CardPart
from companion.model.state import BANK, PIECES, POT, Debt, Mode, State
from companion.table import Table

NAMES = ("Tea", "서울", "Șampon", "[b]Bo", 'a "b" \\ # c', "best", "x2", "7", "&&", "two\nlines", "")
AMOUNTS = (0, 1, 5, 10, 25, 50, 75, 100, 200, 500, 2000)
_SETTINGS = sorted({key for game in all_games() for key in game.declared.actions if isinstance(key, str)})
_EITHER_OR = {
    AskBuy: (Buy(), Decline()),
    AskTax: (PayFlat(), PayTenth()),
    tasks.AskStop: (a.Stop(), a.Continue()),
    AskTake: (Take(), Pass()),
    AskCheckout: (Checkout(), Pass()),
}


def play_randomly(table: Table, seed: int, steps: int, wild: float = 0.3) -> Iterator[a.Action]:
    """Play until `steps` actions are accepted or the game is over, yielding each once it is."""
    rng = random.Random(seed)
    while steps and table.state.pending:
        action = any_action(rng, table.state) if rng.random() < wild else answer(rng, table.state)
        try:
            table.submit(action)
        except Refused:
            continue
        steps -= 1
        yield action


def answer(rng: random.Random, state: State) -> a.Single:
    """An answer to the open question that the rules accept. Fails if there is none: the game is stuck."""
    for action in _answers(rng, state):
        if engine.refusal(state, action) is None:
            return action
    raise AssertionError(f"Nothing answers {state.pending}")


def _answers(rng: random.Random, state: State) -> Iterator[a.Single]:
    """Likely answers, the last of which must be allowed."""
    match question := state.pending:
        case tasks.Banking() if not state.deeds:
            yield from (_any_payment(rng, state), a.Salary(state.seats[0]))
        case tasks.AskRoll(seat):
            if state.players[seat].jailed and rng.random() < 0.4:
                yield from (a.UseCard(), a.PayFine())
            if state.layout.rules == "property" and rng.random() < 0.5:
                for space in state.holdings(seat):
                    if state.players[seat].cash > 200:
                        yield from (Redeem(space), Build(space))
            yield _roll(rng, state)
        case tasks.AskUtilityRoll():
            yield _roll(rng, state)
        case tasks.AskBus(_seat, first, second):
            yield a.RideBus(rng.choice((first, second, first + second)))
        case tasks.AskAnywhere():
            yield from map(a.MoveTo, rng.sample(range(len(state.deeds)), len(state.deeds)))
        case AskDeal():
            yield Deal(tuple(rng.sample(undealt(state), hand_size(state))))
        case tasks.AskPrinted():
            yield from (a.AsPrinted(), a.AsPrinted((_space(rng, state),)), a.Skip())
        case tasks.AskCard(deck=deck):
            if rng.random() < 0.3:
                yield a.Draw(_card(rng, state))
            yield a.Draw(replace(rng.choice(state.layout.deck(deck) or [_card(rng, state)]), colours=()))
            yield a.Draw(Card("none"))
        case Auction(lot, _bidder, bid):
            if rng.random() < 0.6:
                yield Bid(rng.choice(state.seats), bid + rng.randint(1, 80))
            yield Sold()
            if not isinstance(lot, int):
                yield from map(Sold, range(len(state.deeds)))
        case Debt(seat, creditor):
            if rng.random() < 0.15:
                cash = rng.randint(0, state.players[seat].cash)
                yield rng.choice((a.Settle(cash), a.PayPart(seat, creditor, cash)))
            for space in state.holdings(seat) if rng.random() < 0.9 else ():
                yield from (
                    Mortgage(space),
                    Sell(space),
                    SellDown(space, rng.randint(1, 8)),
                    SellAll(space),
                )
            yield Bankrupt()
        case AskCircle():
            yield PlaceCircle(rng.choice(places(state, question)), rng.choice(multipliers(state)))
        case AskRead(space=space):
            yield a.Learn(space, (("price", 5 * rng.randint(1, 20)), ("savings", rng.randint(1, 4))))
        case tasks.AskIdentify(space=space):
            yield _learn_kind(rng, state, space)
            yield a.Learn(space, (("kind", "blank"),))
        case tasks.Banking():
            seat = rng.choice(state.seats)
            if rng.random() < 0.2:
                yield rng.choice((a.Salary, Till))(seat)
            yield a.Land(seat, rng.randrange(len(state.deeds)))
            yield from (a.Land(other, space) for space in range(len(state.deeds)) for other in state.seats)
        case _:
            offered = _EITHER_OR[type(question)]
            yield from offered if rng.random() < 0.7 else reversed(offered)


def any_action(rng: random.Random, state: State) -> a.Action:
    """Any action at all, whatever is being asked. Most are refused."""
    luck = rng.random()
    if luck < 0.08:
        return rng.choice((a.Undo, a.Redo))(rng.choice((0, 1, 1, 1, 2, 5)))
    if luck < 0.16:
        return a.Together((rng.choice((answer, any_single))(rng, state), any_single(rng, state)))
    return any_single(rng, state)


def any_amendment(rng: random.Random, history: History) -> a.Amend:
    """A recent step was really another, or one was forgotten before it. Many are refused."""
    start = max(0, len(history.steps) - rng.randint(1, 6))
    instead = rng.choice((answer, answer, any_deal if history.state.deeds else any_single))(
        rng, history.steps[start].before
    )
    return a.Amend(start, start + rng.randint(0, 1), (instead,) * (rng.random() < 0.8))


def _any_payment(rng: random.Random, state: State) -> a.Single:
    """All that Just the money knows."""
    seat, amount = _seat(rng, state), _amount(rng)
    parties = [BANK, POT, seat, _seat(rng, state)]
    if rng.random() < 0.02:
        return rng.choice((GoBankrupt(seat, rng.choice(parties)), a.Leave(seat)))
    payment = a.Pay(rng.choice(parties), rng.choice(parties), amount)
    others = a.Salary(seat), a.Set("cash", amount, seat), a.Join(rng.choice(NAMES))
    return rng.choice((payment, PayEach(seat, amount), CollectEach(seat, amount), *others))


def any_single(rng: random.Random, state: State) -> a.Single:
    if not state.deeds:
        return _any_payment(rng, state)
    seat, space, amount = _seat(rng, state), _space(rng, state), _amount(rng)
    luck = rng.random()
    if luck < 0.01:
        return a.Leave(seat) if luck > 0.002 else rng.choice((a.Finish(), a.Abandon()))
    if luck < 0.15:
        return any_deal(rng, state)
    if luck < 0.42:
        return _setting(rng, state)
    parties = [BANK, POT, seat, _seat(rng, state)]
    tokens = tuple(rng.choices((2, 2, 2, 3, 3, 7), k=rng.randint(0, 3)))
    makers = (
        lambda: a.Roll(rng.randint(0, 7), rng.randint(1, 6), rng.choice((0, 0, 1, 4, "bus", "mr"))),
        lambda: rng.choice(
            (a.RideBus(rng.randint(0, 13)), a.MoveTo(space), Deal((space, _space(rng, state))))
        ),
        lambda: rng.choice((PayFlat, PayTenth, a.AsPrinted, a.Skip, *[a.TimeUp] * (luck > 0.8)))(),
        lambda: a.Printed(seat, space, _parts(rng, state)),
        lambda: SellDown(space, rng.randint(-1, 9)),
        lambda: rng.choice((a.PayFine, a.UseCard, Buy, Decline, a.Stop, a.Continue, Take, Pass))(),
        lambda: a.Draw(_card(rng, state)),
        lambda: Bid(seat, amount),
        lambda: Sold(rng.choice((None, space))),
        lambda: rng.choice((Bankrupt, Claim))(rng.choice((None, seat))),
        lambda: PlaceCircle(space, rng.randint(1, 3), tuple(rng.sample(("Pink", "red"), rng.randint(0, 2)))),
        lambda: Checkout(tuple((s, rng.choice((0, 0, 2, 3))) for s in _some_held(rng, state, state.turn))),
        lambda: rng.choice((Build, Sell, SellAll))(space),
        lambda: rng.choice((Mortgage, Redeem))(space),
        lambda: AuctionPiece(rng.choice(("house", "hotel"))),
        lambda: a.Trade(_side(rng, state), _side(rng, state)),
        lambda: a.PayPart(seat, rng.choice(parties), amount, rng.choice(NAMES)),
        lambda: a.Pay(rng.choice(parties), rng.choice(parties), amount, rng.choice(("", *NAMES))),
        lambda: a.Learn(space, ((rng.choice(a.AMOUNT_COLUMNS), amount),)),
        lambda: a.Learn(space, ((rng.choice(a.TEXT_COLUMNS), rng.choice((*NAMES, "red"))),)),
        lambda: _learn_kind(rng, state, rng.choice((space, state.players[state.turn].position))),
        lambda: a.Land(seat, space),
        lambda: a.Owe(seat, rng.choice(parties), amount),
        lambda: rng.choice((a.Salary, Till))(seat),
        lambda: SetCircles(seat, tokens),
        lambda: SetCirclesAt(space, tokens),
        lambda: a.SetOption(rng.choice(all_house_rules()), rng.random() < 0.5),
        lambda: a.SetMode(rng.choice(get_args(Mode))),
        lambda: rng.choice((a.SetName(seat, rng.choice(NAMES)), a.Join(rng.choice(NAMES)))),
        lambda: a.SetPiece(seat, rng.choice(PIECES)),
        lambda: a.SetSeats(tuple(rng.sample(state.seats, len(state.seats)))),
    )
    return rng.choice(makers)()


def any_deal(rng: random.Random, state: State) -> a.Single:
    seat, other, amount = _seat(rng, state), _seat(rng, state), _amount(rng)
    sides = [replace(_side(rng, state), to=_seat(rng, state)) for _each in range(3)]
    ring = [
        a.Side(s, 1, _some_held(rng, state, s), to=state.opponents(s)[0])
        for s in state.seats
        if state.opponents(s)
    ]
    loan = rng.choice(state.loans) if getattr(state, "loans", ()) else None
    return rng.choice(
        (
            Promise(seat, other, rng.randint(0, 3), rng.choice(((), _some_held(rng, state, seat)))),
            Loan(seat, other, amount, rng.choice((None, _amount(rng)))),
            Repay(loan.borrower, loan.lender, rng.choice((amount, loan.amount)))
            if loan
            else Repay(seat, other, amount),
            LetOff(seat, other, amount, _space(rng, state)),
            a.Settle(amount),
            a.Trade(*(ring or sides)[:2], tuple(rng.choice((ring, sides))[2:])),
        )
    )


def _roll(rng: random.Random, state: State) -> a.Roll:
    return rng.choice(game_of(state.layout).throws(state))


def _parts(rng: random.Random, state: State) -> tuple[CardPart, ...]:
    def value(effect: str) -> int:
        if effect in ("advance", "forward", "back", "gain", "lose"):
            return _space(rng, state)
        return (
            0
            if effect in ("jail", "jail-free", "red-card")
            else rng.choice((2, 3))
            if effect == "token"
            else _amount(rng)
        )

    kinds = rng.choices(cards_of(state.layout).parts, k=rng.randint(0, 3))
    return tuple(
        CardPart(kind.name, value(kind.name), bool(kind.open_text) and rng.random() < 0.3) for kind in kinds
    )


def _seat(rng: random.Random, state: State) -> int:
    return rng.randrange(len(state.players)) if rng.random() < 0.97 else rng.choice((-3, 99))


def _space(rng: random.Random, state: State) -> int:
    return rng.randrange(len(state.deeds)) if rng.random() < 0.97 else rng.choice((-1, 999))


def _amount(rng: random.Random) -> int:
    return rng.choice(AMOUNTS) if rng.random() < 0.97 else rng.choice((-5, 10**12, 10**20))


def _card(rng: random.Random, state: State) -> Card:
    effect = rng.choice(stored_effects())
    if effect == "other":
        return Card(effect, parts=_parts(rng, state))
    if effect == "pass":
        return Card(effect, _seat(rng, state))
    if effect in ("advance", "back", "forward", "free"):
        return Card(effect, _space(rng, state))
    if effect in ("collect", "pay", "collect-each", "pay-each", "savings", "repairs"):
        return Card(effect, _amount(rng), _amount(rng) if effect == "repairs" else 0)
    return Card(effect)


def _some_held(rng: random.Random, state: State, seat: int) -> tuple[int, ...]:
    return tuple(space for space in state.holdings(seat) if rng.random() < 0.4)


def _side(rng: random.Random, state: State) -> a.Side:
    seat = _seat(rng, state)
    return a.Side(seat, rng.choice((0, _amount(rng))), _some_held(rng, state, seat), int(rng.random() < 0.1))


def _learn_kind(rng: random.Random, state: State, space: int) -> a.Learn:
    kind = rng.choice(kinds_of(state.layout)).name
    deed = (("price", 100), ("rent0", 10))
    needs = {"tax": (("tax", 30),), "street": (*deed, ("group", "red")), "station": deed, "utility": deed}
    needs["attraction"] = (("price", 2), ("group", "red"))
    return a.Learn(space, (("kind", kind), *needs.get(kind, ())))


def _setting(rng: random.Random, state: State) -> a.Set:
    setting = rng.choice(_SETTINGS)
    values = {
        "PLAYER": _seat(rng, state),
        "PLAYER-OR-BANK": rng.choice((BANK, _seat(rng, state), _seat(rng, state))),
        "SPACE": _space(rng, state),
        "NUMBER": _amount(rng) if setting in ("cash", "savings", "pot", "pot-stake") else rng.randint(-1, 6),
        "YES-OR-NO": rng.randint(0, 1),
    }
    *of, value = rule_of(state, a.Set(setting, 0)).line.pattern.split()[2:]
    return a.Set(setting, values[value], values[of[0]] if of else 0)

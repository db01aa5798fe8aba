"""Plays whole games by touch alone: bots decide, and every decision is tapped in as a banker would."""

import random

from companion import engine
from companion.editions.boxes import shipped
from companion.engine.draft import game_of
from companion.games.property.actions import Auction, Bid, Build, Claim, Mortgage, Redeem
from companion.games.property.rent import held_with
from companion.games.shopping.actions import Checkout, PlaceCircle, Take
from companion.model import actions as a
from companion.model import tasks
from companion.model.layout import Card
from companion.model.state import Debt
from companion.present.prompt import choices_in
from companion.present.screens import screens_of
from companion.simulate.bots import Bots
from tests.ui.routes import route

# We know no card of the BLACKPINK and Target boxes. These stand in, so that entering cards is paid for.
_SHOP_CARDS = [
    *(Card(effect, amount) for effect in ("collect", "pay") for amount in (10, 15, 20, 25, 50)),
    *(Card("savings", n) for n in (1, 2, 3)),
    *(Card("advance", space) for space in (0, 20)),
    *(Card("collect-each", 10), Card("jail"), Card("jail-free")),
]
# A timed game's clock is not waited for: it runs out after this many rolls.
_ROLLS_IN_TIME = 120


def start_game(banker, box, names, choices=()):
    banker.tap(f"new-{box}")
    banker.tap("clear")
    for place, name in enumerate(names):
        if place:
            banker.press(13)
        banker.type(name)
    banker.tap(*choices, "start")


def read_item(banker, price, savings):
    """By a likely key where one fits, or else on the keypad."""
    for choice in choices_in(banker.app.page.panel.prompt.answers):
        if choice.label == f"Costs {price}, saves {savings}":
            banker.tap(choice.name)
            return
    for column, amount in (("price", price), ("savings", savings)):
        if f"{column}-{amount}" in banker.targets():
            banker.tap(f"{column}-{amount}")
        else:
            banker.digits(amount)
            banker.tap("enter")


def _completes(state, seat, space):
    return held_with(state, space, seat) + 1 == len(state.layout.groups[space])


def _stand_in_deck(layout, deck):
    """Nothing where the bots draw for themselves, as they must if a card leaves a choice."""
    if layout.rules == "property":
        return layout.deck(deck) if layout.id.startswith("classic") else shipped("classic").deck(deck)
    return _SHOP_CARDS if layout.rules == "shopping" else ()


class Players:
    """They trade for the deed that completes a colour group; `eager` ones for any step towards one."""

    def __init__(self, banker, seed, *, eager=True, timed=False):
        self.banker, self.rolls, self._eager = banker, 0, eager
        self._clock_runs = timed
        self._bots, self._random = Bots(seed), random.Random(seed)

    def play_to_the_end(self, most=3000):
        for _decision in range(most):
            if not self.banker.state.pending:
                return
            if self._clock_runs and self.rolls >= _ROLLS_IN_TIME:
                self._clock_runs = False
                self.banker.app.table.submit(a.TimeUp())
                self.banker.frame()
                continue
            self.decide()
        self.banker.tap("menu", "finish", "confirm")

    def decide(self):
        banker, state = self.banker, self.banker.state
        revision = banker.app.table.revision
        match state.pending:
            case Debt():
                banker.tap(*(["rescue"] if "rescue" in banker.targets() else ["bankrupt", "confirm"]))
            case Auction():
                self._auction(state)
            case tasks.AskCard(deck=deck) if cards := _stand_in_deck(state.layout, deck):
                self._card(self._random.choice(cards))
            case tasks.AskIdentify(space=space):
                # Stand-ins too: the rule book puts Circle spaces only where the utilities would be.
                banker.tap("kind-blank" if space in (4, 38) else "kind-dash")
            case _:
                self._enter(self._bots.next_action(state), state)
        assert banker.app.table.revision > revision, f"{state.pending}: {banker.said}"

    def _enter(self, action, state):
        banker = self.banker
        match action:
            case a.Roll():
                self.rolls += 1
                banker.roll(action.first, action.second)
                banker.tap(*[f"speed-{action.speed}"] * bool(action.speed))
            case PlaceCircle(space, times):
                banker.tap(
                    *[f"circle-{times}"] * (not banker.sees(f"where the ×{times} token")), f"space-{space}"
                )
            case a.Stop() if "stop-and-pay" in banker.targets():
                banker.tap("stop-and-pay")
            case Redeem() if "quick-redeem-all" in banker.targets() and self._redeems_all(state):
                banker.tap("quick-redeem-all")
            case Redeem(space) if f"redeem-now-{space}" in banker.targets():
                banker.tap(f"redeem-now-{space}")
            case Redeem(space) if f"quick-redeem-{space}" in banker.targets():
                banker.tap(f"quick-redeem-{space}")
            case a.Continue() if "continue-and-take" in banker.targets():
                answer = self._bots.next_action(engine.perform(state, action).state)
                banker.tap("continue-and-take" if answer == Take() else "continue-and-pass")
            case Claim():
                banker.tap("claim-0")
            case Checkout():
                banker.tap("checkout-all" if "checkout-all" in banker.targets() else "checkout")
            case a.Learn(space, values):
                banker.tap("item-name")
                banker.type(f"Thing {space}")
                read_item(banker, **dict(values))
            case Build(space):
                self._build(space, state)
            case Mortgage(space) | Redeem(space):
                banker.tap(f"space-{space}", action.__struct_config__.tag)
            case a.Trade(buyer, seller) if not (
                self._eager or _completes(state, buyer.player, *seller.spaces)
            ):
                self._enter(self._roll(state), state)
            case a.Trade(first, second):
                self._trade(*sorted((first, second), key=lambda side: not side.spaces))
            case _:
                self._find(action)

    def _find(self, action):
        page = self.banker.app.page
        for name in route(page.view, page.panel.prompt, action):
            # A small screen folds the rarer cards away.
            self.banker.tap(*["effect-other"] * (name not in self.banker.targets()), name)

    def _roll(self, state):
        white, throws = (
            (self._random.randint(1, 6), self._random.randint(1, 6)),
            game_of(state.layout).throws(state),
        )
        alike = [roll for roll in throws if (roll.first, roll.second) == white]
        return alike[0] if len(alike) == 1 else self._random.choice(alike)

    def _redeems_all(self, state):
        """Other bots look ahead, so that ours keep their dice."""
        while isinstance(wish := Bots().next_action(state), Redeem):
            state = engine.perform(state, wish).state
        return not any(state.deeds[space].mortgaged for space in state.holdings(state.turn))

    def _amount(self, name, amount):
        if f"{name}-{amount}" in self.banker.targets():
            self.banker.tap(f"{name}-{amount}")
        else:
            self.banker.tap(f"{name}-other")
            self._number(amount)

    def _number(self, amount):
        self.banker.digits(amount)
        self.banker.tap("enter")

    def _build(self, space, state):
        """The bots build one at a time; a banker enters all that they want on a group together."""
        banker, group, wished = self.banker, state.layout.groups[space], 0
        quick = screens_of(state.layout).shortcut(banker.app.page.view)
        while isinstance(wish := self._bots.next_action(state), Build) and wish.space in group:
            wished, state = wished + 1, engine.perform(state, wish).state
        order = quick and quick.choices[0].action
        if quick and not order:
            # In a shortage, the order stands in the question that the button opens.
            asked = quick.choices[0].opens(banker.app.page.view)
            order = next(one.action for row in asked.answers for one in row if one.name == "nobody-else")
        if order and a.parts(order)[0].space in group and "quick-build-1" in banker.targets():
            while wished and "quick-build-1" in banker.targets():
                count = max(n for n in range(1, wished + 1) if f"quick-build-{n}" in banker.targets())
                self._order(f"quick-build-{count}")
                wished -= count
            return
        rounds, singles = divmod(wished, len(group))
        self._order(f"space-{space}", *["build"] * singles, *["build-round"] * rounds, "close")

    def _order(self, *names):
        """In a shortage the app asks who else wants the pieces, and that closes the deed's card."""
        for name in names:
            self.banker.tap(name)
            if "nobody-else" in self.banker.targets():
                self.banker.tap("nobody-else")
                return

    def _trade(self, first, second):
        banker = self.banker
        banker.tap(
            f"space-{first.spaces[0]}", "trade", *(f"space-{s}" for s in first.spaces[1:] + second.spaces)
        )
        if f"cash-{second.player}" not in banker.targets():
            banker.tap(f"pick-{second.player}")
        for side in (first, second):
            if f"price-{side.cash}" in banker.targets() and not side.spaces:
                banker.tap(f"price-{side.cash}")
            elif side.cash:
                banker.tap(*[f"cash-{side.player}"] * bool(side.spaces))
                banker.digits(side.cash)
        banker.tap("agree")

    def _auction(self, state):
        while isinstance(action := self._bots.next_action(state), Bid):
            state = engine.perform(state, action).state
        if state.pending.bidder is None:
            self.banker.tap("no-sale")
        else:
            self.banker.tap(f"pick-{state.pending.bidder}")
            self.banker.digits(state.pending.bid)
            self.banker.tap("sold")

    def _card(self, card):
        banker, known = self.banker, f"card-{card.effect}-{card.amount}"
        if known in banker.targets():
            banker.tap(known)
            return
        if f"effect-{card.effect}" not in banker.targets():
            banker.tap("effect-other")
        banker.tap(f"effect-{card.effect}")
        if card.effect == "advance":
            banker.tap(f"space-{card.amount}")
        elif card.effect == "repairs":
            self._number(card.amount)
            self._number(card.per_hotel)
        elif card.amount:
            self._amount("amount", card.amount)

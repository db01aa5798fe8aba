"""A hasty banker, who looks at each new question and form once, and then taps from memory.

They type faster than frames, tap twice, and leave forms half done. After every errand the game must
have gained the one step that they meant, or none.
"""

import random
import re
from collections import Counter
from math import dist

from companion.games.property.actions import AskBuy, Auction, Bankrupt, Bid, Decline, Sold
from companion.model import actions as a
from companion.model import tasks
from companion.model.state import BANK, Debt
from companion.present.prompt import choices_in
from tests.ui.driver import Finger
from tests.ui.routes import outcome

# Every form has these in one place, so they are learned once for the whole game.
_BY_HEART = re.compile(r"key-|space-|player-|main$")
# Each pair is how near to the last tap, and how long after it, the manual says that a tap is ignored.
_SECOND_TAPS = ((32, 1.5), (64, 0.75))
_SECOND_TAPS_ON_A_KEY = ((16, 0.75), (32, 0.35))


def keys(amount):
    return [f"key-{digits}" for digits in re.findall(r"00|.", str(amount))]


class Hasty:
    def __init__(self, banker, seed):
        self.banker, self._random = banker, random.Random(seed)
        self.done, self.taps = Counter(), []
        self._places, self._last, self._now = {}, ("", (0, 0)), Finger(0, 0).time_start

    def look(self):
        """Where things are now. What is known by heart is never looked up again."""
        self.banker.frame()
        targets = self.banker.targets()
        seen = {name: target.to_window(*target.center) for name, target in targets.items()}
        if "key-1" in targets:
            seen["main"] = next(seen[name] for name, target in targets.items() if target.key == "enter")
        self._places = seen | {name: at for name, at in self._places.items() if _BY_HEART.match(name)}

    def _touch(self, name, place, gap):
        self._now += gap
        self._last = name, place
        self.taps.append(name)
        self.banker.safely(lambda: Finger(*place, self._now).down().up())

    def hurry(self, *names):
        """With or without a frame between, and slowly only where it would count as a second tap."""
        for name in names:
            place, is_key = self._places[name], name.startswith("key-")
            gap = self._random.choice((0.012, 0.08, 0.2))
            if not (is_key and self._last[0].startswith("key-")):
                apart = dist(place, self._last[1])
                rules = _SECOND_TAPS_ON_A_KEY if is_key else _SECOND_TAPS
                gap += max((seconds for near, seconds in rules if apart < near), default=0)
            self._touch(name, place, gap)
            if self._random.random() < 0.3:
                self.banker.frame()

    def open(self, *names):
        """Each tap brings up something new to look at."""
        for name in names:
            self.look()
            self._places[name] = self._places[name] if _BY_HEART.match(name) else self.banker.place_of(name)
            self.hurry(name)
        self.look()

    def _tap_again(self):
        name, (x, y) = self._last
        if self._random.random() < 0.6:
            return
        self.done["second tap"] += 1
        gap = self._random.uniform(0.05, 0.7 if "key-1" in self.banker.targets() else 1.4)
        self._touch(f"{name} again", (x + 3, y - 2), gap)
        self.look()

    def errand(self, kind, meant, do):
        """`meant` is an action, or None for a form that is left. What the rules refuse is not tried."""
        table, before = self.banker.app.table, self.banker.state
        wanted = outcome(before, meant) if meant else None
        if meant and not wanted:
            return
        revision, self.taps = table.revision, []
        do()
        self.look()
        if meant:
            self._tap_again()
        if "close" in self.banker.targets():
            self.open("close")
        stored = [
            step.action
            for step in table.history.steps[len(table.history.steps) - (table.revision - revision) :]
        ]
        story = f"meant {meant}, tapped {self.taps}, stored {stored}, told {self.banker.said!r}"
        assert [outcome(before, action) for action in stored] == [wanted] * bool(meant), story
        self.done[kind] += 1

    def play(self, most):
        """To the winner, or until the table calls it a night after so many errands."""
        self.look()
        for _errand in range(most):
            state = self.banker.state
            if not state.pending:
                return
            is_calm = isinstance(state.pending, tasks.AskRoll | tasks.Banking)
            if is_calm and self._random.random() < 0.3:
                self._random.choice((self._pay, self._sell))(state, finishes=self._random.random() < 0.6)
            else:
                self._answer(state)
        self.open("menu", "finish", "confirm")

    def _shuffled(self, *runs):
        return [name for run in self._random.sample(runs, len(runs)) for name in run]

    def _typed(self, amount):
        """Now and then with a slip that is rubbed out."""
        return keys(amount) + ["key-7", "key-erase"] * (self._random.random() < 0.2)

    def _fill(self, kind, meant, opening, filling, finishes):
        def do():
            self.open(*opening)
            self.hurry(*[*filling, "main"] if finishes else filling[: self._random.randint(1, len(filling))])

        self.errand(kind if finishes else "left", meant if finishes else None, do)

    def _pay(self, state, finishes):
        seat, pays = self._random.choice(state.seats), self._random.random() < 0.5
        other = self._random.choice((BANK, *state.opponents(seat)))
        payer, payee = (seat, other) if pays else (other, seat)
        # A player who gives most of their cash away is asked about it.
        amount = self._random.randint(1, 150 if payer == BANK else 1 + state.players[payer].cash // 5)
        filling = self._shuffled(self._typed(amount), [f"pick-{other}"] * (other != BANK))
        opening = f"player-{seat}", "pays" if pays else "collects"
        if state.mode == "bank" and finishes:
            opening = ["pick-bank" if party == BANK else f"player-{party}" for party in (payer, payee)]
            filling = self._typed(amount)
        elif state.mode == "bank":
            opening = opening[0], "more", opening[1]
        self._fill("pay", a.Pay(payer, payee, amount), opening, filling, finishes)

    def _sell(self, state, finishes):
        buyer = self._random.choice(state.seats)
        owned = [index for seat in state.opponents(buyer) for index in state.holdings(seat)]
        if not owned:
            return
        space = self._random.choice(owned)
        price = (state.layout.spaces[space].price or 0) + self._random.randrange(30)
        sale = a.Trade(a.Side(state.owner(space), spaces=(space,)), a.Side(buyer, price))
        if outcome(state, sale):
            filling = self._shuffled(self._typed(price), [f"player-{buyer}"] * (len(state.seats) > 2))
            self._fill("sale", sale, (f"space-{space}", "trade"), filling, finishes)

    def _answer(self, state):
        match state.pending:
            case tasks.Banking():
                self._land(state)
            case AskBuy() if self._random.random() < 0.3:
                self.errand("answer", Decline(), lambda: self.open("decline"))
            case Auction():
                self._auction(state)
            case Debt() as debt:
                self._debt(state, debt)
            case _:
                self._question(state)

    def _land(self, state):
        seat = self._random.choice(state.seats)
        space = self._random.choice([n for n, space in enumerate(state.layout.spaces) if space.price])
        self.errand("landing", a.Land(seat, space), lambda: self.hurry(f"player-{seat}", f"space-{space}"))

    def _auction(self, state):
        winner = max(state.seats, key=lambda seat: state.players[seat].cash)
        if not (most := min(300, state.players[winner].cash)):
            self.errand("answer", Sold(), lambda: self.open("no-sale"))
            return
        price = self._random.randint(1, most)
        filling = self._shuffled(self._typed(price), [f"pick-{winner}"])
        self._fill("auction", a.together(Bid(winner, price), Sold()), (), filling, finishes=True)

    def _debt(self, state, debt):
        purse, targets = state.players[debt.player].cash, self.banker.targets()
        if "settle" in targets and purse and self._random.random() < 0.5:
            amount = self._random.randint(1, purse)
            self._fill(
                "settlement", a.Settle(amount), ["settle"], self._typed(amount), self._random.random() < 0.6
            )
        elif "rescue" in targets:
            plan = next(c for c in choices_in(self.banker.app.page.panel.prompt) if c.name == "rescue")
            self.errand("answer", plan.action, lambda: self.open("rescue"))
        else:
            self.errand("answer", Bankrupt(), lambda: self.open("bankrupt", "confirm"))

    def _question(self, state):
        page = self.banker.app.page
        if isinstance(state.pending, tasks.AskRoll):
            dice = sorted(self._random.randint(1, 6) for _die in range(2))
            self.errand("roll", a.Roll(*dice), lambda: self.open(self.banker.key_for(*dice)))
            return
        targets = self.banker.targets()
        prompt = page.panel.prompt
        on_board = filter(None, map(prompt.on_space, range(len(state.deeds)))) if prompt.on_space else ()
        answers = [
            c for c in (*choices_in(prompt), *on_board) if c.action and not c.refusal and c.name in targets
        ]
        usual = [choice for choice in answers if choice.weight == "primary"]
        choice = self._random.choice(usual * 3 + answers)
        self.errand("answer", choice.action, lambda: self.open(choice.name))

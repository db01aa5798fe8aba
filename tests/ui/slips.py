"""A banker who makes one slip in a bots' game, plays on, and then mends it by touch with truthful answers."""

from itertools import takewhile
from random import Random
from unittest.mock import patch

from companion import engine
from companion.engine.bot import bot_of
from companion.engine.lookup import as_told, told_throws
from companion.games.property.actions import (
    Auction,
    Bankrupt,
    Bid,
    Buy,
    Claim,
    Decline,
    LetOff,
    Loan,
    Promise,
    Repay,
    Sold,
)
from companion.games.shopping.actions import AskRead, Checkout
from companion.model import actions as a
from companion.model.effects import Paid
from companion.model.history import Step
from companion.model.state import Debt
from companion.model.tasks import AskCard, AskRoll
from companion.present.mending.fitting import is_answer, is_roll, same_question
from companion.present.mending.screen import Mending
from companion.present.middle import call_choices
from companion.present.prompt import View, choices_in
from companion.present.questions import question
from companion.table import Table
from tests.ui.by_touch import read_item

SLIPS = ("roll", "forgotten", "twice", "buyer", "bid", "price")
DEALS = {
    "let-off": LetOff,
    "settlement": a.Settle,
    "loan": Loan,
    "repayment": Repay,
    "promise": Promise,
    "latecomer": a.Join,
}


def offered(history, name):
    choices = choices_in(question(View(history, history.state)))
    return next((choice.action for choice in choices if choice.name == name), None)


def decide(bot, history):
    """A bot's next step, in the size in which a banker enters it."""
    state = history.state
    if isinstance(state.pending, Debt):
        return offered(history, "rescue") or Bankrupt(state.pending.player)
    if isinstance(state.pending, Auction):
        while isinstance(bid := bot.next_action(state), Bid | Claim):
            state = engine.perform(state, bid).state
        won = state.pending
        return Sold() if won.bidder is None else a.together(Bid(won.bidder, won.bid), Sold())
    action = bot.next_action(state)
    if isinstance(action, Buy) and bot.random.random() < 0.3:
        return Decline()
    if isinstance(action, Checkout):
        return offered(history, "checkout")
    if isinstance(action, a.Roll):
        if action.speed:
            return a.Roll(*sorted((action.first, action.second)), action.speed)
        return as_told(state, action)
    return action


def let_off(history):
    """What the button beside the call would do."""
    choices = call_choices(View(history, history.state))
    return next((choice.action for choice in choices if choice.name == "let-off"), None)


def rents(step):
    """Each rent that a step charged: who pays whom, and where."""
    charged = [(e.payer, e.payee, e.reason) for e in step.effects if isinstance(e, Paid)]
    charged += [(d.player, d.creditor, d.reason) for d in step.after.debts if d not in step.before.debts]
    return [(payer, payee, reason.space) for payer, payee, reason in charged if reason.why.startswith("rent")]


def haggle(random, history):
    """A deal that suits the moment, now and then."""
    state, deals = history.state, [let_off(history)]
    if isinstance(debt := state.pending, Debt):
        deals.append(a.Settle(state.players[debt.player].cash // 2))
    elif isinstance(state.pending, AskRoll) and not deals[0] and random.random() < 0.6:
        one, other = random.sample(state.seats, 2)
        deals = [Loan(one, other, 40), Promise(one, other, 1)]
        deals += [
            Repay(loan.borrower, loan.lender, random.choice((10, loan.amount)))
            for loan in getattr(state, "loans", ())[:1]
        ]
        deals += [a.Join(f"Late {len(state.players)}")] * (random.random() < 0.2)
    deal = random.choice(deals)
    return deal if deal and random.random() < 0.7 and not engine.refusal(state, deal) else None


def true_game(setup, seed, length, has_deals=False):
    table, bot = Table.start(setup), bot_of(setup.layout)(setup.layout, Random(seed))
    if has_deals:
        # Hotels on some streets, so that there are rents worth letting off and debts to settle.
        for seat, spaces in enumerate(((11, 13, 14), (21, 23, 24), (31, 32, 34))):
            table.submit(a.together(*(a.Set("owner", seat, space) for space in spaces)))
            table.submit(a.together(*(a.Set("buildings", 5, space) for space in spaces)))
    while table.state.pending and len(table.history.steps) < length:
        table.submit((has_deals and haggle(bot.random, table.history)) or decide(bot, table.history))
    return table.history.steps


def taps_for(view, ask, action, depth=2):
    """The taps that enter an action at a prompt of play, or None."""
    prompt = ask(view)
    spaces = range(len(view.state.layout.spaces)) if prompt.on_space else ()
    choices = [(choice.name, choice) for choice in choices_in(prompt)]
    choices += [(f"space-{space}", choice) for space in spaces if (choice := prompt.on_space(space))]
    choices = [(name, choice) for name, choice in choices if not choice.refusal]
    for name, choice in choices:
        if choice.action == action:
            return [name]
    for name, choice in choices if depth else ():
        following = not choice.action and (choice.opens or choice.becomes)
        if following and (rest := taps_for(view, following, action, depth - 1)):
            return [name, *rest]
    return None


class Slip:
    """`truth[:end]` is what happened at the real table. `place` is the wrong step's, if there is one."""

    def __init__(self, setup, kind, seed, deal=None):
        """With `deal`, the table haggles, and one of that type comes soon after the slip."""
        self.kind, self.deal, self.random = kind, deal, Random(f"{kind} {seed}")
        self.truth = true_game(setup, seed, self.random.randrange(60, 300), has_deals=bool(deal))
        self.table, self.bot = Table.start(setup), bot_of(setup.layout)(setup.layout, self.random)
        self.questions = 0
        places = [n for n, step in enumerate(self.truth[:-25]) if self._suits(n, step)]
        self.place = self.random.choice(places) if places else None

    def has_deal(self, steps):
        return not self.deal or any(isinstance(step.action, self.deal) for step in steps)

    def _suits(self, n, step):
        if not self.has_deal(self.truth[n + 1 : n + 10]):
            return False
        if self.kind in ("buyer", "bid"):
            return isinstance(a.parts(step.action)[0], Bid) and bool(self._wrong_sales(step))
        if self.kind == "price":
            return step.action == Buy()
        return is_roll(step)

    def _wrong_sales(self, step):
        bid, sold = step.action.actions
        bids = [Bid(seat, bid.amount) for seat in step.before.seats if seat != bid.player]
        bids = bids if self.kind == "buyer" else [Bid(bid.player, bid.amount + 10)]
        return [sale for wrong in bids if not engine.refusal(step.before, sale := a.together(wrong, sold))]

    def make(self, banker):
        for step in self.truth[: self.place]:
            self.table.submit(step.action)
        banker.frame()
        step, self.end = self.truth[self.place], self.place + 1
        if self.kind == "roll":
            throws = told_throws(step.before)
            self.enter(banker, self.random.choice([t for t in throws if t != step.action]), banker.state)
        elif self.kind in ("buyer", "bid"):
            self.enter(banker, self.random.choice(self._wrong_sales(step)), banker.state)
        elif self.kind == "price":
            self.space = step.before.pending.space
            self.price = step.before.layout.spaces[self.space].price
            self.table.submit(a.Learn(self.space, (("price", self.price - 10),)))
            self.table.submit(step.action)
        else:
            while not isinstance(self.truth[self.end].before.pending, AskRoll):
                self.end += 1
            if self.kind == "twice":
                for each in self.truth[self.place : self.end]:
                    self.table.submit(each.action)
                self.place = self.end
                if engine.refusal(self.table.state, step.action):
                    return False
                self.table.submit(step.action)
        turns = self.random.randint(5 if self.deal else 1, 8)
        while self.end < len(self.truth) and (turns := turns - is_roll(self.truth[self.end])) >= 0:
            if not self._follow(self.truth[self.end]):
                break
            self.end += 1
        banker.frame()
        steps = self.table.history.steps[self.place :]
        return self.has_deal(steps) and (self.kind != "forgotten" or any(map(is_roll, steps)))

    def _follow(self, step: Step):
        """Enter a real step blindly. False if the app will not have it, which gives the slip away."""
        table, question = self.table, step.before.pending
        is_charged = len(table.history.steps) > self.place and rents(table.history.steps[-1])
        if self.deal and is_charged and (forgiven := let_off(table.history)):
            rolled = next(n for n in range(self.end - 1, -1, -1) if is_roll(self.truth[n]))
            shown, real = (
                rents(table.history.steps[-1])[0],
                [rent for each in self.truth[rolled : self.end] for rent in rents(each)],
            )
            is_forgiven = isinstance(step.action, LetOff) or step.action == a.Settle(0)
            if is_forgiven and shown[:2] in [rent[:2] for rent in real]:
                table.submit(forgiven)
                return True
            # A rent that the table never saw is waved away.
            if not real and is_roll(step):
                table.submit(forgiven)
        if is_answer(step) and self._really_answered() and not same_question(step.before, table.state):
            return True
        # Questions that the real table never met get any answer.
        while not isinstance(table.state.pending, AskRoll) and not self._is_like(question):
            if (
                is_answer(step)
                and not isinstance(question, AskRoll)
                and not isinstance(table.state.pending, Debt)
            ):
                return True
            real = self._really_answered()
            made_up = real.action if real else table.state.pending and decide(self.bot, table.history)
            if not made_up or isinstance(made_up, Bankrupt) or engine.refusal(table.state, made_up):
                return False
            table.submit(made_up)
        if is_answer(step) and not self._is_like(question):
            return True
        if engine.refusal(table.state, step.action):
            return is_answer(step) and not same_question(step.before, table.state)
        table.submit(step.action)
        return True

    def _really_answered(self):
        """The real answer, if the app's open question also came up in this turn at the table."""
        start = next(n for n in range(self.end - 1, -1, -1) if is_roll(self.truth[n]))
        turn = takewhile(lambda step: not is_roll(step), self.truth[start + 1 :])
        same = [step for step in turn if is_answer(step) and same_question(step.before, self.table.state)]
        # The last one closes the question.
        return same[-1] if same else None

    def _is_like(self, question):
        """Nobody reads out one item's card when asked for another's."""
        pending = self.table.state.pending
        return type(pending) is type(question) and not (
            isinstance(pending, AskRead) and pending.space != question.space
        )

    def enter(self, banker, action, state):
        if isinstance(state.pending, AskRead):
            price, savings = (amount for _column, amount in action.values)
            read_item(banker, price, savings)
            return
        if isinstance(action, a.Settle):
            if action.amount:
                banker.tap("settle")
                banker.digits(action.amount)
            elif "let-off" not in banker.targets():
                # In play it is behind the call; an amendment's question shows it at once.
                banker.tap("call")
            banker.tap("agree" if action.amount else "let-off")
            return
        if isinstance(bid := a.parts(action)[0], Bid):
            banker.tap(f"pick-{bid.player}")
            banker.digits(bid.amount)
            banker.tap("sold")
            return
        if (
            isinstance(state.pending, AskCard)
            and f"card-{action.card.effect}-{action.card.amount}" in banker.targets()
        ):
            banker.tap(f"card-{action.card.effect}-{action.card.amount}")
            return
        taps = taps_for(View(self.table.history, state, box=self.table.box), question, action)
        assert taps, f"no way to enter {action} at {state.pending}"
        for name in taps:
            if name not in banker.targets():
                banker.tap("effect-other")
            banker.tap(name)

    def mend(self, banker):
        """Returns the taps that were not answers to questions."""
        shown, usual = [], Mending.prompt

        def watched(mending, view, begun):
            shown.append(begun.halt)
            return usual(mending, view, begun)

        with patch.object(Mending, "prompt", watched):
            began = banker.taps
            self._say_what_was_wrong(banker)
            taps = banker.taps - began
            while banker.app.page.opened and "put-right" not in banker.targets():
                self.questions += 1
                assert self.questions < 60, banker.texts()
                self._answer(banker, shown[-1])
        if banker.app.page.opened:
            banker.tap("put-right")
        return taps + 1

    def _say_what_was_wrong(self, banker):
        steps, place = self.table.history.steps, self.place
        if self.kind == "price":
            banker.tap(f"space-{self.space}", "pencil", "column-price")
            banker.digits(self.price)
            banker.tap("enter", "save-and-fix")
            banker.tap(*{"from-first"} & banker.targets().keys())
            return
        if self.kind == "forgotten":
            place = next(n for n in range(place, len(steps)) if is_roll(steps[n]))
        banker.tap("history")
        while f"step-{self.place}" not in banker.targets():
            banker.tap("page+15")
        if self.kind == "twice":
            banker.tap(f"step-{place}", "never")
            return
        true = self.truth[self.place]
        if self.kind == "buyer":
            banker.tap(f"step-{place}", "change-player", f"really-{true.action.actions[0].player}")
            return
        if self.kind == "forgotten" and place != self.place:
            banker.tap(f"step-{self.place}", "add-turn")
        elif self.kind == "bid":
            banker.tap(f"step-{place}", "change")
        else:
            banker.tap(f"{'add' if self.kind == 'forgotten' else 'change'}-{place}")
        self.enter(banker, true.action, true.before)

    def real_steps(self, steps):
        """Without claims and the pencil's steps. A fine is asked about at its roll, so it counts there."""
        real, fines = [], []
        for step in steps:
            if isinstance(step.action, a.PayFine | a.UseCard):
                fines.append(step)
            elif is_roll(step):
                real, fines = [*real, *fines, step], []
            elif not isinstance(step.action, (Claim, a.Learn) if self.kind == "price" else Claim):
                real.append(step)
        return real + fines

    def _answer(self, banker, halt):
        """What the table remembers: the real step that came after those which the screen now lists."""
        mend = halt.mend
        told = [*mend.steps[: mend.start], *[row.new for _mend, row in mend.back() if row.new][::-1]]
        true = self.real_steps(self.truth)[len(self.real_steps(told))].action
        if halt.doubt == "chance":
            banker.tap("claimed")
        elif halt.doubt == "upset" and halt.upset.instead == true:
            banker.tap("instead")
        elif halt.doubt in ("refused", "needless", "upset"):
            banker.tap("stands" if mend.old.action == true else "never")
        elif halt.doubt != "answer" and mend.old.action == true:
            banker.tap("stands")
        elif halt.doubt == "whose" and isinstance(true, a.Roll):
            banker.tap("add-turn")
        elif halt.doubt == "whose":
            banker.tap("stands")
        elif "came-first" in banker.targets() and mend.old.action == true:
            banker.tap("came-first")
        else:
            self.enter(banker, true, mend.state)

    def catch_up(self):
        """The last real turn may have left questions, which are now simply open."""
        count = len(self.real_steps(self.table.history.steps))
        for step in self.real_steps(self.truth[: self.end])[count:]:
            assert not is_roll(step)
            self.table.submit(step.action)
        while len(self.real_steps(self.truth[: self.end])) < count:
            self.end += 1
        while self.end < len(self.truth) and self.truth[self.end].action == Claim():
            self.end += 1
        if getattr(self.table.state, "claims", ()) and not getattr(
            self.truth[self.end - 1].after, "claims", ()
        ):
            self.table.submit(Claim())

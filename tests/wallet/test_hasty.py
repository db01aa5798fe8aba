"""Whole games played in haste over a slow link. What is meant is played on a second table, and both agree."""

import pytest

from companion.games.property.actions import AskBuy
from companion.model.tasks import AskRoll
from companion.wallet.holders import BANKER
from tests.playing import game, play, seen
from tests.wallet.browsing import IPAD
from tests.wallet.calling import send
from tests.wallet.hasty import hasty

NAMES = ("Ana", "Bo", "Cy")
START = """set owner 1 Ana\nset owner 5 Bo\nset owner 15 Ana
set owner 37 Cy\nset owner 39 Cy\nset buildings 37 5\nset buildings 39 5"""
THROWS = [(low, high) for high in range(2, 7) for low in range(1, high)]


class Evening:
    """Each errand says in a record's line what its taps are for."""

    def __init__(self, table, phones, person):
        self.table, self.phones, self.person, self.chance = table, phones, person, person.chance
        self.meant = game(START, players=", ".join(NAMES))

    def means(self, line):
        play(self.meant, line)
        self.person.rest()
        assert (self.table.revision, seen(self.table)) == (self.meant.revision, seen(self.meant)), line

    def elsewhere(self, line):
        """Entered on the tablet."""
        self.person.finger.catch_up(play(self.table, line))
        self.means(line)

    def amount(self):
        """Its keys, sometimes with a slip that is erased, and its digits."""
        digits = str(self.chance.randint(1, 160))
        return [*digits, *self.chance.choice(([], [], ["7", "Erase"]))], digits

    def once_or_twice(self, name):
        self.person.tap(*[name] * self.chance.choice((1, 2)))

    def throw(self):
        """One that leads to no card and ruins nobody yet."""
        for low, high in self.chance.sample(THROWS, len(THROWS)):
            state = play(game_like(self.meant), f"roll {low} {high}").state
            if isinstance(state.pending, AskBuy | AskRoll) and not any(p.jailed for p in state.players):
                return low, high
        raise AssertionError("no harmless throw")

    def roll(self, low, high):
        self.person.seek(f"total-{low + high}")
        self.once_or_twice(f"total-{low + high}")
        self.means(f"roll total {low + high}")

    def press(self, name, line):
        self.person.seek(name)
        self.once_or_twice(name)
        self.means(line)

    def ruin(self, name):
        self.elsewhere(f"set turn {name}\nset cash {name} 0\nset position {name} 36")
        self.roll(1, 2)
        self.person.seek("bankrupt")
        self.person.tap("bankrupt")
        self.press("confirm", "bankrupt")

    def play(self, rounds):
        for _round in range(rounds):
            for errand in self.chance.sample(self.errands, len(self.errands)):
                errand(self)
        self.end()
        assert self.table.state.winners == (2,)
        assert [step.after for step in self.table.history.steps] == [
            s.after for s in self.meant.history.steps
        ]


def game_like(table):
    twin = game(players=", ".join(NAMES))
    for step in table.history.steps:
        twin.submit(step.action)
    return twin


class AtTheBank(Evening):
    def turn(self):
        self.roll(*self.throw())
        if not isinstance(self.meant.state.pending, AskBuy):
            return
        if self.chance.random() < 0.4:
            self.press("buy", "buy")
            return
        self.press("decline", "decline")
        (keys, price), seat = self.amount(), self.chance.randrange(3)
        self.person.tap(f"pick-{seat}", *keys)
        self.once_or_twice("sold")
        self.means(f"bid {NAMES[seat]} {price} && sold")

    def open_pay(self, seat):
        self.person.tap(f"player:{seat}")
        self.person.look("pays")
        self.person.tap("pays")
        self.person.look("pay", "0")

    def pay(self):
        (keys, amount), (payer, payee) = self.amount(), self.chance.sample(range(3), 2)
        self.open_pay(payer)
        cut = self.chance.randint(0, len(keys))
        self.person.tap(*keys[:cut], f"pick-{payee}", *keys[cut:])
        self.once_or_twice("pay")
        self.means(f"pay {NAMES[payer]} {NAMES[payee]} {amount}")
        self.close()

    def close(self):
        if "Close" in self.person.spots:
            self.person.tap("Close")
            self.person.rest()

    def leave_a_payment(self):
        self.open_pay(self.chance.randrange(3))
        self.person.tap(*self.amount()[0], "Close")
        self.means("")
        self.pay()

    def trade(self):
        (keys, price), state = self.amount(), self.meant.state
        space = self.chance.choice((1, 5, 15))
        seller = state.owner(space)
        buyer = self.chance.choice(state.opponents(seller))
        self.person.tap(f"space:{space}")
        self.person.look("trade")
        self.person.tap("trade")
        self.person.look("agree", "0")
        self.person.tap(*self.chance.choice(([f"pick-{buyer}", *keys], [*keys, f"pick-{buyer}"])))
        if self.chance.random() < 0.25:
            self.person.tap("Close")
            self.means("")
            self.trade()
            return
        self.once_or_twice("agree")
        self.means(f"trade {NAMES[seller]} gives {space}; {NAMES[buyer]} gives cash {price}")
        self.close()

    def undo(self):
        times = self.chance.randint(2, 4)
        self.elsewhere("pay Ana Bo 1\n" * 4)
        self.person.tap(*["beside:undo"] * times)
        self.means("undo\n" * times)

    def end(self):
        self.ruin("Ana")
        self.ruin("Bo")

    errands = (turn, turn, pay, leave_a_payment, trade, undo)


class OnAnasPhone(Evening):
    def turn(self):
        self.elsewhere("set turn Ana")
        self.roll(*self.throw())
        if not isinstance(self.meant.state.pending, AskBuy):
            return
        if self.chance.random() < 0.4:
            self.press("buy", "buy")
            return
        self.press("decline", "decline")
        keys, price = self.amount()
        self.person.tap(*keys)
        self.once_or_twice("bid")
        self.means(f"bid Ana {price}")
        self.elsewhere("sold")

    def fill_in_pay(self):
        (keys, amount), payee = self.amount(), self.chance.choice((1, 2))
        self.person.tap("Pay")
        self.person.look("pay", "0")
        cut = self.chance.randint(0, len(keys))
        self.person.tap(*keys[:cut], f"pick-{payee}", *keys[cut:])
        return f"pay Ana {NAMES[payee]} {amount}"

    def pay(self):
        line = self.fill_in_pay()
        self.once_or_twice("pay")
        self.means(line)

    def pay_and_look_away(self):
        line = self.fill_in_pay()
        self.person.tap("pay", "Table")
        self.means(line)
        self.person.tap("Wallet")
        self.person.rest()

    def leave_a_payment(self):
        self.fill_in_pay()
        self.person.tap("Wallet")
        self.person.look()
        self.pay()

    def trade(self):
        (keys, price), state = self.amount(), self.meant.state
        space = self.chance.choice((1, 5, 15))
        is_mine = state.owner(space) == 0
        other = self.chance.choice((1, 2)) if is_mine else state.owner(space)
        seller, buyer = (0, other) if is_mine else (other, 0)
        self.person.tap("Trade")
        for name in (f"pick-{other}", f"space:{space}", f"cash-{buyer}"):
            self.person.seek(name)
            self.person.tap(name)
        self.person.look("enter", "0")
        self.person.tap(*keys, "enter")
        if self.chance.random() < 0.25:
            self.person.tap("Wallet")
            self.means("")
            self.trade()
            return
        self.person.look("agree")
        self.once_or_twice("agree")
        self.means("")
        line = f"trade {NAMES[seller]} gives {space}; {NAMES[buyer]} gives cash {price}"
        # It is made only if it is what was offered.
        send(self.phones, other, line)
        self.person.finger.catch_up(self.table)
        self.means(line)

    def end(self):
        self.ruin("Ana")
        self.elsewhere("set turn Bo\nset cash Bo 0\nset position Bo 36\nroll 1 2\nbankrupt")

    errands = (turn, pay, pay_and_look_away, leave_a_payment, trade)


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.sweep) for seed in (1, 2))])
@pytest.mark.parametrize("evening", [AtTheBank, OnAnasPhone])
def test_every_stored_action_was_meant(serve, join, evening, seed):
    table = game(START, players=", ".join(NAMES))
    phones = serve(table)
    holder, options = (BANKER, IPAD) if evening is AtTheBank else (0, {})
    with hasty(join, phones, holder, (0, 0.4), seed, **options) as person:
        evening(table, phones, person).play(rounds=2 if seed else 1)

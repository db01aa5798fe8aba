"""Games banked from a browser at an iPad's size, with no other screen."""

import random
import re
import threading

import pytest

from companion.model.actions import Roll
from companion.model.history import Amendment
from companion.wallet.holders import BANKER
from tests.playing import cash, game, play
from tests.wallet.browsing import IPAD
from tests.wallet.calling import send

# What a table usually answers, the likeliest first.
USUAL = (
    r"(total|roll)-\d+",
    r"card-.*|effect-none|kind-dash|no-sale|take|stop.*|continue.*|confirm",
    r"bankrupt",
)
# Lucky throws keep a shopping game short: it ends when the Circle tokens run out.
_TO_A_CIRCLE = """() => [...document.querySelectorAll('.total')].filter((row) => /Circle/.test(row.innerText))
  .map((row) => row.querySelector('button').dataset.name)"""
_SPACES = "() => [...document.querySelectorAll('.cell.marked[data-leads]')].map((cell) => cell.dataset.name)"


class Banker:
    """Knows no rule: it reads the buttons, and takes the main one, a usual one, a marked space or any."""

    def __init__(self, finger, seed):
        self.finger, self._random = finger, random.Random(seed)

    def answer(self, offered):
        ways = [
            self.finger.run(_TO_A_CIRCLE),
            [name for name, _acts, is_main in offered if is_main],
            *([name for name, *_rest in offered if re.fullmatch(usual, name)] for usual in USUAL),
        ]
        acting = [name for name, acts, _is_main in offered if acts]
        names = next(filter(None, ways), None) or self.finger.run(_SPACES) or acting or [offered[0][0]]
        self.finger.tap(self._random.choice(names))

    def amend_a_roll(self):
        finger = self.finger
        finger.tap("History")
        finger.tap([name for name, *_rest in finger.offered(".prompt") if name.startswith("change-")][1])
        for _answer in range(40):
            offered = finger.offered(".prompt")
            if "put-right" in (name for name, *_rest in offered):
                finger.tap("put-right")
                return
            self.answer(offered)


@pytest.mark.parametrize(
    "edition",
    [
        "classic",
        *(
            pytest.param(box, marks=pytest.mark.sweep)
            for box in ("classic-uk", "blackpink", "target", "junior")
        ),
    ],
)
def test_a_whole_game_with_a_mistake_amended(serve, join, edition):
    table = game(layout=edition)
    ipad = join(serve(table).join_link(BANKER), **IPAD)
    banker, has_amended = Banker(ipad, seed=3), False
    for _tap in range(400):
        if table.state.pending is None:
            break
        rolls = sum(isinstance(step.action, Roll) for step in table.history.steps)
        offered = ipad.offered(".prompt")
        names = [name for name, *_rest in offered]
        if rolls >= 3 and not has_amended and "roll-for-us" in names:
            banker.amend_a_roll()
            has_amended = True
        elif rolls >= 10 and table.state.layout.rules == "property" and "effect-pay" in names:
            # A card that nobody could pay spares the hours that the rents would take.
            ipad.tap("effect-pay", "amount-other", "9", "00", "00", "enter")
        else:
            banker.answer(offered)
    assert any(isinstance(done, Amendment) for done in table.history.done)
    ipad.sees(f"{table.state.players[table.state.winners[0]].name} wins!", ".ending")


def test_deeds_a_trade_an_auction_undo_and_matching_the_table(serve, join):
    table = game("set owner 1 Ana\nset owner 3 Ana\nset owner 5 Bo\nset owner 15 Cy", players="Ana, Bo, Cy")
    phones = serve(table)
    ipad = join(phones.join_link(BANKER), **IPAD)
    ipad.tap("space:1", "build", "build", "Close")
    assert cash(table) == [1400, 1500, 1500]
    ipad.tap("space:5", "trade", "space:15", "cash-1", "7", "0", "agree")
    assert (cash(table), table.state.holdings(1)) == ([1400, 1430, 1570], [15])
    ipad.tap("beside:undo")
    assert table.state.holdings(1) == [5]
    ipad.tap("beside:redo", "total-6", "decline")
    send(phones, 2, "bid Cy 30")
    ipad.tap("Sold to Cy for 30")
    ipad.sees("Oriental Avenue", ".call")
    ipad.tap("Menu", "match", "player:2", "set-cash", "9", "9", "enter", "set-position", "space:20")
    assert (cash(table)[2], table.state.players[2].position) == (99, 20)
    ipad.tap("Close", "roll-for-us")
    assert isinstance(table.history.steps[-1].action, Roll)

    phones.revoke(BANKER)
    ipad.sees("Join the game")


def test_the_call_is_spoken_by_a_local_voice_once_it_is_turned_on(serve, join):
    table = game("set owner 3 Bo")
    ipad = join(serve(table).join_link(BANKER), **IPAD)
    ipad.tap("Say it again")
    ipad.sees("no voice")
    ipad.run("""() => {
      window.said = [];
      window.SpeechSynthesisUtterance = function (text) { this.text = text; };
      speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true }];
      speechSynthesis.speak = ({ text }) => said.push(text);
    }""")
    play(table, "pay Bo bank 1")
    ipad.sees("Bo paid 1")
    assert ipad.run("() => said") == []
    ipad.page.get_by_label("Voice").select_option("money")
    ipad.tap("total-3")
    assert ipad.run("() => said.slice(-1)") == ["Ana paid Bo 4"]


def test_the_first_tap_wakes_the_voice_as_ios_demands(serve, join):
    ipad = join(serve(game()).join_link(BANKER), **IPAD)
    ipad.wait()
    ipad.run("""() => {
      window.said = [];
      speechSynthesis.speak = ({ text }) => said.push([text, window.event?.type]);
    }""")
    ipad.tap("total-3")
    assert ipad.run("() => said") == [["", "click"]]


def test_the_bankers_link_is_not_remembered_for_the_next_visitor(serve, join):
    phones = serve(game())
    ipad = join(phones.join_link(BANKER), **IPAD)
    ipad.wait()
    assert phones.token(BANKER) not in ipad.run("() => JSON.stringify(localStorage)")


def test_a_roll_is_typed_and_the_odds_come_when_they_are_ready(serve, join, monkeypatch):
    table, may_end = game(), threading.Event()
    monkeypatch.setattr("companion.present.odds.landing_odds", lambda *board: may_end.wait(60))
    ipad = join(serve(table, advises=lambda: True).join_link(BANKER), **IPAD)
    ipad.tap("beside:menu", "more", "odds")
    ipad.sees("Working it out")
    may_end.set()
    ipad.sees("Ana's next roll")
    ipad.tap("Close")
    ipad.find("total-7")
    # A key that is no face forgets the first die.
    ipad.keys("6941")
    ipad.sees("Buy for 200")
    assert table.state.players[0].position == 5


def test_a_payment_that_is_made_again_after_its_undo_is_not_ticked_already(serve, join):
    table = game("roll 1 2\nbuy", header=["mode paper"])
    ipad = join(serve(table).join_link(BANKER), **IPAD)
    ipad.tap("Ana → the bank: 60")
    assert "60" in ipad.text('.checklist [aria-pressed="true"]')
    ipad.tap("beside:undo", "buy")
    assert "Ana → the bank: 60" in ipad.text(".checklist")
    assert not ipad.text('.checklist [aria-pressed="true"]')

import csv
import io
from types import SimpleNamespace

import pytest

from companion.model.actions import Roll, Set, together
from companion.model.state import BANK
from companion.simulate.bots import Bots
from companion.story import dice
from companion.story.dice import dice_against_chance
from companion.story.fortunes import fortunes
from companion.story.ledger import ledger_csv
from companion.story.telling import tell
from tests.playing import STORE, cash, game, play, shop

OPENING = "roll 1 2\nbuy\nroll 1 2\nroll 1 4\nbuy\nmortgage 8\nredeem 8\nset cash Bo 9000"


def rows(table):
    text = ledger_csv(table.history).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text, newline=""), quoting=csv.QUOTE_NONNUMERIC))


def test_a_short_game_told():
    history = game(OPENING).history
    assert fortunes(history) == [
        (0, 1, (1500, 1500)),
        (3, 2, (1504, 1496)),
        (7, 4, (1499, 1496)),
        (8, 4, (1499, 9000)),
    ]
    story = tell(history)
    assert story.flows == [(0, BANK, 215, 3), (BANK, 0, 50, 1), (1, 0, 4, 1)]
    assert story.best + story.worst == [(3, -56, "Earned 4 and cost 60"), (8, -105, "Earned 0 and cost 105")]
    assert story.highlight == (3, 0, "Ana paid 100", "Bought Vermont Avenue")


def test_undone_steps_are_no_part_of_it():
    history = game("roll 1 2\nbuy\nundo\nundo").history
    assert fortunes(history) == [(0, 1, (1500, 1500))]
    story = tell(history)
    assert (story.flows, story.best, story.highlight, tell(shop().history).highlight) == ([], [], None, None)
    assert dice_against_chance(history).verdict == "No rolls were entered."


def test_a_checkout_told():
    history = shop("set owner 1 Ana\nset owner 9 Ana\nset position Ana 17\nroll 1 2\ncheckout best").history
    assert fortunes(history)[-1].fortunes == (6, 0)
    story = tell(history)
    assert story.best + story.worst == [(9, 4, "Saved 4 and cost 20"), (1, 2, "Saved 2 and cost 5")]
    assert story.highlight.title == "Ana saved 6"


@pytest.mark.parametrize("layout", ["classic", STORE])
def test_the_ledger_of_a_whole_game_ends_at_everyones_cash(layout):
    table, bots = game(layout=layout, players="Ana, Bo, Cy"), Bots(3)
    while table.state.pending:
        table.submit(bots.next_action(table.state))
    ledger = rows(table)
    assert ledger[-1][-3:] == cash(table)
    assert {len(row) for row in ledger} == {len(ledger[0])}
    last = fortunes(table.history)[-1].fortunes
    assert last[table.state.winners[0]] == max(last) > 0


def test_names_stay_text_in_the_ledger():
    table = game('learn 4 name "@tax"\nroll 1 3', players='"=1+1", "블핑;=2,\\"x"')
    play(table, 'pay "=1+1" "블핑;=2,\\"x" 5')
    assert rows(table)[-2:] == [
        [2, 1, "'=1+1", "the bank", 200, "'@tax", 1300, 1500],
        [3, 2, "'=1+1", '블핑;=2,"x', 5, "A payment", 1295, 1505],
    ]


def thrown(throws):
    table = game("set cash Ana 99999")
    for first, second in throws:
        table.submit(together(Set("position", 0, 0), Set("turn", 0), Roll(first, second)))
    return dice_against_chance(table.history)


def test_dice_are_judged_only_on_enough_rolls():
    even = [(first, second) for first in range(1, 7) for second in range(1, 7)]
    assert thrown(even).chance is None
    fair = thrown(even * 3)
    assert (fair.chance, fair.doubles, fair.totals[5]) == (1, 18, (7, 18, 18))
    assert thrown(even * 3 + [(6, 6)] * 15).verdict.startswith("Unusual")
    # Chi-squared is 18.307 at 5%; 9 more twelves in 117 rolls make it 24.2, and 7 in 115 make it 14.9.
    assert thrown(even * 3 + [(6, 6)] * 9).chance < 0.05 < thrown(even * 3 + [(6, 6)] * 7).chance


def test_the_dice_are_judged_against_the_games_own_throws(monkeypatch):
    history = game("roll 1 2\nbuy").history
    throws = (Roll(1, 2), Roll(2, 2), Roll(1, 3), Roll(3, 1))
    monkeypatch.setattr(dice, "game_of", lambda layout: SimpleNamespace(throws=lambda state: throws))
    monkeypatch.setattr(dice, "_FEWEST_ROLLS", 1)
    judged = dice_against_chance(history)
    assert (judged.totals, judged.expected_doubles) == (((3, 1, 0.25), (4, 0, 0.75)), 0.25)
    # Chi-squared is 3, with one degree of freedom.
    assert judged.chance == pytest.approx(0.083265, abs=1e-6)

"""A banker who hands over each listed payment once ends with the notes that the app counts."""

import random
from collections import Counter

import pytest

from companion.model.actions import Redo, Undo
from companion.present.hand_overs import hand_overs
from companion.simulate.bots import Bots
from tests.playing import cash, game
from tests.tables import THREE


@pytest.mark.parametrize("seed", range(6))
def test_the_notes_agree_with_the_balances_through_undo_and_redo(seed):
    table, bots, luck = game("", players=THREE, header=["mode paper"]), Bots(seed), random.Random(seed)
    history, notes, ticked = table.history, Counter(), set()
    while table.state.pending and history.revision < 400:
        ticked = {key for key in ticked if not history.last or key[0] < history.last.kept}
        for key, _text, transfer, piles, _remark in hand_overs(history):
            amount = sum(int(pile.value) * pile.many for pile in piles) * (key not in ticked)
            ticked.add(key)
            for giver in transfer.givers:
                for taker in transfer.takers:
                    notes.update({giver: -amount, taker: amount})
        assert [notes[seat] for seat in range(3)] == cash(table), history.revision
        slip = luck.random()
        if slip < 0.2 and len(history.done) > 1:
            table.submit(Undo(luck.choice((1, 1, 2))))
        elif slip < 0.45 and history.undone:
            table.submit(Redo(luck.randint(1, len(history.undone))))
        else:
            table.submit(bots.next_action(table.state))

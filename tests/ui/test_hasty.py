"""Whole games, tapped in a hurry. BANKER_HASTY_SEEDS=50 plays more of them."""

import os

import pytest

from companion.model.actions import Finish
from tests.playing import game, shop

SEEDS = range(int(os.environ.get("BANKER_HASTY_SEEDS", "1")))
THREE = "Ana, Bo, Cy"
# Hotels that are there from the start bring debts and an end soon.
HOTELS = {"Ana": (6, 8, 9), "Bo": (21, 23, 24, 31, 32, 34)}
BUILT = "\n".join(
    [f"set owner {space} {name}" for name, own in HOTELS.items() for space in own]
    + [f"set buildings {space} 5" for own in HOTELS.values() for space in own]
)
GAMES = {
    "classic": (lambda: game(BUILT, players=THREE), {"roll", "auction"}),
    "bank-only": (lambda: game(BUILT, players=THREE, header=["mode bank"]), {"landing", "auction"}),
    "shopping": (lambda: shop(players=THREE), {"roll"}),
}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", GAMES)
def test_every_stored_action_is_one_that_a_hasty_banker_meant(sit, name, seed):
    from tests.ui.hasty import Hasty

    make, typical = GAMES[name]
    hasty = Hasty(sit(make()), seed)
    hasty.play(most=400)
    print(name, seed, dict(hasty.done))
    assert hasty.banker.state.winners
    if seed == 0:
        assert {"pay", "sale", "left", "second tap", *typical} <= hasty.done.keys()
        assert hasty.banker.app.table.history.steps[-1].action != Finish()

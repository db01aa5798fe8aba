"""A slip in a bots' game is mended by touch, and the true game is reached."""

import os

import pytest
from msgspec.structs import replace

from tests.playing import new_setup
from tests.ui.slips import DEALS, SLIPS, Slip

SEEDS = int(os.environ.get("SLIP_SEEDS", "1"))
GAMES = [
    *(("classic", kind) for kind in SLIPS),
    *((game, kind) for game in ("target", "junior", "speed-die", "claim-rent") for kind in SLIPS[:3]),
]


def setup_of(game):
    if game == "haggling":
        return new_setup("classic", "Ana, Bo, Cy")
    if game in ("speed-die", "claim-rent"):
        return new_setup("classic", "Ana, Bo, Cy", f"option {game} on")
    return new_setup(game, "Ana, Bo, Cy, Di")


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize(("game", "kind"), GAMES)
def test_truthful_answers_reach_the_true_game(sit, game, kind, seed):
    reach_the_true_game(sit, game, kind, seed)


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("deal", DEALS)
@pytest.mark.parametrize("kind", SLIPS)
def test_a_deal_may_come_between_the_slip_and_its_mending(sit, kind, deal, seed):
    reach_the_true_game(sit, "haggling", kind, 10 * seed + list(DEALS).index(deal), DEALS[deal])


def reach_the_true_game(sit, game, kind, seed, deal=None):
    for attempt in range(100):
        slip = Slip(setup_of(game), kind, 100 * seed + attempt, deal)
        if slip.place is not None and slip.make(banker := sit(slip.table)):
            break
    else:
        pytest.fail("no game had room for this slip")
    slip.mend(banker)
    slip.catch_up()
    truth, history = slip.truth[: slip.end], slip.table.history
    # The pencil marks a price as checked, which is no part of the game.
    assert replace(history.state, layout=truth[-1].after.layout) == truth[-1].after
    assert [(step.action, step.effects) for step in slip.real_steps(history.steps)] == [
        (step.action, step.effects) for step in slip.real_steps(truth)
    ]

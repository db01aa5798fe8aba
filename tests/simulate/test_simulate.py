import pytest

from companion.editions.boxes import shipped
from companion.editions.places import SHIPPED
from companion.engine.draft import game_of
from companion.errors import Refused
from companion.model.state import Setup
from companion.simulate.bots import Bots
from companion.simulate.games import simulate
from tests.playing import STORE, game, new_setup

NAMES = ("Ana", "Bo", "Cy", "Di")
OPTIONS = tuple(game_of(shipped("classic")).house_rules)


@pytest.mark.parametrize("box", SHIPPED)
@pytest.mark.parametrize("players", [2, 4])
def test_bots_finish_their_games(box, players):
    report = simulate(Setup(shipped(box), NAMES[:players]), 10, seed=1)
    assert report.cut_off <= 1
    assert sum(report.wins) >= len(report.lengths) == 10 - report.cut_off
    assert bool(report.stand_ins) == (box in ("target", "blackpink", "junior"))


@pytest.mark.parametrize("options", [*((option,) for option in OPTIONS), OPTIONS])
def test_bots_play_by_every_house_rule(options):
    assert simulate(Setup(shipped("classic"), NAMES, options), 5, seed=1).cut_off <= 1


def test_a_seed_decides_the_games():
    setup = new_setup(STORE)
    assert simulate(setup, 5, 1).lengths == simulate(setup, 5, 1).lengths != simulate(setup, 5, 2).lengths


def test_a_game_that_is_cut_off_has_no_winner():
    heard = []
    report = simulate(new_setup(), 3, 1, most_turns=10, on_game=heard.append)
    assert (report.turns, report.cut_off, report.wins, report.lengths) == (30, 3, (0, 0), ())
    assert heard == [1, 2, 3]


def test_bots_answer_what_an_unread_box_asks_and_stop_at_the_end():
    table, bots = game(layout="target"), Bots(1)
    while table.state.pending:
        table.submit(bots.next_action(table.state))
    assert table.state.winners
    assert table.state.layout != shipped("target")
    with pytest.raises(Refused, match="over"):
        bots.next_action(table.state)

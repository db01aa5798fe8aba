import os
import subprocess
import sys

import pytest

from companion.editions import boxes
from companion.games.property.actions import Deal
from companion.model.actions import Draw, Finish, RideBus, parts
from tests.playing import standings
from tests.ui.by_touch import Players, start_game


@pytest.mark.parametrize("box", ["blackpink", "target"])
def test_a_whole_game_by_touches_alone(sit, box):
    banker = sit()
    start_game(banker, box, ["Ana", "민지", "Ștefan"])
    players = Players(banker, seed=4)
    players.play_to_the_end()
    (winner,) = (banker.state.players[seat].name for seat in banker.state.winners)
    assert banker.sees(f"{winner} wins!")
    assert players.rolls > 30
    assert box == "target" or len(banker.state.seats) == 1
    assert standings()[0].name == winner


@pytest.mark.parametrize(
    ("box", "choices", "typical"),
    [
        ("classic", ["more-rules", "option-speed-die"], RideBus),
        ("classic", ["length-short"], Deal),
        ("junior", [], Draw),
    ],
    ids=["speed-die", "short-game", "junior"],
)
def test_a_variant_is_played_to_its_winner_by_touches_alone(sit, box, choices, typical):
    banker = sit()
    start_game(banker, box, ["Ana", "민지"], choices)
    Players(banker, seed=1).play_to_the_end()
    done = {type(part) for step in banker.app.table.history.steps for part in parts(step.action)}
    assert typical in done
    assert Finish not in done
    assert banker.sees(f"{banker.state.players[banker.state.winners[0]].name} wins!")


@pytest.mark.parametrize("box", ["blackpink", "target"])
def test_the_board_kept_from_earlier_frames_reads_as_if_drawn_afresh(sit, box):
    from companion.ui.kit.pen import Pen
    from companion.ui.table.board import Board

    banker = sit()
    start_game(banker, box, ["Ana", "민지", "Ștefan"])
    players = Players(banker, seed=2)

    def words(board):
        return [
            text[:2] for part in board._cells.walk(restrict=True) for text in getattr(part, "written", ())
        ]

    for _check in range(12):
        for _decision in range(5):
            players.decide()
        for kept in (widget for widget in banker.widgets() if isinstance(widget, Board) and widget.children):
            fresh = Board(banker.app.shown.state, print, kept._pieces._mover)
            fresh.render(kept._shown[-1], banker.state, set(), {}, Pen.look())
            assert words(kept) == words(fresh) != []


def test_target_asks_for_an_item_once_and_the_next_game_knows_it(sit):
    def first_move(banker):
        start_game(banker, "target", ["Ana", "Bo"])
        for space in (3, 11, 21, 31):
            banker.tap(f"space-{space}")
        banker.roll(2, 4)
        return banker

    banker = first_move(sit())
    banker.tap("known", "known-Bike")
    banker.digits(72)
    banker.tap("enter")
    banker.roll(2, 3)
    banker.tap("kind-dash")
    assert banker.state.players[1].position == 11

    banker = first_move(sit())
    assert banker.sees("Bo, what did you roll?")
    item = banker.state.layout.spaces[6]
    assert (item.name, item.price, item.savings) == ("Bike", 72, 2)
    assert banker.state.layout.spaces[5].kind == "dash"
    assert boxes.shipped("target").spaces[6].is_unread


KILLED = """
import os, signal, sys
from companion.storage.games import new_path
from tests import playing
from tests.ui.driver import Banker
make, lines, *taps = sys.argv[1:]
Banker(getattr(playing, make)(lines, path=new_path())).tap(*taps)
os.kill(os.getpid(), signal.SIGKILL)
"""


@pytest.mark.parametrize(
    ("make", "lines", "taps", "heading"),
    [
        ("game", "roll 1 2", ["decline", "pick-1", "key-7", "bid"], ["Auction: Baltic Avenue", "Bo bid 7"]),
        ("game", "set cash Ana 5", ["roll-13"], ["Ana owes the bank 200"]),
        ("shop", "set owner 1 Ana && set position Ana 18", ["roll-24", "stop"], ["Ana checks out"]),
    ],
    ids=["auction", "debt", "checkout"],
)
def test_a_killed_app_resumes_at_the_same_question(sit, make, lines, taps, heading):
    killed = subprocess.run([sys.executable, "-c", KILLED, make, lines, *taps], env=os.environ, timeout=120)
    assert killed.returncode == -9
    banker = sit()
    banker.tap("resume")
    assert all(map(banker.sees, heading))

"""The winner's screen, and Play again."""

import pytest

from companion.storage.games import new_path, saved_games
from companion.wallet.holders import BANKER
from tests.playing import cash, game, play, standings
from tests.ui.story_scenes import on_loopback, phones_of
from tests.wallet.calling import call


def agreed(state):
    players = [(state.players[seat].name, state.players[seat].look) for seat in state.order]
    return state.layout, players, state.options, state.mode


@pytest.mark.parametrize("box", ["classic", "target", "junior", "money"])
def test_play_again_is_one_tap(sit, box):
    banker = sit(game("pay Bo Ana 5\nfinish", box, path=new_path()))
    before = banker.state
    assert banker.sees("Ana wins!") and "player-0" not in banker.targets()
    banker.tap("play-again")
    assert banker.taps == 1 and banker.state.pending and "player-0" in banker.targets()
    assert agreed(banker.state) == agreed(before) and len(set(cash(banker.app.table))) == 1
    assert len(saved_games()) == 2 and standings() == [("Ana", 1, 1), ("Bo", 1, 0)]


def test_it_keeps_what_was_changed_in_play_but_not_the_extra_time(sit):
    lines = """set minutes 45\nset option parking-pot on\nset pot-stake 500\nset mode paper\njoin Cy
        set name Bo Bobby\nlearn 39 price 410\nset minutes 60\nleave Ana\nfinish"""
    banker = sit(game(lines, path=new_path()))
    before = banker.state
    banker.tap("play-again")
    assert agreed(banker.state) == agreed(before)
    assert (banker.state.minutes, banker.state.pot, banker.state.seats) == (45, 500, [0, 1, 2])


def test_a_full_table_leaves_out_whoever_gave_their_place_to_a_latecomer(sit):
    banker = sit(
        game("leave Bo\njoin Ed\npay Cy Ana 1\nfinish", "junior", "Ana, Bo, Cy, Di", path=new_path())
    )
    banker.tap("play-again")
    assert [player.name for player in banker.state.players] == ["Ana", "Cy", "Di", "Ed"]


def test_undo_and_the_history_bring_the_table_back(sit):
    banker = sit(game("pay Bo Ana 5\nfinish"))
    banker.tap("history")
    assert "player-0" in banker.targets() and "play-again" not in banker.targets()
    banker.tap("close", "undo")
    assert banker.state.pending and "player-0" in banker.targets()


def test_the_bankers_link_begins_the_next_game_and_each_phone_keeps_its_player(sit):
    banker = sit(game("join Cy\nset seats Cy, Ana, Bo", path=new_path()))
    on_loopback(banker.app)
    phones_of(banker.app).switch()
    served, first = phones_of(banker.app).served, banker.app.table
    url, bankers, tokens = served.url, served.token(BANKER), [served.token(seat) for seat in range(3)]
    again = {"line": "command play-again", "id": "1"}
    assert call(url, "/api/actions", bankers, again)[0] == 200
    banker.frame()
    assert banker.app.table is first, "a game in play is never left"
    play(first, "pay Bo Ana 5\nfinish")
    assert call(url, "/api/actions", tokens[0], again)[0] == 403
    assert [call(url, "/api/actions", bankers, again)[0] for _twice in range(2)] == [200, 200]
    banker.wait_until(lambda: banker.app.table is not first)
    assert [call(url, "/api/state", token)[1]["seat"] for token in tokens] == ["Ana", "Bo", "Cy"]
    assert call(url, "/api/state", bankers)[1]["pending"]["player"] == "Cy"
    assert len(saved_games()) == 2

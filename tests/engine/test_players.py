import pytest

from companion.engine.leaving import standings
from companion.errors import BadInput, Refused
from companion.notation.state_json import state_json
from companion.notation.writing import write_record
from companion.story.fortunes import fortunes
from companion.story.ledger import ledger_csv
from companion.table import Table
from tests.playing import game, play, shop

THREE = "Ana, Bo, Cy"


def asked(table):
    return state_json(table.state)["pending"]["player"]


def test_a_new_name_keeps_all_that_the_player_has():
    shown = state_json(game('roll 1 2\nbuy\nset name Ana "Mary Jo"').state)
    assert shown["players"]["Mary Jo"]["cash"] == 1440
    assert shown["deeds"]["3"]["owner"] == "Mary Jo"


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("set name Bo ana", "Two players are called"),
        ("set name Bo bank", "cannot be called"),
        ('join ""', "1 to 40 letters"),
        ("join BO", "Two players are called"),
        ("set seats Ana, Bo", "Name everyone"),
        ("set seats Ana, Bo, Bo", "Name everyone"),
        ("set away Ana yes && set away Bo yes && set away Cy yes", "must keep playing"),
    ],
)
def test_what_cannot_be_is_refused(line, why):
    with pytest.raises(Refused, match=why):
        game(line, players=THREE)


def test_a_taken_piece_is_swapped():
    assert [player.look for player in game("set piece Cy cat", players=THREE).state.players] == [2, 1, 0]


def test_a_latecomer_plays_last_and_has_a_story(tmp_path):
    with game("roll 4 6\njoin Cy\nroll 4 6", path=tmp_path / "late.banker") as table:
        assert asked(table) == "Cy"
    with Table.open(tmp_path / "late.banker") as table:
        moments = [moment.fortunes for moment in fortunes(table.history)]
        assert (moments[0], moments[-1]) == ((1500, 1500, 0), (1500, 1500, 1500))
        assert ledger_csv(table.history).decode().splitlines()[-1].endswith("1500,1500,1500")
        assert "join Cy" in write_record(table.history)


def test_nobody_joins_a_full_box_or_the_last_round():
    with pytest.raises(Refused, match="No more players"):
        play(shop(players=THREE), "join Di\njoin Ed")
    with pytest.raises(Refused, match="last round"):
        shop("set circle-pile 0\njoin Di")


def test_new_seats_change_the_turns_and_the_order_of_paying():
    table = game("set seats Cy, Bo, Ana\nroll 3 4\ncard pay-each 10", players=THREE)
    assert [effect.payee for effect in table.history.steps[-1].effects if hasattr(effect, "payee")] == [2, 1]
    assert asked(table) == "Cy"


def test_an_away_player_is_skipped_even_after_doubles_and_still_collects():
    table = game("set owner 3 Ana\nroll 5 5\nset away Ana yes\nroll 1 2\nroll 4 6", players=THREE)
    assert (asked(table), table.state.players[0].cash) == ("Bo", 1504)


def test_nobody_joins_during_the_final_checkout():
    with pytest.raises(Refused, match="Nobody can join"):
        shop("set owner 1 Ana\nfinish\njoin Cy")


def test_a_player_who_is_back_before_their_roll_keeps_it():
    dealing = game(players=THREE, header=["option short-game on"])
    play(dealing, "set away Ana yes\nset away Ana no\ndeal 1, 3, 5\ndeal 6, 8, 9\ndeal 11, 12, 13")
    assert asked(dealing) == "Ana"


def test_those_away_come_back_when_the_last_one_present_leaves():
    table = game("set away Bo yes && set away Cy yes\nleave Ana", players=THREE)
    assert asked(table) == "Bo"


@pytest.mark.parametrize(
    "change", ["set seats Ana, Cy, Bo", "set away Ana yes", "set away Bo yes && set away Cy yes"]
)
def test_the_last_round_gives_each_player_present_one_turn(change):
    table = shop(f"set circle-pile 0\nroll 4 6\n{change}", players=THREE)
    turns = []
    while table.state.pending:
        turns.append(asked(table))
        play(table, f"set position {turns[-1]} 0\nroll 4 6")
    assert len(turns) == len(set(turns)) <= 3


def test_of_those_who_went_out_the_last_to_go_stands_highest():
    table = game("join Di\nleave Bo\nleave Di\nset cash Cy 2000", players=THREE)
    assert state_json(table.state)["standings"] == []
    assert state_json(play(table, "finish").state)["standings"] == ["Cy", "Ana", "Di", "Bo"]


def test_the_standings_count_a_debt_that_was_open_at_the_end():
    table = game("set owner 39 Ana && set cash Ana 10 && set cash Bo 300\nroll 1 3\nfinish")
    assert standings(table.state) == [(1, 300), (0, 210)]


@pytest.mark.parametrize("line", ["join Di && set cash Di 900", "set name Ana Di && pay Di Bo 600"])
def test_a_new_name_counts_for_the_rest_of_its_line(line):
    table = game(line)
    assert state_json(table.state)["players"]["Di"]["cash"] == 900
    assert list(write_record(table.history))[-1] == line


def test_an_amendment_that_names_a_latecomer_too_early_says_at_which_step():
    with pytest.raises(BadInput, match=r"at step 1 .* “Di”"):
        game("roll 4 6\njoin Di\namend before 1: pay Di Ana 5")

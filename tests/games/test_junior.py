"""Monopoly Junior: Ana, Bo and Cy, unless a test says otherwise."""

import pytest

from companion.editions.boxes import shipped
from companion.editions.editing.slips import slips
from companion.model.state import Setup
from companion.notation.writing import write_record
from companion.simulate.games import simulate
from tests.playing import cash, game, play, refused, seen
from tests.tables import THREE, ana, asks, owns

ATTRACTIONS = shipped("junior").find("attraction")


def junior(lines="", players=THREE, header=()):
    return game(lines, "junior", players, header)


def owners(table):
    return {int(space): deed["owner"] for space, deed in seen(table)["deeds"].items()}


@pytest.mark.parametrize(("players", "each"), [("A, B", 20), ("A, B, C", 18), ("A, B, C, D", 16)])
def test_the_more_players_the_less_each_starts_with(players, each):
    assert set(cash(junior(players=players))) == {each}


def test_the_board_is_presumed_and_has_no_slip():
    layout = shipped("junior")
    assert all({"name", "price"} <= set(layout.spaces[space].presumed) for space in ATTRACTIONS)
    assert (len(layout.spaces), len(layout.chance), slips(layout)) == (24, 20, [])


def test_one_die_and_no_second_roll():
    table = junior()
    assert seen(table)["pending"] == {"kind": "roll", "player": "Ana", "dice": 1}
    assert "1 to 6" in refused(table, "roll 7")
    assert refused(table, "roll 3 3")
    assert asks(play(table, "roll 6")) == ("roll", "Bo")


def test_a_space_is_bought_unasked_and_its_rent_doubles_with_the_colour():
    table = junior("roll 4\nroll 4")
    assert (cash(table), owners(table)) == ([18, 17, 18], {4: "Ana"})
    assert cash(play(table, "set owner 5 Ana\nset jailed Ana yes\nset jail-cards Ana 1\nroll 5")) == [
        20,
        17,
        16,
    ]


@pytest.mark.parametrize(
    "line", ["mortgage 4", "build 4", "auction house", "trade Ana 4; Bo $1", "buy", "card savings 1"]
)
def test_what_junior_lacks_is_refused(line):
    assert refused(junior("roll 4"), line)


@pytest.mark.parametrize(("cards", "left"), [(0, 17), (1, 18)])
def test_a_prisoner_leaves_as_the_next_turn_starts(cards, left):
    table = junior(f"set position Ana 17\nset jail-cards Ana {cards}\nroll 1\nroll 6")
    assert (ana(table).position, ana(table).jailed, ana(table).cash) == (6, True, 18)
    play(table, "roll 6")
    assert (ana(table).jailed, ana(table).jail_cards, ana(table).cash) == (False, 0, left)
    assert asks(table) == ("roll", "Ana")


@pytest.mark.parametrize(
    ("lines", "after"),
    [
        ("set position Ana 20\nroll 2", [0, 18, 18]),
        ("set owner 22 Cy\nset position Ana 20\nroll 2", [0, 18, 19]),
        ("roll 3\ncard pay 2", [0, 18, 18]),
        ("set cash Ana 0\nset position Ana 17\nroll 1\nroll 6\nroll 6", [0, 18, 18]),
    ],
)
def test_a_payment_that_cannot_be_made_ends_the_game(lines, after):
    table = junior(f"set cash Ana 1\nset owner 1 Ana\n{lines}")
    assert (cash(table), asks(table), owners(table)[1]) == (after, None, "Ana")
    assert seen(table)["standings"][-1] == "Ana"
    assert owners(table).get(22) != "Ana"


def test_collecting_from_each_stops_at_the_first_who_cannot_pay():
    table = junior("set cash Bo 0\nroll 3\ncard collect-each 1")
    assert (cash(table), seen(table)["winners"]) == ([18, 0, 18], ["Ana", "Cy"])


def test_prices_break_a_tie():
    assert seen(junior(owns("Bo", 1, 2) + owns("Cy", 13) + "finish"))["winners"] == ["Cy"]


def test_a_free_space_is_free_only_if_nobody_owns_it():
    table = junior("roll 3\ncard free 13\nroll 3\ncard free 13\nroll 3")
    assert "Nobody can own" in refused(table, "card free 12")
    assert (cash(play(table, "card free 1")), owners(table)) == ([21, 15, 20], {13: "Ana", 1: "Cy"})


TOKEN = "roll 3\ncard pass Bo\ncard none\n"


def test_a_token_card_takes_the_place_of_the_next_roll():
    table = junior("set owner 23 Cy\n" + TOKEN)
    assert asks(table) == ("anywhere", "Bo")
    assert refused(table, "roll 2")
    assert "nobody owns" in refused(table, "move to 23")
    play(table, "move to 22")
    assert (cash(table), asks(table), owners(table)[22]) == ([18, 13, 18], ("roll", "Cy"), "Bo")
    assert asks(play(table, "roll 6\nroll 3")) == ("roll", "Bo")


def test_with_nothing_for_sale_a_token_card_buys_from_another_player():
    table = junior(owns("Cy", *ATTRACTIONS) + owns("Bo", 1) + TOKEN)
    assert "another player's" in refused(table, "move to 1")
    assert (cash(play(table, "move to 23")), owners(table)[23]) == ([18, 13, 23], "Bo")


def test_whoever_owns_everything_rolls_in_spite_of_a_token_card():
    assert asks(junior(owns("Bo", *ATTRACTIONS) + TOKEN)) == ("roll", "Bo")


@pytest.mark.parametrize(
    ("line", "then"),
    [
        ("set away Bo yes", ("roll", "Cy")),
        ("leave Bo", ("roll", "Cy")),
        ("set token-card Bo no", ("roll", "Bo")),
        ("set jailed Bo yes", ("anywhere", "Bo")),
        ("set mode bank", ("bank", None)),
    ],
)
def test_the_game_goes_on_whatever_happens_to_a_token_card(line, then):
    assert asks(junior(TOKEN + line)) == then


def test_a_latecomer_gets_what_so_many_players_start_with():
    table = junior("join Di")
    assert cash(table) == [18, 18, 18, 16]
    assert "No more players" in refused(table, "join Ed")


def test_bank_only_buys_fines_and_uses_the_token_card():
    table = junior("land Ana 18\nland Ana 7\nland Bo 7", header=["mode bank"])
    assert (cash(table), ana(table).jailed) == ([17, 16, 18], False)
    play(table, owns("Ana", *ATTRACTIONS) + "land Cy 3\ncard pass Cy\ncard none\nland Cy 23")
    assert (cash(table), owners(table)[23]) == ([22, 16, 13], "Cy")


def test_the_lines_are_written_as_they_were_read():
    lines = ["roll 3", "card pass Bo", "card forward 3", "move to 22", "roll 3", "card free 10"]
    assert list(write_record(junior("\n".join(lines)).history))[-6:] == lines


def test_bots_finish_every_game():
    report = simulate(Setup(shipped("junior"), ("A", "B", "C")), 30, 1)
    assert report.cut_off == 0
    assert all(report.wins)

"""`set` and `learn`, in quiet moments and in the middle of a question."""

import pytest

from companion.model.layout import Space
from tests.playing import SET_UP, cash, game, play, refused, seen, shop
from tests.tables import LANE, ana, asks, built, on_board, owns, visit

BROWN = owns("Ana", 1, 3)
STOP = "set position Ana 18\nroll 2 3\n"
FINE_OWED = "set jailed Ana yes\nset jail-tries Ana 2\nset cash Ana 0\nroll 4 6\n"


def target(lines):
    return game(f"{SET_UP}\n{lines}", "target")


def space(table, index):
    return table.state.layout.spaces[index]


@pytest.mark.parametrize(
    ("line", "changed"),
    [
        ("set cash Ana 7", {"cash": 7}),
        ("set savings Ana 7", {"savings": 7}),
        ("set position Ana 3", {"position": 3}),
        ("set position Ana 30", {"position": 30}),
        ("set jailed Ana yes", {"jailed": True, "position": 10}),
        ("set jailed Ana yes\nset jailed Ana no", {"position": 10}),
        ("set jailed Ana yes\nset position Ana 5", {"position": 5}),
        ("set jail-cards Ana 2", {"jail_cards": 2}),
        ("set owner 3 Ana", {"cart": [3]}),
        ("set owner 3 Ana\nset owner 3 bank", {}),
        ("set circles Ana x3 x2", {"circles": [2, 3]}),
        ("set circles Ana x3\nset circles Ana", {}),
        ("set red-card Ana\nset red-card bank", {}),
    ],
)
def test_a_correction_changes_that_and_no_space_acts(line, changed):
    expected = seen(shop())
    expected["players"]["Ana"] |= changed
    assert seen(shop(line)) == expected


def test_a_game_begun_on_paper_is_taken_over_with_no_money_moved():
    table = game(BROWN + built(5, 1) + owns("Bo", 5) + "set mortgaged 5 yes\nset owner 5 Ana\nset turn Bo")
    assert seen(table)["deeds"] == {
        "1": {"owner": "Ana", "buildings": 5, "mortgaged": False},
        "3": {"owner": "Ana", "buildings": 0, "mortgaged": False},
        "5": {"owner": "Ana", "buildings": 0, "mortgaged": True},
    }
    assert (cash(table), asks(table)) == ([1500, 1500], ("roll", "Bo"))


@pytest.mark.parametrize(
    ("scene", "line", "why"),
    [
        (BROWN, "set buildings 1 6", "from 0 to 5"),
        (owns("Ana", 1), "set buildings 1 1", "full colour set"),
        (BROWN + "mortgage 3", "set buildings 1 1", "Unmortgage the whole set"),
        (BROWN + built(1, 1), "set owner 3 Bo", "has buildings"),
        (BROWN + built(1, 1), "set mortgaged 3 yes", "has buildings"),
        ("", "set mortgaged 3 yes", "Nobody owns"),
        ("", "set owner 4 Ana", "Nobody can own"),
        ("", "set cash Ana -1", "whole number"),
        ("", "set jail-tries Ana 1", "not in jail"),
        ("", "set savings Ana 1", "cannot do that"),
    ],
)
def test_what_could_not_exist_is_refused(scene, line, why):
    assert why in refused(game(scene), line)


def test_more_pieces_than_the_box_holds_could_not_exist():
    assert "that many houses" in refused(on_board(LANE, owns("Ana", 1, 2) + built(4, 1)), "set buildings 2 3")


def test_saying_what_is_already_so_is_never_refused():
    assert game("set buildings 1 0\nset mortgaged 1 no\nset owner 1 bank").state == game().state


def test_a_waiting_salary_can_be_entered():
    assert cash(shop("set salary-due Bo yes\nroll 4 6")) == [250, 300]


@pytest.mark.parametrize("scene", ["roll 3 3", "roll 1 2\ndecline\nbid Bo 5", "roll 1 1", FINE_OWED])
def test_set_turn_drops_the_open_question(scene):
    table = game(scene + "\nset turn Bo")
    assert asks(table) == ("roll", "Bo")
    assert asks(play(table, "roll 4 6")) == ("roll", "Ana")


@pytest.mark.parametrize(
    ("start", "scene", "line"),
    [
        (game, "roll 1 2", "set owner 3 Bo"),
        (game, "roll 1 2\ndecline\nbid Bo 5", "set owner 3 Ana"),
        (game, owns("Bo", 12) + "roll 3 4\ncard nearest utility", "set mortgaged 12 yes"),
        (game, "roll 3 4", "set jailed Ana yes"),
        (shop, owns("Bo", 3) + "roll 1 2", "set owner 3 bank"),
        (shop, owns("Ana", 3) + visit("Ana", 20), "set owner 3 Bo"),
        (shop, STOP, "set jailed Ana yes"),
        (shop, STOP, "set position Ana 6"),
        (shop, "roll 2 3", "set circle-pile 0"),
        (target, "roll 2 3", "set position Ana 10"),
    ],
)
def test_a_question_that_a_correction_makes_pointless_is_dropped(start, scene, line):
    table = start(scene)
    before = cash(table)
    assert asks(table)[0] != "roll"
    assert (asks(play(table, line)), cash(table)) == (("roll", "Bo"), before)


@pytest.mark.parametrize(("line", "position"), [("set position Ana 13", 13), ("set jailed Ana yes", 10)])
def test_a_move_that_waited_for_a_debt_does_not_undo_a_correction(line, position):
    assert ana(game(FINE_OWED + line + "\nset cash Ana 50")).position == position


def test_other_corrections_keep_the_question():
    assert asks(shop(STOP + "set position Bo 6\nset cash Ana 1\nset position Ana 18")) == ("stop", "Ana")


def test_a_learned_value_counts_at_once_and_is_no_longer_presumed():
    table = game('roll 1 2\nlearn 3 name "서울" price 400 rent0 9\nbuy\nroll 1 2', "blackpink")
    assert cash(table) == [1109, 1491]
    assert set(space(table, 3).presumed) == {"group", "rents", "house_cost", "mortgage"}
    assert space(play(table, "undo 3"), 3).price == 60


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("learn 4 price 5", "has no “price”"),
        ("learn 1 savings 5", "has no “savings”"),
        ('learn 1 name " "', "needs a name"),
        (f"learn 1 name {'a' * 81}", "80 letters"),
        # Each of these letters becomes two when it is normalised.
        (f"learn 1 name {chr(0x958) * 41}", "80 letters"),
        ("learn 0 kind blank", "GO must be"),
        ("learn 2 kind item", "no “item” space"),
        ("learn 2 kind tax", "tax amount"),
        ("learn 10 kind blank", "no jail"),
        ("learn 3 kind blank", "in use"),
        ("learn 6 group brown", "has buildings"),
    ],
)
def test_learning_keeps_the_board_playable(line, why):
    assert why in refused(game(BROWN + built(1, 1)), line)


def test_an_item_is_read_once_when_it_first_enters_a_cart():
    table = target("roll 2 4\nlearn 6 price 20")
    assert asks(table) == ("read", "Ana")
    play(table, "learn 6 savings 2\nset owner 6 bank\nroll 2 4")
    assert (asks(table), table.state.holdings(1)) == (("roll", "Ana"), [6])


def test_no_item_is_scored_unread():
    table = target("roll 2 4\nset turn Ana\nfinish")
    assert asks(table) == ("read", "Ana")
    assert ana(play(table, "learn 6 price 20 savings 2\ncheckout best")).savings == 2


@pytest.mark.parametrize(
    ("lesson", "question", "position", "left"),
    [
        ("kind blank", ("roll", "Bo"), 5, 250),
        ("kind chance", ("card", "Ana"), 5, 250),
        ("kind circle", ("circle", "Ana"), 5, 250),
        ("kind tax tax 30", ("roll", "Bo"), 5, 220),
        ("kind dash", ("read", "Ana"), 11, 250),
        ("kind item group brown", ("read", "Ana"), 5, 250),
        ("name Mystery", ("identify", "Ana"), 5, 250),
    ],
)
def test_an_unknown_space_is_asked_about_and_then_acts(lesson, question, position, left):
    table = target("roll 2 3")
    assert asks(table) == ("identify", "Ana")
    play(table, f"learn 5 {lesson}")
    assert (asks(table), ana(table).position, cash(table)[0]) == (question, position, left)


def test_a_presumed_item_that_is_really_a_card_space_leaves_the_cart_and_asks_for_the_card():
    table = target("roll 2 4\nlearn 6 kind chance")
    assert (asks(table), table.state.holdings(0)) == (("card", "Ana"), [])
    assert space(table, 6) == Space("Chance", "chance")


def test_a_space_corrected_under_a_player_acts_as_what_it_is():
    assert target("roll 3 4\nlearn 7 kind item price 5 savings 1").state.holdings(0) == [7]
    assert cash(game("roll 1 2\nlearn 3 kind tax tax 75", "blackpink"))[0] == 1425
    assert asks(target("roll 3 4\nlearn 2 kind blank")) == ("card", "Ana")


def test_a_stop_is_no_longer_offered_at_a_space_that_proves_to_be_no_till():
    assert ana(target(STOP + "learn 20 kind blank")).position == 23

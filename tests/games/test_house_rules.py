"""The ten options, and banking with no rolls."""

from tests.playing import cash, game, play, refused, seen, shop
from tests.tables import LANE, THREE, ana, asks, built, house, on_board, owns, visit

BANK_ONLY = "set mode bank\n"


def test_claimed_rent_is_fixed_on_landing():
    table = house("claim-rent", owns("Bo", 3) + "roll 1 2\n" + owns("Bo", 1))
    assert cash(table) == [1500, 1500]
    assert cash(play(table, "claim")) == [1496, 1504]
    assert "No rent is waiting" in refused(table, "claim")


def test_rent_waits_through_the_payers_rolls_and_lapses_with_anothers():
    table = house("claim-rent", owns("Bo", 6) + owns("Cy", 9) + "roll 3 3\nroll 1 2", THREE)
    assert cash(play(table, "claim")) == [1486, 1506, 1508]
    assert cash(play(table, "undo\nclaim Cy")) == [1492, 1500, 1508]
    assert "No rent is waiting" in refused(play(table, "roll 4 6"), "claim")


def test_double_rent_with_mortgage_can_be_switched_either_way():
    scene = owns("Bo", 1, 3) + "set mortgaged 1 yes\nroll 1 2"
    assert cash(game(scene, header=["option double-rent-with-mortgage off"]))[1] == 1504
    assert cash(game(scene, "blackpink", header=["option double-rent-with-mortgage on"]))[1] == 1508


def test_taxes_fines_and_cards_fill_the_pot_and_free_parking_takes_it():
    scene = "roll 1 3\nset jailed Bo yes\npay-fine\nroll 3 4\ncard pay 15\nroll 1 4\nbuy\n"
    table = house("parking-pot", scene)
    assert seen(table)["pot"] == 265
    assert (cash(play(table, "roll 1 2"))[1], seen(table)["pot"]) == (1700, 0)


def test_the_pot_can_be_corrected_and_pays_no_more_than_it_holds():
    table = house("parking-pot", "set pot 30\npay Ana pot 5\npay pot Bo 20")
    assert "has only 15" in refused(table, "pay pot Bo 16")
    assert "no pot" in refused(game(), "set pot 5")


def test_giving_up_the_pot_sends_it_and_what_it_is_owed_to_the_bank():
    scene = "set pot 30\nset cash Ana 0\nroll 1 3\nset option parking-pot off\nset cash Ana 200"
    table = house("parking-pot", scene)
    assert (seen(table)["pot"], cash(table)) == (0, [0, 1500])


def test_double_go_pays_twice_for_landing_and_once_for_passing():
    assert cash(house("double-go", visit("Ana", 0) + visit("Bo", 2))) == [1900, 1700]
    assert cash(house("double-go", "roll 3 4\ncard advance 0"))[0] == 1900


def test_with_no_auctions_deeds_stay_with_the_bank():
    assert asks(house("no-auctions", "roll 1 2\ndecline")) == ("roll", "Bo")
    table = house("no-auctions", owns("Ana", 1) + "set cash Ana 0\nroll 1 3\nbankrupt", THREE)
    assert (asks(table), seen(table)["deeds"]) == (("roll", "Bo"), {})


def test_no_rent_in_jail_spares_the_visitor_of_a_prisoner_only():
    scene = owns("Bo", 3) + "set position Bo 10\n"
    assert cash(house("no-rent-in-jail", scene + "set jailed Bo yes\nroll 1 2"))[1] == 1500
    assert cash(house("no-rent-in-jail", scene + "roll 1 2"))[1] == 1504


def test_a_lap_comes_before_buying():
    assert asks(house("lap-before-buying", "roll 1 2")) == ("roll", "Bo")
    assert asks(house("lap-before-buying", visit("Ana", 3))) == ("buy", "Ana")
    assert asks(house("lap-before-buying", "set lapped Ana yes\nroll 1 2")) == ("buy", "Ana")


def test_snake_eyes_collect_in_jail_too_but_not_on_a_roll_for_rent():
    assert cash(house("snake-eyes", "roll 1 1"))[0] == 2000
    assert cash(house("snake-eyes", "set jailed Ana yes\nroll 1 1"))[0] == 2000
    assert cash(house("snake-eyes", owns("Bo", 12) + "roll 3 4\ncard nearest utility\nroll 1 1"))[0] == 1480
    assert cash(game("roll 1 1"))[0] == 1500


def test_uneven_building_lifts_the_limit_on_building_and_selling():
    table = house("uneven-building", owns("Ana", 1, 3) + "build 1\n" * 3 + "build 3\nsell 3")
    assert (table.state.buildings(1), table.state.buildings(3)) == (3, 0)


def test_unlimited_buildings_never_run_out():
    scene = "set option unlimited-buildings on\n" + owns("Ana", 1, 2) + built(4, 1, 2)
    assert on_board(LANE, scene + "build 1\nbuild 2").state.pieces() == (0, 2)


def test_a_shopping_game_has_no_house_rules():
    assert "for property games" in refused(shop(), "set option double-go on")


def test_bank_only_has_no_rolls_and_a_followed_game_no_landings():
    assert "does not work in “Bank only”" in refused(game(header=["mode bank"]), "roll 1 2")
    for line in ("land Ana 3", "salary Ana", "till Ana"):
        assert "Bank only" in refused(shop(), line)


def test_a_landing_buys_and_pays_rent_in_any_order_of_players():
    table = game(BANK_ONLY + "land Bo 39")
    assert "whether to buy" in refused(table, "land Ana 1")
    play(table, "buy\nland Ana 39\nland Ana 3\nbuy\nsalary Bo")
    assert (cash(table), asks(table)) == ([1390, 1350], ("bank", None))


def test_a_landing_on_go_pays_as_a_roll_there_would():
    assert cash(game(BANK_ONLY + "land Bo 0")) == [1500, 1700]
    assert cash(house("double-go", BANK_ONLY + "land Bo 0")) == [1500, 1900]
    table = shop(BANK_ONLY + "land Bo 0")
    assert cash(table)[1] == 250
    assert cash(play(table, "salary Bo\nland Bo 10"))[1] == 300


def test_a_landing_on_a_utility_asks_for_the_dice():
    table = game(owns("Bo", 12) + "roll 4 6\n" + BANK_ONLY + "land Ana 12\nroll 1 2")
    assert cash(table) == [1488, 1512]


def test_a_landing_frees_a_prisoner():
    table = game(BANK_ONLY + "land Ana 30")
    assert ana(table).jailed and not ana(play(table, "land Ana 20")).jailed


def test_the_till_is_open_at_any_time_to_a_cart_with_something_in_it():
    table = game("land Bo 39", "corner-shop.csv", header=["mode bank"])
    assert "cart is empty" in refused(table, "till Ana")
    play(table, "till Bo\ncheckout best")
    assert (cash(table), table.state.players[1].savings, asks(table)) == ([250, 150], 4, ("bank", None))


def test_a_change_of_mode_keeps_the_open_question_and_goes_on_with_the_last_player():
    table = game("roll 1 2\n" + BANK_ONLY)
    assert asks(table) == ("buy", "Ana")
    assert asks(play(table, "buy")) == ("bank", None)
    assert asks(play(table, "land Ana 10\nset mode paper")) == ("roll", "Ana")


def test_following_a_shopping_game_begins_with_its_set_up():
    assert asks(game("set mode follow", "target", header=["mode bank"])) == ("circle", None)

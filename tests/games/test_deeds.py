"""Buying, rent, building, mortgages and trades."""

import pytest

from tests.playing import cash, game, play, refused, seen
from tests.tables import LANE, THREE, ana, asks, built, on_board, owns, visit

AUCTION = "roll 1 2\ndecline\n"
BROWN = owns("Ana", 1, 3)
HUTS = owns("Ana", 1, 2)


def rent(scene, space, layout="classic"):
    """What Ana is paid when Bo rolls a 5 onto the space."""
    return cash(game(scene + visit("Bo", space), layout))[0] - 1500


def test_an_unowned_deed_is_bought_at_its_price_if_cash_allows():
    table = game("roll 1 2\nbuy")
    assert (cash(table), table.state.owner(3)) == ([1440, 1500], 0)
    assert "has 59" in refused(game("set cash Ana 59\nroll 1 2"), "buy")


def test_the_last_bidder_buys_even_the_one_who_declined():
    table = game(AUCTION + "bid Bo 1\nbid Ana 2\nsold")
    assert (cash(table), table.state.owner(3), asks(table)) == ([1498, 1500], 0, ("roll", "Bo"))


def test_bids_rise_from_one_and_stay_within_cash():
    table = game("leave Cy\n" + AUCTION, players=THREE)
    assert "above 0" in refused(table, "bid Bo 0")
    assert "above 40" in refused(play(table, "bid Ana 40"), "bid Bo 40")
    assert "has 1,500" in refused(table, "bid Bo 1501")
    assert "out of the game" in refused(table, "bid Cy 50")


def test_with_no_bid_the_bank_keeps_the_deed():
    assert seen(game(AUCTION + "sold"))["deeds"] == {}


@pytest.mark.parametrize(
    "line",
    ["build 39", "redeem 5", "pay Ana Bo 1", "auction house", "trade Ana gives cash 1; Bo gives nothing"],
)
def test_during_an_auction_nobody_spends_or_trades(line):
    assert "auction must end" in refused(game(owns("Ana", 5, 37, 39) + "mortgage 5\n" + AUCTION), line)


def test_during_an_auction_players_may_sell_and_mortgage():
    assert cash(game(owns("Bo", 37, 39) + built(1, 39) + AUCTION + "sell 39\nmortgage 39"))[1] == 1800


@pytest.mark.parametrize(("count", "due"), list(enumerate([100, 200, 600, 1400, 1700, 2000])))
def test_a_street_charges_by_its_buildings_and_double_in_a_bare_whole_group(count, due):
    assert rent("set cash Bo 2000\n" + owns("Ana", 37, 39) + built(count, 39), 39) == due


def test_no_rent_is_due_on_a_mortgaged_deed_or_ones_own():
    assert rent(owns("Ana", 39) + "set mortgaged 39 yes\n", 39) == 0
    assert cash(game(owns("Ana", 39) + visit("Ana", 39))) == [1500, 1500]


def test_an_owner_in_jail_collects():
    assert rent(owns("Ana", 39) + "set jailed Ana yes\n", 39) == 50


@pytest.mark.parametrize(("layout", "due"), [("blackpink", 50), ("classic", 100)])
def test_a_mortgage_in_the_group_stops_double_rent_except_on_the_classic_board(layout, due):
    assert rent(owns("Ana", 37, 39) + "set mortgaged 37 yes\n", 39, layout) == due


@pytest.mark.parametrize(("count", "due"), [(1, 25), (2, 50), (3, 100), (4, 200)])
def test_stations_charge_by_count_mortgaged_ones_included(count, due):
    others = (15, 25, 35)[: count - 1]
    assert rent(owns("Ana", 5, *others) + "".join(f"set mortgaged {s} yes\n" for s in others), 5) == due


def test_utilities_multiply_the_dice():
    assert rent(owns("Ana", 12), 12) == 20
    assert rent(owns("Ana", 12, 28) + "set mortgaged 28 yes\n", 12) == 50


def test_a_utility_reached_by_advance_uses_the_last_roll():
    assert cash(game(owns("Bo", 12) + "roll 3 4\ncard advance 12")) == [1472, 1528]


def test_the_nearest_station_charges_twice():
    assert cash(game(owns("Bo", 5, 15) + visit("Ana", 36) + "card nearest station")) == [1600, 1600]


def test_the_nearest_utility_takes_a_fresh_roll_that_moves_nobody_and_is_never_doubles():
    table = game(owns("Bo", 12) + "roll 3 4\ncard nearest utility")
    assert asks(table) == ("utility-roll", "Ana")
    play(table, "roll 6 6")
    assert (cash(table), ana(table).position, asks(table)) == ([1380, 1620], 12, ("roll", "Bo"))


def test_with_no_rent_due_the_nearest_utility_asks_for_no_roll():
    assert asks(game("roll 3 4\ncard nearest utility")) == ("buy", "Ana")
    assert asks(game(owns("Bo", 12) + "mortgage 12\nroll 3 4\ncard nearest utility")) == ("roll", "Bo")


def test_building_needs_a_whole_group_with_no_mortgage_and_the_cash():
    assert "full colour set" in refused(game(owns("Ana", 1)), "build 1")
    assert "Unmortgage the whole set" in refused(game(BROWN + "mortgage 3"), "build 1")
    assert "has 49" in refused(game(BROWN + "set cash Ana 49"), "build 1")
    assert "Nothing can be built" in refused(game(owns("Ana", 12, 28)), "build 12")


def test_building_is_even_and_may_happen_out_of_turn_and_in_jail():
    table = game(BROWN + "set jailed Ana yes\nset turn Bo\nbuild 1")
    assert "evenly" in refused(table, "build 1")
    assert cash(play(table, "build 3\nbuild 3"))[0] == 1350


def test_the_fifth_building_is_a_hotel_and_frees_four_houses():
    table = game(BROWN + built(4, 1, 3) + "build 1")
    assert (cash(table)[0], table.state.pieces()) == (1450, (4, 1))
    assert "fully built" in refused(table, "build 1")


def test_with_no_piece_in_the_bank_nobody_builds():
    assert "no houses left" in refused(on_board(LANE, HUTS + built(3, 1, 2)), "build 1")
    assert "no hotels left" in refused(on_board(LANE, HUTS + built(5, 1) + built(4, 2)), "build 2")


def test_a_scarce_piece_is_auctioned_in_place_of_its_price_to_someone_with_a_site():
    table = game(BROWN + "auction house")
    assert "nowhere to build" in refused(table, "bid Bo 10")
    assert "Say where" in refused(play(table, "bid Ana 7"), "sold")
    assert "cannot put" in refused(table, "sold 39")
    play(table, "sold 3")
    assert (cash(table)[0], table.state.buildings(3), asks(table)) == (1493, 1, ("roll", "Ana"))
    assert "Nobody can build" in refused(table, "auction hotel")


def test_a_bidder_who_has_lost_their_site_gets_and_pays_nothing():
    table = game(BROWN + "auction house\nbid Ana 7\nmortgage 1\nsold")
    assert (cash(table)[0], table.state.pieces()) == (1530, (0, 0))


def test_selling_is_even_and_pays_half():
    table = game(BROWN + built(5, 1, 3) + "sell 1")
    assert (cash(table)[0], table.state.pieces()) == (1525, (4, 1))
    assert "evenly" in refused(table, "sell 1")
    assert "no buildings" in refused(game(BROWN), "sell 1")


def test_a_hotel_needs_four_houses_to_come_down_but_a_group_can_always_be_cleared():
    table = on_board(LANE, HUTS + built(5, 1) + built(4, 2))
    assert "does not have 4 houses" in refused(table, "sell 1")
    assert cash(play(table, "sell-all 2"))[0] == 400 + 9 * 25


@pytest.mark.parametrize(("space", "loan", "cost"), [(12, 75, 83), (37, 175, 193), (5, 100, 110)])
def test_a_mortgage_is_redeemed_with_a_tenth_more_rounded_up(space, loan, cost):
    table = game(owns("Ana", space) + f"mortgage {space}")
    assert cash(table)[0] == 1500 + loan
    assert "already mortgaged" in refused(table, f"mortgage {space}")
    assert cash(play(table, f"redeem {space}"))[0] == 1500 + loan - cost
    assert "not mortgaged" in refused(table, f"redeem {space}")


@pytest.mark.parametrize("line", ["mortgage 3", "trade Ana gives 3; Bo gives cash 5"])
def test_a_group_with_buildings_is_neither_mortgaged_nor_traded(line):
    assert "has buildings" in refused(game(BROWN + built(1, 1)), line)


@pytest.mark.parametrize(("between", "cost"), [("", 75), ("roll 4 6\n", 83)])
def test_the_taker_of_a_mortgaged_deed_pays_interest_that_is_good_until_the_next_roll(between, cost):
    table = game(owns("Ana", 12) + "mortgage 12\ntrade Ana gives 12; Bo gives nothing")
    assert cash(table)[1] == 1492
    assert cash(play(table, between + "redeem 12"))[1] == 1492 - cost


def test_a_trade_holds_cash_deeds_and_jail_cards():
    scene = owns("Ana", 3) + owns("Bo", 39) + "set jail-cards Bo 1\n"
    table = game(scene + "trade Ana gives cash 100, 3; Bo gives 39, jail-card")
    assert (cash(table), table.state.holdings(0), ana(table).jail_cards) == ([1400, 1600], [39], 1)


@pytest.mark.parametrize(
    ("sides", "why"),
    [
        ("Ana gives cash 1501; Bo gives cash 100", "has 1,500"),
        ("Ana gives 39; Bo gives nothing", "does not have"),
        ("Ana gives jail-card; Bo gives nothing", "jail cards"),
        ("Ana gives 1, 1; Bo gives nothing", "listed twice"),
        ("Ana gives 1; Ana gives 3", "two different"),
        ("Ana gives nothing; Bo gives nothing", "Add something"),
    ],
)
def test_nobody_trades_what_they_do_not_have(sides, why):
    assert why in refused(game(BROWN), f"trade {sides}")


def test_pay_moves_any_amount_that_the_payer_has():
    table = game("pay Ana Bo 10\npay bank Ana 90000\npay Bo bank 1510")
    assert cash(table) == [91490, 0]
    assert "has 0" in refused(table, "pay Bo Ana 1")
    assert "two different" in refused(table, "pay bank bank 1")
    assert "no pot" in refused(table, "pay Ana pot 1")

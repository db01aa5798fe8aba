"""The Speed Die, the shorter games, the older tax and the pot's stake."""

from random import Random

import pytest
from msgspec.structs import replace

from companion import engine
from companion.advice.rents import rent_risk
from companion.engine.draft import game_of
from companion.games.property.actions import SellDown
from companion.games.property.advice.rents import deed_outlook
from companion.games.property.advice.rescue import rescue
from companion.model.actions import Draw, RideBus, together
from companion.model.effects import Paid
from companion.model.layout import Card
from companion.model.tasks import AskBus, AskCard
from companion.simulate.games import simulate
from companion.story.dice import dice_against_chance
from companion.text.events import moved_text
from tests.playing import cash, game, new_setup, play, refused, seen
from tests.tables import THREE, ana, asks, built, house, owns, visit

DEAL = "deal 1, 3, 5\ndeal 37, 39, 15\ndeal 6, 8, 25\n"
ALL_DEEDS = new_setup().layout.find("street", "station", "utility")


def speed(lines):
    return house("speed-die", "set lapped Ana yes\n" + lines)


def short(lines=""):
    return house("short-game", DEAL + lines, THREE)


@pytest.mark.parametrize("option", ["speed-die", "short-game"])
def test_a_variant_is_chosen_before_the_game(option):
    assert "before the game" in refused(game(), f"set option {option} on")


def test_the_speed_die_joins_in_after_the_first_salary():
    table = house("speed-die", "set position Ana 35\njoin Cy")
    assert (cash(table), seen(table)["pending"]["dice"]) == ([2500] * 3, 2)
    assert "two dice" in refused(table, "roll 2 3 1")
    play(table, "roll 2 3\nset turn Ana")
    assert seen(table)["pending"]["dice"] == 3 and "Speed Die too" in refused(table, "roll 2 3")
    assert ana(play(table, "roll 3 4 3")).position == 10
    dice = dice_against_chance(table.history)
    assert dice.totals[5][:2] == (7, 1) and "Speed Die is not counted" in dice.verdict


def test_jail_and_a_utilitys_roll_use_the_white_dice():
    table = speed("set jailed Ana yes")
    assert seen(table)["pending"]["dice"] == 2 and seen(play(table, "pay-fine"))["pending"]["dice"] == 3
    table = speed(owns("Bo", 12) + "roll 2 4 1\ncard nearest utility")
    assert "two dice" in refused(table, "roll 1 2 3")
    assert cash(play(table, "roll 1 2")) == [2470, 2530]


@pytest.mark.parametrize(
    ("lines", "rent"),
    [("roll 4 6 2", 48), ("roll 6 6 mr", 48), ("set position Ana 7\nroll 5 3 bus\nmove 5", 32)],
)
def test_a_utility_charges_by_all_the_numbers_shown(lines, rent):
    assert cash(speed(owns("Bo", 12) + lines))[1] == 2500 + rent


def test_doubles_are_judged_on_the_white_dice_whatever_the_bus_does():
    table = speed("set position Ana 5\nroll 5 5 bus")
    assert "one white die" in refused(table, "move 4")
    assert asks(play(table, "move 5")) == ("roll", "Ana")
    assert ana(play(table, "roll 4 4 2\nroll 3 3 bus")).jailed and asks(table) == ("roll", "Bo")


def test_a_corrected_place_ends_the_choice_of_where_to_go():
    assert asks(speed("roll 2 2 2\nset position Ana 20")) == ("roll", "Bo")


def test_a_roll_for_rent_is_not_said_to_move_the_piece():
    table = speed("set owner 12 Bo && set position Ana 4\nroll 1 2 mr\ncard nearest utility")
    assert moved_text(play(table, "roll 1 2").history.steps[-1]) == ""
    assert ana(table).position == 13


def test_three_alike_go_anywhere_and_never_to_jail():
    table = speed("roll 4 4 2\nroll 4 4 2\nroll 2 2 2\nmove to 20")
    assert (ana(table).jailed, ana(table).cash, asks(table)) == (False, 2700, ("roll", "Bo"))


def test_mr_monopoly_moves_on_once_the_first_space_is_settled():
    table = speed("roll 1 2 mr\ndecline\nsold")
    assert (ana(table).position, asks(table)) == (5, ("buy", "Ana"))


def test_with_no_deed_for_sale_mr_monopoly_finds_rent_or_stays():
    table = speed(owns("Ana", *ALL_DEEDS) + "roll 4 6 mr")
    assert (ana(table).position, asks(table)) == (10, ("roll", "Bo"))
    play(table, owns("Bo", 3, 21) + "mortgage 21\nset turn Ana\nroll 4 6 mr")
    assert (ana(table).position, ana(table).cash) == (3, 2696)


@pytest.mark.parametrize("lines", ["card jail", "set position Ana 10\ncard none"])
def test_mr_monopoly_leaves_a_prisoner_and_a_corrected_piece(lines):
    assert ana(speed("roll 3 4 mr\n" + lines)).position == 10


def test_the_risk_of_a_speed_die_roll_equals_playing_every_throw():
    state = speed(owns("Bo", *ALL_DEEDS[::2]) + owns("Ana", *ALL_DEEDS[1::2]) + "set position Ana 10").state
    state = replace(state, layout=replace(state.layout, chance=(), chest=()))
    rents = [_rent_of(state, roll) for roll in game_of(state.layout).throws(state)]
    risk = rent_risk(state, 0)
    assert risk.reasons[1] == f"On average this roll costs about {round(sum(rents) / 216)}."
    assert risk.chance == pytest.approx(sum(map(bool, rents)) / 216)
    assert "The Bus counts" in risk.reasons[-1] and "left out" in deed_outlook(state, 39)[-1]


def _rent_of(state, roll):
    """As the odds assume: the Bus goes by the sum, and three alike cost nothing."""
    action, rent = roll, 0
    while action:
        outcome = engine.perform(state, action)
        rent += sum(e.amount for e in outcome.effects if isinstance(e, Paid) and e.payee == 1)
        state = outcome.state
        answers = {AskBus: RideBus(roll.total), AskCard: Draw(Card("none"))}
        action = answers.get(type(state.pending))
    return rent


def test_each_player_is_dealt_three_deeds_for_nothing():
    table = house("short-game", "deal 1, 3, 5")
    assert asks(table) == ("deal", "Bo") and "Bo was dealt" in refused(table, "roll 1 2")
    assert "Deal 3" in refused(table, "deal 6, 8")
    assert all("bank does not have" in refused(table, f"deal 6, 8, {space}") for space in (1, 8, 10))
    assert (cash(play(table, "deal 6, 8, 9")), asks(table)) == ([1500, 1500], ("roll", "Ana"))
    assert asks(play(table, "set mode bank\nset mode follow")) == ("roll", "Ana")


def test_a_short_games_hotel_follows_three_houses_and_counts_as_four():
    table = short(built(3, 1, 3) + "build 1\nbuild 3")
    assert (table.state.buildings(1), table.state.pieces(), cash(table)[0]) == (5, (0, 2), 1400)
    assert game_of(table.state.layout).score(table.state, 0) == (1400 + 320 + 8 * 50,)
    assert (play(table, "sell 1").state.buildings(1), cash(table)[0]) == (3, 1425)
    assert cash(play(table, "sell-all 1"))[0] == 1425 + 7 * 25
    assert "3 houses at most" in refused(table, "set buildings 1 4")


@pytest.mark.parametrize("seed", range(12))
def test_a_debt_plan_for_a_short_game_raises_what_it_says(seed):
    owed = Random(seed).randint(1, 350)
    state = short(built(5, 1, 3) + f"set cash Ana 0\nroll 3 4\ncard pay {owed}").state
    plan = rescue(state, 0)
    assert engine.perform(state, together(*plan.actions)).state.players[0].cash == plan.raised - owed >= 0


def test_a_short_games_prisoner_leaves_after_one_try():
    table = short("set jailed Ana yes\nroll 4 6")
    assert (ana(table).jailed, ana(table).position, ana(table).cash) == (False, 20, 1450)


@pytest.mark.parametrize(("space", "heir"), [(39, 1), (38, None)])
def test_the_first_bankruptcy_ends_a_short_game_with_no_interest_and_no_auction(space, heir):
    table = short("mortgage 5\nset cash Ana 0 && set cash Cy 5000\n" + visit("Ana", space) + "bankrupt")
    assert (seen(table)["winners"], table.state.owner(5), cash(table)[1]) == (["Cy"], heir, 1500)


def test_leaving_does_not_end_a_short_game():
    assert asks(short("leave Ana")) == ("roll", "Bo")


def test_when_time_is_up_the_round_is_played_out_with_its_doubles():
    table = game("roll 4 6\ntime-up\nroll 4 6\nroll 5 5", players=THREE)
    assert "already" in refused(table, "time-up") and "last round" in refused(table, "join Di")
    assert asks(table) == ("roll", "Cy") and len(play(table, "roll 4 6").state.winners) == 3


def test_the_last_round_ends_though_the_first_seat_is_away():
    assert game("time-up\nset away Ana yes\nroll 4 6\nroll 4 6", players=THREE).state.winners


def test_more_time_calls_the_last_round_off():
    table = game("set minutes 30\ntime-up\nset minutes 40\nroll 4 6\nroll 4 6")
    assert (asks(table), seen(table)["minutes"], seen(table)["last_round"]) == (("roll", "Ana"), 40, False)


@pytest.mark.parametrize(("answer", "left"), [("pay-flat", 95), ("pay-tenth", 295 - 72)])
def test_the_older_tax_counts_the_salary_mortgaged_deeds_and_buildings(answer, left):
    lines = owns("Ana", 1, 3, 5) + built(1, 1, 3) + "set mortgaged 5 yes && set cash Ana 95\n"
    table = house("tax-choice", lines + visit("Ana", 4))
    assert asks(table) == ("tax", "Ana") and ana(play(table, answer)).cash == left


def test_the_other_tax_has_no_choice():
    assert cash(house("tax-choice", visit("Ana", 38))) == [1400, 1500]


def test_the_stake_refills_the_pot_and_ends_with_it():
    assert "no pot" in refused(game(), "set pot-stake 500")
    table = house("parking-pot", "set pot 120\nset pot-stake 500\nroll 1 3\n" + visit("Bo", 20))
    assert (cash(table), table.state.pot) == ([1300, 2200], 500)
    play(table, "set option parking-pot off\n" + visit("Bo", 20))
    assert (cash(table), table.state.pot, table.state.stake) == ([1300, 2200], 0, 0)


def test_bots_play_each_variant_to_a_winner_and_the_short_game_is_shorter():
    def turns(*options):
        report = simulate(
            new_setup("classic", "A, B, C, D", *(f"option {o} on" for o in options)), 12, seed=1
        )
        assert report.cut_off < 3
        return report.lengths[len(report.lengths) // 2]

    assert max(turns("short-game"), turns("short-game", "speed-die", "tax-choice")) < turns()


def test_a_group_cannot_be_sold_down_to_less_than_nothing():
    table = game("set owner 1 Ana\nset owner 3 Ana\nset buildings 1 5")
    assert "4 houses at most" in engine.refusal(table.state, SellDown(1, -1))

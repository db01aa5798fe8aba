"""What the rules allow, done by touch."""

from companion.editions import boxes
from companion.storage.settings import load_settings
from tests.playing import cash, game, seen, shop
from tests.ui.by_touch import start_game
from tests.ui.driver import Banker

BLUES = "set owner 37 Ana && set owner 39 Ana"
CART = "set owner 1 Ana && set owner 24 Ana && set owner 26 Ana && set owner 27 Ana && set circles Ana x3"


def test_what_is_not_allowed_stays_visible_and_says_why(sit):
    banker = sit(game("set cash Ana 10\nroll 1 2"))
    banker.tap("buy")
    assert banker.said == "Ana has 10, but needs 60."
    assert banker.state.deeds[3] is None


def test_jail_by_fine_and_by_card(sit):
    banker = sit(game("set jailed Ana yes && set jailed Bo yes && set jail-cards Bo 1"))
    banker.tap("pay-fine", "total-10", "use-card")
    assert cash(banker.app.table) == [1450, 1500]
    assert not any(player.jailed for player in banker.state.players)


def test_building_and_selling_go_round_the_group(sit):
    banker = sit(game(BLUES))
    banker.tap("space-37", "build", "build", "build")
    assert [banker.state.buildings(space) for space in (37, 39)] == [2, 1]
    banker.tap("sell", "sell-all")
    assert (banker.state.pieces(), cash(banker.app.table)[0]) == ((0, 0), 1200)


def test_a_shortage_auction_asks_where_the_house_goes(sit):
    banker = sit(game(BLUES))
    banker.tap("menu", "more", "shortage", "auction-house", "anyway", "pick-0", "key-9", "sold", "space-39")
    assert (banker.state.buildings(39), cash(banker.app.table)[0]) == (1, 1491)


def test_the_rescue_plan_is_one_tap_and_one_undo_and_a_deed_can_be_kept(sit):
    banker = sit(game(f"{BLUES} && set owner 5 Ana && set owner 12 Ana && set cash Ana 30\nroll 1 3"))
    assert {"keep-5", "keep-12"} == {name for name in banker.targets() if name.startswith("keep-")}
    banker.tap("keep-5", "rescue")
    assert [space for space in banker.state.holdings(0) if banker.state.deeds[space].mortgaged] == [37]
    assert cash(banker.app.table)[0] == 5
    banker.tap("undo")
    assert banker.sees("Ana owes the bank 200")


def test_an_heir_is_told_of_the_interest_before_a_bankruptcy(sit):
    lines = "land Bo 8\nbuy\nmortgage 8\nset cash Bo 32\nowe Bo Ana 900"
    banker = sit(game(lines, players="Ana, Bo, Cy", header=["mode bank"]))
    banker.tap("bankrupt")
    assert banker.sees("Ana pays 5 interest")
    banker.tap("confirm")
    assert cash(banker.app.table)[0] == 1500 + 32 - 5


def test_bankruptcy_asks_first_and_warns_who_could_pay(sit):
    banker = sit(game(f"{BLUES} && set cash Ana 30\nroll 1 3"))
    banker.tap("bankrupt")
    assert banker.sees("Ana could still pay")
    banker.tap("cancel")
    assert not banker.state.winners
    banker.tap("bankrupt", "confirm")
    assert banker.sees("Bo wins!")


def test_a_trade_with_cash_and_a_jail_card_shows_both_sides(sit):
    banker = sit(
        game(
            "set owner 37 Ana && set owner 39 Bo && set jail-cards Ana 1\nmortgage 39", players="Ana, Bo, Cy"
        )
    )
    banker.wait_until(lambda: banker.app.page.odds.ready(banker.state.layout))
    banker.tap("player-0", "trade", "space-39", "cards-0", "key-3", "key-00")
    assert banker.sees("Ana gives 300 and 1 jail card")
    assert banker.sees("interest")
    banker.tap("agree")
    assert (cash(banker.app.table), banker.state.players[1].jail_cards) == ([1180, 2000, 1500], 1)


def test_rent_is_claimed_from_the_table(sit):
    banker = sit(game("set owner 3 Bo\nroll 1 2", header=["option claim-rent on"]))
    assert cash(banker.app.table) == [1500, 1500]
    banker.tap("claim-0")
    assert cash(banker.app.table) == [1496, 1504]


def test_the_receipt_follows_each_tap(sit):
    banker = sit(shop(f"{CART} && set position Ana 14\nroll 2 4"))
    assert banker.sees("Pay 205 and save 15")
    banker.tap("item-1", "token-26")
    assert banker.sees("Pay 200 and save 10")
    assert banker.sees("You could save 5 more")
    banker.tap("best")
    assert banker.sees("Pay 205 and save 15")
    banker.tap("item-24", "checkout")
    assert (banker.state.players[0].savings, banker.state.players[0].circles) == (9, (3,))


def test_bank_only_is_a_bare_checkout_calculator(sit):
    banker = sit(game("", "corner-shop.csv", header=["mode bank"]))
    banker.tap(
        "player-1",
        "space-26",
        "player-1",
        "space-27",
        "player-1",
        "space-39",
        "player-1",
        "till",
        "tokens",
        "add-2",
        "set-red-card",
        "close",
    )
    assert banker.sees("Pay 235 and save 32")


def test_paper_money_says_what_to_hand_over_and_can_be_chosen_in_play(sit):
    banker = sit(game("set owner 26 Bo && set owner 27 Bo && set owner 29 Bo && set position Ana 20"))
    banker.tap("menu", "more", "ways", "mode-paper", "total-6")
    assert banker.sees("Or 50, and take back 5 + 1.")


def test_the_app_can_roll(sit):
    banker = sit(game())
    banker.tap("roll-for-us")
    first, second = banker.state.dice
    assert banker.said == f"The app rolled {first} + {second}."
    assert banker.state.players[0].position == first + second


def test_a_card_entered_once_is_offered_next_time_under_its_label(sit):
    banker = sit(game("roll 3 4", "blackpink"))
    banker.tap("effect-collect", "card-label")
    banker.type("[b]Encore")
    banker.tap("amount-other", "key-3", "key-5", "enter")
    banker = sit(game("roll 3 4", "blackpink"))
    assert banker.sees("[b]Encore")
    banker.tap("card-collect-35")
    assert cash(banker.app.table)[0] == 1535
    assert not boxes.box("blackpink").chest


def test_a_player_leaves_and_a_timed_game_ends(sit):
    banker = sit(game("pay bank Cy 1", players="Ana, Bo, Cy"))
    banker.tap("player-0", "leave", "confirm")
    assert banker.sees("Bo, what did you roll?")
    banker.tap("menu", "finish", "confirm")
    assert seen(banker.app.table)["winners"] == ["Cy"]


def test_set_up_remembers_house_rules_and_seats_from_whoever_starts(sit):
    banker = sit()
    start_game(banker, "blackpink", ["Ana", "Bo", "Cy"])
    banker = sit()
    banker.tap(
        "new-blackpink", "starts-1", "look-0", "more-rules", "option-parking-pot", "mode-paper", "start"
    )
    setup = banker.app.table.history.setup
    assert (setup.names, setup.options, setup.mode) == (("Bo", "Cy", "Ana"), ("parking-pot",), "paper")
    assert len(set(setup.looks)) == 3
    assert setup.looks[2] != 0
    assert load_settings().house_rules == {"blackpink": ("parking-pot",)}


def test_set_up_refuses_twins_and_composes_names(sit):
    banker = sit()
    start_game(banker, "classic", ["\u1106\u1175\u11ab", "민"])
    assert banker.said == "Two players are called 민."
    assert banker.app.table is None


def test_hints_come_once_and_the_rule_is_one_tap_away(sit):
    banker = sit(game())
    assert banker.sees("Roll the real dice")
    banker.tap("total-10")
    assert not banker.sees("Roll the real dice")
    banker.tap("rule")
    assert banker.sees("Roll doubles and you roll again")


def test_a_hint_says_what_the_boxes_beside_banknotes_are_for(sit):
    banker = sit(game("set mode paper"))
    banker.tap("total-4")
    assert banker.sees("Tick off each payment")


def test_a_correction_of_cash_says_whose_it_is(sit):
    banker = sit(game())
    banker.tap("menu", "match", "player-1", "set-cash")
    assert banker.sees("Bo: Cash") and banker.app.page.panel.prompt.chosen == {1}


def test_advice_can_be_switched_off_but_the_best_basket_stays(sit):
    banker = sit(shop(f"{CART} && set position Ana 18\nroll 2 4"))
    assert banker.sees("Stop, pay 205 and save 15")
    banker.tap("menu", "settings", "advice", "back")
    assert not banker.sees("205")
    banker.tap("stop")
    assert banker.sees("Pay 205 and save 15")


def test_the_player_about_to_roll_builds_or_redeems_with_one_tap(sit):
    banker = sit(game(f"{BLUES} && set owner 5 Bo && set cash Ana 700\nmortgage 5"))
    assert "quick-build-6" not in banker.targets()
    banker.tap("quick-build-3")
    assert [banker.state.buildings(space) for space in (37, 39)] == [1, 2]
    assert "quick-build-1" not in banker.targets()
    banker.tap("total-10", "quick-redeem-5")
    assert cash(banker.app.table) == [100, 1490]


def test_stopping_and_the_best_checkout_are_one_tap_and_one_undo(sit):
    banker = sit(shop(f"{CART} && set position Ana 18\nroll 2 4"))
    banker.tap("stop-and-pay")
    assert (banker.state.players[0].savings, cash(banker.app.table)[0]) == (15, 45)
    assert banker.sees("Undo: Ana's checkout")
    banker.tap("undo")
    assert banker.sees("Ana, stop at Free Parking?")


def test_a_deed_is_sold_for_cash_to_whoever_is_playing(sit):
    banker = sit(game("set owner 39 Cy", players="Ana, Bo, Cy"))
    banker.tap("space-39", "trade", "key-5", "key-00", "agree")
    assert (banker.state.owner(39), cash(banker.app.table)) == (0, [1000, 1500, 2000])


def test_bank_only_has_the_jail_fine_and_the_jail_card(sit):
    banker = sit(
        game("land Ana 30\nland Bo 30\nset jail-cards Bo 1", header=["mode bank", "option parking-pot on"])
    )
    banker.tap("player-0", "pay-fine", "player-1", "use-card")
    assert (cash(banker.app.table), banker.state.pot) == ([1450, 1500], 50)
    assert [(player.jailed, player.jail_cards) for player in banker.state.players] == [(False, 0)] * 2


def test_paper_money_shows_the_last_hand_over_above_the_next_cart(sit):
    banker = sit(shop("set mode paper && set owner 26 Ana && set owner 1 Bo\nfinish"))
    banker.tap("checkout")
    assert banker.sees("Bo's cart")
    assert banker.sees("Ana paid 60. Hand over 50 + 10.")


def test_odds_that_fail_say_so_and_leave_the_game_playable(monkeypatch):
    monkeypatch.setattr("companion.present.odds.landing_odds", lambda *arguments: 1 / 0)
    with Banker(game()) as banker:
        banker.tap("menu", "more", "odds")
        banker.wait_until(lambda: banker.sees("could not be worked out"), 5)
        banker.tap("close")
        banker.roll(1, 2)
        assert banker.sees("Buy for 60")


def test_a_form_with_nobody_left_to_choose_still_draws(sit):
    from companion.present.prompt import Amount, Players, Prompt
    from companion.ui.panels.prompting import PromptPanel

    banker = sit(game())
    alone = Prompt("With whom?", parts=[Players({})], form=Amount(0, "0"))
    banker.app.page.open_panel(PromptPanel(banker.app.page, lambda view: alone))
    banker.frame()
    assert "With whom?" in banker.texts()


def test_no_dice_pad_holds_on_to_a_game_that_was_left(sit):
    from companion.ui.panels.dice_pad import _pad

    banker = sit(game())
    assert _pad.cache_info().currsize
    banker.tap("menu", "home")
    assert not _pad.cache_info().currsize

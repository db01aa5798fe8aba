"""Mistakes made on purpose, and mended without starting over."""

from companion.editions import boxes
from companion.games.property.state import Deed
from companion.games.shopping.actions import AskRead
from companion.text.names import space_name
from tests.playing import SET_UP, cash, game, play, seen, shop

THREE = "Ana, Bo, Cy"


def test_a_wrong_roll_three_turns_ago_takes_four_taps(sit):
    start, later = "set owner 6 Bo\n", "roll 4 6\nroll 1 2\nbuy\nroll 1 3\n"
    banker = sit(game(f"{start}roll 1 3\n{later}decline\nsold", players=THREE))
    banker.tap("history", "change-1", "total-6")
    assert banker.sees("1,494") and banker.app.table.revision == 8
    banker.tap("put-right")
    assert banker.taps == 4
    assert (
        banker.app.table.history.steps == game(f"{start}roll total 6\n{later}", players=THREE).history.steps
    )
    banker.tap("history")
    assert banker.sees("Fixed. It was: Ana's roll of 1 + 3") and banker.sees("Removed")
    banker.tap("close", "undo")
    assert cash(banker.app.table)[0] == 1300


def test_a_turn_forgotten_two_turns_ago_takes_four_taps_and_one_a_question(sit):
    banker = sit(game("set owner 9 Ana\nroll 4 6\nroll 4 5\nroll 4 6", players=THREE))
    banker.tap("history", "add-2", "total-6")
    assert banker.sees("Bo, will you buy?") and "put-right" not in banker.targets()
    banker.tap("decline", "undo", "buy")
    assert banker.sees("Was entered for Bo")
    banker.tap("put-right")
    assert banker.taps - 2 == 4 + 1
    truth = game("set owner 9 Ana\nroll 4 6\nroll 2 4\nbuy\nroll 4 5\nroll 4 6", players=THREE)
    assert seen(banker.app.table) == seen(truth)


def test_doubles_that_were_missed_ask_whose_the_next_roll_was(sit):
    def mended(*taps):
        banker = sit(game("set owner 6 Ana && set owner 16 Ana\nroll 2 4\nroll 4 6"))
        banker.tap("history", "change-1", "roll-33", *taps, "put-right")
        return [player.position for player in banker.state.players]

    assert mended("stands") == [16, 0]
    assert mended("as-entered") == [6, 10]
    assert mended("add-turn", "total-4") == [10, 10]


def test_doubles_are_mended_during_an_auction(sit):
    banker = sit(game("roll 2 4\ndecline"))
    banker.tap("history", "change-0", "roll-33", "put-right", "no-sale")
    assert banker.sees("Ana, what did you roll?")


def test_rent_that_nobody_could_have_claimed_is_asked_about(sit):
    for answer, left in (("claimed", 1496), ("stands", 1500)):
        lines = "set owner 3 Bo\nroll 4 6\nroll 4 6\npay bank Cy 1"
        banker = sit(game(lines, players=THREE, header=["option claim-rent on"]))
        banker.tap("history", "change-1", "total-3")
        assert banker.sees("Did Bo claim 4?")
        banker.tap(answer, "put-right")
        assert cash(banker.app.table)[0] == left


def test_a_mortgage_for_a_debt_that_never_was_is_asked_about(sit):
    banker = sit(game("set cash Ana 10 && set owner 39 Ana\nroll 1 3\nmortgage 39\nroll 4 6"))
    banker.tap("history", "change-1", "total-10")
    assert banker.sees("Did this still happen?")
    banker.tap("never", "put-right")
    assert (cash(banker.app.table)[0], banker.state.deeds[39]) == (10, Deed(0))


def test_a_step_that_no_longer_fits_says_why(sit):
    banker = sit(game("roll 1 2\nbuy\nmortgage 3\nroll 4 6"))
    banker.tap("history", "change-0", "total-10")
    assert banker.sees("This is no longer possible")
    banker.tap("never", "put-right")
    assert (cash(banker.app.table), len(banker.app.table.history.steps)) == ([1500, 1500], 2)


def test_any_step_can_be_added_or_changed_from_a_card(sit):
    banker = sit(game("set owner 1 Ana && set owner 3 Ana\nroll 4 6\nroll 1 2"))
    banker.tap("history", "step-2", "add-step", "space-1", "mortgage", "put-right")
    assert cash(banker.app.table) == [1538, 1492]
    banker.tap("history", "step-2", "change", "space-3", "mortgage", "put-right")
    assert cash(banker.app.table) == [1530, 1500]


def test_a_kept_step_can_be_changed_in_the_same_amendment(sit):
    banker = sit(game("roll 1 3\nroll 1 3"))
    banker.tap("history", "change-0", "total-10", "row-2", "change-roll", "total-10", "put-right")
    assert (cash(banker.app.table), len(banker.app.table.history.done)) == ([1500, 1500], 3)


def test_an_amendment_in_the_making_takes_in_what_a_phone_does_meanwhile(sit):
    banker = sit(game("roll 1 3\nroll 4 6"))
    banker.tap("history", "change-0", "total-3")
    play(banker.app.table, "pay Bo bank 5")
    banker.frame()
    banker.tap("buy", "put-right")
    assert cash(banker.app.table) == [1440, 1495]


def test_paper_notes_and_pieces_that_must_move_are_named(sit):
    banker = sit(game("set owner 6 Bo\nroll 1 2\nbuy\nroll 4 6", header=["mode paper"]))
    banker.tap("history", "change-1", "total-6")
    for words in ("Ana is on Oriental Avenue", "Baltic Avenue is back with the bank", "hands out 50"):
        assert banker.sees(words)


def test_a_piece_that_stands_elsewhere_finds_its_roll(sit):
    banker = sit(game("set owner 6 Bo\nroll 1 3\nroll 4 6"))
    banker.tap("player-0", "not-there", "space-6")
    assert banker.sees("Ana's roll of 1 + 3 was really 6") and banker.sees("Ana: 1,300 → 1,494")
    banker.tap("roll-1-6", "put-right")
    assert cash(banker.app.table) == [1494, 1506]


def test_a_piece_that_stands_elsewhere_finds_a_forgotten_turn_or_just_moves(sit):
    lines = "set owner 6 Ana && set owner 9 Ana\nroll 4 6\nroll 4 5"
    banker = sit(game(lines, players=THREE))
    banker.tap("player-2", "not-there", "space-9", "forgotten-2", "total-6", "put-right")
    assert [player.position for player in banker.state.players] == [10, 6, 9]
    banker.tap("player-2", "not-there", "space-35")
    assert banker.sees("Nothing in the last few turns explains that.")
    banker.tap("just-move")
    assert (banker.state.players[2].position, cash(banker.app.table)) == (35, [1514, 1494, 1492])


def test_a_wrong_roll_in_a_first_target_game_asks_for_the_right_item(sit):
    banker = sit(game(f"{SET_UP}\nroll 2 4\nlearn 6 price 20 savings 2\nroll 4 6\nroll 1 3", "target"))
    banker.tap("history", "change-4", "total-9", "price-15", "savings-1", "put-right")
    assert (banker.state.pending, banker.state.holdings(0)) == (AskRead(0, 13), [9, 13])
    assert [banker.state.layout.spaces[space].price for space in (6, 9)] == [None, 15]


def test_a_space_that_the_right_roll_reaches_is_asked_about(sit):
    banker = sit(game(f"{SET_UP}\nroll 4 6\nroll 4 6", "target"))
    banker.tap("history", "change-4", "total-5", "kind-blank", "put-right")
    assert (banker.state.players[0].position, banker.state.layout.spaces[5].kind) == (5, "blank")


def test_any_earlier_point_can_be_returned_to_and_left_again(sit):
    banker = sit(game("roll 4 6\n" + "pay bank Ana 1\n" * 40))
    banker.tap("history", "page+15", "page+15", "step-3", "go-back")
    assert cash(banker.app.table)[0] == 1502
    banker.tap("redo", "history", "redo-2")
    assert cash(banker.app.table)[0] == 1505


def test_undone_steps_stay_in_sight_while_the_right_ones_are_entered(sit):
    banker = sit(game("roll 1 3\nroll 4 6\nroll 2 4"))
    banker.tap("history", "step-0", "go-back", "total-3", "history")
    assert banker.sees("Undone") and banker.sees("Bo rolled 4 + 6") and banker.sees("Ana rolled 2 + 4")


def test_going_back_keeps_an_amendment_of_an_earlier_step(sit):
    banker = sit(game("roll 1 3\nroll 1 3\npay bank Bo 1"))
    banker.tap("history", "change-0", "total-10", "put-right", "history", "step-1", "go-back")
    assert (cash(banker.app.table), banker.state.players[0].position) == ([1500, 1500], 10)


def test_a_deed_sold_to_the_wrong_player(sit):
    banker = sit(game("roll 1 2\ndecline\nbid Bo 40\nsold\nroll 4 6", players=THREE))
    banker.tap("space-3", "mend", "owner-2", "close", "player-2", "pays", "pick-1", "key-4", "key-0", "pay")
    assert (banker.state.owner(3), cash(banker.app.table)) == (2, [1500, 1500, 1460])
    banker.tap("history")
    assert banker.sees("Fixed")
    assert banker.sees("Cy has Baltic Avenue")


def correct(banker, space, column, amount):
    banker.tap(f"space-{space}", "pencil", f"column-{column}")
    banker.digits(amount)
    banker.tap("enter", "save-and-fix")
    banker.tap(*{"put-right"} & banker.targets().keys())


def test_a_wrong_price_and_its_payment_are_put_right_in_one_step(sit):
    banker = sit(game("roll 1 2\nbuy", "blackpink"))
    correct(banker, 3, "price", 80)
    assert cash(banker.app.table) == [1420, 1500]
    remembered = boxes.box("blackpink").spaces[3]
    assert remembered.price == 80
    assert "price" not in remembered.presumed
    assert "rents" in remembered.presumed
    correct(banker, 3, "price", 70)
    assert cash(banker.app.table) == [1430, 1500]
    banker.tap("undo", "undo")
    assert (cash(banker.app.table), boxes.box("blackpink").spaces[3].price) == ([1440, 1500], 60)


def test_a_wrong_rent_is_put_right_for_both_sides(sit):
    banker = sit(game("set owner 1 Bo && set owner 3 Bo\nroll 1 2", "blackpink"))
    correct(banker, 3, "rent0", 5)
    assert cash(banker.app.table) == [1490, 1510]


def test_a_debt_that_came_of_a_mistyped_rent_goes_with_it(sit):
    banker = sit(game("set owner 3 Bo && learn 3 rent0 4000\nroll 1 2"))
    assert banker.sees("Ana owes Bo 4,000")
    correct(banker, 3, "rent0", 40)
    assert (cash(banker.app.table), banker.sees("Bo, what did you roll?")) == ([1460, 1540], True)


def test_the_right_rent_may_become_a_debt(sit):
    banker = sit(game("set owner 3 Bo && set cash Ana 30\nroll 1 2"))
    correct(banker, 3, "rent0", 40)
    assert (cash(banker.app.table), banker.sees("Ana owes Bo 40")) == ([30, 1500], True)


def test_unclaimed_rent_follows_its_corrected_card(sit):
    banker = sit(game("set owner 3 Bo\nroll 1 2", header=["option claim-rent on"]))
    correct(banker, 3, "rent0", 40)
    banker.tap("claim-0")
    assert cash(banker.app.table) == [1460, 1540]


def test_a_correction_that_the_last_step_never_met_offers_no_mending(sit):
    banker = sit(game("set owner 3 Bo\nroll 4 6"))
    banker.tap("space-3", "pencil", "column-rent0", "key-9", "enter")
    assert {"save", "save-and-fix"} & set(banker.targets()) == {"save"}


def test_mistyped_savings_are_put_right_after_the_checkout(sit):
    banker = sit(shop("set owner 26 Ana && set owner 27 Ana && set position Ana 14\nroll 2 4\ncheckout best"))
    correct(banker, 26, "savings", 3)
    assert banker.state.players[0].savings == 10


def test_every_amount_opens_its_reason(sit):
    banker = sit(
        game("set owner 26 Bo && set owner 27 Bo && set owner 29 Bo && set position Ana 20\nroll 2 4")
    )
    banker.tap("call")
    assert banker.sees("Ana paid Bo 44")
    assert banker.sees("22, doubled for the full set")
    assert banker.sees("Bo's cash: 1,500 → 1,544")


def test_taking_over_a_game_begun_on_paper(sit):
    banker = sit()
    banker.tap("new-classic", "clear")
    banker.type("Ana")
    banker.press(13)
    banker.type("Bo")
    banker.tap("take-over", "set-cash", "key-7", "key-00", "enter", "set-position", "space-24")
    banker.tap("set-holdings", "space-1", "space-3", "player-1", "space-5", "done")
    banker.tap(
        "space-1", "buildings-3", "space-5", "set-mortgaged", "player-1", "set-jailed", "set-turn", "close"
    )
    state = banker.state
    assert (state.players[0].cash, state.players[0].position, state.players[1].jailed) == (700, 24, True)
    assert (state.deeds[1], state.deeds[3], state.deeds[5]) == (Deed(0, 3), Deed(0), Deed(1, 0, True))
    assert banker.sees("Bo, what did you roll?")


def test_matching_a_shopping_table(sit):
    banker = sit(shop())
    banker.tap("menu", "match", "set-savings", "key-9", "enter", "set-red-card", "add-2", "add-3")
    banker.tap("set-holdings", "space-6", "done", "space-3", "no-tokens")
    state = seen(banker.app.table)
    ana = state["players"]["Ana"]
    assert (ana["savings"], ana["cart"], ana["circles"], state["red_card"]) == (9, [6], [2, 3], "Ana")
    assert "3" not in state["circles"]


def test_an_impossible_correction_says_why(sit):
    banker = sit(play(game(), "set owner 1 Ana"))
    banker.tap("space-1", "mend", "buildings-2")
    assert banker.said == "You need the full colour set to build."
    assert banker.state.buildings(1) == 0


def test_a_card_changed_twice_counts_once(sit):
    banker = sit(game("roll 3 4\ncard pay 15\nroll 4 6"))
    for amount in (75, 50):
        banker.tap("history", "step-1", "change", "effect-collect", f"amount-{amount}", "put-right")
        assert cash(banker.app.table) == [1500 + amount, 1500]


def test_a_wrong_auction_winner_is_changed_with_the_rent_paid_since(sit):
    banker = sit(game("roll 1 2\ndecline\nbid Bo 40 && sold\nroll 4 6\nroll 1 2", players=THREE))
    banker.tap("history", "step-2", "change-player", "really-0", "put-right")
    assert (banker.state.owner(3), cash(banker.app.table)) == (0, [1464, 1500, 1496])


def test_a_purchase_never_moves_to_another_deed_unasked(sit):
    banker = sit(game("roll 1 2\nbuy\nroll 4 6"))
    banker.tap("history", "change-0", "total-6", "decline", "no-sale", "put-right")
    assert not any(banker.state.deeds)


def test_a_later_correction_that_absorbs_the_change_is_named(sit):
    banker = sit(game("roll 1 3\nroll 4 6\nset cash Ana 1400"))
    banker.tap("history", "change-0", "total-10")
    assert banker.sees("already fixed in step 3")
    banker.tap("put-right")
    assert cash(banker.app.table) == [1400, 1500]


RENTS = "set owner 3 Bo\n" + "set position Ana 0 && set turn Ana\nroll 1 2\n" * 3


def test_the_pencil_puts_right_every_payment_or_those_from_one_on(sit):
    for start, paid in (("from-first", 30), ("from-4", 24)):
        banker = sit(game(RENTS))
        correct(banker, 3, "rent0", 10)
        assert banker.sees("Should be: Ana paid Bo 10")
        banker.tap(start, "put-right")
        assert cash(banker.app.table) == [1500 - paid, 1500 + paid]


def test_the_pencil_overrules_what_was_said_later_and_skips_what_was_amended_away(sit):
    banker = sit(game(f"{RENTS}learn 3 rent0 7\namend 3: roll 4 6\namend 5: roll 4 6"))
    correct(banker, 3, "rent0", 10)
    assert (cash(banker.app.table), banker.state.layout.spaces[3].rents[0]) == ([1490, 1510], 10)


def test_a_space_that_earned_rent_can_turn_out_to_be_of_another_kind(sit):
    banker = sit(game("roll 1 2\nbuy\nroll 1 2\nroll 2 5", "blackpink"))
    banker.tap("space-3", "pencil", "column-kind", "kind-blank", "save-and-fix", "put-right")
    assert (cash(banker.app.table), banker.state.owner(3)) == ([1500, 1500], None)


def test_a_circle_space_corrected_to_deal_dash_in_the_last_round_gives_the_dash(sit):
    last_round = "set circle-pile 1\nroll 1 4\ncircle 6 x2\n"
    banker = sit(shop(f"{last_round}roll 1 4"))
    assert banker.state.last_round
    banker.tap("space-5", "pencil", "column-kind", "kind-dash", "save-and-fix", "from-7", "put-right")
    truth = shop(f"{last_round}learn 5 kind dash\nroll 1 4")
    assert banker.state == truth.state and banker.state.players[1].position != 5


def test_a_card_entered_by_mistake_is_forgotten_with_its_undo(sit):
    banker = sit(game("roll 3 4", "blackpink"))
    banker.tap("effect-pay", "amount-100")
    assert len(boxes.box("blackpink").chance) == 1
    banker.tap("undo")
    assert not boxes.box("blackpink").chance
    assert "card-pay-100" not in banker.targets()


def test_a_presumed_item_that_is_none_acts_as_what_it_is(sit):
    banker = sit(game(f"{SET_UP}\nroll 2 4", "target"))
    banker.tap("not-an-item", "kind-chance")
    assert (banker.state.holdings(0), banker.sees("Ana, which card?")) == ([], True)


def test_a_recoloured_item_keeps_a_name_of_its_own(sit):
    banker = sit(game(f"{SET_UP}\nroll 3 5", "target"))
    banker.tap("colour", "colour-pink", "price-20", "savings-1")
    names = [space_name(banker.state.layout, space) for space in banker.state.layout.find("item")]
    assert len(set(names)) == 22


def test_taking_over_a_shopping_game_asks_for_the_tokens_face_down(sit):
    banker = sit()
    banker.tap("new-target", "clear")
    banker.type("Ana")
    banker.press(13)
    banker.type("Bo")
    banker.tap("take-over", "key-3", "enter", "close")
    assert (banker.state.circle_pile, banker.sees("Ana, what did you roll?")) == (3, True)

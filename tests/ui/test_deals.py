"""The deals and disputes of a real table, and the rule book's duties, by touch."""

from companion.games.property.state import FreeLandings, Lent
from tests.playing import cash, game, play
from tests.tables import THREE, asks, built, owns, visit

BLUES = owns("Bo", 37, 39)
IN_DEBT = BLUES + owns("Ana", 5) + "set cash Ana 60\n" + visit("Ana", 39)
HANDS = owns("Ana", 1) + owns("Bo", 6, 8) + owns("Cy", 11)
# Bo has 24 houses and Cy 5, which leaves 3 for Ana's light blues and Cy's browns.
SHORT = (
    owns("Ana", 6, 8, 9) + owns("Bo", 11, 13, 14, 16, 18, 19) + owns("Cy", 1, 3)
    + built(4, 11, 13, 14, 16, 18, 19) + built(3, 1) + built(2, 3)
)  # fmt: skip


def three(lines):
    return game(lines, players=THREE)


def owners(banker, *spaces):
    return [banker.state.owner(space) for space in spaces]


def is_back_at_the_game(banker):
    return not banker.app.page.opened


def test_letting_a_player_off_the_rent_takes_two_taps(sit):
    banker = sit(three(BLUES + visit("Ana", 39)))
    assert "let-off" not in banker.targets()
    banker.tap("call", "let-off")
    assert cash(banker.app.table) == [1500] * 3 and is_back_at_the_game(banker)
    banker.tap("call")
    assert "let-off" not in banker.targets()


def test_so_does_letting_them_off_a_rent_that_they_cannot_pay(sit):
    banker = sit(three(IN_DEBT))
    banker.tap("call", "let-off")
    assert (cash(banker.app.table), asks(banker.app.table)) == ([60, 1500, 1500], ("roll", "Bo"))


def test_a_deed_is_taken_in_place_of_a_debt_in_three_taps(sit):
    banker = sit(three(IN_DEBT))
    banker.tap("settle", "space-5", "agree")
    assert (owners(banker, 5), cash(banker.app.table), banker.state.debts) == ([1], [60, 1500, 1500], ())
    assert is_back_at_the_game(banker)


def test_a_debt_is_settled_for_less(sit):
    banker = sit(three(IN_DEBT))
    banker.tap("settle", "key-7", "key-0", "agree")
    assert "has 60" in banker.said
    banker.tap("all-cash", "agree")
    assert (cash(banker.app.table), banker.state.debts) == ([0, 1560, 1500], ())


def test_a_trade_with_the_creditor_can_settle_the_debt(sit):
    banker = sit(three(IN_DEBT))
    banker.tap("trade", "space-5", "pick-1", "agree-even")
    assert (owners(banker, 5), banker.state.debts) == ([1], ())


def test_a_trade_that_pays_one_debt_does_not_drop_the_next(sit):
    banker = sit(three(owns("Ana", 5) + "set cash Ana 20\nroll 3 4\ncard pay-each 50"))
    banker.tap("trade", "space-5", "pick-1")
    banker.digits(30)
    banker.tap("agree-even")
    assert "owe each other nothing" in banker.said and owners(banker, 5) == [0]


def test_giving_everything_to_a_friend_takes_the_bankers_word(sit):
    banker = sit(three(IN_DEBT))
    banker.tap("trade", "space-5", "pick-2", "agree")
    assert banker.sees("Ana cannot pay Bo: 40 short") and owners(banker, 5) == [0]
    banker.tap("cancel", "agree", "allow")
    assert owners(banker, 5) == [2] and is_back_at_the_game(banker)


def test_a_payment_by_hand_to_the_creditor_counts(sit):
    banker = sit(three(IN_DEBT))
    banker.tap("player-0", "pays", "pick-1", "key-6", "key-0", "pay")
    assert banker.sees("Ana owes Bo 40")
    banker.tap("rescue")
    assert cash(banker.app.table) == [60, 1600, 1500]


def test_a_payment_can_have_a_note(sit):
    banker = sit(three(""))
    banker.tap("player-0", "pays", "key-5", "add-note", "note")
    banker.type("[b]pizza")
    banker.tap("pay")
    assert cash(banker.app.table)[0] == 1495 and banker.sees("[b]pizza") and is_back_at_the_game(banker)


def test_free_landings_show_on_the_panel_the_deed_the_pad_and_in_the_call(sit):
    banker = sit(three(BLUES + "set position Ana 34"))
    banker.tap("player-1", "promise-1", "times-2", "space-39", "agree")
    assert banker.state.promises == (FreeLandings(1, 0, 2, (39,)),)
    assert banker.sees("2 free landings") and "Free landing" in banker.texts()
    banker.tap("space-39")
    assert banker.sees("Free landings here: Ana × 2")
    banker.tap("close", "total-5")
    assert banker.called("Ana lands free on Boardwalk") and cash(banker.app.table) == [1500] * 3


def test_a_loan_is_made_repaid_and_counted_at_the_end(sit):
    banker = sit(three(""))
    banker.tap("player-2", "loan-2", "key-3", "key-00")
    assert banker.sees("not in the rule book")
    banker.tap("interest", "key-3", "key-5", "key-0", "agree")
    assert banker.state.loans == (Lent(2, 0, 350),) and banker.sees("Owes 350")
    banker.tap("player-0", "repay-0-2", "key-5", "key-0", "enter")
    banker.tap("player-0", "pays", "pick-2", "key-1", "key-00", "repay")
    assert (banker.state.loans, cash(banker.app.table)) == ((Lent(2, 0, 200),), [1650, 1500, 1350])
    banker.tap("menu", "finish", "confirm")
    assert banker.sees("Cy wins") and banker.sees("with 200 lent")


def test_a_debtor_is_shown_what_they_have_lent_and_can_be_paid_back(sit):
    banker = sit(three(BLUES + "loan Ana Cy 300\nset cash Ana 60\n" + visit("Ana", 39)))
    assert banker.sees("Cy owes Ana 300 on a loan")
    banker.tap("repay-2-0", "enter")
    assert (banker.state.loans, banker.state.debts, cash(banker.app.table)) == ((), (), [260, 1600, 1500])


def test_a_table_that_plays_without_deals_is_not_offered_them(sit):
    banker = sit(game("set option no-deals on"))
    banker.tap("player-0")
    assert not {"promise-0", "loan-0"} & banker.targets().keys()
    banker.tap("trade")
    assert "more" not in banker.targets()


def test_free_landings_and_a_loan_go_with_a_trade_as_one_step(sit):
    banker = sit(three(HANDS))
    steps = len(banker.app.table.history.steps)
    banker.tap(
        "space-6",
        "trade",
        "key-9",
        "more",
        "promise-0",
        "attach",
        "more",
        "loan-1",
        "key-7",
        "attach",
        "agree",
    )
    assert (banker.state.promises, banker.state.loans) == ((FreeLandings(0, 1, 1),), (Lent(1, 0, 7),))
    assert (owners(banker, 6), cash(banker.app.table)) == ([0], [1498, 1502, 1500])
    assert len(banker.app.table.history.steps) == steps + 1 and is_back_at_the_game(banker)


def test_a_third_players_deed_joins_the_trade_and_changes_nothing_agreed(sit):
    banker = sit(three(HANDS))
    banker.tap("space-1", "trade", "space-6", "space-11")
    assert banker.sees("Ana gives Mediterranean Avenue → Bo")
    banker.tap("agree")
    assert owners(banker, 1, 6, 11) == [1, 0, 0]


def test_three_players_trade_in_a_ring_and_one_gives_to_two(sit):
    banker = sit(three(HANDS))
    banker.tap("space-1", "trade", "space-6", "space-11", "to-1", "space-8", "to-2", "to-2", "agree")
    assert owners(banker, 1, 6, 8, 11) == [1, 2, 2, 0]
    banker.tap("undo", "space-1", "trade", "space-6", "space-11", "space-8", "space-8", "agree")
    assert owners(banker, 1, 6, 8, 11) == [1, 0, 2, 0]


def test_cash_typed_for_a_player_who_drops_out_goes_with_them(sit):
    banker = sit(three(HANDS))
    banker.tap("space-1", "trade", "space-6", "player-2", "key-9", "more", "pick-2", "agree")
    assert (owners(banker, 1, 6), cash(banker.app.table)) == ([1, 0], [1500] * 3)


def test_a_partner_who_was_only_guessed_gives_way(sit):
    banker = sit(three(HANDS))
    banker.tap("space-6", "trade", "space-11", "agree")
    assert owners(banker, 6, 11) == [2, 1]


def test_a_deed_is_sold_at_a_usual_price_with_one_tap(sit):
    banker = sit(three(HANDS))
    banker.tap("space-6", "trade", "price-200", "agree")
    assert (owners(banker, 6), cash(banker.app.table)) == ([0], [1300, 1700, 1500])


def test_the_last_houses_are_not_taken_without_a_word(sit):
    banker = sit(three(SHORT))
    assert "3 houses" in banker.texts() and "12 hotels" in banker.texts()
    banker.tap("space-8", "build-round")
    assert banker.sees("Does anyone else want houses?") and banker.state.pieces(0) == (0, 0)
    banker.tap("auction-house", "pick-2", "key-9", "key-0", "sold")
    assert (banker.state.buildings(3), cash(banker.app.table)[2]) == (3, 1410)
    banker.tap("quick-build-2", "nobody-else")
    assert banker.state.pieces(0) == (2, 0) and is_back_at_the_game(banker)


def test_nobody_is_asked_while_enough_are_left_or_no_other_could_pay(sit):
    banker = sit(three(SHORT))
    banker.tap("quick-build-2")
    assert banker.state.pieces(0) == (2, 0)
    banker = sit(three(SHORT + "set cash Cy 49"))
    banker.tap("space-8", "build-round")
    assert banker.state.pieces(0) == (3, 0)


def test_an_auction_with_plenty_in_the_bank_is_warned_of(sit):
    banker = sit(three(SHORT))
    banker.tap("menu", "more", "shortage", "auction-hotel")
    assert banker.sees("The bank has enough") and banker.sees("The bank has 12 hotels")
    banker.tap("anyway")
    assert asks(banker.app.table) == ("auction", None)


def test_whoever_receives_a_mortgaged_deed_is_offered_to_redeem_it_now(sit):
    banker = sit(three(BLUES + "mortgage 39"))
    banker.tap("space-39", "trade", "pick-2", "agree")
    assert banker.sees("Unmortgage now for 200") and banker.sees("After the next roll it costs 20 more")
    banker.tap("redeem-now-39")
    assert (banker.state.deeds[39].mortgaged, cash(banker.app.table)[2]) == (False, 1280)


def test_so_is_the_heir_of_a_bankrupt_for_all_at_once(sit):
    banker = sit(three(owns("Ana", 15) + "set mortgaged 15 yes\n" + IN_DEBT + "set mortgaged 5 yes"))
    banker.tap("bankrupt", "confirm", "redeem-now-all")
    assert not any(banker.state.deeds[space].mortgaged for space in (5, 15))
    assert cash(banker.app.table)[1] == 1500 + 60 - 220


def test_hotels_are_sold_down_to_the_houses_that_the_bank_has(sit):
    banker = sit(play(three(SHORT + owns("Ana", 37, 39)), built(5, 37, 39)))
    banker.tap("space-39", "sell-down")
    assert (banker.state.buildings(37), banker.state.buildings(39), cash(banker.app.table)[0]) == (1, 2, 2200)

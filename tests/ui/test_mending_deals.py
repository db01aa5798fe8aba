"""Steps that were made because of another, when that one is amended; and what may be added to the past."""

import pytest

from tests.playing import cash, game, seen
from tests.ui.test_mending import correct

HOTEL = "set owner 1 Bo && set owner 3 Bo && set buildings 1 5 && set buildings 3 5\n"
POOR = f"{HOTEL}pay Ana bank 1100\nroll 1 2\n"


def let_off(sit, lines):
    banker = sit(game(lines))
    banker.tap("call", "let-off")
    return banker


def test_a_let_off_goes_with_the_roll_that_never_cost_rent(sit):
    banker = let_off(sit, f"{HOTEL}roll 1 2")
    banker.tap("history", "change-1", "total-10")
    said = banker.sees("No longer needed: Bo lets Ana off 450")
    banker.tap("put-right")
    assert (cash(banker.app.table), said) == ([1500, 1500], True)


def test_a_let_off_follows_the_pencil_after_a_review(sit):
    banker = let_off(sit, f"{HOTEL}roll 1 2")
    banker.tap("space-3", "pencil", "column-rent5")
    banker.digits(350)
    banker.tap("enter", "save-and-fix")
    assert banker.sees("Now it is: Bo lets Ana off 350")
    banker.tap("put-right")
    assert cash(banker.app.table) == [1500, 1500]


def test_each_let_off_follows_its_own_rent(sit):
    visit = "set position Ana 0 && set turn Ana\nroll 1 2\n"
    banker = sit(game(f"{HOTEL}{visit}let-off Bo Ana 450 3\n{visit}{visit}let-off Bo Ana 450 3"))
    correct(banker, 3, "rent5", 350)
    banker.tap("from-first", "put-right")
    assert cash(banker.app.table) == [1150, 1850]


def test_a_let_off_never_moves_to_an_earlier_rent(sit):
    visit = "set position Ana 0 && set turn Ana\nroll 1 2\n"
    banker = let_off(sit, f"{HOTEL}{visit}{visit}")
    banker.tap("history", "change-4", "total-10", "put-right")
    assert cash(banker.app.table) == [1050, 1950]


def test_a_debt_that_was_let_off_is_let_off_when_it_turns_out_to_be_paid(sit):
    banker = let_off(sit, POOR)
    banker.tap("history", "step-1", "never", "put-right")
    assert cash(banker.app.table) == [1500, 1500]


def test_a_rent_that_was_let_off_is_let_off_when_it_turns_out_to_be_a_debt(sit):
    banker = let_off(sit, f"{HOTEL}pay Ana bank 11\nroll 1 2")
    banker.tap("history", "step-1", "change", "player-0", "pays")
    banker.digits(1100)
    banker.tap("pay", "put-right")
    assert (cash(banker.app.table), banker.state.debts) == ([400, 1500], ())


@pytest.mark.parametrize(("answer", "left"), [("instead", 1500), ("never", 1494)])
def test_a_let_off_is_asked_about_when_the_rent_is_another(sit, answer, left):
    banker = let_off(sit, f"{HOTEL}set owner 6 Bo\nroll 1 2")
    banker.tap("history", "change-2", "total-6")
    assert banker.sees("Did this still happen?") and banker.sees("Bo lets Ana off 6")
    banker.tap(answer, "put-right")
    assert cash(banker.app.table)[0] == left


def test_a_settlement_is_asked_about_when_the_debt_turns_out_to_be_paid(sit):
    banker = sit(game(f"{POOR}pay-part Ana Bo 100\nsettle 50"))
    banker.tap("history", "step-1", "never")
    assert banker.sees("It was for this: Ana owes Bo 450")
    banker.tap("never", "instead", "put-right")
    assert cash(banker.app.table) == [1350, 1650]


def test_a_settlement_is_asked_about_when_the_debt_is_another_amount(sit):
    banker = sit(game(f"{POOR}settle 300"))
    correct(banker, 3, "rent5", 900)
    assert banker.sees("Now it is: Ana owes Bo 900")
    banker.tap("stands", "put-right")
    assert (cash(banker.app.table), banker.state.debts) == ([100, 1800], ())


def test_deeds_given_for_a_debt_that_never_was_are_asked_about(sit):
    banker = sit(game(f"set owner 39 Ana\n{POOR}trade Ana gives 39; Bo gives nothing && settle 0"))
    banker.tap("history", "change-3", "total-10")
    assert banker.sees("Did this still happen?")
    banker.tap("never", "put-right")
    assert banker.state.owner(39) == 0


@pytest.mark.parametrize(("answer", "owed"), [("instead", 0), ("stands", 100)])
def test_a_repayment_is_asked_about_when_the_loan_was_larger(sit, answer, owed):
    banker = sit(game("loan Bo Ana 200\nroll 4 6\nrepay Ana Bo 200"))
    banker.tap("history", "step-0", "change", "player-1", "loan-1")
    banker.digits(300)
    banker.tap("agree")
    assert banker.sees("Did this still happen?")
    banker.tap(answer, "put-right")
    assert cash(banker.app.table) == [1500 + owed, 1500 - owed]


def test_a_repayment_never_moves_to_another_loan_unasked(sit):
    banker = sit(game("loan Bo Ana 300\nloan Bo Ana 200\nrepay Ana Bo 200"))
    banker.tap("history", "step-1", "never")
    assert banker.sees("Did this still happen?")
    banker.tap("never", "put-right")
    assert cash(banker.app.table) == [1800, 1200]


def test_a_later_repayment_is_not_taken_to_have_paid_a_new_debt(sit):
    banker = sit(game(f"{HOTEL}loan Ana Bo 1100\nroll 4 6\nrepay Bo Ana 1100"))
    banker.tap("history", "change-2", "total-3", "let-off", "put-right")
    assert cash(banker.app.table) == [1500, 1500]


def test_a_free_landing_goes_with_its_promise(sit):
    banker = sit(game(f"{HOTEL}promise Bo Ana 1\nroll 1 2"))
    banker.tap("history", "step-1", "never", "put-right")
    assert cash(banker.app.table) == [1050, 1950]


RENT = "set owner 3 Bo\nroll 1 2\n"
ADDED = {
    "let-off Bo Ana 4 3": ["let-off"],
    "pay Bo bank 5": ["about-1", "pays", "key-5", "pay"],
    "loan Bo Ana 5": ["about-1", "loan-1", "key-5", "agree"],
    "promise Bo Ana 2": ["about-1", "promise-1", "times-2", "agree"],
    "set option parking-pot on": ["ways", "option-parking-pot"],
    "set away Ana yes": ["players", "seat-0", "set-away"],
    "join Car": ["players", "join", "join"],
}


@pytest.mark.parametrize("line", ADDED)
def test_what_play_offers_can_be_added_to_the_past(sit, line):
    banker = sit(game(f"{RENT}roll 4 6"))
    banker.tap("history", "step-2", "add-step", *ADDED[line], "put-right")
    assert seen(banker.app.table) == seen(game(f"{RENT}{line}\nroll 4 6"))


def test_a_settlement_can_be_changed(sit):
    banker = sit(game(f"{POOR}settle 300\nroll 4 6"))
    banker.tap("history", "step-3", "change", "settle", "key-3", "key-0", "agree", "put-right")
    assert cash(banker.app.table) == [370, 1530]


def test_a_latecomer_who_is_added_to_the_past_can_be_paid_there(sit):
    banker = sit(game("roll 4 6\nroll 4 6"))
    banker.tap("history", "step-0", "add-step", "players", "join", "join", "row-2", "add-step")
    banker.tap("about-0", "pays", "pick-2", "key-5", "pay", "put-right")
    assert cash(banker.app.table) == [1495, 1500, 1505]


def test_the_preview_keeps_each_latecomer_to_their_own_cash(sit):
    banker = sit(game("join Cy\njoin Di\npay bank Di 77\nset owner 1 Di\nloan Di Bo 5"))
    banker.tap("history", "step-0", "never")
    preview = banker.app.page.opened[-1].prompt.preview
    assert (preview.figures, [text for _icon, text in preview.lines]) == ([], ["Cy is out of the game"])


@pytest.mark.parametrize(
    ("line", "said"),
    [("promise Bo Ana 2", "Bo gives Ana 2 free landings"), ("loan Bo Ana 200", "Ana owes Bo 200 on a loan")],
)
def test_the_preview_tells_of_a_deal_that_goes(sit, line, said):
    banker = sit(game(line))
    banker.tap("history", "step-0", "never")
    assert banker.sees(f"No longer true: {said}") and not banker.sees("Nothing on the table")


def test_no_balance_is_shown_while_a_question_is_open(sit):
    banker = sit(game("roll 1 3\nroll 4 6\npay bank Ana 7"))
    banker.tap("history", "change-0", "total-3")
    assert banker.sees("will you buy?") and not banker.sees("1,507") and banker.sees("Ana: +200")
    banker.tap("buy")
    assert banker.sees("1,307") and banker.sees("1,447")


def test_the_history_tells_of_a_forgotten_turn_as_its_review_did(sit):
    banker = sit(game("roll 1 2\ndecline\nsold", players="Ana, Bo, Cy"))
    banker.tap("history", "add-0", "total-6", "decline", "no-sale", "buy")
    assert banker.sees("Was entered for Ana")
    banker.tap("put-right", "history")
    assert banker.sees("Was entered for Ana") and not banker.sees("It was: Ana rolled")


def test_a_corrected_bid_shows_its_old_price(sit):
    banker = sit(game("roll 1 2\ndecline\nbid Bo 40 && sold\namend 3: bid Bo 70 && sold"))
    banker.tap("history")
    assert banker.sees("Fixed. It was: Bo paid 40")

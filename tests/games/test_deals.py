"""What players agree among themselves, and whose word each deal needs."""

import pytest

from companion import engine
from companion.advice.rents import rent_risk
from companion.advice.trades import weigh_trade
from companion.notation.reading import read_action
from companion.notation.writing import write_action
from companion.present.events import events
from companion.story.ledger import ledger_csv
from companion.story.telling import tell
from tests.playing import cash, game, play, refused, seen, shop
from tests.tables import THREE, asks, owns, visit

BLUES = owns("Bo", 37, 39)
# Ana has 60 and a station, and owes Bo 100.
IN_DEBT = BLUES + owns("Ana", 5) + "set cash Ana 60\n" + visit("Ana", 39)
RING = "trade Ana gives 5 to Bo; Bo gives cash 100, 37 to Cy; Cy gives cash 30 to Ana; Bo gives 39 to Ana"


def three(lines):
    return game(lines, players=THREE)


def promised(table):
    return [(p["owner"], p["guest"], p["times"]) for p in seen(table)["promises"]]


def test_a_debt_is_settled_for_less_and_play_goes_on():
    table = three(IN_DEBT)
    assert "has 60" in refused(table, "settle 61")
    play(table, "settle 10 && trade Ana gives 5; Bo gives nothing")
    assert (cash(table), table.state.owner(5), asks(table)) == ([50, 1510, 1500], 1, ("roll", "Bo"))
    assert [event.title for event in events(table.history.steps[-1])] == [
        "Ana pays with 10 and Reading Railroad",
        "Ana paid Bo 10",
    ]
    assert "Nobody owes" in refused(table, "settle 0")


@pytest.mark.parametrize("rule", ["", "set option parking-pot on\n"])
def test_the_bank_does_not_settle(rule):
    assert "paid in full" in refused(three(rule + "set cash Ana 60\nroll 1 3"), "settle 60")


def test_a_part_payment_counts_towards_the_debt():
    table = three(IN_DEBT + "pay-part Ana Bo 60")
    assert seen(table)["debts"] == [{"player": "Ana", "creditor": "Bo", "amount": 40}]
    assert cash(play(table, "mortgage 5")) == [60, 1600, 1500]
    assert [deed.gain for deed in tell(table.history).best] == [100]


def test_a_part_payment_goes_to_the_oldest_debt_only():
    table = three("set cash Ana 20\nroll 3 4\ncard pay-each 50")
    assert "older debt" in refused(table, "pay-part Ana Cy 10")
    assert "Nobody owes" in refused(table, "pay-part Bo Ana 10")


def test_rent_that_is_handed_back_is_no_earning():
    table = three(BLUES + visit("Ana", 39) + "let-off Bo Ana 100 39")
    assert (cash(table), tell(table.history).best[0].gain) == ([1500] * 3, 0)


def test_a_promise_is_used_only_where_rent_is_due():
    table = three(BLUES + owns("Bo", 3) + "promise Bo Ana 1 on 37, 39\nmortgage 37\n" + visit("Ana", 37))
    play(table, visit("Cy", 39) + "set turn Ana && set position Ana 0\nroll 1 2")
    assert (promised(table), cash(table)[0]) == ([("Bo", "Ana", 1)], 1496)
    play(table, visit("Ana", 39))
    assert (promised(table), cash(table)[0]) == ([], 1496)
    assert events(table.history.steps[-1])[-1].title == "Ana lands free on Boardwalk"


def test_like_promises_add_up_and_one_on_named_deeds_is_used_first():
    table = three(BLUES + "promise Bo Ana 2\npromise Bo Ana 1 on 39\npromise Bo Ana 3\n" + visit("Ana", 39))
    assert promised(table) == [("Bo", "Ana", 5)]


def test_a_free_landing_needs_no_roll_for_a_utility_and_no_claim():
    table = three(
        owns("Bo", 12) + "set option claim-rent on\npromise Bo Ana 1\nroll 3 4\ncard nearest utility"
    )
    assert (asks(table), seen(table)["claims"], promised(table)) == (("roll", "Bo"), [], [])


def test_a_promise_on_named_deeds_stays_with_the_owner_and_ends_with_the_last():
    table = three(
        BLUES + "promise Bo Ana 2 on 37, 39\ntrade Bo gives 39; Cy gives nothing\n" + visit("Ana", 39)
    )
    assert (promised(table), cash(table)[0]) == ([("Bo", "Ana", 2)], 1450)
    assert promised(play(table, "set owner 37 bank")) == []


def test_a_free_landing_is_no_risk():
    lines = BLUES + "set position Ana 32\n"
    assert (
        rent_risk(three(lines).state, 0).chance
        > 0
        == rent_risk(three(lines + "promise Bo Ana 1").state, 0).chance
    )


def test_loans_add_up_are_repaid_in_part_and_count_at_the_end():
    table = three("loan Cy Ana 300 repay 350\nloan Cy Ana 50\nrepay Ana Cy 100")
    assert seen(table)["loans"] == [{"lender": "Cy", "borrower": "Ana", "amount": 300}]
    assert cash(table) == [1750, 1500, 1250]
    assert "only 300" in refused(table, "repay Ana Cy 301")
    assert seen(play(table, "finish"))["standings"] == ["Cy", "Bo", "Ana"]


@pytest.mark.parametrize("name", ["Ana", "Bo"])
def test_promises_and_loans_end_when_either_player_goes_out(name):
    state = three(f"promise Bo Ana 2 && loan Ana Bo 10\nleave {name}").state
    assert (state.promises, state.loans) == ((), ())


def test_a_table_can_switch_new_deals_off():
    table = three("loan Bo Ana 10\nset option no-deals on")
    assert all(
        "loans are switched off" in refused(table, line) for line in ("loan Bo Ana 10", "promise Bo Ana 1")
    )
    assert play(table, "repay Ana Bo 10").state.loans == ()


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("promise Bo Bo 1", "different"),
        ("promise Bo Ana 0", "1 to 999"),
        ("promise Bo Ana 1 on 5", "does not have"),
        ("loan Bo Ana 1501", "has 1,500"),
        ("loan Bo Ana 0", "above 0"),
        ("trade Ana gives 5; Bo gives 37; Cy gives cash 1", "who gets what"),
        ("trade Bo gives cash 800 to Ana; Bo gives cash 800 to Cy", "needs 1,600"),
        ("trade Bo gives 37 to Ana; Bo gives 37 to Cy", "listed twice"),
        ("trade Bo gives 37 to Bo; Cy gives nothing", "different"),
        (f"pay Ana Bo 5 for {'x' * 81}", "at most 80"),
    ],
)
def test_a_bad_deal_is_refused_with_its_cause(line, why):
    assert why in refused(three(BLUES + owns("Ana", 5)), line)


def test_a_trade_among_three_gives_each_thing_to_its_taker():
    table = three(BLUES + owns("Ana", 5))
    parties = weigh_trade(table.state, read_action(RING, table.state))
    assert [told[0].split()[-1] for told in parties] == ["1,530.", "1,400.", "1,570."]
    state = play(table, RING).state
    assert (cash(table), [state.owner(space) for space in (5, 37, 39)]) == ([1530, 1400, 1570], [1, 2, 0])


@pytest.mark.parametrize("make", [game, shop])
def test_a_note_explains_a_payment_in_the_history_and_the_ledger(make):
    table = make('pay Ana Bo 5 for "=pizza, half"')
    assert events(table.history.steps[-1])[0].detail == "=pizza, half"
    assert "'=pizza, half" in ledger_csv(table.history).decode()


@pytest.mark.parametrize(
    ("line", "agreeing"),
    [
        (RING, {0, 1, 2}),
        ("trade Ana gives 5; Cy gives nothing", {0, 2}),
        ("promise Bo Ana 2 on 37, 39", {1}),
        ("loan Cy Ana 300 repay 350", {0, 2}),
        ("settle 0", {1}),
        ("settle 60", {0, 1}),
        ("let-off Cy Bo 5 39", {2}),
        ("promise Cy Bo 1 && settle 0", {1, 2}),
        ('pay-part Ana Bo 5 for "a b"', set()),
        ("mortgage 5", set()),
    ],
)
def test_who_must_agree(line, agreeing):
    state = three(IN_DEBT).state
    action = read_action(line, state)
    assert (engine.must_agree(state, action), write_action(action, state)) == (agreeing, line)
    assert bool(engine.deal_lines(state, action)) == bool(agreeing)


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("trade Ana gives 5; Cy gives nothing", "Ana cannot pay Bo: 40 short"),
        ("trade Ana gives 5; Cy gives cash 39", "1 short"),
        ("trade Ana gives 5; Cy gives cash 40", None),
        ("trade Ana gives 5; Bo gives nothing", "40 short"),
        ("trade Ana gives 5; Bo gives nothing && settle 0", None),
        ("trade Ana gives 5; Cy gives nothing && bankrupt", "40 short"),
        ("pay Ana Cy 60", None),
        ("pay Ana Cy 60 && trade Ana gives 5; Cy gives cash 99", "1 short"),
        ("pay Ana Bo 60", "does not pay off any of Ana's debt of 100"),
        ("pay-part Ana Bo 60", None),
        ("pay Cy Ana 5", None),
        ("bankrupt", None),
    ],
)
def test_what_wrongs_a_creditor_needs_the_bankers_word_and_still_replays(line, warning):
    table = three(IN_DEBT)
    said = engine.bankers_word(table.state, read_action(line, table.state))
    assert warning in said if warning else said is None
    play(table, line)


@pytest.mark.parametrize("line", ["pay Ana Cy 1", "loan Ana Cy 1", "let-off Ana Cy 1 5"])
def test_a_debtor_who_is_already_short_gives_nothing_away_unwarned(line):
    state = three(IN_DEBT + "set owner 5 bank").state
    assert "41 short" in engine.bankers_word(state, read_action(line, state))


@pytest.mark.parametrize("trade", ["Bo gives 39; Cy gives 37", "Cy gives 37; Bo gives 39"])
def test_a_promise_outlasts_a_swap_of_its_deeds_whichever_side_comes_first(trade):
    lines = "set owner 37 Bo && set owner 39 Bo\npromise Bo Ana 2 on 37, 39\nset owner 37 Cy"
    assert len(game(f"{lines}\ntrade {trade}", players="Ana, Bo, Cy").state.promises) == 1

from functools import partial

import pytest

from companion.model.actions import Amend, Redo, Together, Undo
from companion.notation.reading import read_line
from companion.wallet.holders import BANKER
from tests.playing import cash, game, play, shop, stored_kinds
from tests.wallet.calling import call, status

BROWNS = "set owner 1 Ana\nset owner 3 Ana"
JAILED = "set position Ana 10\nset jailed Ana yes\nset jail-cards Ana 1"
AUCTION = "roll 1 2\ndecline"
PASSING = "set position Ana 18\nroll 2 3"
TAKING = "set owner 3 Bo\nroll 1 2"
AT_TILL = "set owner 1 Ana\nset position Ana 15\nroll 2 3"
RENT_DUE = "set option claim-rent on\nset owner 3 Ana\nset turn Bo\nroll 1 2"
IN_DEBT = "set owner 39 Bo\nset cash Ana 10\nset position Ana 34\nroll 2 3"
HOTELS = "set owner 37 Ana\nset owner 39 Ana\nset buildings 37 5\nset buildings 39 5"
PRINTED = "printed Bo 20 collect 5\nset position Ana 15\nroll 2 3"
speed = partial(game, header=["option speed-die on"])
short = partial(game, header=["option short-game on"])
junior = partial(game, layout="junior")
money = partial(game, layout="money")
LAPPED = "set position Ana 39\nroll 5 6\nset turn Ana"

# In each game the rules allow the line, and it concerns Ana.
ANAS = [
    (money, "", "pay-each Ana 5"),
    (game, "", "roll 1 2"),
    (game, JAILED, "pay-fine"),
    (game, JAILED, "use-card"),
    (game, "roll 3 4", "card collect 50"),
    (game, "roll 1 2", "buy"),
    (game, "roll 1 2", "decline"),
    (game, AUCTION, "bid Ana 10"),
    (game, "roll 3 4\ncard pay 9000", "bankrupt"),
    (game, "roll 3 4\ncard pay 9000", "bankrupt Ana"),
    (game, BROWNS, "build 1"),
    (game, f"{BROWNS}\nbuild 1", "sell 1"),
    (game, f"{BROWNS}\nbuild 1", "sell-all 1"),
    (game, BROWNS, "mortgage 1"),
    (game, f"{BROWNS}\nmortgage 1", "redeem 1"),
    (game, RENT_DUE, "claim Ana"),
    (game, "", "pay Ana Bo 5"),
    (game, "", "pay Ana bank 5"),
    (game, IN_DEBT, "pay-part Ana Bo 5"),
    (game, "loan Cy Ana 300", "repay Ana Cy 100"),
    (game, "", "promise Ana Cy 2"),
    (game, "set owner 39 Ana", "let-off Ana Cy 5 39"),
    (game, HOTELS, "sell-down 37 6"),
    (game, "set option tax-choice on\nroll 1 3", "pay-flat"),
    (game, "set option tax-choice on\nroll 1 3", "pay-tenth"),
    (game, PRINTED, "as-printed"),
    (game, PRINTED, "skip"),
    (speed, LAPPED, "roll 1 2 3"),
    (speed, f"{LAPPED}\nroll 3 4 bus", "move 4"),
    (speed, f"{LAPPED}\nroll 2 2 2", "move to 10"),
    (short, "", "deal 1, 5, 39"),
    (junior, "", "roll 4"),
    (game, "", "roll 1 2 && buy"),
    (shop, PASSING, "stop"),
    (shop, PASSING, "continue"),
    (shop, TAKING, "take"),
    (shop, TAKING, "pass"),
    (shop, "roll 2 3", "circle 1 x2"),
    (shop, AT_TILL, "checkout best"),
    (shop, "set owner 1 Ana\nset mode bank", "till Ana"),
]
# Ana may offer these, and Cy must accept.
DEALS = [
    (game, BROWNS, "trade Ana gives 1; Cy gives cash 5"),
    (game, "", "loan Ana Cy 300"),
    (game, "", "promise Cy Ana 2"),
    (game, IN_DEBT.replace("Bo", "Cy"), "settle 5"),
    (game, BROWNS, "trade Ana gives 1; Cy gives cash 5 && promise Cy Ana 1"),
]
BANKERS = [
    (game, "roll 1 2", "amend 1: roll 2 4"),
    (game, "", "time-up"),
    (money, "", "collect-each Ana 5"),
    (money, "", "bankrupt Ana to Cy"),
    (game, "", "set minutes 60"),
    (game, "", "printed Ana 20 pay 1"),
    (game, IN_DEBT, "pay Ana Bo 5"),
    (junior, "", "set token-card Ana yes"),
    (game, f"{AUCTION}\nbid Ana 1", "sold"),
    (game, BROWNS, "auction house"),
    (game, "", "pay bank Ana 5"),
    (game, "", "pay Cy Ana 5"),
    (game, "", "learn 1 price 5"),
    (game, "", "finish"),
    (game, "", "abandon"),
    (game, "", "leave Ana"),
    (game, "set mode bank", "land Ana 3"),
    (game, "set mode bank", "salary Ana"),
    (game, "set mode bank", "owe Ana Bo 2000"),
    (game, "", "set cash Ana 9"),
    (game, "", "set option double-go on"),
    (game, "", "set mode bank"),
    (game, "", "set name Ana Mia"),
    (game, "", "set piece Ana horse"),
    (game, "", "set seats Bo, Ana, Cy"),
    (game, "", "join Di"),
    (shop, "", "set circles Ana x2"),
    (shop, "", "set circles-at 1 x2"),
    (game, "roll 1 2", "undo"),
    (game, "roll 1 2\nundo", "redo"),
    (game, "", "pay Ana Bo 5 && set cash Ana 9000"),
    (game, "", "roll 1 2 && buy && roll 2 3"),
    (game, BROWNS, "pay Ana Bo 1 && trade Ana gives nothing; Bo gives cash 500"),
]


THREE = "Ana, Bo, Cy"


def each(cases):
    return pytest.mark.parametrize(("start", "lines", "line"), cases, ids=[case[2] for case in cases])


def outsiders(phones, line):
    """What no token, the television and Bo are told."""
    television = phones.television_link.partition("#")[2]
    watching = call(phones.url, "/api/actions", television, {"line": line, "id": "1"})[0]
    return [status(phones, None, line), watching, status(phones, 1, line)]


def the_banker_does_it_at_once(phones, table, line):
    before = table.revision
    return status(phones, BANKER, line) == 200 and table.revision == before + 1


def test_every_kind_of_action_is_listed():
    cases = ANAS + DEALS + BANKERS
    kinds = {type(read_line(line, start(lines, players=THREE).history)) for start, lines, line in cases}
    assert kinds == stored_kinds("single") | {Together, Undo, Redo, Amend}


@each(ANAS)
def test_a_seat_does_its_own_business_only(serve, start, lines, line):
    table = start(lines, players=THREE)
    phones, before = serve(table), table.revision
    assert (outsiders(phones, line), table.revision) == ([401, 403, 403], before)
    assert (status(phones, 0, line), table.revision) == (200, before + 1)
    assert status(phones, BANKER, "undo") == 200
    assert the_banker_does_it_at_once(phones, table, line)


@each(DEALS)
def test_a_deal_waits_for_the_other_side(serve, start, lines, line):
    table = start(lines, players=THREE)
    phones, before = serve(table), table.revision
    assert outsiders(phones, line) == [401, 403, 403]
    assert [status(phones, 0, line), status(phones, 0, line), table.revision] == [200, 200, before]
    assert (status(phones, 2, line), table.revision, phones.offers) == (200, before + 1, ())
    assert status(phones, BANKER, "undo") == 200
    assert the_banker_does_it_at_once(phones, table, line)


@each(BANKERS)
def test_no_seat_does_the_bankers_business(serve, start, lines, line):
    table = start(lines, players=THREE)
    phones = serve(table)
    assert [*outsiders(phones, line), status(phones, 0, line)] == [401, 403, 403, 403]
    assert the_banker_does_it_at_once(phones, table, line)


def test_a_trade_of_three_waits_for_all(serve):
    table = game(BROWNS, players=THREE)
    phones, line = serve(table), "trade Ana gives 1 to Bo; Bo gives cash 9 to Cy; Cy gives cash 5 to Ana"
    for seat in (1, 0, 0, 1):
        assert (status(phones, seat, line), cash(table)) == (200, [1500] * 3)
    assert status(phones, 2, line) == 200
    assert cash(table) == [1505, 1491, 1504]


def test_a_seat_cannot_follow_the_bankers_paths(serve):
    table = game("roll 1 2")
    phones, path = serve(table), {"root": "question", "taps": [{"name": "beside:menu", "revision": 1}]}
    assert call(phones.url, "/api/prompt", phones.token(0), path)[1]["path"]["taps"] == []
    assert status(phones, 0, "undo", path={"root": "question"}, choice="beside:undo") == 403
    play(table, "undo")
    assert status(phones, 0, "roll", path={"root": "question"}, choice="roll-for-us") == 400


def test_a_bare_claim_takes_only_the_seats_own_rent(serve):
    table = game(RENT_DUE)
    phones = serve(table)
    assert status(phones, 1, "claim") == 409
    assert status(phones, 0, "claim") == 200
    assert cash(table) == [1504, 1496]


def test_the_rules_refuse_with_409(serve):
    phones = serve(game())
    assert [status(phones, 0, line) for line in ("buy", "roll 0 9", "pay Ana Bo 1501")] == [409] * 3


def test_the_television_only_watches(serve):
    phones = serve(game())
    code = phones.television_link.partition("#")[2]
    assert call(phones.url, "/api/state", code)[1]["seat"] is None
    assert call(phones.url, "/api/actions", code, {"line": "roll 1 2", "id": "1"})[0] == 403
    assert call(phones.url, "/api/state", "guess")[0] == 401

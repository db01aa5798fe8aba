"""Just the money in browsers: the banker's link, a wallet and the television."""

from companion.wallet.holders import BANKER
from tests.playing import cash, game
from tests.wallet.browsing import IPAD


def drag(finger, start, end):
    mouse, spots = finger.page.mouse, (finger.find(start), finger.find(end))
    mouse.move(*spots[0])
    mouse.down()
    mouse.move(*spots[1])
    mouse.up()
    finger.wait()


def test_a_whole_game(serve, join):
    table = game("", "money", "Ana, Bo, Cy")
    phones = serve(table)
    ipad, television = (join(link, **IPAD) for link in (phones.join_link(BANKER), phones.television_link))
    phone = join(phones.join_link(1))
    ipad.tap("player:0", "player:1", "amount-150", "salary-2")
    drag(ipad, "player:2", "pick-pot")
    ipad.tap("7", "5", "pay")
    phone.tap("Pay", "pick-0", "2", "0", "pay")
    ipad.catch_up(table)
    assert (cash(table), table.state.pot) == ([1370, 1630, 1625], 75)
    television.sees("1,630")
    ipad.sees("Who pays?")
    ipad.tap("player:1", "player:0", "9", "9", "00", "pay", "bankrupt-1")
    ipad.tap("player:2", "player:0", "9", "9", "00", "pay", "bankrupt-2")
    assert cash(table) == [4625, 0, 0]
    for screen in (ipad, television, phone):
        screen.sees("Ana wins!")


def test_bank_only_pays_by_the_same_gesture(serve, join):
    table = game(header=["mode bank"])
    ipad = join(serve(table).join_link(BANKER), **IPAD)
    ipad.tap("salary-0", "player:0", "space:39", "buy")
    drag(ipad, "player:1", "player:0")
    ipad.tap("amount-50", "player:1", "pick-bank", "9", "9", "00", "pay")
    assert (cash(table), table.state.debts[0].amount) == ([1350, 1450], 9900)
    ipad.tap("salary-1")
    assert cash(table) == [1350, 1650]


def test_a_salary_leaves_a_half_entered_payment(serve, join):
    table = game("pay Ana Bo 75", "money", "Ana, Bo, Cy")
    ipad = join(serve(table).join_link(BANKER), **IPAD)
    ipad.tap("player:2", "player:1", "1", "4", "salary-0", "0", "pay")
    assert cash(table) == [1625, 1715, 1360]
    ipad.tap("player:0", "player:2", "amount-75")
    assert cash(table) == [1550, 1715, 1435]


def test_a_payment_waits_while_its_money_is_raised_in_parts(serve, join):
    table = game("set cash Ana 30", "money")
    ipad = join(serve(table).join_link(BANKER), **IPAD)
    ipad.tap("player:0", "player:1", "4", "00", "pay", "raise", "7", "0", "enter")
    ipad.sees("Ana is 300 short")
    ipad.tap("raise", "5", "00", "enter")
    ipad.sees("Pay 400")
    ipad.tap("pay")
    assert cash(table) == [200, 1900]
    ipad.tap("player:0", "player:1", "amount-500", "salary-0", "salary-0")
    ipad.sees("Pay 500")
    ipad.tap("pay")
    ipad.sees("Who pays?")
    assert cash(table) == [100, 2400]

"""The main paths in WebKit, the engine of every iPhone and iPad."""

import pytest

from companion.model.history import Amendment
from companion.wallet.holders import BANKER
from tests.playing import cash, game, play, shop
from tests.wallet.browsing import WebKitFinger, webkit
from tests.wallet.calling import send, until

# Selenium's own WebKitGTK driver uses a setting that Selenium has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


@pytest.fixture(scope="module")
def safari():
    with webkit() as browser:

        def open_link(link, width, height):
            browser.get("about:blank")
            browser.set_window_size(width, height)
            browser.get(link)
            return WebKitFinger(browser)

        yield open_link


def test_the_wallet(serve, safari):
    table = game("set owner 1 Ana")
    phones = serve(table)
    ana = safari(phones.join_link(0), 450, 800)
    ana.tap("total-3", "Buy for 60")
    ana.sees("Bought Baltic Avenue", ".purse")
    ana.tap("Baltic Avenue", "build")
    ana.run("() => history.back()")
    ana.sees("Your deeds")
    play(table, "roll 2 4\ndecline")
    ana.sees("Auction")
    ana.type("75\n")
    until(lambda: table.state.pending.bid == 75)
    play(table, "sold")
    send(phones, 1, "trade Bo gives cash 100; Ana gives 6")
    ana.tap("Accept", "Pay", "Bo")
    ana.type("5")
    ana.tap("Pay Bo 5", "History")
    ana.sees("Won Oriental Avenue at auction")
    assert cash(table) == [1410, 1405]


def test_a_checkout(serve, safari):
    table = shop("set owner 1 Ana\nset owner 13 Ana\nset position Ana 15\nroll 2 3")
    safari(serve(table).join_link(0), 450, 800).tap("checkout")
    assert table.state.players[0].savings > 0


def test_the_bankers_link(serve, safari):
    table = game()
    ipad = safari(serve(table).join_link(BANKER), 1180, 820)
    ipad.tap("total-3", "buy", "total-6", "decline", "pick-0", "7", "0", "sold")
    ipad.sees("Oriental Avenue", ".call")
    ipad.tap("space:3", "mortgage", "beside:undo", "total-10")
    assert cash(table) == [1370, 1500]
    ipad.tap("History", f"change-{len(table.history.steps) - 1}", "total-3", "put-right")
    assert isinstance(table.history.done[-1], Amendment)
    ipad.tap("Menu", "finish", "confirm")
    ipad.sees("wins!", ".ending")

"""The main path in WebKit, the engine of every iPhone and iPad."""

import pytest

from tests.site.visiting import is_kept_offline, purses, started
from tests.wallet.browsing import WebKitFinger, webkit
from tests.wallet.calling import until

# Selenium's own WebKitGTK driver uses a setting that Selenium has deprecated.
pytestmark = [pytest.mark.site, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]


def test_a_game_from_home_to_the_winner_with_a_restart_offline(host):
    with webkit() as browser:
        browser.set_window_size(1180, 820)
        browser.get(host.url)
        ipad = started(WebKitFinger(browser))
        # Only Safari itself has this.
        ipad.run("() => void (navigator.standalone = false)")
        ipad.tap("settings", "Back")
        ipad.sees("Safari erases games")
        ipad.tap("new-classic", "start", "total-3", "buy", "total-6")
        until(lambda: is_kept_offline(ipad))
        host.switch_off()
        browser.refresh()
        started(ipad).tap("decline", "pick-0", "7", "0", "sold")
        assert purses(ipad) == ["1,370", "1,500"]
        ipad.tap("Menu", "finish", "confirm")
        ipad.sees("wins!", ".ending")

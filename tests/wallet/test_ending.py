"""The winner's screen in browsers, and Play again under `serve`."""

import json

from tests.playing import game, standings
from tests.wallet.browsing import IPAD
from tests.wallet.test_phones import start_serving


def test_every_browser_sees_the_podium_and_follows_into_the_next_game(join, tmp_path):
    game("roll 1 2\nbuy\npay Bo Ana 5\nfinish", path=tmp_path / "friday.banker").close()
    with start_serving(tmp_path / "friday.banker") as server:
        try:
            first = json.loads(server.stdout.readline())
            ipad = join(f"{first['url']}/#{first['banker']}", **IPAD)
            bo, television = join(f"{first['url']}/#{first['seats']['Bo']}"), join(first["television"])
            for screen in (ipad, bo, television):
                screen.sees("1,505", ".podium")
                screen.sees("Ana bought 1 deed", ".awards")
            assert "Play again" not in bo.text() + television.text()
            ipad.tap("play-again")
            assert json.loads(server.stdout.readline()) == {"save": str(tmp_path / "friday-2.banker")}
            for screen in (ipad, bo, television):
                screen.sees("Ana, what did you roll?")
            bo.sees("1,500", ".purse")
            server.stdin.write("pay Bo Ana 7\n")
            server.stdin.flush()
            bo.sees("1,493", ".purse")
        finally:
            server.terminate()
    assert standings() == [("Ana", 1, 1), ("Bo", 1, 0)]

"""The call at its fullest, paper money, and the ways to make the table easier to read."""

from companion.storage.games import new_path
from tests.playing import game
from tests.ui.scenes import DEBT, EIGHT, FOUR, midgame, store

RENT = "set turn {0} && set position {0} 37\nroll 5 6"
PAPER = ["mode paper"]


def having(**settings):
    return lambda banker: (banker.app.change_settings(**settings), banker.frame())


SCENES = {
    "call": (lambda: midgame(RENT), (having(voice="money"),)),
    "call-each": (lambda: midgame("roll 5 6\ncard collect-each 10", "classic", EIGHT), ()),
    "call-bankrupt": (lambda: midgame(DEBT + "\nbankrupt"), ()),
    "call-trade": (lambda: midgame("trade {0} gives 1, cash 50; {1} gives 21, 5"), ()),
    "call-undo": (lambda: midgame(RENT + "\nundo"), ()),
    "call-dash": (lambda: store("set turn Bo && set position Bo 0\nroll 1 4"), ()),
    "call-checkout": (lambda: store("roll 4 5\nstop\ncheckout best"), ()),
    "last-round": (lambda: store("set circle-pile 0\nroll 1 2"), ()),
    "paper-opening": (lambda: game("", "classic", FOUR, PAPER, new_path()), ()),
    "paper-jail": (
        lambda: game("set owner 5 민지 && set jailed Bo yes\nroll 2 3", "classic", FOUR, PAPER, new_path()),
        (),
    ),
    "paper-earlier": (
        lambda: game("roll 4 6", "classic", FOUR, PAPER, new_path()),
        ("earlier-notes",),
    ),
    "paper-rent": (lambda: midgame("set mode paper && set buildings 8 3\n" + RENT), ("hand-over-0",)),
    "turned-large": (lambda: midgame(RENT), (having(board_turn=1, large_text=True),)),
}

"""The winner's screen at its fullest and its barest, and advice that was asked for."""

from companion.records import record
from companion.storage.games import new_path
from tests.playing import game
from tests.ui.scenes import EIGHT, FOUR, finished, midgame, store

MONEY = """salary Ana\nsalary Ana\npay Ana Bo 1850\npay-each Bo 150\npay Bo bank 420
bankrupt Ștefan to 민지\nfinish"""


def _after_a_lesser_game():
    with store("set savings Bo 23") as earlier:
        record(finished(earlier, seed=4))
    return finished(store("set savings Ana 90"))


SCENES = {
    "winner-eight": (lambda: midgame("roll 1 2\nbuy\nloan {0} {1} 100\nfinish", "classic", EIGHT), ()),
    "winner-money": (lambda: game(MONEY, "money", FOUR, path=new_path()), ()),
    "winner-record": (_after_a_lesser_game, ()),
    "winner-nobody": (lambda: game("abandon", path=new_path()), ()),
    "winner-history": (lambda: midgame("finish"), ("history",)),
    "advice": (lambda: midgame("roll 1 2"), ("advice",)),
}

"""Just the money, and paying in Bank only."""

from companion.storage.games import new_path
from tests.playing import game

FOUR = "Ana, Bo, 민지, Ștefan"
EVENING = "pay Ana Bo 220\npay Ana bank 1020\npay Ana pot 75\npay Ștefan 민지 1304\nsalary 민지\n"


def money(lines=EVENING, players=FOUR):
    return game(lines, "money", players, path=new_path())


def bank_only():
    return game("land Ștefan 32\nbuy", "classic", FOUR, ["mode bank"], path=new_path())


SCENES = {
    "money": (money, ("player-0", "player-1")),
    "money-eight": (lambda: money(players=f"{FOUR}, Eve, Flo, Gus, Hal"), ()),
    "money-amending": (money, ("history", "step-0", "change", "player-0", "player-2", "amount-100")),
    "money-short": (money, ("player-0", "player-1", "amount-200")),
    "money-raising": (money, ("player-0", "player-1", "amount-200", "raise", "key-9")),
    "money-cash": (money, ("menu", "match", "set-cash")),
    "money-raised": (money, ("player-0", "player-1", "amount-200", "raise", "key-9", "key-0", "enter")),
    "money-set-up": (lambda: None, ("new-money",)),
    "money-story": (money, ("menu", "more", "story")),
    "bank-only-where": (bank_only, ("player-1",)),
    "bank-only-debt": (
        lambda: game("land Bo 8\nbuy\nset cash Bo 32\nland Bo 4", header=["mode bank"], path=new_path()),
        (),
    ),
    "bank-only-heir": (
        lambda: game(
            "land Bo 8\nbuy\nmortgage 8\nset cash Bo 32\nowe Bo Ana 900\nbankrupt Bo",
            "classic",
            FOUR,
            ["mode bank"],
            path=new_path(),
        ),
        (),
    ),
    "bank-only-paying": (bank_only, ("player-1", "player-0")),
}

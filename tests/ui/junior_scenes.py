"""Junior, and "Something else"."""

from companion.storage.games import new_path
from tests.playing import game
from tests.ui.scenes import finished, midgame, store


def junior(lines=""):
    opening = "roll 1\nroll 4\nroll 5\nroll 1\nroll 6\nroll 2\n"
    return game(opening + lines, "junior", "Ana, 민지, Ștefan", path=new_path())


CARD = "roll 1"
GIFT = ("add-gain", "space-3", "add-savings", "amount-2")

SCENES = {
    "junior": (junior, ()),
    "junior-card": (lambda: junior(CARD), ()),
    "junior-free": (lambda: junior(CARD), ("effect-other", "card-free")),
    "junior-free-colours": (lambda: junior(CARD), ("free-3",)),
    "junior-forward": (lambda: junior(CARD), ("card-forward-5",)),
    "junior-pass": (lambda: junior(CARD), ("card-pass",)),
    "junior-token": (lambda: junior(f"{CARD}\ncard pass 민지\ncard collect 2"), ()),
    "junior-space": (junior, ("space-1",)),
    "junior-winner": (lambda: finished(junior()), ()),
    "junior-story": (lambda: finished(junior()), ("story",)),
    "junior-editor": (lambda: None, ("boxes", "edit-junior", "space-4")),
    "else-card": (lambda: store("set position Ana 2\nroll 2 3"), ("something-else", *GIFT, "add-red-card")),
    "else-space": (
        midgame,
        ("space-20", "something-else", "add-collect", "amount-100", "add-advance", "space-5"),
    ),
    "else-offered": (lambda: midgame("printed {0} 20 collect 100 and gain chosen 3\nroll 4 5"), ()),
}

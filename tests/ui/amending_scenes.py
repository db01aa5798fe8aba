"""The history, and putting the past right."""

from companion.replay import Follower
from companion.storage.games import new_path
from tests.playing import game

OWNED = "set owner 6 민지 && set owner 9 Ana && set owner 15 Ștefan\n"
TURNS = "roll 4 6\nroll 1 2\nbuy\nroll 4 5\nroll 2 3\nroll 1 2\n"


def played(lines="", *header):
    return game(OWNED + TURNS + lines, players="Ana, 민지, Ștefan", header=header, path=new_path())


def amended():
    table = played()
    for line in ("amend 6: roll 2 4 then buy", "amend 5: roll 2 4", "amend 8: nothing", "roll 1 2", "undo"):
        Follower(table).follow(line)
    return table


RENTS = "set position 민지 6\nset turn 민지\nroll 1 2"
PENCIL = ("space-9", "pencil", "column-rent0", "key-2", "key-0", "enter", "save-and-fix")

SCENES = {
    "history-amended": (amended, ("history",)),
    "history-step": (amended, ("history", "step-5")),
    "amend-roll": (played, ("history", "add-2")),
    "amend-question": (played, ("history", "add-2", "total-6")),
    "amend-whose": (played, ("history", "change-1", "roll-33")),
    "amend-let-off": (lambda: played(f"{RENTS}\nlet-off Ana 민지 8 9"), ("history", "change-9", "total-9")),
    "amend-anything": (played, ("history", "step-5", "add-step")),
    "amend-review": (lambda: played("", "mode paper"), ("history", "change-4", "total-6")),
    "amend-pencil": (lambda: played(RENTS), PENCIL),
    "amend-causes": (played, ("player-0", "not-there", "space-16")),
}

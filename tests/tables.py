"""Short ways to set a scene, and boards that no box has."""

from msgspec.structs import replace

from companion.games.shopping.box import BOX
from companion.model.layout import Amounts, Layout, Space
from companion.model.state import Setup
from companion.storage.formats import NEWEST_FORMAT
from companion.table import Table
from tests.playing import game, play, seen

THREE = "Ana, Bo, Cy"
GO = Space("GO", "go")
RENTS = (2, 10, 30, 90, 160, 250)

# Shorter than a roll, and with no jail.
LANE = Layout(
    NEWEST_FORMAT, "", "Lane", "property",
    (
        GO,
        Space("Hut", "street", "red", 60, RENTS, 50),
        Space("Barn", "street", "red", 80, RENTS, 50),
        Space("Luck", "chance"),
        Space("Well", "utility", price=100, rents=(4,)),
        Space("Toll", "tax", tax=300),
        Space("Unknown", "unknown"),
    ),
    amounts=Amounts(start_cash=400, salary=20, houses=6, hotels=1),
)  # fmt: skip
KIOSK = Layout(
    NEWEST_FORMAT, "", "Kiosk", "shopping",
    (
        GO,
        Space("Gum", "item", "red", 5, savings=1),
        Space("Bench", "parking"),
        Space("Circle", "circle"),
        Space("Map", "item", "red"),
        Space("Luck", "chance"),
        Space("Dash", "dash"),
    ),
    amounts=replace(BOX.amounts, circles=(2, 2, 2, 3, 4)),
)  # fmt: skip


def on_board(layout, lines=""):
    return play(Table.start(Setup(layout, ("Ana", "Bo"))), lines)


def house(option, lines="", players="Ana, Bo"):
    return game(lines, players=players, header=[f"option {option} on"])


def owns(name, *spaces):
    return "".join(f"set owner {space} {name}\n" for space in spaces)


def built(count, *spaces):
    return "".join(f"set buildings {space} {count}\n" for space in spaces)


def visit(name, space):
    """The player rolls 2 + 3 and lands on the space of a 40-space board."""
    return f"set turn {name}\nset position {name} {(space - 5) % 40}\nroll 2 3\n"


def asks(table):
    pending = seen(table)["pending"]
    return pending and (pending["kind"], pending["player"])


def ana(table):
    return table.state.players[0]

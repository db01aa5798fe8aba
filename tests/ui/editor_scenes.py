"""The editor, past games and the file picker. A step is a target's name or a function of the banker."""

from companion.editions import boxes as editions
from companion.editions.bin import forget
from companion.editions.editing.changes import set_space, start_from
from companion.records import record
from companion.storage import games
from companion.storage.files import home, write_bytes
from tests.playing import game, shop

SHEET = """\
Our harbour
Nr;Name;Type;Colour;Sticker;Rent;Notes
1;GO;go
2;Mill Lane;street;red;60;2;by the mill
3;Jail;jail
4;Quay;street;red;80;4
5;Ferry;station;;200;25
6;Toll;tax
"""


def exports():
    return home() / "exports"


def typing(letters):
    return lambda banker: banker.type(letters)


def sheet(text=SHEET, encoding="utf-8"):
    write_bytes(exports() / "harbour.csv", text.encode(encoding))


def some_boxes():
    town = start_from(editions.shipped("classic"), "Our town")
    editions.store(set_space(set_space(town, 3, price=None), 6, rents=(6, 30, 20, 270, 400, 550)))
    editions.store(set_space(editions.shipped("target"), 1, name="Apples", price=5, savings=1))
    forget(start_from(editions.shipped("classic-uk"), "București"))


def damage(path):
    path.write_bytes(path.read_bytes().replace(b'"do":"buy"', b'"do":"bye"'))


def some_games():
    for n in range(9):
        with game("roll 1 2\nbuy", ("blackpink", "classic")[n % 2], "Ana, Bo, 민지", path=games.new_path()):
            pass
    damage(games.saved_games()[0])
    shop("roll 1 2", "Ana, Ștefan", games.new_path()).close()
    for players in ("Ana, Bo", "Ana, 민지", "Bo, Ana"):
        with game("set cash Ana 2000\nfinish", players=players, path=games.new_path()) as table:
            record(table)


NEW = ("boxes", "new-box", typing("Our town"))
TOWN = ("boxes", "edit-our-town")
IMPORT = ("boxes", "import", "file-harbour.csv")

SCENES = {
    "boxes": (some_boxes, ("boxes",)),
    "new-box": (lambda: None, NEW),
    "edit-names": (lambda: None, (*NEW, "like-classic", "back", "tab-spaces", typing("Mill Lane"), "next")),
    "edit-kind": (lambda: None, (*NEW, "like-target", "back", "tab-spaces", "space-4")),
    "edit-colour": (lambda: None, (*NEW, "like-target", "back", "tab-spaces", typing("Apples"), "next")),
    "edit-fault": (some_boxes, TOWN),
    "edit-check": (some_boxes, (*TOWN, "tab-check")),
    "edit-money": (some_boxes, (*TOWN, "tab-money")),
    "edit-scale": (some_boxes, (*TOWN, "tab-scale", typing("10k"))),
    "edit-words": (some_boxes, (*TOWN, "tab-words")),
    "edit-box": (some_boxes, (*TOWN, "tab-box")),
    "edit-decks": (some_boxes, (*TOWN, "tab-decks")),
    "edit-card": (some_boxes, (*TOWN, "tab-decks", "add-card")),
    "edit-export": (some_boxes, (*TOWN, "tab-export", "export-csv")),
    "files": (sheet, IMPORT[:2]),
    "import": (sheet, IMPORT),
    "import-column": (sheet, (*IMPORT, "column-5")),
    "past-none": (lambda: None, ("past",)),
    "past-games": (some_games, ("past", "delete-1", "delete-0")),
    "past-wins": (some_games, ("past", "tab-wins")),
    "past-bin": (some_games, ("past", "delete-0", "tab-bin")),
}

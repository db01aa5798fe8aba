"""A box in millions, and a stranger's codes."""

from msgspec.structs import replace

from companion.editions.boxes import shipped
from companion.editions.editing.scaling import scale
from companion.storage.games import new_path
from companion.table import Table
from tests.editions.samples import CLEAN, saved
from tests.playing import new_setup, play
from tests.ui.editor_scenes import exports


def millions():
    setup = replace(new_setup("classic", "Ana, Bo, 민지"), layout=scale(shipped("classic"), 10_000))
    return play(Table.start(setup, new_path()), "set owner 12 Bo\nroll 6 6")


def coded():
    exports().mkdir(parents=True, exist_ok=True)
    saved(exports(), CLEAN.replace(",street,", ",P,").replace(",station,", ",R,"), "coded.csv")


SCENES = {
    "millions": (millions, ("player-0", "pays", "key-6", "key-00", "key-k")),
    "import-codes": (coded, ("boxes", "import", "file-coded.csv")),
}

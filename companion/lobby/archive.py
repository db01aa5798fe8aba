"""The games and the boxes on the disk, as the pages change them."""

from pathlib import Path

from companion.editions import bin as box_bin
from companion.editions import boxes as editions
from companion.editions.editing.changes import start_from
from companion.errors import Damaged
from companion.model.layout import Layout
from companion.storage import games, recovery, wins
from companion.storage.order import SUFFIX
from companion.storage.reading import is_save
from companion.table import Table


class Archive:
    results = staticmethod(wins.results)
    box = staticmethod(editions.box)
    boxes = staticmethod(editions.boxes)
    can_forget = staticmethod(box_bin.can_forget)
    forget = staticmethod(box_bin.forget)
    forgotten = staticmethod(box_bin.forgotten)
    bring_back = staticmethod(box_bin.bring_back)

    def delete(self, file: str) -> str:
        """Returns where it is in the bin."""
        return str(games.delete(Path(file)))

    def restore(self, file: str) -> None:
        games.restore(Path(file))

    def recover(self, file: str) -> str:
        """Returns what was saved of it, in words."""
        return recovery.recover(Path(file)).sentence

    def bring_in(self, file: Path) -> str:
        """A save or a record. A damaged save is recovered, and then there is something to say."""
        try:
            if file.suffix == SUFFIX or is_save(file):
                games.bring_in(file)
            else:
                # Imported late: it brings the referee.
                from companion.replay import replay

                Table.save_as(replay(file).history, games.new_path()).close()
        except Damaged:
            return self.recover(str(file))
        return ""

    def new_box(self, nearest: Layout, name: str) -> Layout:
        editions.store(layout := start_from(nearest, name))
        return layout

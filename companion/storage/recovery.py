"""Saving what can be saved of a damaged game, in a copy."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from companion.errors import Damaged
from companion.storage.formats import NEWEST_FORMAT
from companion.storage.games import add_to_shelf
from companion.storage.log import BROKEN, begin, follow
from companion.storage.reading import check_not_newer, format_of, images, sound_rows
from companion.text.language import _, ngettext


class Recovery(NamedTuple):
    """Undo and redo count as actions. `lost` is those that left a trace: a file cut short hides more."""

    path: Path
    actions: int
    lost: int

    @property
    def sentence(self) -> str:
        if self.lost:
            return _(
                "Recovered {actions} of at least {total} steps into a copy. Check it against your board.",
                actions=self.actions,
                total=self.actions + self.lost,
            )
        return ngettext(
            "Recovered {n} step into a copy. Check it against your board: later ones may be missing.",
            "Recovered {n} steps into a copy. Check it against your board: later ones may be missing.",
            self.actions,
        )


def recover(path: Path) -> Recovery:
    """Put the game, up to its first broken action, on the shelf. The damaged file is only read."""
    alone, whole = images(path)
    (rows, last), (own, own_last) = sound_rows(whole), sound_rows(alone)
    # What a crash left beside the file may be broken, old or another game's.
    if rows[: len(own)] != own:
        rows, last = own, own_last
    history = None
    with suppress(*BROKEN):
        _game, history = begin(rows[0][2])
        follow(history, (row[2] for row in rows[1:]))
    # If every action can be read, a format that is one bit from ours is damage.
    slipped = any((format_of(whole) ^ known).bit_count() == 1 for known in range(1, NEWEST_FORMAT + 1))
    if not (slipped and history and history.revision == last):
        check_not_newer(path, whole)
    if history is None:
        raise Damaged(_("{file}: nothing can be recovered from this file.", file=path))
    actions = history.revision
    return Recovery(add_to_shelf(rows[: actions + 1]), actions, max(0, last - actions))

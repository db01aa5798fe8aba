"""The saved games and the boxes, as the pages outside a game list them.

Home's first frame waits for this, so the rules and the saves' reader are imported late.
"""

import math
import os
import time
from collections.abc import Container
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from companion.editions import places
from companion.errors import BadInput, BankerError
from companion.model.summaries import Cover, GameSummary
from companion.storage.files import SIDE_ENDINGS, bin_folder, exists
from companion.storage.order import files_in, shelf
from companion.storage.summaries import Stamp, Summaries, stamp_of
from companion.text.language import CATALOGUES, LANGUAGES, current_language

if TYPE_CHECKING:
    from companion.table import Table


class Shelved(NamedTuple):
    # Not a Path, since making hundreds of those takes a frame.
    file: str
    summary: GameSummary | BankerError


def _save_stamp(file: str, sides: Container[str] | None = None) -> Stamp:
    """`sides` are the folder's side files, if it has been listed. To ask for each takes a frame."""
    beside = [file + ending for ending in SIDE_ENDINGS]
    return stamp_of(file, *(side for side in beside if sides is None or side in sides))


def _side_files(folder: Path) -> set[str]:
    with suppress(OSError), os.scandir(folder) as entries:
        return {entry.path for entry in entries if entry.name.endswith(SIDE_ENDINGS)}
    return set()


class Shelves:
    def __init__(self) -> None:
        self._games, self._covers = Summaries("games", GameSummary), Summaries("boxes", Cover)
        self._faults: dict[tuple[str, Stamp, str], BankerError] = {}
        # Whether the last list lacked games, for want of time to read them.
        self.is_behind = False

    def files(self, *, deleted: bool = False) -> list[str]:
        """The last played first."""
        return files_in(bin_folder() if deleted else shelf())

    def games(self, *, deleted: bool = False, seconds: float = math.inf) -> list[Shelved]:
        """Once `seconds` have passed and one has been read, no more saves are."""
        deadline, has_read, self.is_behind = time.monotonic() + seconds, False, False
        shelved, sides = [], _side_files(bin_folder() if deleted else shelf())
        for file in self.files(deleted=deleted):
            summary = self._known(file, sides)
            if summary is None and has_read and time.monotonic() >= deadline:
                self.is_behind = True
                continue
            has_read |= summary is None
            shelved.append(Shelved(file, summary or self._read(file)))
        self._store()
        return shelved

    def summary(self, file: str) -> GameSummary | BankerError:
        """In the language of the moment, which those of `games` need not be."""
        summary = self._known(file)
        if summary is None or (isinstance(summary, GameSummary) and summary.language != current_language()):
            summary = self._read(file)
            self._store()
        return summary

    def _known(self, file: str, sides: Container[str] | None = None) -> GameSummary | BankerError | None:
        stamp = _save_stamp(file, sides)
        return self._games.get(file, stamp) or self._faults.get((file, stamp, current_language()))

    def _read(self, file: str) -> GameSummary | BankerError:
        from companion.present.lobby.summaries import summary_of
        from companion.storage.reading import load

        stamp = _save_stamp(file)
        try:
            summary = summary_of(*load(Path(file)))
        except BankerError as error:
            self._games.forget(file)
            self._faults[file, stamp, current_language()] = error.with_traceback(None)
            return error
        self._games.put(file, stamp, summary)
        return summary

    def _store(self) -> None:
        self._games.store(lambda: files_in(shelf(), bin_folder()))

    def open(self, file: str) -> "Table":
        from companion.table import Table

        try:
            return Table.open(Path(file))
        except BankerError:
            # A disk can spoil a file and leave its date.
            self._read(file)
            self._store()
            raise

    def prepare(self) -> None:
        """Sum up what has just been played and learned, so that the next start need not."""
        if self.games(seconds=0):
            self.covers()

    def covers(self) -> list[Cover]:
        """Of Just the money and every box, the half-finished ones too."""
        # A new version of the app may word them anew, and then its catalogues have changed.
        wording = stamp_of(*(f"{CATALOGUES}/{code}/LC_MESSAGES/banker.mo" for code in LANGUAGES))
        language = list(LANGUAGES).index(current_language())
        editions = list(dict.fromkeys([places.JUST_THE_MONEY, *places.edition_ids()]))
        covers = [self._cover(edition, (language, *wording)) for edition in editions]
        self._covers.store(lambda: editions)
        return [cover for cover in covers if cover]

    def _cover(self, edition: str, wording: Stamp) -> Cover | None:
        own = places.stored_path(edition)
        stamp = (*wording, *stamp_of(places.shipped_path(edition), own))
        if cover := self._covers.get(edition, stamp):
            return cover

        from companion.editions import boxes
        from companion.present.lobby.summaries import cover_of

        layout = boxes.box(edition)
        cover = cover_of(layout) if layout else None
        try:
            if exists(own):
                boxes.read_edition(own)
        except BadInput:
            # Not kept, so that each start tells of the file that was passed over.
            return cover
        if cover:
            self._covers.put(edition, stamp, cover)
        return cover

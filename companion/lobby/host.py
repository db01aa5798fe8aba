"""What the tablet and the site do alike for the pages. Each adds its own way of showing them.

All but Home is imported when it is needed, so that the app starts sooner.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from companion.lobby.shelves import Shelved, Shelves
from companion.model.layout import Layout
from companion.present.lobby.host import Host

if TYPE_CHECKING:
    from companion.lobby.archive import Archive
    from companion.model.actions import Set
    from companion.model.state import Setup
    from companion.table import Table


class Lobby(Host, ABC):
    # How long a page waits for saves that have no summary yet.
    patience = math.inf

    @abstractmethod
    def play(self, table: "Table", *, takes_over: bool = False) -> None: ...
    @abstractmethod
    def calculate(self, layout: Layout) -> None: ...
    @abstractmethod
    def hand_over(self, file: Path) -> None: ...
    @abstractmethod
    def export_folder(self) -> Path: ...
    @abstractmethod
    def box_endings(self) -> tuple[str, ...]: ...

    @cached_property
    def shelves(self) -> Shelves:
        return Shelves()

    @cached_property
    def archive(self) -> "Archive":
        from companion.lobby.archive import Archive

        return Archive()

    def games(self) -> list[Shelved]:
        return self.shelves.games(seconds=self.patience)

    def resume(self, file: str) -> None:
        self.play(self.shelves.open(file))

    def start(self, setup: "Setup", steps: Sequence["Set"], *, takes_over: bool) -> None:
        from companion.storage.games import new_path
        from companion.table import Table

        table = Table.start(setup, new_path())
        try:
            for step in steps:
                table.submit(step)
        except BaseException:
            table.close()
            raise
        self.play(table, takes_over=takes_over)

    def export_game(self, file: str) -> None:
        from companion.storage.games import copy_out

        self.hand_over(copy_out(Path(file), self.export_folder()))

    def export_box(self, layout: Layout) -> None:
        from companion.editions.layout_file import encode_layout
        from companion.storage.files import unused, write_bytes

        write_bytes(path := unused(self.export_folder() / f"{layout.id}.json"), encode_layout(layout))
        self.hand_over(path)

    def _playable(self, edition: str) -> Layout | None:
        """A half-finished box opens to be edited instead."""
        from companion.engine.checks import layout_faults

        layout = self.archive.box(edition)
        if layout and layout_faults(layout):
            self.open_boxes()
            self.edit_box(layout)
            return None
        return layout

    def open_set_up(self, edition: str) -> None:
        if layout := self._playable(edition):
            self.set_up(layout)

    def set_up(self, layout: Layout) -> None:
        from companion.present.lobby.set_up import SetUp

        self.open(SetUp(self, layout))

    def open_calculator(self, edition: str) -> None:
        if layout := self._playable(edition):
            self.calculate(layout)

    def open_past_games(self, only: Sequence[str] = ()) -> None:
        from companion.present.lobby.past_games import PastGames

        self.open(PastGames(self, only))

    def open_boxes(self) -> None:
        from companion.present.lobby.boxes import Boxes

        self.open(Boxes(self, self.box_endings()))

    def open_settings(self) -> None:
        from companion.present.lobby.settings import Preferences

        self.open(Preferences(self))

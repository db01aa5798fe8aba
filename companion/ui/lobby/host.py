"""The app as the pages' host. Its other screens are imported when needed, so that it starts sooner."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from companion.lobby.host import Lobby
from companion.model.layout import Layout
from companion.present.lobby.screen import Page
from companion.storage.settings import Settings
from companion.ui.lobby.page import LobbyPage
from companion.ui.page import App

if TYPE_CHECKING:
    from companion.present.call import Speech
    from companion.table import Table


class TabletLobby(Lobby):
    is_site = False
    patience = 0.2

    def __init__(self, app: App) -> None:
        self._app = app

    @property
    def settings(self) -> Settings:
        return self._app.settings

    @property
    def speech(self) -> "Speech":
        return self._app.speech

    def change_settings(self, **changes: object) -> None:
        self._app.change_settings(**changes)

    def choose_speech(self, speech: "Speech") -> None:
        self._app.choose_speech(speech)

    def open(self, page: Page) -> None:
        self._app.open_page(LobbyPage(self._app, page))

    def close(self) -> None:
        self._app.close_page()

    def play(self, table: "Table", *, takes_over: bool = False) -> None:
        from companion.ui.table.page import TablePage

        self._app.play(table)
        if takes_over and isinstance(self._app.page, TablePage):
            self._app.page.take_over()

    def calculate(self, layout: Layout) -> None:
        from companion.ui.calculator import CalculatorPage

        self._app.open_page(CalculatorPage(self._app, layout))

    def check_device(self) -> None:
        from companion.ui.pages.check import CheckPage

        self._app.open_page(CheckPage(self._app))

    def copy_board(self, layout: Layout, then: Callable[[Layout], object]) -> None:
        from companion.ui.copying import CopyPage

        self._app.open_page(CopyPage(self._app, layout, then))

    def edit_box(self, layout: Layout, *, is_new: bool = False) -> None:
        from companion.engine.checks import layout_faults
        from companion.ui.editor.page import EditorPage

        if is_new and not layout_faults(layout):
            self.copy_board(layout, self.edit_box)
        else:
            self._app.open_page(EditorPage(self._app, layout))

    def box_endings(self) -> tuple[str, ...]:
        from companion.editions.sheets.exporting import FORMATS

        return tuple(f".{ending}" for ending in (*FORMATS, "txt"))

    def import_box(self, file: Path) -> None:
        from companion.ui.editor.importing import ImportPage

        self._app.open_page(ImportPage(self._app, file))

    def export_folder(self) -> Path:
        from companion.ui.exports import export_folder

        return export_folder()

    def hand_over(self, file: Path) -> None:
        from companion.ui.pages.files import hand_over

        hand_over(self._app, file)

"""Choosing a file by touch, and handing over one that the app wrote."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from companion.model.layout import Layout
from companion.storage.files import cause_of, unused
from companion.text.language import _
from companion.text.typed import tidy
from companion.ui import theme
from companion.ui.android import documents, system
from companion.ui.exports import export_folder, usual_folders
from companion.ui.kit.box import Box
from companion.ui.kit.controls import Button, button, remark, row
from companion.ui.kit.pen import Pen
from companion.ui.page import App, Page
from companion.ui.pages.pager import Pager
from companion.ui.pages.sending import SendPage

_MOST_ENTRIES = 20_000


class _Entry(NamedTuple):
    is_folder: bool
    path: Path


def choose_file(app: App, title: str, suffixes: tuple[str, ...], on_file: Callable[[Path], object]) -> None:
    """Android has a picker of its own, which reaches downloads and cloud drives."""
    if system.ON_ANDROID:
        documents.pick_file(app.later, on_file)
    else:
        app.open_page(FilePage(app, title, suffixes, on_file))


def hand_over(app: App, file: Path) -> None:
    """Says where an export is. No other app can reach that folder on Android, so there it is sent on."""
    if system.ON_ANDROID:
        app.open_page(SendPage(app, file))
    else:
        app.say(_("Saved as {file}", file=file))


def export_box(app: App, layout: Layout, ending: str = "json") -> None:
    # Imported late: it brings the readers of spreadsheets.
    from companion.editions.sheets.exporting import write_board

    path = unused(export_folder() / f"{layout.id}.{ending}")
    write_board(layout, path)
    hand_over(app, path)


def _places() -> dict[str, Path]:
    places = usual_folders()
    if export_folder() not in places.values():
        places = {_("Exports"): export_folder()} | places
    if not system.shared_folder():
        with suppress(RuntimeError):
            places[_("Home folder")] = Path.home()
    return places


def _listing(folder: Path, suffixes: tuple[str, ...]) -> tuple[list[_Entry], str]:
    """The files that fit, then the folders; and what to say if that is not all there is."""
    entries = []
    try:
        with os.scandir(folder) as found:
            for entry in islice(found, _MOST_ENTRIES):
                with suppress(OSError):
                    fits = entry.name.casefold().endswith(suffixes) and entry.is_file()
                    if not entry.name.startswith(".") and (fits or entry.is_dir()):
                        entries.append(_Entry(not fits, Path(entry.path)))
            cut = next(found, None) is not None
    except FileNotFoundError:
        return [], ""
    except OSError as error:
        return [], _("This folder cannot be read ({cause}).", cause=cause_of(error))
    entries.sort(key=lambda entry: (entry.is_folder, entry.path.name.casefold()))
    too_many = _("This folder has too many files to show. Move your file to a smaller one.")
    return entries, too_many if cut else ""


class FilePage(Page):
    """`suffixes` are such as ".csv". If `on_file` raises a `BankerError`, the user can choose again."""

    widest = 1100

    def __init__(
        self, app: App, title: str, suffixes: tuple[str, ...], on_file: Callable[[Path], object]
    ) -> None:
        super().__init__(app)
        self._title, self._suffixes, self._on_file = title, suffixes, on_file
        self._places = _places()
        self._enter(export_folder())

    def _enter(self, folder: Path) -> None:
        self._folder, self._pager = folder.absolute(), Pager()
        self._entries, self._trouble = _listing(folder, self._suffixes)

    def _choose(self, file: Path) -> None:
        self._on_file(file)
        # By now another page may lie on top.
        if self in self.app.pages:
            self.app.pages.remove(self)

    def draw(self, pen: Pen, box: Box) -> None:
        top = _("There is no folder above this one.") if self._folder == self._folder.parent else None
        up = Button("up", _("Up"), partial(self._enter, self._folder.parent), icon="arrow-up", refusal=top)
        place = tidy(str(self._folder))
        box = self.heading(pen, box, self._title, place if len(place) < 70 else f"…{place[-68:]}", up)
        tabs, box = box.cut_top(theme.TOUCH, 12)
        cells = tabs.columns(len(self._places))
        for n, (cell, (name, path)) in enumerate(zip(cells, self._places.items(), strict=True)):
            spec = Button(f"place-{n}", name, partial(self._enter, path), "quiet")
            button(pen, cell, spec.chosen_if(path == self._folder))
        nothing = _("No file here ends in {endings}.", endings=", ".join(self._suffixes))
        if told := self._trouble or ("" if any(not e.is_folder for e in self._entries) else nothing):
            line, box = box.cut_top(44)
            remark(pen, line, told)
        for cell, entry in self._pager.draw(pen, box, self._entries, theme.ROW, 1 + (box.w > 900)):
            act = partial(self._enter if entry.is_folder else self._choose, entry.path)
            icon = "folder" if entry.is_folder else "file-text"
            row(pen, cell, Button(f"file-{entry.path.name}", tidy(entry.path.name), act, icon=icon))

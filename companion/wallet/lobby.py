"""The pages outside a game, for a browser that has Python beside it: their pile, and each as plain data."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from companion.errors import BadInput, Outdated, Refused
from companion.lobby.host import Lobby
from companion.model.layout import DEFAULT_ACCENT, Layout
from companion.present.lobby.home import Home
from companion.present.lobby.host import only_in_the_app
from companion.present.lobby.screen import Entries, Field, Listing, Page, Part, Screen, fields_in
from companion.present.looks import by_theme
from companion.present.prompt import Choice, Grid, Rows, choices_in
from companion.storage.files import home
from companion.storage.settings import Settings, load_settings, store_settings
from companion.text import refusals
from companion.text.language import _, choose_language, current_language

if TYPE_CHECKING:
    from companion.present.call import Speech

# A long list grows by this many entries at a tap.
_SCREENFUL = 20
_SENT_AS_IT_IS = ("name", "label", "note", "refusal", "weight", "colour", "icon", "repeats", "command")


def _plain(shown: Any) -> Any:
    """Records become objects that name their kind."""
    match shown:
        case Choice():
            fields = {name: getattr(shown, name) for name in _SENT_AS_IT_IS}
        case Rows(rows):
            fields = {"choices": [_plain(row.choice) | {"value": row.value} for row in rows]}
        case _ if hasattr(shown, "_asdict"):
            fields = {name: _plain(value) for name, value in shown._asdict().items() if not callable(value)}
        case tuple() | list():
            return list(map(_plain, shown))
        case _:
            return shown
    return {"kind": type(shown).__name__} | fields


class BrowserLobby(Lobby):
    """The site adds how a table is shown and a file is handed over."""

    is_site = True

    def __init__(self) -> None:
        self._settings = load_settings()
        self._pile: list[Page] = [Home(self)]
        # By a listing's key.
        self._lengths: dict[int, int] = {}

    @property
    def depth(self) -> int:
        return len(self._pile) - 1

    def go_home(self) -> None:
        del self._pile[1:]

    def shown(self) -> dict[str, Any]:
        page = self._pile[-1]
        return dict(_plain(self._screen())) | {
            "page": f"{self.depth} {type(page).__name__}",
            "widest": page.widest,
            "endings": page.endings,
            "language": current_language(),
            "words": {"back": _("Back"), "erase": _("Erase")},
        }

    def theme(self) -> dict[str, dict[str, object]]:
        page = self._pile[-1]
        return by_theme(page.accent or DEFAULT_ACCENT, page.look)

    def take(self, message: dict[str, Any]) -> None:
        """One of {"tap": name}, {"write": a field's key, "text": text} and {"back": true}."""
        match message:
            case {"tap": str(name)}:
                choice = next((choice for choice in choices_in(self._screen()) if choice.name == name), None)
                if choice is None:
                    raise Outdated(refusals.moved_on())
                if choice.refusal:
                    raise Refused(choice.refusal)
                if choice.does:
                    choice.does()
            case {"write": int(key), "text": str(text)}:
                screen = self._screen()
                fields: list[Field] = [*fields_in(screen), *([screen.keys.field] if screen.keys else [])]
                for field in fields:
                    if field.key == key:
                        field.write(text)
            case {"back": True}:
                self.close()

    def bring_in(self, file: Path) -> None:
        if not self._pile[-1].endings:
            raise Outdated(refusals.moved_on())
        self._pile[-1].bring_in(file)

    def _screen(self) -> Screen:
        screen = self._pile[-1].describe()
        columns = [[each for part in column for each in self._unrolled(part)] for column in screen.columns]
        return screen._replace(columns=columns)

    def _unrolled(self, part: Part) -> list[Part]:
        if not isinstance(part, Listing):
            return [part]
        length = self._lengths.get(part.key, _SCREENFUL)
        more = Choice(
            "more", _("Show earlier"), does=lambda: self._lengths.update({part.key: length + _SCREENFUL})
        )
        entries = Entries(list(map(part.entry, range(min(length, part.length)))))
        return [entries, Grid([more], 1)] if length < part.length else [entries]

    # What the pages ask for.

    @property
    def settings(self) -> Settings:
        return self._settings

    @property
    def speech(self) -> "Speech":
        return self._settings.voice

    def change_settings(self, **changes: object) -> None:
        self._settings = replace(self._settings, **changes)
        choose_language(self._settings.language)
        store_settings(self._settings)

    def choose_speech(self, speech: "Speech") -> None:
        self.change_settings(voice=speech, voice_offered=True)

    def open(self, page: Page) -> None:
        self._pile.append(page)

    def close(self) -> None:
        del self._pile[max(1, self.depth) :]

    def check_device(self) -> None:
        raise Refused(only_in_the_app())

    def edit_box(self, layout: Layout, *, is_new: bool = False) -> None:
        from companion.engine.checks import layout_faults

        if faults := layout_faults(layout):
            raise Refused(f"{faults[0]} {only_in_the_app()}")
        self.copy_board(layout, lambda copied: None)

    def box_endings(self) -> tuple[str, ...]:
        return (".json",)

    def import_box(self, file: Path) -> None:
        from companion.editions.boxes import read_edition, store
        from companion.editions.editing.changes import imported

        if file.suffix.casefold() in (".csv", ".tsv", ".xlsx", ".xls"):
            raise BadInput(only_in_the_app())
        store(imported(read_edition(file)))

    def export_folder(self) -> Path:
        return home() / "exports"

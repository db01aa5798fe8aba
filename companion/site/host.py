"""What the site shows now: the lobby, or a table. It answers the page's requests, one at a time."""

import logging
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import msgspec

from companion.errors import BankerError, Outdated
from companion.model.layout import Layout
from companion.model.limits import MOST_SAVE_BYTES
from companion.site.words import site_words
from companion.storage.notices import take_notices
from companion.storage.order import shelf
from companion.text import refusals
from companion.text.language import LANGUAGES, _, choose_language, current_language, speaking
from companion.wallet.lobby import BrowserLobby
from companion.wallet.requests import read_body
from companion.wallet.words import words

if TYPE_CHECKING:
    from companion.site.rooms import Room
    from companion.table import Table

log = logging.getLogger(__name__)
Answer = tuple[int, dict[str, Any]]


class _Voice(msgspec.Struct):
    voice: Literal["off", "money", "all"]


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


@cache
def _words(language: str) -> dict[str, str]:
    return words() | site_words()


class _Lobby(BrowserLobby):
    """The rules are imported when a table is first needed, so that Home comes sooner."""

    def __init__(self, site: "Site") -> None:
        super().__init__()
        self._site = site

    def play(self, table: "Table", *, takes_over: bool = False) -> None:
        from companion.site.rooms import Game

        self._site.go_home()
        self._site.room = Game(self._site, table, takes_over)

    def calculate(self, layout: Layout) -> None:
        from companion.site.rooms import Calculator

        self._site.room = Calculator(self._site, layout)

    def copy_board(self, layout: Layout, then: Callable[[Layout], object]) -> None:
        from companion.site.rooms import Copying

        self._site.room = Copying(self._site, layout, then)

    def hand_over(self, file: Path) -> None:
        """The file is downloaded, and then deleted."""
        self._site.download = file


class Site:
    """After each call the worker takes the `news`, stores the files, and only then tells the page."""

    most_bytes = MOST_SAVE_BYTES

    def __init__(self, place: str = "") -> None:
        """`place` is the one that was last stored."""
        self.room: Room | None = None
        self._said: list[str] = []
        self._chores: list[Callable[[], object]] = []
        self.download: Path | None = None
        self._begin(place)

    def _begin(self, place: str) -> None:
        self.lobby: BrowserLobby = _Lobby(self)
        # The lobby stands over a game while its settings are open.
        self._is_aside, self._has_news = False, True
        choose_language(self.lobby.settings.language)
        if place:
            self._said += self._try(partial(self._resume, place))[1].values()

    @property
    def place(self) -> str:
        """The name of the game that is open, if any."""
        save = self.room and self.room.table.save
        return save.path.name if save else ""

    @property
    def starts_here(self) -> bool:
        """Whether a new start would show this screen."""
        return not self.lobby.depth and (bool(self.place) or not self.room)

    def answer(self, path: str, body: str) -> str:
        return self._reply(partial(self._answer, path, body.encode()))

    def bring_in(self, file: str) -> str:
        reply = self._reply(partial(self._in_lobby, partial(self.lobby.bring_in, Path(file))))
        # The user knows the file only by its name.
        return reply.replace(f"{Path(file).parent}/", "")

    def _reply(self, work: Callable[[], Answer | None]) -> str:
        status, body = self._try(work)
        return _json({"status": status, "body": body})

    def _try(self, work: Callable[[], Answer | None]) -> Answer:
        try:
            return work() or (200, {})
        except BankerError as error:
            return 409, {"refused": str(error)}
        except Exception:
            log.exception("A request failed")
            return 500, {"refused": _("Something went wrong on that screen. The game is saved.")}

    def _answer(self, path: str, body: bytes) -> Answer | None:
        room = None if self._is_aside else self.room
        if path == "/api/lobby" and not room:
            self._in_lobby(partial(self.lobby.take, read_body(body, dict[str, Any])))
        elif path == "/api/voice":
            self.lobby.choose_speech(read_body(body, _Voice).voice)
            self.refresh()
        elif path != "/api/lobby" and room:
            return room.answer(path, body)
        else:
            raise Outdated(refusals.moved_on())
        return None

    def _in_lobby(self, work: Callable[[], object]) -> None:
        self.refresh()
        try:
            work()
        finally:
            if self._is_aside and not self.lobby.depth and self.room:
                self._is_aside = False
                self.room.refresh()

    def news(self) -> str | None:
        """The screen, if it has changed."""
        if not (self._has_news or self._said):
            return None
        try:
            screen = self.screen()
        except Exception:
            if not self.room:
                raise
            log.exception("A table could not be drawn")
            self.go_home()
            self.say(_("Something went wrong on that screen. The game is saved."))
            screen = self.screen()
        said = " ".join(dict.fromkeys([*self._said, *take_notices()]))
        self._has_news, self._said = False, []
        return _json(screen | {"said": said})

    def screen(self) -> dict[str, Any]:
        """It holds all that the page needs, so that a kept one can be drawn before Python has started."""
        lobby = self.lobby
        settings = {
            name: getattr(lobby.settings, name)
            for name in ("voice", "large_text", "board_turn", "animations", "sounds")
        } | {"theme": lobby.settings.shade}
        shown = {"language": current_language(), "words": _words(current_language()), "settings": settings}
        if self.room and not self._is_aside:
            return self.room.screen(shown)
        return shown | {"role": "lobby", "lobby": lobby.shown(), "depth": lobby.depth, "theme": lobby.theme()}

    def tick(self) -> bool:
        """Called every second. Whether a clock is running."""
        return bool(self.room and self.room.tick())

    def do_chores(self) -> None:
        """What a thread would do elsewhere. Called when the page has nothing to wait for."""
        while self._chores:
            self._chores.pop(0)()

    def take_download(self) -> str | None:
        path, self.download = self.download, None
        return str(path) if path else None

    def let_go(self) -> None:
        """The files could not be stored, and are about to be put back as they were."""
        self.go_back()

    def come_back(self, place: str, is_full: bool) -> str:
        """Go on from those files. Returns the reply that the request gets instead."""
        self._said = []
        self._begin(place)
        why = _("The browser could not save that, so nothing changed.")
        if is_full:
            why = _("This device is full, so nothing changed. Free some space, and try again.")
        self.say(why)
        return _json({"status": 507, "body": {"refused": why}})

    # What the lobby and the tables ask for.

    def refresh(self) -> None:
        self._has_news = True

    def say(self, what: object) -> None:
        self._said.append(str(what))

    def later(self, chore: Callable[[], object]) -> None:
        self._chores.append(chore)

    def open_settings(self) -> None:
        self._is_aside = True
        self._in_lobby(self.lobby.open_settings)

    def go_home(self) -> None:
        self.go_back()
        self.lobby.go_home()

    def _resume(self, name: str) -> None:
        from companion.table import Table

        self.lobby.play(Table.open(shelf() / name))

    def go_back(self) -> None:
        """To the lobby, as it was left."""
        room, self.room, self._is_aside = self.room, None, False
        self.refresh()
        if room:
            room.close()


def first_screens() -> bytes:
    """Home as a first visit finds it, by language."""
    screens = {}
    for language in LANGUAGES:
        with speaking(language):
            screens[language] = Site().screen()
    return msgspec.json.encode(screens)

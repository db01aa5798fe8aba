"""The tables that the site can show: a game, the checkout calculator, and a board being copied."""

from collections.abc import Callable
from time import monotonic
from typing import Protocol

from companion.again import play_again
from companion.devices.timer import Timer
from companion.editions.shelf import Shelf
from companion.engine.draft import Json
from companion.errors import Refused
from companion.model.layout import Layout
from companion.present import copying
from companion.present.clock import GO, PAUSE
from companion.present.lobby.host import only_in_the_app
from companion.present.prompt import Ask
from companion.present.questions import question
from companion.present.screens import screens_of
from companion.records import keep_records
from companion.storage.games import new_path
from companion.table import Table
from companion.wallet import views
from companion.wallet.answers import ANSWERS
from companion.wallet.holders import BANKER
from companion.wallet.lobby import BrowserLobby
from companion.wallet.paths import BESIDE, PathTap
from companion.wallet.seating import Seating
from companion.wallet.served_table import ServedTable
from companion.wallet.surroundings import NO_PHONES, taking_over

Commands = dict[str, Callable[[], None]]


class Host(Protocol):
    lobby: BrowserLobby

    def open_settings(self) -> None: ...
    def refresh(self) -> None: ...
    def say(self, what: object) -> None: ...
    def later(self, chore: Callable[[], object]) -> None: ...
    def go_home(self) -> None: ...
    def go_back(self) -> None: ...


class Room:
    """A table, served as it is to the banker's link."""

    role = "banker"

    def __init__(
        self, host: Host, table: Table, commands: Commands, root: Ask = question, timer: Timer | None = None
    ) -> None:
        self._host, self.table = host, table
        self._served = ServedTable(
            table,
            Seating(table),
            on_offers=lambda: None,
            advises=lambda: self.role == "banker" and host.lobby.settings.advice,
            clock=timer.gauges if timer else list,
            commands=commands,
            root=root,
            start=host.later,
        )
        self._served.on_snapshot = host.refresh
        host.refresh()

    def answer(self, path: str, body: bytes) -> tuple[int, Json]:
        reply = ANSWERS[path](self._served, BANKER, body)
        return reply.status, reply.body

    def screen(self, common: Json) -> Json:
        return views.screen(self._served.snapshot, BANKER) | common | {"role": self.role}

    def refresh(self) -> None:
        self._served.refresh()

    def tick(self) -> bool:
        return False

    def close(self) -> None:
        self._served.close()
        self.table.close()


class Game(Room):
    def __init__(self, host: Host, table: Table, takes_over: bool) -> None:
        self._opening = taking_over(table.state) if takes_over else []
        table.teach_box(host.say)
        keep_records(table, host.say)
        self._timer = Timer(table, monotonic(), host.say)
        self._commands = {
            "home": host.go_home,
            "settings": host.open_settings,
            "play-again": self._play_again,
            "turn-board": self._turn_board,
            NO_PHONES: _no_phones,
        }
        self._offer_clock()
        # Ahead of the listener that makes the next screen.
        table.listen(self._offer_clock)
        super().__init__(host, table, self._commands, timer=self._timer)

    def screen(self, common: Json) -> Json:
        # A game for small children speaks until the table chooses.
        if screens_of(self.table.state.layout).speaks and not self._host.lobby.settings.voice_offered:
            common["settings"]["voice"] = "all"
        # Only the first screen opens them.
        common["opens"] = [PathTap(BESIDE + choice.name, self.table.revision) for choice in self._opening]
        self._opening = []
        return super().screen(common)

    def tick(self) -> bool:
        shown = self._timer.minutes_left()
        if self._timer.tick(monotonic()):
            self.refresh()
        return shown is not None and not self._timer.paused

    def refresh(self) -> None:
        self._offer_clock()
        super().refresh()

    def _offer_clock(self) -> None:
        for name in (GO, PAUSE):
            self._commands.pop(name, None)
        if self._timer.minutes_left():
            self._commands[GO if self._timer.paused else PAUSE] = self._switch_clock

    def _switch_clock(self) -> None:
        self._timer.switch(monotonic())
        self.refresh()

    def _turn_board(self) -> None:
        self._host.lobby.change_settings(board_turn=(self._host.lobby.settings.board_turn + 1) % 4)
        self._host.refresh()

    def _play_again(self) -> None:
        if self.table.state.pending is None:
            self._host.lobby.play(play_again(self.table, new_path()))


def _no_phones() -> None:
    raise Refused(only_in_the_app())


class Calculator(Room):
    role = "calculator"

    def __init__(self, host: Host, layout: Layout) -> None:
        shelf = Shelf(layout, host.say)
        # Never saved or shown: it is there to check what is learned.
        table = Table.start(copying.setup(shelf.layout))
        table.listen(lambda: shelf.keep(table.state.layout))
        super().__init__(host, table, {copying.DONE: host.go_back}, screens_of(layout).calculator)


class Copying(Room):
    role = "copying"

    def __init__(self, host: Host, layout: Layout, then: Callable[[Layout], object]) -> None:
        """`then` gets the box when it is left, however far it got."""
        table, self._then = Table.start(copying.setup(layout)), then
        table.teach_box(host.say)
        super().__init__(
            host, table, {copying.SHARE: self._share, copying.DONE: self._leave}, copying.copy_board
        )

    def screen(self, common: Json) -> Json:
        return super().screen(common) | {"reassurance": copying.reassurance()}

    def _share(self) -> None:
        self._host.lobby.export_box(self.table.state.layout)

    def _leave(self) -> None:
        self._host.go_back()
        self._then(self.table.state.layout)

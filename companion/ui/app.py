"""The app: its pages, its settings and the game in play."""

import logging
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from kivy.app import App
from kivy.base import ExceptionManager
from kivy.clock import Clock
from kivy.core.window import Window
from kivy.metrics import Metrics
from kivy.uix.widget import Widget
from msgspec.structs import replace

from companion.errors import BankerError, Outdated
from companion.lobby.host import Lobby
from companion.present.looks import scheme
from companion.present.palette import channels
from companion.storage.settings import load_settings, store_settings
from companion.text import refusals
from companion.text.language import _, choose_language
from companion.ui import keyboard, theme
from companion.ui.android import screen, system
from companion.ui.chores import Chores, keep_collections_off_taps
from companion.ui.kit.box import Box
from companion.ui.kit.pen import Pen
from companion.ui.kit.target import Target
from companion.ui.lobby.home import HomePage
from companion.ui.lobby.host import TabletLobby
from companion.ui.page import Page
from companion.ui.theme import colours
from companion.ui.toast import Toast
from companion.ui.voice.engines import find_engine
from companion.ui.voice.speaker import Speaker

if TYPE_CHECKING:
    from companion.model.history import History
    from companion.present.call import Speech
    from companion.table import Table
    from companion.ui.add_on import AddOn

log = logging.getLogger(__name__)


def fitting(width: float, height: float, density: float) -> tuple[float, bool]:
    """Pixels for one dp, and whether the screen gets a phone's layout.

    A large screen shows all larger. A small tablet's system bars may cost it a tenth of its size.
    """
    long, short = max(width, height) / density, min(width, height) / density
    as_tablet = min(1.0, long / 960, short / 600)
    # Upright, a ring of 48 dp spaces over the dice pad needs this much height.
    if as_tablet < 0.9 or (height > width and long < 1010):
        return density * max(min(1.0, long / (740 if width > height else 640), short / 360), 0.1), True
    return density * max(min(long / 1280, short / 800), as_tablet), False


class BankerApp(App):
    title = "Tabletop Banker"
    use_kivy_settings = False
    shown: "History"

    def __init__(self, table: "Table | None" = None) -> None:
        super().__init__()
        self.settings = load_settings()
        choose_language(self.settings.language or system.language())
        self.lobby: Lobby = TabletLobby(self)
        self.table: Table | None = None
        self.pages: list[Page] = []
        self.toast = Toast(self.refresh)
        self.speaker = Speaker(find_engine(), self.complain)
        self._after_call: list[str] = []
        self._first_table = table
        self._stage, self._chores = Widget(), Chores()
        self._keyboard = keys = keyboard.Keyboard(self)
        self._window_events = {
            "size": lambda window, size: self.refresh(),
            "on_touch_down": self._touched,
            "on_touch_up": self._touched,
            "on_key_down": keys.pressed,
            "on_key_up": keys.released,
            "on_keyboard": keys.went_back,
        }
        self._recovering = self._tapped = False
        self.taps = 0
        # Before the next frame, however many changes ask for it.
        self._redraw = Clock.create_trigger_free(lambda elapsed: self._render(), -1)

    @cached_property
    def add_ons(self) -> list["AddOn"]:
        from companion.ui.clock import GameClock
        from companion.ui.devices.add_on import Devices
        from companion.ui.phones.add_on import PhonesAddOn
        from companion.ui.voice_offer import VoiceOffer

        return [Devices(self), PhonesAddOn(self), GameClock(self), VoiceOffer(self)]

    def load_kv(self, filename: str | None = None) -> None:
        """There is no .kv file to look for."""

    def build(self) -> Any:
        root = Widget()
        root.add_widget(self._stage)
        root.add_widget(self.toast)
        # On a desktop this would put Kivy's on-screen keyboard below the window.
        Window.softinput_mode = "below_target" if system.ON_ANDROID else ""
        Window.bind(**self._window_events)
        Target.on_tapped = self._take_tap
        ExceptionManager.add_handler(self)
        screen.keep_screen_on()
        screen.watch_edges(self.refresh)
        if self._first_table:
            self.play(self._first_table)
        else:
            self.go_home()
        return root

    def on_stop(self) -> None:
        Window.unbind(**self._window_events)
        ExceptionManager.remove_handler(self)
        self._leave_table()
        self._chores.finish()
        self._redraw.cancel()
        self.lobby.shelves.prepare()

    def on_pause(self) -> bool:
        """Android may end a paused app without a word."""
        self.lobby.shelves.prepare()
        return True

    def on_resume(self) -> None:
        self.refresh()
        Window.canvas.ask_update()

    @property
    def page(self) -> Page:
        return self.pages[-1]

    def refresh(self) -> None:
        """Bring the screen up to date before the next frame. Any thread may call it."""
        self._redraw()

    def later(self, act: Callable[[], object]) -> None:
        """Run something on the main thread, from any thread."""
        Clock.schedule_once(lambda elapsed: act())

    def catch_up(self) -> None:
        """Draw what the last tap changed now, for an input that does not wait for the next frame."""
        if self._tapped:
            self._render()

    @property
    def _has_moved_on(self) -> bool:
        return bool(self.table and self.table.revision != self.shown.revision)

    def _touched(self, window: Any, touch: Any) -> None:
        """A finger may hurry through a form, but cannot have meant a question that nobody has seen."""
        if not self._has_moved_on:
            self.catch_up()

    def _take_tap(self, target: Target) -> None:
        """A target means what it did when it was drawn, so none acts between a change and the next frame."""
        if self._tapped:
            return
        if self._has_moved_on and not target.types:
            raise Outdated(refusals.moved_on())
        self._tapped = True
        self.taps += 1
        self._chores.give_way()
        self.refresh()
        target.act()

    def _render(self) -> None:
        self._tapped = False
        if not self.pages:
            return
        if self.table:
            was, self.shown = self.shown, self.table.snapshot()
            self._speak(has_moved_on=was.revision != self.shown.revision)
        page = self.page
        left, top, right, bottom = screen.edges()
        width, height = Window.width - left - right, Window.height - top - bottom
        (Pen.scale, Pen.compact), Pen.height = fitting(width, height, Metrics.density), Window.height
        Pen.larger = theme.LARGER_TEXT if self.settings.large_text else 1.0
        chosen = scheme(*page.paint, self.settings.shade)
        colours.choose(chosen.without_mat() if Pen.compact else chosen)
        Window.clearcolor = (*channels(colours.ground), 1)
        if page.parent is None:
            self._stage.clear_widgets()
            self._stage.add_widget(page)
        box = Box(*(side / Pen.scale for side in (left, top, width, height)))
        box = box.inset(theme.SLIM_MARGIN if Pen.compact else theme.MARGIN)
        page.render(box)
        self.toast.render(page.toast_box(box))
        self._keyboard.drop_hidden_field()
        self._chores.after_this_frame()
        self._recovering = False

    def open_page(self, page: Page) -> None:
        self.pages.append(page)
        self.refresh()

    def close_page(self) -> None:
        if len(self.pages) > 1:
            self.pages.pop().closed()
            self.page.refresh()

    def _close_pages(self) -> None:
        while self.pages:
            self.pages.pop().closed()

    def go_home(self) -> None:
        self._leave_table()
        self.open_page(HomePage(self))

    def play(self, table: "Table") -> None:
        """Put a game on the table. The app closes it when it is done with it."""
        from companion.records import keep_records

        self._leave_table()
        self.table, self.shown = table, table.snapshot()
        table.listen(self.refresh)
        table.teach_box(self.complain)
        keep_records(table, self.complain)
        self._show_table()
        for add_on in self.add_ons:
            add_on.table_opened(table)
        keep_collections_off_taps()

    def _show_table(self) -> None:
        from companion.ui.table.page import TablePage

        assert self.table
        self._close_pages()
        self.open_page(TablePage(self, self.table, self.add_ons))

    def _leave_table(self) -> None:
        self._close_pages()
        self.speaker.say((), afresh=True)
        if self.table:
            for add_on in self.add_ons:
                add_on.table_closed()
            self.table.close()
            self.table = None

    def say(self, message: str) -> None:
        """Show a line for a few seconds. Raising a `BankerError` from a tap does the same."""
        self.toast.say(message)

    def complain(self, fault: object) -> None:
        """`say`, from any thread."""
        self.later(lambda: self.say(str(fault)))

    @property
    def speech(self) -> "Speech":
        """How much is spoken. A game for small children speaks until the table chooses."""
        from companion.present.screens import screens_of

        unasked = self.table and not self.settings.voice_offered
        return "all" if unasked and screens_of(self.shown.state.layout).speaks else self.settings.voice

    def speak(self, *sentences: str) -> None:
        """Say more than the call, after it, at a table that wants to hear everything."""
        if self.speech == "all":
            self._after_call += sentences
            self.refresh()

    def say_again(self) -> None:
        self.speaker.look_again()
        self._speak_call("all")

    def choose_speech(self, speech: "Speech") -> None:
        """A sentence is tried at once, so that a missing voice is told of now."""
        self.change_settings(voice=speech, voice_offered=True)
        self.speaker.look_again()
        self.speaker.say([] if speech == "off" else [_("The bank is open.")], afresh=True)

    def _speak_call(self, speech: "Speech") -> None:
        from companion.present.call import spoken_call

        self.speaker.say(spoken_call(self.shown, speech), afresh=True)

    def _speak(self, *, has_moved_on: bool) -> None:
        if has_moved_on and self.speech != "off":
            self._speak_call(self.speech)
        if self._after_call:
            more, self._after_call = self._after_call, []
            self.speaker.say(more)

    def change_settings(self, **changes: object) -> None:
        self.settings = replace(self.settings, **changes)
        choose_language(self.settings.language or system.language())
        self.page.refresh()
        self._store_settings()

    def note_hint(self, hint: str) -> None:
        """It has been seen. No tap waits for the disk to know."""
        self.settings = replace(self.settings, hints_seen=(*self.settings.hints_seen, hint))
        self._chores.add(self._store_settings)

    def _store_settings(self) -> None:
        try:
            store_settings(self.settings)
        except BankerError as error:
            self.say(str(error))

    def handle_exception(self, exception: BaseException) -> Any:
        """Kivy calls this with whatever a tap or a frame raised."""
        if not isinstance(exception, Exception):
            return ExceptionManager.RAISE
        self.cope_with(exception)
        return ExceptionManager.PASS

    def cope_with(self, error: Exception) -> None:
        if isinstance(error, BankerError):
            self.say(str(error))
            return
        log.error("Unexpected error in a screen", exc_info=error)
        self.say(_("Something went wrong on that screen. The game is saved."))
        # If the table itself cannot be drawn, trying again would only fail again.
        if self.table and not self._recovering:
            self._show_table()
        elif not isinstance(self.page, HomePage):
            self.go_home()
        self._recovering = True

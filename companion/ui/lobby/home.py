"""Home's place on the screen, and what only the tablet does there."""

from kivy.clock import Clock

from companion.present.lobby.home import Home
from companion.present.lobby.screen import Resume, Screen
from companion.ui.android import system
from companion.ui.kit.box import Box
from companion.ui.kit.pen import Pen
from companion.ui.lobby.page import LobbyPage
from companion.ui.lobby.tiles import resume_height
from companion.ui.page import App

# Of each frame, while saves are being summed up.
_SLICE_SECONDS = 0.05


class HomePage(LobbyPage):
    def __init__(self, app: App) -> None:
        super().__init__(app, Home(app.lobby))
        self._catch_up = Clock.create_trigger(self._read_on)

    def back(self) -> None:
        if system.ON_ANDROID:
            self.app.pause()

    def room(self, pen: Pen, box: Box, screen: Screen) -> Box:
        if self.app.lobby.shelves.is_behind:
            self._catch_up()
        games = sum(resume_height(pen, box.w, part) for part in screen.columns[0] if isinstance(part, Resume))
        tall = (720 if box.h > box.w else 520) + games + (56 if screen.news else 0)
        return box if pen.compact else box.middle(box.w, min(box.h, tall))

    def _read_on(self, elapsed: float) -> None:
        """Home is drawn again only at the end, since that would take a button from under a finger."""
        if self.app.pages[-1:] != [self]:
            return
        shelves = self.app.lobby.shelves
        shelves.games(seconds=_SLICE_SECONDS)
        if shelves.is_behind:
            self._catch_up()
        else:
            self.refresh()

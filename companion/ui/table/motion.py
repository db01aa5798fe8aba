"""Plays what `present.motion` describes. One clock moves it all, and stops when it ends."""

from functools import partial
from typing import NamedTuple

from kivy.animation import Animation
from kivy.event import EventDispatcher
from kivy.properties import NumericProperty

from companion.model.history import History
from companion.present.motion import SECONDS, Motion, motion_of
from companion.storage.settings import Settings
from companion.ui.kit.box import Box
from companion.ui.kit.money import draw_amount
from companion.ui.kit.pen import Align, Pen
from companion.ui.kit.region import Region
from companion.ui.sounds import load_sounds, play_sound
from companion.ui.theme import colours

_STILL = Motion()


class Mover(EventDispatcher):
    # How much of the time has passed, from 0 to 1. Whatever moves is bound to it.
    share = NumericProperty(1.0)

    def __init__(self, history: History) -> None:
        super().__init__()
        self._motion = _STILL
        self._revision, self._layout = history.revision, history.state.layout
        self._animation = Animation(share=1.0, d=SECONDS)

    def follow(self, history: History, settings: Settings) -> None:
        """Call it before each drawing of the table, which then shows where the motion starts."""
        if settings.sounds:
            load_sounds()
        if self._revision == history.revision:
            return
        self._revision, self._layout, motion = history.revision, history.state.layout, motion_of(history)
        if settings.sounds and motion.sound:
            play_sound(motion.sound)
        # Whatever was under way is cut short, so the screen never falls behind the game.
        self.stop()
        if settings.animations and motion.moves:
            self.share = 0.0
            self._motion = motion
            self._animation.start(self)

    def stop(self) -> None:
        self._animation.cancel(self)
        self.share, self._motion = 1.0, _STILL

    @property
    def moving(self) -> Motion:
        return self._motion if self.share < 1 else _STILL

    def counted(self, seat: int) -> str | None:
        """The figure on the way, while this player's cash counts."""
        for count in self.moving.counts:
            if count.seat == seat:
                return count.figure(self._layout, self.share)
        return None


class Till(NamedTuple):
    """Where and how a player's cash is written."""

    box: Box
    sign: str
    size: float
    align: Align
    look: object
    is_faint: bool = False


class Cash(Region):
    """A player's cash, which counts to its new amount."""

    def __init__(self, mover: Mover, seat: int) -> None:
        super().__init__()
        self._mover, self._seat, self._figure = mover, seat, ""
        self._till: Till | None = None
        mover.bind(share=self._count)

    def render(self, figure: str, till: Till) -> None:
        self._figure, self._till = figure, till
        self._count()

    def _count(self, *changed: object) -> None:
        if till := self._till:
            figure = self._mover.counted(self._seat) or self._figure
            self.show((figure, till), partial(_draw, till, figure))


def _draw(till: Till, figure: str, pen: Pen) -> None:
    inks = colours.muted if till.is_faint else colours.ink, colours.muted
    draw_amount(pen, till.box, till.sign, figure, till.size, inks, till.align)

"""The players' pieces, which glide along the board without holding anything up."""

from functools import partial
from typing import Any

from kivy.animation import Animation
from kivy.uix.relativelayout import RelativeLayout
from kivy.uix.widget import Widget

from companion.model.state import State
from companion.present.palette import BLACK, WHITE, Look, look_of
from companion.ui.kit.box import Box
from companion.ui.kit.controls import avatar
from companion.ui.kit.pen import Pen
from companion.ui.kit.region import Region
from companion.ui.table.ring import Ring

_SECONDS = 0.4
_LONGEST_ROLL = 12


class Pieces(Widget):
    def __init__(self, count: int) -> None:
        super().__init__()
        # Each piece is drawn once, at the window's top left, and carried from there.
        self._carriers = [RelativeLayout(size_hint=(None, None)) for _seat in range(count)]
        self._figures = [Region() for _seat in range(count)]
        self._places: dict[int, tuple[int, tuple[int, int]]] = {}
        self._shown: object = None
        for carrier, figure in zip(self._carriers, self._figures, strict=True):
            carrier.add_widget(figure)
            self.add_widget(carrier)

    def on_touch_down(self, touch: Any) -> bool:
        return False

    def stop(self) -> None:
        for carrier in self._carriers:
            Animation.cancel_all(carrier)
        self._places.clear()

    def render(self, shape: Ring, state: State, look: object) -> None:
        if self._shown != (shape, look):
            self._shown = (shape, look)
            self.stop()
        for seat, player in enumerate(state.players):
            if player.out or state.mode == "bank":
                self._figures[seat].wipe()
                continue
            draw = partial(_draw, size=shape.piece, look=look_of(state, seat), jailed=player.jailed)
            self._figures[seat].show((shape.piece, player.jailed, player.look, look), draw)
            crowd = [other for other in state.seats if state.players[other].position == player.position]
            spread = min(shape.piece * 0.8, shape.piece * 1.4 / max(1, len(crowd) - 1))
            aside = spread * (crowd.index(seat) - (len(crowd) - 1) / 2)
            self._move(seat, shape, player.position, _pixels(shape, player.position, aside))

    def _move(self, seat: int, shape: Ring, space: int, goal: tuple[int, int]) -> None:
        was, carrier = self._places.get(seat), self._carriers[seat]
        if was == (space, goal):
            return
        self._places[seat] = (space, goal)
        Animation.cancel_all(carrier)
        if was is None:
            carrier.pos = goal
            return
        size = len(shape.cells)
        steps = (space - was[0]) % size
        # A roll goes round the corner; any other move flies straight.
        passed = [(was[0] + step) % size for step in range(1, steps)] if steps <= _LONGEST_ROLL else []
        turns = [_pixels(shape, index, 0) for index in passed if index in shape.corners]
        legs: list[Any] = [Animation(pos=pos, d=_SECONDS / (len(turns) + 1)) for pos in turns]
        legs.append(Animation(pos=goal, d=_SECONDS / (len(turns) + 1), t="out_quad"))
        sum(legs[1:], legs[0]).start(carrier)


def _pixels(shape: Ring, space: int, aside: float) -> tuple[int, int]:
    x, y, across, down = shape.stands[space]
    x, y = x + across * aside - shape.piece / 2, y + down * aside - shape.piece / 2
    return round(x * Pen.scale), -round(y * Pen.scale)


def _draw(pen: Pen, size: float, look: Look, jailed: bool) -> None:
    box = Box(0, 0, size, size)
    pen.disc(box, BLACK if jailed else WHITE)
    avatar(pen, box.inset(2.5 if jailed else 1), look)

"""The players' pieces, which walk along the board without holding anything up."""

from functools import partial
from typing import Any

from kivy.uix.widget import Widget

from companion.model.state import State
from companion.present.palette import BLACK, WHITE, Look, look_of
from companion.ui.kit.box import Box
from companion.ui.kit.carried import Carried, Point, hop
from companion.ui.kit.controls import avatar
from companion.ui.kit.pen import Pen
from companion.ui.table.motion import Mover
from companion.ui.table.ring import Ring

_HOP = 10


class Pieces(Widget):
    def __init__(self, count: int, mover: Mover) -> None:
        super().__init__()
        self._mover = mover
        self.figures = [Carried() for _seat in range(count)]
        self._shape: Ring | None = None
        # Where each stands once it has arrived.
        self._goals: dict[int, Point] = {}
        for figure in self.figures:
            self.add_widget(figure)
        mover.bind(share=self._place)

    def on_touch_down(self, touch: Any) -> bool:
        return False

    def render(self, shape: Ring, state: State, look: object) -> None:
        self._shape, self._goals = shape, {}
        for seat, player in enumerate(state.players):
            if player.out or state.mode == "bank":
                self.figures[seat].wipe()
                continue
            draw = partial(_draw, size=shape.piece, look=look_of(state, seat), jailed=player.jailed)
            self.figures[seat].show((shape.piece, player.jailed, player.look, look), draw)
            crowd = [other for other in state.seats if state.players[other].position == player.position]
            spread = min(shape.piece * 0.8, shape.piece * 1.4 / max(1, len(crowd) - 1))
            aside = spread * (crowd.index(seat) - (len(crowd) - 1) / 2)
            x, y, across, down = shape.stands[player.position]
            self._goals[seat] = x + across * aside, y + down * aside
        self._place()

    def _place(self, *changed: object) -> None:
        routes = dict(self._mover.moving.walks)
        for seat, point in self._goals.items():
            if self._shape and (spaces := routes.get(seat)):
                points = [*(self._shape.stands[space][:2] for space in spaces[:-1]), point]
                step, share = divmod(self._mover.share * (len(points) - 1), 1)
                self.figures[seat].carry_to(hop(points[int(step)], points[int(step) + 1], share, _HOP))
            else:
                self.figures[seat].carry_to(point)


def _draw(pen: Pen, size: float, look: Look, jailed: bool) -> None:
    box = Box(0, 0, 0, 0).middle(size)
    pen.disc(box, BLACK if jailed else WHITE)
    avatar(pen, box.inset(2.5 if jailed else 1), look)

"""Payments on their way from payer to payee, over all else. They take no taps."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from kivy.uix.widget import Widget

from companion.model.state import BANK
from companion.ui import theme
from companion.ui.kit.box import Box
from companion.ui.kit.carried import Carried, hop
from companion.ui.kit.pen import Pen
from companion.ui.table.motion import Mover
from companion.ui.theme import colours

_ARC = 10
# The share of the time in which one appears, and in which it fades.
_FADING = 0.12


class Flights(Widget):
    def __init__(self, mover: Mover) -> None:
        super().__init__()
        self._mover = mover
        # Where each party is on the screen. One that has no place takes the bank's.
        self.places: Mapping[int, Box] = {}
        self.flying: list[Carried] = []
        self._made: list[Carried] = []
        mover.bind(share=self._fly)

    def on_touch_down(self, touch: Any) -> bool:
        return False

    def _fly(self, mover: Mover, share: float) -> None:
        flights = mover.moving.flights if BANK in self.places else ()
        if len(flights) != len(self.flying):
            self._made += [Carried() for _flight in flights[len(self._made) :]]
            self.flying = self._made[: len(flights)]
            self.canvas.clear()
            for carried in self.flying:
                self.canvas.add(carried.canvas)
        for carried, (payer, payee, figure) in zip(self.flying, flights, strict=True):
            start, goal = (self.places.get(party, self.places[BANK]).centre for party in (payer, payee))
            carried.show((figure, Pen.look()), partial(_draw, figure))
            carried.carry_to(hop(start, goal, share * share * (3 - 2 * share), _ARC))
            carried.opacity = min(1, share / _FADING, (1 - share) / _FADING)


def _draw(figure: str, pen: Pen) -> None:
    size = theme.HEADING if pen.compact else theme.LEAST_CASH
    tall = size * 1.7
    box = Box(0, 0, 0, 0).middle(pen.width(figure, size, bold=True) + tall + size / 2, tall)
    pen.disc(box.inset(-3), colours.accent)
    pen.disc(box, colours.card)
    coin, rest = box.cut_left(tall, 0)
    pen.picture("coin", coin, size * 1.2)
    pen.text(figure, rest, size, bold=True)

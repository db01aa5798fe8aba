"""The pad of a game with one die: six big faces."""

from collections.abc import Callable
from functools import partial

from companion.present.prompt import Choice, DicePad, Lead
from companion.ui.kit.box import Box
from companion.ui.kit.controls import Button, button
from companion.ui.kit.pen import Pen
from companion.ui.theme import TOUCH, colours

# Which of the nine places on a face have a pip.
_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
_WORDS = 38


def draw_one_die(pen: Pen, box: Box, throw: DicePad, choose: Callable[[Choice], object]) -> None:
    if spare := throw.spare:
        place, box = box.cut_bottom(TOUCH)
        spec = Button(
            spare.name, spare.label, partial(choose, spare), spare.weight, spare.icon, key=spare.key
        )
        button(pen, place.middle(min(place.w, 240), TOUCH), spec, size=15)
    across = max((2, 3, 6), key=lambda n: min(box.w / n, box.h * n / 6 - _WORDS))
    cells = [cell for row in box.rows(6 // across) for cell in row.columns(across)]
    for cell, ((face,), choice) in zip(cells, throw.choices.items(), strict=True):
        side = min(cell.w, cell.h - _WORDS, 180)
        words, die = cell.middle(cell.w, side + _WORDS).cut_bottom(_WORDS - 2, 2)
        _draw_face(pen, die.middle(side), face)
        if lead := throw.leads.get(face):
            _draw_lead(pen, words, lead)
        pen.target(cell, choice.name, partial(choose, choice), key=choice.key, radius=16)


def _draw_face(pen: Pen, box: Box, face: int) -> None:
    pen.fill(box, colours.card, box.w * 0.18)
    pen.fill(box, colours.accent, box.w * 0.18, stroke=3)
    places = [place for row in box.inset(box.w * 0.12).rows(3, 0) for place in row.columns(3, 0)]
    for pip in _PIPS[face - 1]:
        pen.fill(places[pip].middle(box.w * 0.19), colours.ink, box.w * 0.095)


def _draw_lead(pen: Pen, box: Box, lead: Lead) -> None:
    above, below = box.rows(2, 0)
    pen.text(lead.place, above, 14, align="centre", least=10)
    colour = {"plain": colours.muted, "good": colours.good, "bad": colours.bad}[lead.tone]
    pen.text(lead.outcome, below, 14, colour, bold=lead.tone != "plain", align="centre", least=9)

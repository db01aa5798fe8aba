"""The dice pad: the 21 throws by total, in whichever of three arrangements fits, or one die's six faces."""

from collections.abc import Callable
from functools import lru_cache, partial

from companion.present.prompt import Choice, DicePad, Lead
from companion.present.rolling import FACE_ICONS
from companion.ui.kit.box import Box
from companion.ui.kit.controls import button
from companion.ui.kit.pen import Align, Pen
from companion.ui.kit.region import Region
from companion.ui.panel import Host
from companion.ui.panels.choices import as_button
from companion.ui.theme import LEAST_TEXT, TOUCH, colours

_NUMERAL = 34
_SEAM = 6
# Which of the nine places on a face have a pip.
_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
_WORDS = 38
Dice = tuple[int, ...]


def draw_throw(pen: Pen, box: Box, throw: DicePad, page: Host) -> None:
    """Draws all of `throw` but its `before`."""
    if len(next(iter(throw.choices))) == 1:
        _draw_one_die(pen, box, throw, page)
        return
    pad = _pad(box)
    pad.render(box, throw, page.choose)
    pen.place(pad)
    for total, lead in throw.leads.items():
        pad.draw_lead[total](pen, lead)
    if spare := throw.spare:
        icon = spare.icon if pad.spare.w > 120 else ""
        button(pen, pad.spare, as_button(page, spare._replace(icon=icon)), size=15)


class _Pad(Region):
    """The keys, which stay drawn from one roll to the next, and the places that they leave free."""

    def render(self, box: Box, throw: DicePad, choose: Callable[[Choice], object]) -> None:
        self._throw, self._choose = throw, choose
        # A finger that is already down meant the throw before this one.
        for key in self.children:
            key.release()
        keys = [(dice, choice.name, choice.key) for dice, choice in throw.choices.items()]
        self.show((keys, set(throw.leads), box, Pen.look()), partial(self._draw, box=box))

    def _draw(self, pen: Pen, box: Box) -> None:
        self.draw_lead: dict[int, Callable[[Pen, Lead], None]] = {}
        by_total: dict[int, list[Dice]] = {}
        for dice in sorted(self._throw.choices, key=sum):
            by_total.setdefault(sum(dice), []).append(dice)
        if box.h >= 11 * (TOUCH + 2):
            self.spare = self._in_columns(pen, [box], 11, by_total)
        elif box.w >= 700:
            self.spare = self._in_columns(pen, box.columns(2, 12), 6, by_total)
        else:
            self.spare = self._interlocked(pen, box, by_total)

    def _in_columns(self, pen: Pen, columns: list[Box], down: int, by_total: dict[int, list[Dice]]) -> Box:
        rows = [
            row.middle(row.w, min(row.h, max(TOUCH, row.h - 8), 60))
            for column in columns
            for row in column.rows(down, 0)
        ]
        key = min(80.0, (rows[0].w - _NUMERAL - 112) / 3 - _SEAM)
        for row, (total, throws) in zip(rows, by_total.items(), strict=False):
            numeral, rest = row.cut_left(_NUMERAL, 4)
            pen.text(str(total), numeral, 24, bold=True, align="centre")
            keys, rest = rest.cut_left(3 * key + 2 * _SEAM, 12)
            for place, dice in zip(keys.columns(3, _SEAM), throws, strict=False):
                self._key(pen, place, dice)
            above, below = rest.middle(rest.w, 36).rows(2, 0)
            self.draw_lead[total] = partial(_place_and_outcome, rest, above, below)
        last = rows[-1].cut_left(_NUMERAL, 4)[1]
        beside_twelve = last.cut_left(key if down == 11 else 0, _SEAM)[1]
        return beside_twelve.cut_left(2 * key + _SEAM)[0]

    def _interlocked(self, pen: Pen, box: Box, by_total: dict[int, list[Dice]]) -> Box:
        """Totals 2 to 7 run down the left and 8 to 12 down the right, so no row has over four throws."""
        key = min(76.0, (box.w - 2 * _NUMERAL - 4 * _SEAM - 10) / 4)
        rows = box.rows(6, 4)
        for place, (total, throws) in enumerate(by_total.items()):
            row, on_left = rows[place % 6], place < 6
            group = (row.cut_left if on_left else row.cut_right)(_NUMERAL + len(throws) * (key + _SEAM))[0]
            pen.fill(group, colours.sunken, 14)
            pen.fill(group, colours.line, 14, stroke=1)
            note = 15 if total in self._throw.leads and row.h >= TOUCH + 18 else 0
            below, keys = group.inset(3, min(3, (row.h - note - TOUCH) / 2)).cut_bottom(note, 0)
            numeral, keys = (keys.cut_left if on_left else keys.cut_right)(_NUMERAL - 2, 2)
            pen.text(str(total), numeral, 24, bold=True, align="centre")
            for cell, dice in zip(keys.columns(len(throws), _SEAM), throws, strict=True):
                self._key(pen, cell, dice)
            below = below.inset(5, 0)._replace(y=below.y + 2)
            self.draw_lead[total] = partial(_outcome, below, 12, "left" if on_left else "right")
        return rows[-1].cut_right(_NUMERAL + key)[0]

    def _key(self, pen: Pen, box: Box, dice: Dice) -> None:
        doubles = dice[0] == dice[1]
        pen.fill(box, colours.card, 12)
        if doubles:
            pen.fill(box, colours.accent, 12, stroke=2)
        size = min(36.0, box.w * 0.46)
        for half, face in zip(box.middle(size * 1.9, box.h).columns(2, 0), dice, strict=True):
            pen.icon(FACE_ICONS[face], half, size, colours.accent if doubles else colours.ink)
        choice = self._throw.choices[dice]
        pen.target(
            box, choice.name, lambda: self._choose(self._throw.choices[dice]), key=choice.key, radius=12
        )


@lru_cache(maxsize=2)
def _pad(box: Box) -> _Pad:
    """One for the usual roll, and one for a prisoner's, which has less room."""
    return _Pad()


def _place_and_outcome(whole: Box, above: Box, below: Box, pen: Pen, lead: Lead) -> None:
    pen.text(lead.place, above, 14, least=8)
    _outcome(below if lead.place else whole, 14, "left", pen, lead)


def _outcome(box: Box, size: int, align: Align, pen: Pen, lead: Lead) -> None:
    # A phone leaves out what it could show only in tiny letters.
    if box.h and (not pen.compact or pen.fits(lead.outcome, box.w, LEAST_TEXT, bold=True)):
        colour = colours.of_tone(lead.tone, colours.muted)
        pen.text(lead.outcome, box, size, colour, bold=lead.tone != "plain", align=align, least=8)


def _draw_one_die(pen: Pen, box: Box, throw: DicePad, page: Host) -> None:
    if spare := throw.spare:
        place, box = box.cut_bottom(TOUCH)
        button(pen, place.middle(min(place.w, 240), TOUCH), as_button(page, spare), size=15)
    across = max((2, 3, 6), key=lambda n: min(box.w / n, box.h * n / 6 - _WORDS))
    for cell, ((face,), choice) in zip(box.grid(across, 6 // across), throw.choices.items(), strict=True):
        side = min(cell.w, cell.h - _WORDS, 180)
        words, die = cell.middle(cell.w, side + _WORDS).cut_bottom(_WORDS - 2, 2)
        _draw_face(pen, die.middle(side), face)
        if lead := throw.leads.get(face):
            _draw_lead(pen, words, lead)
        pen.target(cell, choice.name, partial(page.choose, choice), key=choice.key, radius=16)


def _draw_face(pen: Pen, box: Box, face: int) -> None:
    pen.fill(box, colours.card, box.w * 0.18)
    pen.fill(box, colours.accent, box.w * 0.18, stroke=3)
    places = box.inset(box.w * 0.12).grid(3, 3, 0)
    for pip in _PIPS[face - 1]:
        pen.fill(places[pip].middle(box.w * 0.19), colours.ink, box.w * 0.095)


def _draw_lead(pen: Pen, box: Box, lead: Lead) -> None:
    above, below = box.rows(2, 0)
    pen.text(lead.place, above, 14, align="centre", least=10)
    colour = colours.of_tone(lead.tone, colours.muted)
    pen.text(lead.outcome, below, 14, colour, bold=lead.tone != "plain", align="centre", least=9)

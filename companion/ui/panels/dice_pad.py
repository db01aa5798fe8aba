"""The dice pad: the totals 2 to 12, each above the throws that count for more, or one die's six faces."""

from collections.abc import Callable, Collection
from functools import lru_cache, partial
from itertools import accumulate

from companion.present.palette import BLACK, WHITE, look_of
from companion.present.prompt import Choice, DicePad, Lead
from companion.present.rolling import FACE_ICONS
from companion.ui.kit.box import Box
from companion.ui.kit.controls import button
from companion.ui.kit.pen import Pen
from companion.ui.kit.region import Region
from companion.ui.panel import Host
from companion.ui.panels.choices import as_button
from companion.ui.theme import LEAST_TEXT, TOUCH, colours

_TOTALS = range(2, 13)
# Nothing else makes these totals, so their keys show the doubles.
_ONLY_DOUBLES = {2: (1, 1), 12: (6, 6)}
_RADIUS = 14
# Which of the nine places on a face have a pip.
_PIPS = ((), (4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
_WORDS = 38
# A lower phone has no room for the call and four rows of totals.
_TALL_PHONE = 700
# What a key tells: a total, or two faces.
Told = tuple[int, ...]


def _has_one_die(throw: DicePad) -> bool:
    return (1,) in throw.choices


def _throws_of(total: int, keys: Collection[Told]) -> list[Told]:
    return [told for told in keys if len(told) == 2 and sum(told) == total]


def _rows(keys: Collection[Told], across: int) -> list[int]:
    """How many fingers high each row is. Where no total is a key, its throws stand one above the other."""
    tall = [2 if (total,) in keys else len(_throws_of(total, keys)) for total in _TOTALS]
    return [max(tall[start : start + across]) for start in range(0, len(tall), across)]


def height_on_a_phone(throw: DicePad, spoken_for: float) -> float:
    """`spoken_for` is room that something else needs more than the pad does."""
    if _has_one_die(throw):
        return 308
    if Pen.height / Pen.scale - spoken_for < _TALL_PHONE:
        return sum(_rows(throw.choices, 4)) * TOUCH + 18
    return max(424, sum(_rows(throw.choices, 3)) * TOUCH)


def _cells(box: Box, keys: Collection[Told]) -> list[Box]:
    """One for each total, and a spare. They touch, so that no tap falls between two keys."""
    fitting = (n for n in (3, 4) if sum(_rows(keys, n)) * TOUCH <= box.h + 0.01 and box.w < box.h * n * 0.6)
    across = next(fitting, 6)
    rows, widths = _rows(keys, across), [box.w / across] * across
    for place, total in enumerate(_TOTALS):
        wanted = len(_throws_of(total, keys)) * TOUCH if (total,) in keys else 0
        if wanted > widths[place % across]:
            widths = [
                wanted if n == place % across else (box.w - wanted) / (across - 1) for n in range(across)
            ]
    heights = [box.h * row / sum(rows) for row in rows]
    return [
        Box(x, y, w, h)
        for y, h in zip(accumulate(heights, initial=box.y), heights, strict=False)
        for x, w in zip(accumulate(widths, initial=box.x), widths, strict=False)
    ]


def draw_throw(pen: Pen, box: Box, throw: DicePad, page: Host) -> None:
    """Draws all of `throw` but its `before`."""
    if _has_one_die(throw):
        _draw_one_die(pen, box, throw, page)
        return
    pad = _pad(box)
    pad.render(box, throw, page.choose)
    pen.place(pad)
    for total, lead in throw.leads.items():
        _draw_lead(pen, pad.lead_places[total], lead)


class _Pad(Region):
    """The keys, which stay drawn from one roll to the next, and the places that they leave for the leads."""

    def render(self, box: Box, throw: DicePad, choose: Callable[[Choice], object]) -> None:
        self._throw, self._choose = throw, choose
        # A finger that is already down meant the throw before this one.
        for key in self.children:
            key.release()
        keys = [(told, choice.name, choice.key) for told, choice in throw.choices.items()]
        self.show((keys, throw.spare, box, Pen.look()), partial(self._draw, box=box))

    def _draw(self, pen: Pen, box: Box) -> None:
        self.lead_places: dict[int, Box] = {}
        self._seam = 2 if pen.compact else 3.5
        keys = self._throw.choices
        *cells, spare = _cells(box, keys)
        for total, cell in zip(_TOTALS, cells, strict=True):
            pen.fill(cell.inset(self._seam), colours.card, _RADIUS)
            draw = self._draw_total if (total,) in keys else self._draw_throws
            draw(pen, cell, total, _throws_of(total, keys))
        if self._throw.spare:
            self._draw_spare(pen, spare, self._throw.spare)

    def _draw_total(self, pen: Pen, cell: Box, total: int, throws: list[Told]) -> None:
        card = cell.inset(self._seam)
        below, above = cell.cut_bottom(max(TOUCH, cell.h * 0.32), 0)
        strip, top = card.cut_bottom(below.h - self._seam, 0)
        size = 48 if top.h >= 92 else 34 if top.h >= 66 else 28 if top.h >= 50 else 26
        if not (throws or total in _ONLY_DOUBLES):
            top = card
        numeral, rest = top.middle(top.w, min(top.h, size * 1.2 + 40)).cut_top(size * 1.2, 0)
        pen.text(str(total), numeral, size, bold=True, align="centre")
        self.lead_places[total] = rest.inset(3, 0)
        self._target(pen, above if throws else cell, (total,))
        if total in _ONLY_DOUBLES:
            _draw_dice(pen, strip, _ONLY_DOUBLES[total])
        elif throws:
            pen.band(strip, colours.sunken, _RADIUS, "bottom")
            places = zip(throws, below.columns(len(throws), 0), strip.columns(len(throws), 0), strict=True)
            for told, key, place in places:
                if place.x > strip.x:
                    pen.fill(place._replace(x=place.x - 1, w=2), colours.card, 0)
                _draw_dice(pen, place, told)
                self._target(pen, key, told)

    def _draw_throws(self, pen: Pen, cell: Box, total: int, throws: list[Told]) -> None:
        # The numeral is no key where it could mean several throws.
        numeral, keys = cell.cut_left(min(cell.w * 0.34, cell.w - TOUCH), 0)
        pen.text(str(total), numeral.inset(3, 0), 26, bold=True, align="right", least=12)
        places = keys.inset(0, self._seam + 3)._replace(w=keys.w - self._seam - 3).rows(len(throws), 3)
        for told, key, place in zip(throws, keys.rows(len(throws), 0), places, strict=True):
            pen.fill(place, colours.sunken, _RADIUS - 3)
            _draw_dice(pen, place, told)
            self._target(pen, key if throws[1:] else cell, told)

    def _draw_spare(self, pen: Pen, cell: Box, spare: Choice) -> None:
        card = cell.inset(self._seam)
        pen.fill(card, colours.sunken, _RADIUS)
        words = card.inset(4, 2)
        if card.h >= 80:
            mark, words = words.middle(words.w, 72).cut_top(32, 0)
            pen.picture("cube", mark, 32)
        pen.text(spare.label, words, 16, bold=True, align="centre", lines=2, least=10)
        pen.target(cell, spare.name, lambda: self._choose(spare), key=spare.key, radius=_RADIUS)

    def _target(self, pen: Pen, box: Box, told: Told) -> None:
        name, key = self._throw.choices[told].name, self._throw.choices[told].key
        pen.target(box, name, lambda: self._choose(self._throw.choices[told]), key=key, radius=_RADIUS)


@lru_cache(maxsize=2)
def _pad(box: Box) -> _Pad:
    """One for the usual roll, and one for a prisoner's, which has less room."""
    return _Pad()


def forget_pads() -> None:
    """A pad holds on to the page that it last served, and so to a whole game that may have been left."""
    _pad.cache_clear()


def _draw_dice(pen: Pen, box: Box, faces: Told) -> None:
    size = min(36.0, box.w * 0.46, box.h * 0.75)
    colour = colours.accent if faces[0] == faces[1] else colours.ink
    for half, face in zip(box.middle(size * 1.9, box.h).columns(2, 0), faces, strict=True):
        pen.icon(FACE_ICONS[face], half, size, colour)


def _draw_lead(pen: Pen, box: Box, lead: Lead) -> None:
    """What comes of it, under the space's name where both have room."""
    colour, bold = colours.of_tone(lead.tone, colours.muted), lead.tone != "plain"
    is_one_line = pen.fits(lead.outcome, box.w, 12 if box.h >= 24 else LEAST_TEXT, bold=bold)
    if not is_one_line and box.h >= 24:
        pen.text(lead.outcome, box, 12, colour, bold=bold, align="centre", lines=2, least=LEAST_TEXT)
        return
    if box.h >= 34 and lead.place and not pen.compact and pen.fits(lead.place, box.w, LEAST_TEXT):
        above, box = box.rows(2, 0)
        pen.text(lead.place, above, 14, align="centre", least=LEAST_TEXT)
    if is_one_line:
        line = box._replace(h=min(box.h, 20))
        pen.text(lead.outcome, line, 14, colour, bold=bold, align="centre", least=LEAST_TEXT)


def _draw_one_die(pen: Pen, box: Box, throw: DicePad, page: Host) -> None:
    if spare := throw.spare:
        place, box = box.cut_bottom(TOUCH)
        button(pen, place.middle(min(place.w, 240), TOUCH), as_button(page, spare), size=15)
    state = page.view.state
    # In the colour of whoever rolls, for those who cannot read whose turn it is.
    ground = look_of(state, state.turn).colour
    # The largest dice, or nearly so with more room for the words.
    across = max((2, 3, 6), key=lambda n: min(box.w / n, box.h * n / 6 - _WORDS) - 2 * n)
    for cell, ((face,), choice) in zip(box.grid(across, 6 // across), throw.choices.items(), strict=True):
        pen.fill(cell, ground)
        words, die = cell.inset(3, 2).cut_bottom(_WORDS - 4, 0)
        draw_face(pen, die.middle(min(die.w - 8, die.h - 8, 140)), face)
        if lead := throw.leads.get(face):
            _draw_place_and_outcome(pen, words, lead)
        pen.target(cell, choice.name, partial(page.choose, choice), key=choice.key, radius=16)


def draw_face(pen: Pen, box: Box, face: int) -> None:
    pen.fill(box, WHITE, box.w * 0.18)
    places = box.inset(box.w * 0.12).grid(3, 3, 0)
    for pip in _PIPS[face]:
        pen.fill(places[pip].middle(box.w * 0.19), BLACK, box.w * 0.095)


def _draw_place_and_outcome(pen: Pen, box: Box, lead: Lead) -> None:
    above, below = box.rows(2, 0)
    pen.text(lead.place, above, 14, WHITE, align="centre", least=10)
    pen.text(lead.outcome, below, 14, WHITE, bold=lead.tone != "plain", align="centre", least=9)

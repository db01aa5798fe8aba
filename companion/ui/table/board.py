"""The ring of spaces. Each is drawn again only when it changes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from kivy.uix.widget import Widget

from companion.model.state import State
from companion.present.board import Cell, cells_of
from companion.present.palette import BLACK, GOLD, WHITE, ink_on, mix
from companion.text.figures import percent
from companion.ui.kit.box import Box
from companion.ui.kit.money import draw_coins
from companion.ui.kit.pen import Pen
from companion.ui.kit.picture import Part, Picture
from companion.ui.kit.region import Region
from companion.ui.table.motion import Mover
from companion.ui.table.pieces import Pieces
from companion.ui.table.ring import Ring
from companion.ui.theme import colours

_RADIUS = 8
_HIDDEN = "hidden"
_GO_ARROWS = ("arrow-fat-left", "arrow-fat-up", "arrow-fat-right", "arrow-fat-down")
# A space's chance, and its share of the greatest.
Warmth = tuple[float, float] | None


class Board(Widget):
    def __init__(self, state: State, on_space: Callable[[int], None], mover: Mover) -> None:
        super().__init__()
        self._on_space = on_space
        self._shown: object = None
        self._cells = Picture(len(state.layout.spaces), draw_cell)
        # Targets have a layer of their own, so that no change on the board can swallow a tap.
        self._marks, self._targets, self._pieces = Region(), Region(), Pieces(len(state.players), mover)
        self._all, self._mat = Widget(), Region()
        for part in (self._mat, self._cells, self._marks, self._pieces, self._targets):
            self._all.add_widget(part)

    def hide(self) -> None:
        self.clear_widgets()

    def render(
        self, shape: Ring, state: State, marks: set[int], heat: dict[int, float], look: object
    ) -> None:
        if self._all.parent is None:
            self.add_widget(self._all)
        lie = (shape.box, shape.turn, look)
        self._mat.show(lie, partial(_draw_mat, shape))
        self._cells.frame(shape.box, shape.strips, lie)
        self._paint_spaces(shape, state, heat, look)
        self._marks.show(
            (frozenset(marks), lie), lambda pen: draw_marks(pen, (shape.cells[n] for n in marks))
        )
        self._targets.show(lie, lambda pen: self._place_targets(pen, shape))
        self._pieces.render(shape, state, look)

    def _paint_spaces(self, shape: Ring, state: State, heat: dict[int, float], look: object) -> None:
        stood_on = {state.players[seat].position for seat in state.seats if state.mode != "bank"}
        crowded = stood_on.intersection(shape.corners)
        views = cells_of(state)
        shown = (views, crowded, dict(heat), look, shape)
        if shown == self._shown:
            return
        self._shown = shown
        parts: list[Part] = []
        for index, (place, view) in enumerate(zip(shape.cells, views, strict=True)):
            if view.icon == _GO_ARROWS[0]:
                view = view._replace(icon=_GO_ARROWS[shape.turn])
            if index in crowded:
                # The pieces take the icon's place.
                view = view._replace(icon=_HIDDEN)
            parts.append((place, view, warmth_of(heat, index)))
        self._cells.paint(parts)

    def _place_targets(self, pen: Pen, shape: Ring) -> None:
        for index, place in enumerate(shape.cells):
            pen.target(place.inset(-1), f"space-{index}", partial(self._on_space, index), radius=_RADIUS)


def warmth_of(heat: Mapping[int, float], index: int) -> Warmth:
    return (heat[index], heat[index] / (max(heat.values()) or 1)) if heat else None


def _draw_mat(shape: Ring, pen: Pen) -> None:
    """Around the spaces and within them. They bring their own, and each coat of paint takes time."""
    if colours.scheme.mat != colours.ground:
        pen.fill(shape.box.inset(-8), colours.scheme.mat, stroke=15)
        pen.fill(shape.box.inset(shape.strips[0].h - 1), colours.scheme.mat, 0)


def draw_marks(pen: Pen, cells: Iterable[Box]) -> None:
    """Gold in every box, since a red ring would look like a mistake. Its dark edge shows on any ground."""
    for box in cells:
        pen.fill(box.inset(-3.5), colours.ground if colours.dark else colours.ink, _RADIUS + 3, stroke=2)
        pen.fill(box.inset(-2.5), GOLD, _RADIUS + 2, stroke=3.5)


def draw_cells(
    pen: Pen, places: Sequence[Box], cells: Sequence[Cell], on_space: Callable[[int], None]
) -> None:
    for index, (place, cell) in enumerate(zip(places, cells, strict=True)):
        pen.same(draw_cell, place, cell)
        pen.target(place.inset(-1), f"space-{index}", partial(on_space, index), radius=6)


def draw_cell(pen: Pen, box: Box, view: Cell, warmth: Warmth = None) -> None:
    ground = colours.sunken if view.face_down else colours.card
    if warmth:
        ground = mix(colours.card, "#c2410c" if colours.dark else "#ff8a3d", warmth[1] ** 5)
        view = view._replace(foot=percent(warmth[0]), foot_colour="", coins=0)
    pen.fill(box, ground, _RADIUS)
    strip, inner = _strip_height(box), box
    # A picture has the whole space, and its name stands on the band.
    is_named_above = bool(view.is_pictured and view.band and pen.fits(view.name, box.w - 18, 10, bold=True))
    if view.band or view.face_down:
        top, inner = inner.cut_top(strip + is_named_above, 0)
        _draw_band(pen, top, view, view.name if is_named_above else "")
    if view.foot:
        # An owner's tag keeps clear of the edge, or it would run into the next deed's band.
        bottom, inner = inner.cut_bottom(strip + (2 if view.foot_colour or view.coins else 0), 0)
        _draw_foot(pen, bottom.cut_top(strip)[0], view, colours.ink if warmth else colours.muted)
    if view.pieces and not pen.compact:
        inner = inner.cut_top(1, 0)[1]
    if is_named_above:
        if view.icon != _HIDDEN:
            pen.picture(view.icon, inner, min(inner.h - 4, inner.w - 8))
    else:
        _draw_face(pen, inner, view, box, colours.muted if view.face_down and not warmth else colours.ink)
    if view.tokens:
        _draw_tokens(pen, box, view.tokens)


def _draw_face(pen: Pen, box: Box, view: Cell, cell: Box, ink: str) -> None:
    """The name has its room first, and the picture what is left."""
    short = min(cell.w, cell.h)
    box = box.inset(2 if short > 56 and not pen.compact else 1, 0)
    size = 16 if short > 100 else 14 if short > 80 else 12 if short > 56 or pen.compact else 11
    tall = pen.height_of(view.name, box.w, min(size, 11) if pen.compact else size) if cell.w > 30 else 0
    side = min(box.h - tall - 5, short * (0.56 if view.is_pictured else 0.44))
    if view.icon and side >= 12:
        mark, box = box.middle(box.w, min(box.h, side + tall + 6)).cut_top(side + 3, 0)
        if view.icon != _HIDDEN:
            pen.picture(view.icon, mark, int(side), colours.muted)
    if cell.w > 30:
        pen.text(view.name, box, size, ink, align="centre", lines=3, least=8)


def _strip_height(box: Box) -> int:
    """Of the colour band, and of the foot."""
    if min(box.w, box.h) > 84:
        return 19
    return 11 if box.h <= 56 else 14 if Pen.compact or min(box.w, box.h) < 62 else 16


def _draw_band(pen: Pen, box: Box, view: Cell, name: str) -> None:
    ink = ink_on(view.band or colours.line)
    pen.band(box, view.band or colours.line, _RADIUS)
    if view.face_down:
        pen.text(view.face_down, box.inset(1, 0), box.h - 4, ink, bold=True, align="centre", least=8)
        return
    mark, rest = box.inset(3, 0).cut_left(min(box.h - 3, 11), 0)
    pen.icon(view.mark, mark, mark.w * 0.9, ink)
    pen.text(name, rest, box.h - 5, ink, bold=True, align="centre", least=9)
    if view.pieces:
        _draw_buildings(pen, box, view.pieces, is_crowned=view.is_crowned)


def _draw_buildings(pen: Pen, band: Box, pieces: tuple[str, ...], *, is_crowned: bool) -> None:
    """A numeral on a white tag, or a star on a black one."""
    h = band.h + 2
    tag = Box(band.right - h * 2.2, band.y - 1, h * 2.2, h)
    pen.fill(tag, BLACK, _RADIUS)
    if is_crowned:
        for place, name in zip(tag.inset(3, 0).columns(2, 0), ("star", pieces[0]), strict=True):
            pen.icon(name, place, h - 4, GOLD)
        return
    pen.fill(tag.inset(1), WHITE, _RADIUS - 1)
    count, piece = tag.inset(3, 0).columns(2, 0)
    pen.text(str(len(pieces)), count.inset(0, 1), h - 2, BLACK, bold=True, align="centre", least=8)
    pen.icon(pieces[0], piece, h - 4, BLACK)


def _draw_foot(pen: Pen, box: Box, view: Cell, ink: str) -> None:
    if view.coins and draw_coins(pen, box.inset(2, 0), view.coins, box.h):
        return
    size = box.h - 3 if box.h > 11 else 9
    if view.foot_colour:
        box, ink = box.inset(2, 0), WHITE
        pen.disc(box, view.foot_colour)
        if pen.fits(view.foot, box.w - box.h - 4, 10 if box.h > 14 else 8, bold=True):
            mark, box = box.inset(1, 0).cut_left(box.h, -2)
            pen.icon(view.owner_piece, mark, size, ink)
    pen.text(view.foot, box.inset(2, 0), size, ink, bold=True, align="centre", least=8)


def _draw_tokens(pen: Pen, box: Box, text: str) -> None:
    size = 12 if box.h > 56 else 10
    badge = box.cut_top(size + 7)[0].middle(min(box.w, pen.width(text, size, bold=True) + 16), size + 7)
    pen.disc(badge, colours.card)
    pen.disc(badge.inset(1.5), colours.accent)
    pen.text(text, badge.inset(3, 0), size, colours.on_accent, bold=True, align="centre", least=8)

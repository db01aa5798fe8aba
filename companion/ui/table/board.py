"""The ring of spaces. Each is drawn again only when it changes."""

from collections.abc import Callable, Mapping
from functools import partial

from kivy.uix.widget import Widget

from companion.model.state import State
from companion.present.board import Cell, cell
from companion.present.palette import WHITE, ink_on, mix
from companion.present.screens import screens_of
from companion.text.figures import percent
from companion.ui.kit.box import Box
from companion.ui.kit.pen import Pen
from companion.ui.kit.picture import Part, Picture
from companion.ui.kit.region import Region
from companion.ui.table.pieces import Pieces
from companion.ui.table.ring import Ring
from companion.ui.theme import colours

_RADIUS = 6
_HIDDEN = "hidden"
_GO_ARROWS = ("arrow-fat-left", "arrow-fat-up", "arrow-fat-right", "arrow-fat-down")
# A space's chance, and its share of the greatest.
Warmth = tuple[float, float] | None


class Board(Widget):
    def __init__(self, state: State, on_space: Callable[[int], None]) -> None:
        super().__init__()
        self._on_space = on_space
        self._shown: object = None
        self._cells = Picture(len(state.layout.spaces), draw_cell)
        # Targets have a layer of their own, so that no change on the board can swallow a tap.
        self._marks, self._targets, self._pieces = Region(), Region(), Pieces(len(state.players))
        self._all = Widget()
        for part in (self._cells, self._marks, self._pieces, self._targets):
            self._all.add_widget(part)

    def hide(self) -> None:
        self.clear_widgets()
        self._pieces.stop()

    def render(
        self, shape: Ring, state: State, marks: set[int], heat: dict[int, float], look: object
    ) -> None:
        if self._all.parent is None:
            self.add_widget(self._all)
        lie = (shape.box, shape.turn, look)
        self._cells.frame(shape.box, shape.strips, lie)
        self._paint_spaces(shape, state, heat, look)
        self._marks.show((frozenset(marks), lie), lambda pen: _draw_marks(pen, shape, marks))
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


class _Cells:
    """What the spaces show. Each is worked out again only when it changes."""

    def __init__(self) -> None:
        self._common: object = None
        self._made: dict[int, tuple[object, Cell]] = {}

    def __call__(self, state: State) -> list[Cell]:
        # With a space's own deed and tokens, this is all that its `cell` is made from.
        players = [(player.name, player.look) for player in state.players]
        common = (state.layout, state.options, state.pot, players, Pen.look())
        if common != self._common:
            self._common, self._made = common, {}
        on_space, made = screens_of(state.layout).on_space, self._made
        for index, deed in enumerate(state.deeds):
            own = deed, on_space(state, index)
            if index not in made or made[index][0] != own:
                made[index] = own, cell(state, index)
        return [view for _own, view in made.values()]


cells_of = _Cells()


def warmth_of(heat: Mapping[int, float], index: int) -> Warmth:
    return (heat[index], heat[index] / (max(heat.values()) or 1)) if heat else None


def _draw_marks(pen: Pen, shape: Ring, marks: set[int]) -> None:
    for index in marks:
        pen.fill(shape.cells[index].inset(-2), colours.accent, _RADIUS + 2, stroke=3)


def draw_cell(pen: Pen, box: Box, view: Cell, warmth: Warmth = None) -> None:
    ground = colours.sunken if view.face_down else colours.card
    if warmth:
        ground = mix(colours.card, "#c2410c" if colours.dark else "#ff8a3d", warmth[1] ** 5)
        view = view._replace(foot=percent(warmth[0]), foot_colour="")
    pen.fill(box, ground, _RADIUS)
    strip, inner = _strip_height(box), box
    if view.band or view.face_down:
        top, inner = inner.cut_top(strip, 0)
        _draw_band(pen, top, view)
    if view.foot:
        # An owner's tag keeps clear of the edge, or it would run into the next deed's band.
        bottom, inner = inner.cut_bottom(strip + (2 if view.foot_colour else 0), 0)
        _draw_foot(pen, bottom.cut_top(strip)[0], view, colours.ink if warmth else colours.muted)
    roomy = min(box.w, box.h) > 80 and max(box.w, box.h) > 120
    is_corner = min(box.w, box.h) > 56 and abs(box.w - box.h) < 2
    icon = view.icon
    if pen.compact:
        # The name cannot shrink as far here, so it has its room first.
        size = min(inner.h - pen.height_of(view.name, inner.w - 2, 11) - 5, 24)
        if icon and size >= 12:
            mark, inner = inner.cut_top(size + 3, 0)
            pen.icon(icon, mark, size, colours.muted if view.foot and not view.band else colours.accent)
    elif icon and view.band and icon != _HIDDEN:
        inner, mark = inner.cut_bottom(min(inner.h * 0.32, 18), 0)
        pen.icon(icon, mark, min(mark.h, inner.w * 0.7, 56))
    elif icon and inner.h > (30 if pen.width(view.name, 10) < inner.w - 6 else 42):
        size = min(inner.h * 0.4, 30 if is_corner or roomy else 17)
        below = 44 if roomy else 14 if pen.width(view.name, 12) < inner.w - 6 else 28
        mark, inner = inner.middle(inner.w, min(inner.h - 2, size + 4 + below)).cut_top(size + 3, 0)
        if icon != _HIDDEN:
            pen.icon(
                icon, mark, size, colours.muted if view.foot and view.icon != "receipt" else colours.accent
            )
    if box.w > 30:
        ink = colours.muted if view.face_down else colours.ink
        margin = 3 if min(box.w, box.h) > 56 and not pen.compact else 1
        size = 16 if roomy else 12 if is_corner or pen.compact else 11
        pen.text(view.name, inner.inset(margin, 0), size, ink, align="centre", lines=3, least=8)
    if view.tokens:
        _draw_tokens(pen, box, view.tokens)


def _strip_height(box: Box) -> int:
    """Of the colour band, and of the foot."""
    if box.h > 120 or (box.w > 120 and box.h > 80):
        return 20
    return 14 if box.h > 56 else 11


def _draw_band(pen: Pen, box: Box, view: Cell) -> None:
    ink = ink_on(view.band or colours.line)
    pen.band(box, view.band or colours.line, _RADIUS)
    if view.face_down:
        pen.text(view.face_down, box.inset(1, 0), box.h - 3, ink, bold=True, align="centre", least=8)
        return
    size = min(box.h - 2, box.w / 5.6)
    mark, box = box.inset(2, 0).cut_left(size, 0)
    pen.icon(view.mark, mark, size * 0.85, ink)
    places = box.cut_right(size * len(view.pieces))[0].columns(len(view.pieces), 0)
    for place, piece in zip(places, view.pieces, strict=True):
        pen.icon(piece, place, size, ink)


def _draw_foot(pen: Pen, box: Box, view: Cell, ink: str) -> None:
    size = box.h - 3 if box.h > 11 else 9
    if view.foot_colour:
        box, ink = box.inset(4 if box.w > 56 else 2, 0), WHITE
        pen.disc(box, view.foot_colour)
        if pen.fits(view.foot, box.w - box.h - 4, 8, bold=True):
            mark, box = box.inset(1, 0).cut_left(box.h, -2)
            pen.icon(view.owner_piece, mark, size, ink)
    pen.text(view.foot, box.inset(2, 0), size, ink, bold=True, align="centre", least=8)


def _draw_tokens(pen: Pen, box: Box, text: str) -> None:
    size = 12 if box.h > 56 else 10
    badge = box.cut_top(size + 7)[0].middle(min(box.w, pen.width(text, size, bold=True) + 16), size + 7)
    pen.disc(badge, colours.card)
    pen.disc(badge.inset(1.5), colours.accent)
    pen.text(text, badge.inset(3, 0), size, colours.on_accent, bold=True, align="centre", least=8)

"""The players' panels."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from kivy.uix.widget import Widget

from companion.model.history import History
from companion.present.looks import cash_sign
from companion.present.palette import mix
from companion.present.players import Seat, seat_view
from companion.text.language import _, ngettext, number
from companion.text.names import money
from companion.ui import theme
from companion.ui.kit.box import Box
from companion.ui.kit.controls import avatar
from companion.ui.kit.money import draw_coins
from companion.ui.kit.pen import Align, Pen
from companion.ui.kit.region import Region
from companion.ui.table.layout import WIDE_SEAT
from companion.ui.table.motion import Cash, Mover, Till
from companion.ui.theme import colours


class PlayerPanels(Widget):
    def __init__(self, history: History, on_player: Callable[[int], None], mover: Mover) -> None:
        super().__init__()
        self._on_player = on_player
        self._cards = [Region() for _player in history.state.players]
        self._cash = [Cash(mover, seat) for seat in range(len(self._cards))]
        self._targets = Region()
        self._shown: object = None
        for part in (*self._cards, *self._cash, self._targets):
            self.add_widget(part)

    def render(self, history: History, boxes: list[Box], chosen: set[int] | None, look: object) -> None:
        """`boxes` are in the order of play."""
        shown = (history.revision, boxes, chosen and set(chosen), look)
        if shown == self._shown:
            return
        self._shown, state = shown, history.state
        places = dict(zip(state.chairs, boxes, strict=True))
        for seat, box in places.items():
            view = seat_view(history, seat)
            ringed = view.is_asked if chosen is None else seat in chosen
            self._cards[seat].show(
                (view, box, ringed, look), partial(_draw, box=box, view=view, ringed=ringed)
            )
            parts = _parts(box, view)
            align: Align = "left" if box.w < WIDE_SEAT and view.points is None else "right"
            cash, align = parts.cash, "centre" if parts.coins else align
            figure, sign = money(state.layout, state.players[seat].cash), cash_sign(state.layout)
            self._cash[seat].render(figure, Till(cash, sign, _figure_size(cash), align, look))
        self._targets.show((places, look), lambda pen: self._place_targets(pen, places))

    def _place_targets(self, pen: Pen, places: dict[int, Box]) -> None:
        for seat, box in places.items():
            pen.target(box, f"player-{seat}", partial(self._on_player, seat))


class _Parts(NamedTuple):
    name: Box
    cash: Box
    # The points in a game that has them, and the cash's last change.
    points: Box | None
    change: Box | None
    # A low panel has no room for these.
    held: Box | None = None
    captions: bool = False
    coins: Box | None = None


def _parts(box: Box, view: Seat) -> _Parts:
    return _split(box, view.points is not None, view.coins is not None, Pen.compact)


@lru_cache(maxsize=32)
def _split(box: Box, has_points: bool, has_coins: bool, compact: bool) -> _Parts:
    inner = box.inset(10, 5) if box.h > 60 else box.inset(7 if box.w > 100 or not compact else 4, 2)
    if has_coins and box.h > 84:
        name, rest = box.inset(6, 5).cut_top(min(38, box.h * 0.26) if box.w > 140 else 22, 0)
        cash, coins = rest.cut_top(34, 0)
        if box.w > 140:
            (cash, name), coins = name.cut_right(46, 2), rest.inset(0, 2)
        return _Parts(name, cash, None, None, coins=coins)
    if box.w >= WIDE_SEAT and box.h > 84 and has_points:
        name, below = inner.inset(2, 0).cut_top(32, 0)
        foot, figures = below.cut_bottom(16, 0)
        points, cash = figures._replace(y=figures.y - 2).cut_left(figures.w * 0.5, 4)
        change, held = foot.cut_right(48, 2)
        return _Parts(name, cash, points, change, held, captions=True)
    if box.w >= WIDE_SEAT and box.h > 84:
        top, below = inner.inset(2, 2).cut_top(36, 0)
        change, name = top.cut_right(56, 2)
        cash, held = below.cut_right(below.w * 0.72, 2)
        # A comma hangs below the line.
        return _Parts(name, cash._replace(y=cash.y - 3), None, change, held.middle(held.w, 22))
    if box.w >= WIDE_SEAT and box.h > 60:
        figures, left = inner.cut_right(inner.w * (0.56 if has_points else 0.48), 4)
        below, figures = figures.cut_bottom(16, 0)
        held, name = left.cut_bottom(20, 2)
        if not has_points:
            return _Parts(name, figures, None, below, held)
        points, cash = figures.cut_left(figures.w * 0.36, 4)
        return _Parts(name, cash, points, below.cut_right(cash.w)[0], held, captions=True)
    name, figures = inner.cut_top(20, 0)
    strip = None
    if box.h > 60:
        strip, figures = figures.cut_bottom(14, 0)
    if has_points:
        points, cash = figures.cut_left(figures.w * 0.42, 4)
        return _Parts(name, cash, points, None, strip)
    change, cash = figures.cut_right(figures.w * 0.3 if box.w > 120 else 0, 0)
    return _Parts(name, cash, None, change if change.w else None, strip)


def _figure_size(box: Box) -> float:
    """The size at which the usual amounts fit, so that all players' figures match."""
    return max(
        theme.LEAST_CASH,
        min(theme.CASH, box.h * 1.05, box.w / (3.6 if box.w > 150 else 2.9) if box.w > 60 else 34),
    )


def _draw(pen: Pen, box: Box, view: Seat, ringed: bool) -> None:
    radius = theme.RADIUS if box.h > 60 else 12
    pen.fill(box, colours.sunken if view.is_out else colours.card, radius)
    if ringed:
        pen.fill(box.inset(-1.5), colours.scheme.ring, radius + 1.5, stroke=4)
    parts = _parts(box, view)
    # The name and its signs outlast a change of cash.
    lasting = view._replace(change="", points=None, swatches=(), coins=None)
    pen.same(_draw_name, parts.name, lasting, parts.held is None)
    if parts.points and view.points is not None:
        size, place = _figure_size(parts.cash), parts.points
        if not parts.captions:
            # In front, or it would seem to be the sign of the cash.
            mark, place = place.cut_left(14, 1)
            pen.icon(view.points_icon, mark, 14, colours.accent)
        taken = pen.text(number(view.points), place, size, colours.accent, bold=True, least=10)
        if parts.captions:
            under = parts.points._replace(y=parts.points.bottom, h=16)
            if parts.points.w > 90:
                under = parts.points.inset(0, 4).cut_left(taken.w, 5)[1].cut_bottom(20)[0]
            pen.text(view.points_caption, under, 13, colours.muted, least=8)
    if parts.change and view.change:
        tone = colours.good if view.change[0] == "+" else colours.bad
        pen.text(view.change, parts.change, 16, tone, bold=True, align="right", least=8)
    elif parts.change and parts.captions:
        pen.text(_("cash"), parts.change, 13, colours.muted, align="right", least=8)
    if parts.coins and view.coins:
        pen.same(draw_coins, parts.coins, view.coins, 24)
    if parts.held:
        pen.same(_draw_holdings, parts.held, view.tokens, view.swatches)


def _draw_name(pen: Pen, box: Box, view: Seat, is_all: bool) -> None:
    """`is_all`: there is no row for holdings, so tokens and deals show here."""
    side = min(box.h - 2, 34)
    piece, box = box.cut_left(side, side / 5)
    avatar(pen, piece.middle(side), view.look)
    # The ring already says who is playing.
    status = view.status if view.is_out or view.status != _("Playing") else ""
    if box.h > 30 and (below := " · ".join(filter(None, (status, *view.notes)))):
        line, box = box.cut_bottom(16, 0)
        if not pen.fits(below, line.w, 8, bold=True):
            below = status or ngettext("{n} deal", "{n} deals", len(view.notes))
        pen.text(below, line, 13, colours.accent, bold=True, least=8)
        status = ""
    elif view.notes:
        view = view._replace(badges=(*view.badges, "handshake"))
    size = 20 if side > 30 else 16
    for badge in view.badges[: max(0, int((box.w - 36) // (size + 2)))]:
        mark, box = box.cut_right(size, 2)
        pen.icon(badge, mark, size, colours.accent)
    for words in (view.tokens if is_all else "", status):
        if words and box.w - (wanted := pen.width(words, 12, bold=True)) > 36:
            place, box = box.cut_right(wanted, 4)
            pen.text(words, place, 12, colours.accent, bold=True)
    name = view.name if pen.fits(view.name, box.w, size * 0.8, bold=True) else view.short_name
    pen.text(name, box, size, colours.muted if view.is_out else colours.ink, bold=True, least=8)


def _draw_holdings(pen: Pen, box: Box, tokens: str, swatches: tuple[tuple[str, bool], ...]) -> None:
    if tokens:
        note, box = box.cut_right(min(box.w * 0.7, pen.width(tokens, 15, bold=True)), 6)
        pen.text(tokens, note, min(15, box.h), colours.accent, bold=True, align="right", least=8)
    step = min(14.0, box.w / max(1, len(swatches)))
    for place, (colour, face_down) in enumerate(swatches):
        swatch = Box(box.x + place * step, box.y + 2, step * 0.8, box.h - 4)
        pen.fill(swatch, mix(colour, colours.card, 0.7) if face_down else colour, 4)

"""The sides of a payment, to tap or to drag between: the players, the bank, everyone and the pot."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from kivy.uix.widget import Widget

from companion.present.looks import cash_sign
from companion.present.palette import WHITE, Look
from companion.present.payment import tiles_beside
from companion.present.prompt import Tile
from companion.ui import theme
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, avatar, button
from companion.ui.kit.pen import Pen
from companion.ui.kit.region import Region
from companion.ui.kit.scroller import Scroll
from companion.ui.panel import Host
from companion.ui.panels.choices import as_button
from companion.ui.table.drag import Drag
from companion.ui.table.motion import Cash, Mover, Till
from companion.ui.theme import TOUCH, colours

LEAST_TILE = TOUCH + 4
# From this height a tile has its salary under the cash, not beside it.
_TALL = 170


def tile_grid(players: int, box: Box) -> tuple[int, int]:
    """How many across, and how many down."""
    across = 3 if players > 4 and box.w > 600 else 2
    return across, -(-players // across)


class Tiles(Widget):
    def __init__(self, page: Host, on_player: Callable[[int], None], mover: Mover) -> None:
        super().__init__()
        self._cash = cache(partial(Cash, mover))
        self.places: dict[int, Box] = {}
        self._page, self._on_player = page, on_player
        self._tiles: Sequence[Tile] = ()
        self._region, self._drag, self._scroll = Region(), Drag(self._dragged), Scroll()
        self.add_widget(self._region)
        self.add_widget(self._drag)

    def wipe(self) -> None:
        self.places = self._drag.places = {}
        self._region.wipe()

    def render(self, players: Box, others: Box) -> None:
        """With no board, the tiles are the table."""
        self._show((players, others), partial(self._draw_whole, players, others))

    def render_beside(self, seats: list[Box], others: Box | None) -> list[Box]:
        """Bank only: a salary beside each player's panel. Returns what is left for the panels."""
        state = self._page.view.state
        if state.mode != "bank":
            self.wipe()
            return seats
        cuts = [box.cut_right(TOUCH + (24 if box.w > 260 else 0), 3) for box in seats]
        places = dict(zip(state.chairs, seats, strict=True))

        def draw(pen: Pen) -> None:
            # In the past that is being amended, a player may have had another seat.
            by_name = {tile.name: tile for tile in self._tiles if tile.party >= 0}
            by_seat = {tile.party: tile for tile in self._tiles}
            for seat, (box, _panel) in zip(state.chairs, cuts, strict=True):
                if tile := by_name.get(state.players[seat].name) or by_seat.get(seat):
                    self._draw_salary(pen, box, tile)
            self.places = self._drag.places = places | self._draw_others(pen, others, 4) if others else {}

        self._show((seats, others), draw)
        return [panel for _salary, panel in cuts]

    def _show(self, places: object, draw: Callable[[Pen], object]) -> None:
        page = self._page
        self._tiles = tiles_beside(page.view, page.panel.prompt)
        # Choices are made anew each time, so only the words count as a change.
        words = [(tile.role, tile.figure, tile.drag is None) for tile in self._tiles]
        self._region.show((page.view.history.revision, words, places, Pen.look()), draw)

    def _tile(self, party: int) -> Tile | None:
        """As the panel on top has it now."""
        page = self._page
        page.panel.stands()
        return next(
            (tile for tile in tiles_beside(page.view, page.panel.prompt) if tile.party == party), None
        )

    def _tap(self, party: int) -> None:
        if (tile := self._tile(party)) and tile.choice:
            self._page.choose(tile.choice)
        elif 0 <= party < len(self._page.view.state.players):
            self._on_player(party)

    def _pay_salary(self, party: int) -> None:
        if (tile := self._tile(party)) and tile.salary:
            self._page.choose(tile.salary)

    def _dragged(self, payer: int, payee: int) -> None:
        first, second = self._tile(payer), self._tile(payee)
        if first and first.drag and second and second.drag:
            self._page.choose(first.drag)
            self._tap(payee)

    def _draw_whole(self, players: Box, others: Box, pen: Pen) -> None:
        seated = [tile for tile in self._tiles if tile.party >= 0]
        (across, down), gap = tile_grid(len(seated), players), 4 if pen.compact else 8
        self.places = places = self._draw_others(pen, others, gap)
        h = (players.h + gap) / down - gap

        def draw(pen: Pen, stack: Stack) -> None:
            cells = stack.cells(len(seated), across, max(h, LEAST_TILE), gap)
            for box, tile in zip(cells, seated, strict=True):
                self._draw_player(pen, box, tile)
                places[tile.party] = box

        pen.scroll(players, self._scroll, draw)
        # Where they must scroll, a drag does that.
        self._drag.places = places if h >= LEAST_TILE - 0.5 else {}

    def _draw_others(self, pen: Pen, row: Box, gap: float) -> dict[int, Box]:
        others = [tile for tile in self._tiles if tile.party < 0]
        places = dict(zip((tile.party for tile in others), row.columns(len(others), gap), strict=True))
        for tile in others:
            assert tile.choice
            spec = Button(tile.choice.name, tile.name, partial(self._tap, tile.party), icon=tile.icon)
            spec = spec._replace(note=tile.role, refusal=tile.choice.refusal).chosen_if(tile.role)
            box, size = places[tile.party], 22 if row.h > theme.ROW else 16
            side = min(box.h - 16, (box.w - pen.width(tile.name, size * pen.larger, bold=True)) / 2 - 16)
            button(pen, box, spec._replace(icon="") if side >= 30 else spec, size)
            if side >= 30:
                avatar(pen, box.inset(10, 0).cut_left(side)[0].middle(side), Look(WHITE, tile.icon))
        return places

    def _draw_player(self, pen: Pen, box: Box, tile: Tile) -> None:
        radius, is_tall = theme.RADIUS if box.h > 60 else 12, box.h >= _TALL
        pen.fill(box, colours.sunken if tile.is_out else colours.card, radius)
        if tile.role:
            pen.fill(box.inset(-1), colours.accent, radius + 1, stroke=3)
        if is_tall:
            salary, inner = box.inset(14).cut_bottom(theme.ROW if box.h > 220 else TOUCH, 4)
            tapped = box._replace(h=salary.y - box.y)
        else:
            salary, tapped = box.cut_right(TOUCH + 4 if box.w < 240 else 84, 0)
            salary, inner = salary.inset(2), tapped.inset(7, 2 if box.h < 70 else 6)
        top, cash = inner.cut_top(min(56, max(18, inner.h * 0.36)), 0)
        _draw_name(pen, top, tile)
        size = max(theme.LEAST_CASH, min(96, cash.h * 0.82))
        sign, figure = cash_sign(self._page.view.state.layout), self._cash(tile.party)
        figure.render(
            tile.figure, Till(cash, sign, size, "centre" if is_tall else "left", Pen.look(), tile.is_out)
        )
        pen.place(figure)
        pen.target(tapped, f"player-{tile.party}", partial(self._tap, tile.party), radius=radius)
        self._draw_salary(pen, salary, tile)

    def _draw_salary(self, pen: Pen, box: Box, tile: Tile) -> None:
        if not tile.salary:
            return
        spec = as_button(self._page, tile.salary)._replace(on_tap=partial(self._pay_salary, tile.party))
        if box.w > 140:
            button(pen, box, spec._replace(label=f"{spec.note} {spec.label}", note=""), theme.BODY)
        elif box.w > 70:
            button(pen, box, spec, theme.BODY)
        else:
            # Too narrow for a button's margins.
            ink = colours.muted if spec.refusal else colours.ink
            pen.fill(box, colours.sunken, 12)
            arrow, label = box.middle(box.w - 2, 40).rows(2, 0)
            pen.icon("arrow-fat-left", arrow, 17, ink)
            pen.text(spec.label, label, 14, ink, bold=True, align="centre", least=10)
            pen.target(box, spec.name, spec.on_tap, radius=12)


def _draw_name(pen: Pen, box: Box, tile: Tile) -> None:
    size, small = min(28, max(16, box.h * 0.6)), 17 if box.h > 40 else 11
    badge = pen.width(tile.role, small, bold=True) + small if tile.role else 0
    # Where all three do not fit, the piece gives way to the name.
    is_tight = tile.role and not pen.fits(tile.name, box.w - box.h * 1.2 - badge - 2, size, bold=True)
    if not is_tight:
        piece, box = box.cut_left(box.h, box.h / 5)
        avatar(pen, piece, Look(tile.colour, tile.icon))
    if tile.role:
        place, box = box.cut_left(badge, 3) if is_tight else box.cut_right(badge, 2)
        pen.disc(place.middle(place.w, min(place.h, small * 1.8)), colours.accent)
        pen.text(tile.role, place, small, colours.on_accent, bold=True, align="centre")
    elif tile.change and box.w > 160:
        place, box = box.cut_right(pen.width(tile.change, 20, bold=True), 6)
        pen.text(tile.change, place, 20, colours.good if tile.change[0] == "+" else colours.bad, bold=True)
    pen.text(tile.name, box, size, colours.muted if tile.is_out else colours.ink, bold=True, least=10)

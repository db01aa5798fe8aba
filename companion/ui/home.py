"""Home: resume the last game, or choose a box for a new one."""

from collections.abc import Callable
from functools import partial

from companion.errors import BankerError
from companion.model.layout import Layout
from companion.model.summaries import Cover, GameSummary
from companion.present.palette import LOOKS, ink_on
from companion.storage.notices import take_notices
from companion.storage.order import files_in, shelf
from companion.text.language import _
from companion.text.names import listing, stock_name
from companion.ui import theme
from companion.ui.android import system
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, avatar, buttons_in, two_lines
from companion.ui.kit.pen import Pen
from companion.ui.page import App, Page
from companion.ui.theme import colours


def _draw_tile(pen: Pen, box: Box, ground: str, cover: Cover, icon: str, title: str, detail: str) -> None:
    pen.fill(box, ground, 20)
    mark, rest = box.inset(16, 8).cut_left(56, 14)
    tint = colours.tint(cover.accent)
    pen.disc(mark.middle(56), tint)
    pen.icon(icon, mark, 32, ink_on(tint))
    two_lines(pen, rest, title, detail, 24)


class HomePage(Page):
    def back(self) -> None:
        if system.ON_ANDROID:
            self.app.pause()

    def _last_game(self) -> tuple[str, GameSummary] | None:
        for file in files_in(shelf())[:1]:
            if not isinstance(game := self.app.shelves.summary(file), BankerError):
                return file, game
            self.app.say(_("The last game cannot be opened. See “Past games”."))
        return None

    def draw(self, pen: Pen, box: Box) -> None:
        last, boxes = self._last_game(), self.app.shelves.covers()
        if not pen.compact:
            tall = (720 if box.h > box.w else 500) + (166 if last else 0)
            box = box.middle(min(box.w, 980), min(box.h, tall))
        foot, box = self.foot(pen, box)
        links = [
            Button("past", _("Past games"), self._past_games, icon="clock-counter-clockwise"),
            Button("boxes", _("My boxes"), self._boxes, icon="pencil-simple"),
            Button("settings", _("Settings"), self._settings, icon="gear"),
        ]
        cells = foot.columns(3, 12)
        buttons_in(pen, cells, links if cells[0].w > 160 else [link._replace(icon="") for link in links], 18)

        def draw_all(pen: Pen, stack: Stack) -> None:
            self._draw_top(pen, stack, last)
            self._draw_boxes(boxes, pen, stack)

        if pen.compact:
            pen.scroll(box, self.scroll, draw_all)
        else:
            self._draw_top(pen, stack := Stack(box), last)
            pen.scroll(stack.rest, self.scroll, partial(self._draw_boxes, boxes))
        if notices := take_notices():
            self.app.say(" ".join(notices))

    def _draw_top(self, pen: Pen, stack: Stack, last: tuple[str, GameSummary] | None) -> None:
        side = 48 if pen.compact else 64
        logo, top = stack.take(56 if pen.compact else 84, 12).cut_left(side, side / 4)
        pen.fill(logo.middle(side), colours.accent, 18)
        pen.icon("bank", logo, side * 0.6, colours.on_accent)
        size = 24 if pen.compact else 34
        two_lines(pen, top, "Tabletop Banker", _("The bank for the game on your table"), size)
        if last:
            self._draw_resume(pen, stack.take(96 if pen.compact else min(150, stack.rest.h * 0.3), 16), *last)
        title = stack.take(32).inset(4, 0)
        pen.text(_("New game: which box is on the table?"), title, theme.HEADING, bold=True)

    def _draw_resume(self, pen: Pen, box: Box, file: str, game: GameSummary) -> None:
        ground = colours.tint(game.accent)
        ink = ink_on(ground)
        pen.fill(box, ground, 20)
        mark, rest = box.inset(14 if pen.compact else 24, 12).cut_right(56, 16)
        pen.icon(game.ending if game.is_over else "play-circle", mark, 56, ink)
        size = 40 if box.w > 700 else 28
        count = len(game.names) if box.w > 480 else 0
        pieces, rest = rest.cut_right((count + 0.4) * size * 0.72, 12) if count else (rest, rest)
        for seat in range(count):
            piece = Box(pieces.x + seat * size * 0.72, pieces.centre[1] - size / 2, size, size)
            pen.disc(piece, ink)
            avatar(pen, piece.inset(2), LOOKS[game.looks[seat]])
        first, second, third = rest.middle(rest.w, min(rest.h, 96)).rows(3, 0)
        edition = stock_name(game.box_name)
        title = _("Resume {box}", box=edition) if not game.is_over else _("The last game: {box}", box=edition)
        pen.text(title, first, 22 if pen.compact else 28, ink, bold=True)
        pen.text(listing(list(game.names)), second, theme.BODY, ink)
        pen.text(game.stands, third, theme.BODY, ink)
        pen.target(box, "resume", partial(self._resume, file), key="enter", radius=20)

    def _draw_boxes(self, boxes: list[Cover], pen: Pen, stack: Stack) -> None:
        """Each box, and after them each calculator that a box offers."""
        room, sums = stack.box, [cover for cover in boxes if cover.calculator]
        count = len(boxes) + len(sums)
        across = 3 if room.w > 800 else 2 if room.w > 480 else 1
        h = max(76, min(150, (stack.rest.h + 12) / -(-count // across) - 12))
        cells = stack.cells(count, across, h, 12)
        for box, cover in zip(cells, boxes, strict=False):
            _draw_tile(pen, box, colours.card, cover, cover.icon, cover.name, cover.tagline)
            pen.target(box, f"new-{cover.id}", partial(self._set_up, cover.id), radius=20)
        for box, cover in zip(cells[len(boxes) :], sums, strict=True):
            detail = _("{box}, with no game", box=cover.name)
            _draw_tile(pen, box, colours.sunken, cover, "calculator", cover.calculator, detail)
            pen.target(box, f"calculator-{cover.id}", partial(self._calculate, cover.id), radius=20)

    # The rules and the other pages are imported when needed, so that the app starts sooner.

    def _resume(self, file: str) -> None:
        self.app.play(self.app.shelves.open(file))

    def _set_up(self, edition: str) -> None:
        from companion.ui.set_up.page import SetUpPage

        self._open_box(edition, SetUpPage)

    def _calculate(self, edition: str) -> None:
        from companion.ui.calculator import CalculatorPage

        self._open_box(edition, CalculatorPage)

    def _open_box(self, edition: str, page: Callable[[App, Layout], Page]) -> None:
        """A half-finished box opens in the editor instead."""
        from companion.editions.boxes import box
        from companion.engine.checks import layout_faults

        if (layout := box(edition)) is None:
            return
        if layout_faults(layout):
            from companion.ui.editor.page import EditorPage

            self._boxes()
            page = EditorPage
        self.app.open_page(page(self.app, layout))

    def _past_games(self) -> None:
        from companion.ui.pages.past_games import PastGamesPage

        self.app.open_page(PastGamesPage(self.app))

    def _boxes(self) -> None:
        from companion.ui.editor.boxes import BoxesPage

        self.app.open_page(BoxesPage(self.app))

    def _settings(self) -> None:
        from companion.ui.pages.settings import SettingsPage

        self.app.open_page(SettingsPage(self.app))

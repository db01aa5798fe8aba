"""The saved games, the bin, and who has won. Only the games on the screen are loaded."""

import time
from functools import partial
from pathlib import Path
from typing import NamedTuple

from companion.errors import BankerError, Damaged
from companion.present.palette import ink_on
from companion.present.questions import ending_icon, question_text
from companion.replay import replay
from companion.storage import games
from companion.storage.order import SUFFIX
from companion.storage.reading import is_save, load
from companion.storage.recovery import recover
from companion.storage.wins import WinCount, standings
from companion.table import Table
from companion.text.language import _, ngettext
from companion.text.names import capital, listing, stock_name
from companion.ui import theme
from companion.ui.exports import export_folder
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, button, remark, two_lines
from companion.ui.kit.pen import Pen
from companion.ui.page import App, Page
from companion.ui.pages.files import choose_file, hand_over
from companion.ui.pages.pager import Pager
from companion.ui.theme import colours

# Below this width, a game's buttons stand under its words.
_NARROW = 480


class _Summary(NamedTuple):
    title: str
    players: str
    stands: str
    icon: str
    date: str = ""
    accent: str = "#b91c2c"
    error: BankerError | None = None


def _summary(path: Path) -> _Summary:
    try:
        _game, history, played_at = load(path)
    except BankerError as error:
        why = capital(str(error).removeprefix(f"{path}: "))
        return _Summary(path.stem, "", why, "warning", error=error.with_traceback(None))
    state = history.state
    return _Summary(
        stock_name(state.layout.name),
        listing([player.name for player in state.players]),
        question_text(state)[0],
        "play" if state.pending else ending_icon(state),
        time.strftime("%Y-%m-%d  %H:%M", time.localtime(played_at)),
        state.layout.accent,
    )


class PastGamesPage(Page):
    widest = 1100

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._summaries: dict[Path, _Summary] = {}
        self._show_tab("games")

    def _show_tab(self, tab: str, news: str = "") -> None:
        self._tab, self._pager = tab, Pager()
        self._changed(news)

    def _changed(self, news: str = "", deleted: Path | None = None) -> None:
        self._news, self._deleted = news, deleted
        self._games, self._bin = games.saved_games(), games.deleted_games()
        # A name that has come free may go to another game.
        present = {*self._games, *self._bin}
        self._summaries = {path: known for path, known in self._summaries.items() if path in present}
        self.refresh()

    def _delete(self, path: Path) -> None:
        self._changed(_("The game is in the bin."), games.delete(path))

    def _restore(self, path: Path) -> None:
        games.restore(path)
        self._changed(_("The game is back among your games."))

    def _copy_out(self, path: Path) -> None:
        hand_over(self.app, games.copy_out(path, export_folder()))

    def _recover(self, path: Path) -> None:
        self._show_tab("games", recover(path).sentence)

    def _bring_in(self, file: Path) -> None:
        try:
            if file.suffix == SUFFIX or is_save(file):
                games.bring_in(file)
            else:
                Table.save_as(replay(file).history, games.new_path()).close()
        except Damaged:
            self._recover(file)
        else:
            self._show_tab("games", _("The game is now at the top of the list."))

    def _pick(self) -> None:
        endings = (SUFFIX, ".game", ".txt")
        choose_file(self.app, _("Bring a game in"), endings, self._bring_in)

    def draw(self, pen: Pen, box: Box) -> None:
        bring = Button("bring-in", _("Bring a game in"), self._pick, icon="download-simple")
        count = ngettext("{n} game", "{n} games", len(self._games))
        box = self.heading(pen, box, _("Past games"), count, bring)
        if pen.compact and box.is_wide:
            top, box = box.cut_left(140, 12)
            places = Stack(top).cells(3, 1, theme.TOUCH)
        else:
            top, box = box.cut_top(theme.TOUCH, 12)
            places = top.columns(3)
        tabs = {"games": (_("Games"), "dice-five"), "wins": (_("Wins"), "trophy"), "bin": (_("Bin"), "trash")}
        for place, (tab, (label, icon)) in zip(places, tabs.items(), strict=True):
            spec = Button(f"tab-{tab}", label, partial(self._show_tab, tab), "quiet", icon)
            button(pen, place, spec.chosen_if(tab == self._tab))
        if self._news:
            line, box = box.cut_bottom(theme.TOUCH)
            if self._deleted:
                undo, line = line.cut_right(min(200, line.w * 0.42))
                restore = partial(self._restore, self._deleted)
                button(pen, undo, Button("undo", _("Bring back"), restore, icon="arrow-u-up-left"))
            remark(pen, line, self._news, "check-circle", colours.good)
        if self._tab == "wins":
            self._draw_wins(pen, box)
            return
        paths = self._games if self._tab == "games" else self._bin
        if not paths:
            empty = _("No games yet.") if self._tab == "games" else _("The bin is empty.")
            _draw_nothing(pen, box, tabs[self._tab][1], empty)
        h = 84 if box.w > _NARROW else 140
        for n, (place, path) in enumerate(self._pager.draw(pen, box, paths, h)):
            self._draw_game(pen, place, n, path)

    def _draw_game(self, pen: Pen, box: Box, n: int, path: Path) -> None:
        if path not in self._summaries:
            self._summaries[path] = _summary(path)
        game = self._summaries[path]
        pen.fill(box, colours.card)
        tools = [Button(f"restore-{n}", _("Bring back"), partial(self._restore, path), "quiet")]
        if self._tab == "games":
            tools = [Button(f"delete-{n}", "", partial(self._delete, path), "quiet", "trash")]
            if isinstance(game.error, Damaged):
                tools.append(Button(f"recover-{n}", _("Recover"), partial(self._recover, path), "chosen"))
            elif not game.error:
                tools.append(Button(f"copy-{n}", _("Copy out"), partial(self._copy_out, path), "quiet"))
                pen.target(box, f"open-{n}", lambda: self.app.play(Table.open(path)))
        inner = box.inset(14, 8)
        below, inner = inner.cut_bottom(52, 4) if box.w <= _NARROW else (None, inner)
        mark, inner = inner.cut_left(52, 14)
        ground = colours.tint(game.accent)
        pen.disc(mark.middle(52), ground)
        pen.icon(game.icon, mark, 26, ink_on(ground))
        for tool in tools:
            wide = 124 if tool.label else 52
            if below:
                place, below = below.cut_right(wide)
            else:
                place, inner = inner.cut_right(wide)
            button(pen, place.middle(place.w, 52), tool, 15)
        first, rest = inner.cut_top(26, 0)
        date, first = (below, first) if below else first.cut_right(pen.width(game.date, theme.SMALL) + 8)
        pen.text(game.title, first, theme.HEADING, bold=True)
        pen.text(game.date, date, theme.SMALL, colours.muted, lines=2 if below else 1)
        if game.error:
            pen.text(game.stands, rest, 15, colours.bad, lines=2)
            return
        second, third = rest.rows(2, 0)
        pen.text(game.players, second, 16)
        pen.text(game.stands, third, 15, colours.muted)

    def _draw_wins(self, pen: Pen, box: Box) -> None:
        players = standings()
        if not players:
            _draw_nothing(pen, box, "trophy", _("Wins are counted once a game has ended."))
        for place, player in self._pager.draw(pen, box, players, theme.BUTTON):
            _draw_standing(pen, place, player, players[0].won)


def _draw_standing(pen: Pen, box: Box, player: WinCount, most: int) -> None:
    pen.fill(box, colours.card)
    name, rest = box.inset(18, 6).cut_left(box.w * 0.34)
    two_lines(pen, name, player.name, ngettext("{n} game", "{n} games", player.played), theme.HEADING)
    wins, bar = rest.cut_right(min(130, rest.w * 0.55))
    pen.text(ngettext("{n} win", "{n} wins", player.won), wins, theme.HEADING, bold=True, align="right")
    bar = bar.middle(bar.w, 14)
    pen.disc(bar, colours.sunken)
    if player.won:
        pen.disc(bar._replace(w=max(14, bar.w * player.won / most)), colours.accent)


def _draw_nothing(pen: Pen, box: Box, icon: str, text: str) -> None:
    mark, line = box.middle(box.w, 130).cut_top(80)
    pen.icon(icon, mark, 64, colours.line)
    pen.text(text, line, theme.HEADING, colours.muted, align="centre", lines=2 if pen.compact else 1)

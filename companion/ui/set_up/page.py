"""The set-up screen: the players beside the rules, and the button that starts the game."""

from contextlib import suppress
from functools import partial

from companion.engine.box import box_of
from companion.engine.checks import check_new_names, check_setup
from companion.errors import BadInput, BankerError
from companion.model.layout import Layout
from companion.model.state import Setup
from companion.present.starting import earlier_players
from companion.storage.games import new_path, saved_games
from companion.storage.reading import load
from companion.storage.settings import Settings
from companion.table import Table
from companion.text.language import _
from companion.text.names import stock_name
from companion.ui import theme
from companion.ui.kit.box import Box
from companion.ui.kit.controls import Button, button
from companion.ui.kit.pen import Pen
from companion.ui.kit.scroller import Scroll
from companion.ui.page import App, Page
from companion.ui.set_up.chairs import Chairs
from companion.ui.set_up.rules import Rules
from companion.ui.table.page import TablePage


def _last_players(settings: Settings) -> list[tuple[str, int]]:
    """Names and looks as the last game left them, with new names and latecomers."""
    with suppress(BankerError):
        for path in saved_games()[:1]:
            state = load(path).history.state
            return [(state.players[seat].name, state.players[seat].look) for seat in state.order]
    looks = (*settings.looks, *range(len(settings.names)))
    return list(zip(settings.names, looks, strict=False))


class SetUpPage(Page):
    widest = 1100

    def __init__(self, app: App, layout: Layout) -> None:
        super().__init__(app)
        self.layout: Layout = layout
        self._rules_scroll = Scroll()
        last, settings = _last_players(app.settings), app.settings
        self._earlier = earlier_players([*(name for name, _look in last), *settings.earlier_names])
        self._chairs = Chairs(layout.most_players, last, self._earlier, self.refresh)
        self._rules = Rules(self, layout)

    def closed(self) -> None:
        self._rules.lengths.stop()

    def _setup(self) -> Setup:
        seated = self._chairs.seated()
        return self._rules.setup(tuple(chair.name for chair in seated), tuple(chair.look for chair in seated))

    def _start(self, taking_over: bool = False) -> None:
        app, setup = self.app, self._setup()
        table = Table.start(setup, new_path())
        app.change_settings(
            names=setup.names,
            looks=setup.looks,
            earlier_names=earlier_players([*setup.names, *self._earlier]),
            mode=setup.mode,
            house_rules=app.settings.house_rules | {setup.layout.id: setup.options},
        )
        for step in self._rules.first_steps():
            table.submit(step)
        app.play(table)
        if taking_over and isinstance(app.page, TablePage):
            app.page.take_over()

    def draw(self, pen: Pen, box: Box) -> None:
        game_box, setup = box_of(self.layout), self._setup()
        clear = Button("clear", _("New players"), self._chairs.clear, icon="users")
        box = self.heading(pen, box, stock_name(self.layout.name), game_box.who_starts(), clear)
        try:
            check_setup(setup)
            check_new_names(setup.names)
            refusal = None
        except BadInput as error:
            refusal = str(error)
        foot, box = self.foot(pen, box)
        paper, start = foot.columns(2, theme.MARGIN)
        button(pen, start, Button("start", _("Start the game"), self._start, "primary", refusal=refusal))
        take = Button("take-over", _("Take over a paper game"), partial(self._start, True), refusal=refusal)
        button(pen, paper, take, 18)
        chairs = partial(self._chairs.draw, rolls_off=game_box.rolls_off)
        ways = partial(self._rules.draw, players=len(setup.names))
        if pen.compact and box.h > box.w:
            pen.scroll(box, self.scroll, lambda pen, stack: (chairs(pen, stack), ways(pen, stack)))
            return
        if box.w > box.h:
            players, rules = box.columns(2, theme.MARGIN)
        else:
            players, rules = box.cut_top(min(box.h * 0.55, self._chairs.height()), 12)
        pen.scroll(players, self.scroll, chairs)
        pen.scroll(rules, self._rules_scroll, ways)

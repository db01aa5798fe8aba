"""The table screen: lays out the board and the panel, and sends each tap to whichever panel is open."""

from collections.abc import Callable
from functools import partial
from random import SystemRandom

from companion.again import play_again
from companion.engine.draft import game_of
from companion.model.actions import Action
from companion.model.history import History
from companion.model.state import BANK
from companion.present import steps
from companion.present.looks import counts_coins
from companion.present.matching import paper_game_questions
from companion.present.menu import menu_prompt
from companion.present.odds import OddsWorker
from companion.present.player import player
from companion.present.prompt import Ask, Choice, View
from companion.present.questions import ask_of, next_hint, rule
from companion.present.screens import screens_of
from companion.present.space import space
from companion.storage.games import new_path
from companion.table import Table
from companion.text.dice import dice_text
from companion.text.language import _
from companion.ui.add_on import AddOn
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button
from companion.ui.kit.pen import Pen
from companion.ui.kit.region import Region
from companion.ui.page import App, Page
from companion.ui.panel import Panel
from companion.ui.panels.dice_pad import forget_pads
from companion.ui.panels.prompting import PromptPanel, follow
from companion.ui.panels.told import draw_changes
from companion.ui.table import side
from companion.ui.table.board import Board
from companion.ui.table.compact import CompactTable, Frame
from companion.ui.table.flights import Flights
from companion.ui.table.layout import split, split_cover, split_middle, split_panel
from companion.ui.table.middle import Middle
from companion.ui.table.motion import Mover
from companion.ui.table.no_board import split_no_board
from companion.ui.table.players import PlayerPanels
from companion.ui.table.ring import ring
from companion.ui.table.tiles import Tiles
from companion.ui.theme import TOUCH


def _who_sits(history: History) -> object:
    return history.people, set(history.state.chairs)


class TablePage(Page):
    def __init__(self, app: App, table: Table, add_ons: list[AddOn]) -> None:
        super().__init__(app)
        self.add_ons = add_ons
        self.table = table
        self.opened: list[Panel] = []
        # The form that History was opened over.
        self._waiting: Panel | None = None
        self.odds = OddsWorker(self.refresh)
        self._revision = app.shown.revision
        self._question = PromptPanel(self, ask_of(app.shown.state))
        self._heading: Box | None = None
        self._middle = Middle(app, self)
        self._cover, self._side, self._foot = Region(), Region(), Region()
        self._compact = CompactTable(
            self, (self._cover, self._side, self._foot), self._tools, self._tap_space
        )
        self._seat_players()

    def _seat_players(self) -> None:
        history = self.app.shown
        self._seated = _who_sits(history)
        self._mover = Mover(history)
        self._board = Board(history.state, self._tap_space, self._mover)
        self._players = PlayerPanels(history, self._tap_player, self._mover)
        self._flights = Flights(self._mover)
        self._show_table()

    def _show_table(self) -> None:
        self._tiles = Tiles(self, self._tap_player, self._mover)
        self.clear_widgets()
        for part in (self._board, self._players, self._middle, self._cover, self._side, self._foot):
            self.add_widget(part)
        self.add_widget(self._tiles)
        self.add_widget(self._flights)

    @property
    def panel(self) -> Panel:
        if self.opened:
            return self.opened[-1]
        return next(filter(None, (add_on.panel(self._question) for add_on in self.add_ons)), self._question)

    @property
    def view(self) -> View:
        history = self.app.shown
        advises = self.app.settings.advice and screens_of(history.state.layout).gives_advice
        has_odds = advises and self.odds.ready(history.state.layout)
        return View(history, history.state, None, self.table.box, advises, has_odds)

    def act(self, action: Action) -> None:
        """It is refused if a phone or the dice have moved the game on since it was drawn."""
        hint = self.hint()
        self.table.submit(action, revision=self._revision)
        if hint:
            self.app.note_hint(hint[0])

    def choose(self, choice: Choice) -> None:
        follow(self, choice)
        if choice.command:
            self._commands()[choice.command]()

    def _commands(self) -> dict[str, Callable[[], object]]:
        return {entry.name: entry.on_tap for add_on in self.add_ons for entry in add_on.menu()} | {
            "home": self.app.go_home,
            "history": self._open_history,
            "play-again": self.play_again,
            "story": self._open_story,
            "roll-for-us": self._roll,
            "turn-board": self._turn_board,
            "settings": self._open_settings,
        }

    def _tap_space(self, index: int) -> None:
        self._tap(self.panel.prompt.on_space, index, partial(space, index=index))

    def _tap_player(self, seat: int) -> None:
        self._tap(self.panel.prompt.on_player, seat, partial(player, seat=seat))

    def _tap(self, meaning: Callable[[int], Choice | None] | None, index: int, card: Ask) -> None:
        if choice := meaning and meaning(index):
            self.choose(choice)
        elif not self.panel.prompt.modal:
            self.open_panel(PromptPanel(self, card), alone=True)

    def _roll(self) -> None:
        state = self.view.state
        roll = SystemRandom().choice(game_of(state.layout).throws(state))
        self.act(roll)
        self.app.say(_("The app rolled {dice}.", dice=dice_text(roll)))

    def play_again(self) -> None:
        again = play_again(self.table, new_path())
        for add_on in self.add_ons:
            add_on.playing_again(again)
        self.app.play(again)

    def take_over(self) -> None:
        self.opened = [PromptPanel(self, ask) for ask in paper_game_questions(self.view.state)]

    def hint(self) -> tuple[str, str] | None:
        settings = self.app.settings
        # With dice or bases in play, their own notices say what to do.
        wanted = (
            settings.hints and not self.opened and not any(add_on.plays_turns() for add_on in self.add_ons)
        )
        return next_hint(View(self.app.shown, self.app.shown.state), settings.hints_seen) if wanted else None

    def open_panel(self, panel: Panel, *, alone: bool = False) -> None:
        self.opened = [panel] if alone else [*self.opened, panel]
        self.refresh()

    def close_panel(self, panel: Panel) -> None:
        if panel in self.opened:
            del self.opened[self.opened.index(panel) :]
        self.refresh()

    def close_panels(self) -> None:
        self.opened.clear()
        self.refresh()

    def _open_history(self) -> None:
        """A detour: a form that is being filled in waits beneath it."""
        if self._waiting not in self.opened:
            self._waiting = self.panel if self.panel.prompt.modal and not self.panel.prompt.preview else None
        self._close_detour()
        self.open_panel(PromptPanel(self, steps.history))

    def _close_detour(self) -> None:
        kept = self.opened.index(self._waiting) + 1 if self._waiting and self._waiting in self.opened else 0
        del self.opened[kept:]
        self.refresh()

    def _open_menu(self) -> None:
        entries = (entry for add_on in self.add_ons for entry in add_on.menu())
        own = [Choice(it.name, it.label, after="question", command=it.name, icon=it.icon) for it in entries]
        self.open_panel(PromptPanel(self, partial(menu_prompt, own=own)), alone=True)

    def _turn_board(self) -> None:
        self.app.change_settings(board_turn=(self.app.settings.board_turn + 1) % 4)

    def _open_story(self) -> None:
        from companion.ui.story.page import StoryPage

        self.close_panels()
        self.app.open_page(StoryPage(self.app, self.app.shown))

    def _open_settings(self) -> None:
        self.close_panels()
        self.app.lobby.open_settings()

    def _tools(self) -> list[Button]:
        """The buttons beside the heading."""
        if not self.opened:
            return [
                Button("menu", "", self._open_menu, icon="list", key="m"),
                Button("rule", "", lambda: self.open_panel(PromptPanel(self, rule)), icon="question"),
            ]
        back = Button("back", "", self.back, icon="arrow-left")
        return [Button("close", "", self._close_detour, icon="x"), *[back] * (len(self.opened) > 1)]

    def back(self) -> None:
        if Pen.compact and self._compact.shows_board:
            self._compact.flip_board()
        elif self.opened:
            self.close_panel(self.panel)
        else:
            self._open_menu()

    def closed(self) -> None:
        self._board.hide()
        self._mover.stop()
        forget_pads()

    def toast_box(self, box: Box) -> Box:
        """Over the question's heading, and so clear of the players."""
        if Pen.compact and self._heading:
            return self._heading
        return (box if Pen.compact else split(box)[1]).cut_top(side.HEADER)[0]

    def render(self, box: Box) -> None:
        self._follow_game()
        self._heading = None
        history, panel, look = self.app.shown, self.panel, Pen.look()
        state, prompt = history.state, panel.prompt
        shown = (self._version, self._revision, look, box, panel)
        chosen = None if prompt.chosen is None else set(prompt.chosen)
        back = self.back if prompt.preview else None
        if state.pending is None and not self.opened:
            self._render_ending(box, shown)
            return
        if self._players.parent is None:
            self._show_table()
        if not state.deeds:
            self._render_no_board(box, shown, back)
            return
        marks = set(prompt.marks).union(*(add_on.marks() for add_on in self.add_ons))
        if Pen.compact:
            self._board.hide()
            seats, others, room = self._compact.render(box, Frame(panel, not self.opened, marks, back, shown))
            self._heading = self._compact.heading
            self._render_middle(room)
            self._render_players(self._tiles.render_beside(seats, others), chosen, room or box)
            return
        board, beside = split(box)
        if isinstance(panel, PromptPanel) and (basket := panel.basket):
            self._board.hide()
            seats, call, cart = split_cover(board, len(state.chairs), len(basket.items))
            self._tiles.wipe()
            self._middle.render_strip(call)
            self._cover.show(shown, lambda pen: panel.draw_cover(pen, cart, basket))
        else:
            shape = ring(board, len(state.deeds), self.app.settings.board_turn)
            self._board.render(shape, state, marks, panel.heat(), look)
            seats, call = split_middle(shape.middle, len(state.chairs), has_coins=counts_coins(state.layout))
            others, call = call.cut_top(TOUCH, 6) if prompt.payment else (None, call)
            seats = self._tiles.render_beside(seats, others)
            if preview := prompt.preview:
                self._middle.wipe()
                self._cover.show(shown, lambda pen: draw_changes(pen, call, panel, preview))
            else:
                self._cover.wipe()
                self._render_middle(call)
        self._render_players(seats, chosen, call)
        body, foot = split_panel(beside)
        self._side.show(shown, lambda pen: side.draw_panel(pen, body, panel, self._tools()))
        self._foot.show((self._revision, look, box, back), lambda pen: side.draw_foot(pen, foot, self, back))

    def _render_players(self, seats: list[Box], chosen: set[int] | None, call: Box) -> None:
        """The bank pays from the call, unless it has a tile."""
        history = self.app.shown
        self._players.render(history, seats, chosen, Pen.look())
        places = dict(zip(history.state.chairs, seats, strict=True))
        self._flights.places = {BANK: call} | self._tiles.places | places

    def _render_ending(self, box: Box, shown: object) -> None:
        from companion.present.ending import ending
        from companion.ui.table.ending import draw_ending

        def draw(pen: Pen) -> None:
            told = ending(self.app.shown, self.table.score_to_beat)
            draw_ending(pen, box, self._question, told, self._tools()[0])

        if self._players.parent:
            self.closed()
            self.clear_widgets()
            self.add_widget(self._side)
        self._side.show(shown, draw)

    def _render_no_board(self, box: Box, shown: object, back: Callable[[], object] | None) -> None:
        panel, preview = self.panel, self.panel.prompt.preview
        history = self.app.shown
        is_resting = bool(history.done or history.undone) and not self.opened
        places = split_no_board(box, len(history.state.chairs), panel.prompt, is_resting=is_resting)
        self._heading = places.heading._replace(x=places.body.x, w=places.body.w)
        if places.players.h:
            self._tiles.render(places.players, places.others)
        else:
            self._tiles.wipe()
        self._flights.places = self._tiles.places
        if preview and places.call.h:
            self._middle.wipe()
            self._cover.show(shown, lambda pen: draw_changes(pen, places.call, panel, preview))
        else:
            self._cover.wipe()
            if Pen.compact and places.call.h:
                self._middle.render_strip(places.call)
            else:
                self._render_middle(places.call if places.call.h else None)

        def draw_side(pen: Pen) -> None:
            side.draw_heading(pen, places.heading, panel, self._tools())
            panel.draw(pen, places.body)

        self._side.show(shown, draw_side)
        foot = (self._revision, Pen.look(), box, back)
        self._foot.show(foot, lambda pen: side.draw_foot(pen, places.foot, self, back))

    def _render_middle(self, box: Box | None) -> None:
        if box:
            self._middle.render(box, self.add_ons, (self.hint() or ("", ""))[1])
        else:
            self._middle.wipe()

    def draw_spaces(self, pen: Pen, stack: Stack) -> None:
        self._compact.draw_to_point_at(pen, stack)

    def _follow_game(self) -> None:
        history = self.app.shown
        if self._seated != _who_sits(history):
            self.closed()
            # They may speak of a player who has gone, or of a seat that is now another's.
            self.opened.clear()
            self._question = PromptPanel(self, ask_of(history.state))
            self._seat_players()
        for panel in list(self.opened):
            if panel in self.opened and not panel.stands():
                self.close_panel(panel)
        if self._waiting not in self.opened[:-1]:
            self._waiting = None
        if not self._question.stands():
            self._question = PromptPanel(self, ask_of(history.state))
        self._mover.follow(history, self.app.settings)
        self._revision = history.revision

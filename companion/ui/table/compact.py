"""The table screen on a phone: the question, the call and the cash, with the board one tap away."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from companion.present.looks import counts_coins
from companion.present.players import seat_view
from companion.text.language import _
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Act, Button
from companion.ui.kit.pen import Pen
from companion.ui.kit.region import Region
from companion.ui.kit.scroller import Scroll
from companion.ui.panel import Host, Panel
from companion.ui.panels.told import draw_changes
from companion.ui.table import side
from companion.ui.table.compact_layout import least_body, needs_call, spaces_beside, split_compact
from companion.ui.table.spaces import draw_spaces


class Frame(NamedTuple):
    """What the page has on top. `shown` stands for all that the panel is drawn from."""

    panel: Panel
    is_question: bool
    marks: set[int]
    back: Act | None
    shown: object


class CompactTable:
    """It draws into the same regions as a tablet's layout, so the screen can change between the two."""

    def __init__(
        self,
        page: Host,
        regions: tuple[Region, Region, Region],
        tools: Callable[[], list[Button]],
        on_space: Callable[[int], None],
    ) -> None:
        self._page, self._tools, self._on_space = page, tools, on_space
        self._cover, self._side, self._foot = regions
        self.shows_board, self._scroll = False, Scroll()
        self._beneath: object = None
        self.heading: Box | None = None

    def flip_board(self) -> None:
        self.shows_board = not self.shows_board
        self._page.refresh()

    def render(self, box: Box, frame: Frame) -> tuple[list[Box], Box | None, Box | None]:
        """Returns the players' places, and if they are shown the row of the bank and the call's place."""
        self._frame, history = frame, self._page.view.history
        panel, prompt = frame.panel, frame.panel.prompt
        # A new step or another panel puts the board away. An add-on's question is made anew for each frame.
        if self._beneath != (beneath := (history.revision, frame.is_question or panel)):
            self._beneath, self.shows_board = beneath, False
        listed = [] if frame.is_question or self.shows_board else spaces_beside(panel)
        is_paper = history.state.mode == "paper"
        body = least_body(prompt, is_question=frame.is_question, lists=bool(listed), is_paper=is_paper)
        parts = split_compact(
            box,
            len(history.state.chairs),
            1 + (seat_view(history, 0).points is not None),
            box.h if self.shows_board else body,
            keeps_call=bool(listed or prompt.preview or (frame.is_question and needs_call(prompt)))
            and not self.shows_board,
            banks=history.state.mode == "bank",
            pays=bool(prompt.payment),
            has_coins=counts_coins(history.state.layout) and len(history.state.chairs) <= 4,
            is_paper=is_paper,
        )
        self.heading = parts.heading
        shown, is_covered = (frame.shown, self.shows_board, frame.marks), bool(prompt.preview or listed)
        if is_covered and parts.call.h:
            self._cover.show(shown, partial(self._draw_cover, parts.call, listed))
        else:
            self._cover.wipe()
        self._side.show(shown, partial(self._draw_panel, parts.heading, parts.body))
        foot = (history.revision, Pen.look(), box, frame.back, self.shows_board)
        self._foot.show(foot, partial(self._draw_foot, parts.foot))
        return parts.seats, parts.others, parts.call if parts.call.h and not is_covered else None

    def _draw_cover(self, box: Box, listed: Sequence[int], pen: Pen) -> None:
        panel = self._frame.panel
        if panel.prompt.preview:
            draw_changes(pen, box, panel, panel.prompt.preview)
        else:
            pen.scroll(box, panel.preview_scroll, partial(self.draw_spaces, spaces=listed))

    def _draw_panel(self, heading: Box, body: Box, pen: Pen) -> None:
        side.draw_heading(pen, heading, self._frame.panel, self._tools())
        if self.shows_board:
            pen.scroll(body, self._scroll, self.draw_spaces)
        else:
            self._frame.panel.draw(pen, body)

    def _draw_foot(self, box: Box, pen: Pen) -> None:
        flip = Button("show-board", _("Board"), self.flip_board, icon="squares-four", key="b")
        if self.shows_board:
            flip = flip._replace(label=_("Back"), icon="arrow-left", style="chosen")
        side.draw_foot(pen, box, self._page, self._frame.back, flip)

    def draw_to_point_at(self, pen: Pen, stack: Stack) -> None:
        """Only the spaces that the prompt has a use for, so that they need no scrolling."""
        on_space, count = self._frame.panel.prompt.on_space, len(self._page.view.state.deeds)
        self.draw_spaces(pen, stack, [index for index in range(count) if on_space and on_space(index)])

    def draw_spaces(self, pen: Pen, stack: Stack, spaces: Sequence[int] = ()) -> None:
        """These, or else all."""
        state, frame = self._page.view.state, self._frame
        spaces = spaces or range(len(state.deeds))
        draw_spaces(pen, stack, state, spaces, frame.marks, frame.panel.heat(), self._on_space)

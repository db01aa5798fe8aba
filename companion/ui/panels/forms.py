"""Small panels that ask for one thing and hand it to whoever opened them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from companion.text.language import _, number
from companion.ui import theme
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, buttons
from companion.ui.kit.keypad import Keypad
from companion.ui.kit.pen import Pen
from companion.ui.panel import Heading, Panel
from companion.ui.theme import colours

if TYPE_CHECKING:
    from companion.ui.table.page import TablePage


def draw_amount(pen: Pen, box: Box, keypad: Keypad, shown: str) -> None:
    """The amount so far, above its keypad."""
    display, keys = box.cut_top(max(36, min(72, box.h - 4 * 76)), 4)
    pen.text(
        shown,
        display.inset(12, 0),
        min(44, display.h * 0.85),
        colours.ink if keypad.typed else colours.muted,
        bold=True,
        align="right",
    )
    keypad.draw(pen, keys.cut_top(min(keys.h, 4 * 76))[0])


class Form(Panel):
    def __init__(self, page: "TablePage", heading: Heading) -> None:
        super().__init__(page)
        self._heading = heading
        self._revision = page.table.revision

    def heading(self) -> Heading:
        return self._heading

    def stands(self) -> bool:
        """It was filled in from a state, and goes with it."""
        return self._revision == self.page.table.revision

    def on_space(self, space: int) -> None:
        """A stray tap on the board does not throw the form away."""

    def on_player(self, seat: int) -> None:
        """Nor does one on a player."""

    def hand_over(self, take: Callable[[], object]) -> None:
        # A refusal leaves the form open, with what was typed.
        take()
        self.page.opened = [panel for panel in self.page.opened if panel is not self]
        self.refresh()


class NumberForm(Form):
    def __init__(
        self, page: "TablePage", heading: Heading, value: int | None, done: Callable[[int], object]
    ) -> None:
        super().__init__(page, heading)
        self._keypad, self._done = Keypad(self.refresh, value or 0), done

    def stands(self) -> bool:
        return self.state.pending is not None

    def draw(self, pen: Pen, box: Box) -> None:
        shown = number(self._keypad.value)
        enter = Button(
            "enter",
            _("Enter {amount}", amount=shown),
            partial(self.hand_over, partial(self._done, self._keypad.value)),
            "primary",
        )
        draw_amount(pen, self.answers(pen, box, enter), self._keypad, shown)


class ChoiceForm(Form):
    def __init__(self, page: "TablePage", heading: Heading, choices: Sequence[Button]) -> None:
        super().__init__(page, heading)
        self._choices = [choice._replace(on_tap=partial(self.hand_over, choice.on_tap)) for choice in choices]

    def draw(self, pen: Pen, box: Box) -> None:
        across = 3 if box.w > 700 else 2 if len(self._choices) > 5 or box.is_wide else 1
        pen.scroll(box, self.scroll, lambda pen, stack: buttons(pen, stack, self._choices, across))


class SpaceForm(Form):
    def __init__(
        self, page: "TablePage", heading: Heading, done: Callable[[int], object], marks: Sequence[int] = ()
    ) -> None:
        super().__init__(page, heading)
        self._done, self._marks = done, set(marks)

    def marks(self) -> set[int]:
        return self._marks

    def on_space(self, space: int) -> None:
        self.hand_over(partial(self._done, space))

    def draw(self, pen: Pen, box: Box) -> None:
        point_at_board(pen, box, _("Tap the space on the board."))


class ConfirmForm(Form):
    """Only what ends a player's game asks first."""

    def __init__(self, page: "TablePage", heading: Heading, lines: Sequence[str], go_ahead: Button) -> None:
        super().__init__(page, heading)
        self._lines, self._go_ahead = lines, go_ahead

    def draw(self, pen: Pen, box: Box) -> None:
        # The safe answer lies where the button that led here was.
        box = self.answers(pen, box, self._go_ahead, Button("cancel", _("Keep playing"), self.close))
        draw_sentences(pen, box, self, self._lines)


def point_at_board(pen: Pen, box: Box, text: str) -> None:
    pen.fill(box, colours.card)
    mark, words = box.middle(box.w - 48, min(box.h - 8, 150)).cut_top(min(56, box.h * 0.3))
    pen.icon("hand-tap", mark, mark.h * 0.9, colours.accent)
    pen.text(text, words, theme.HEADING, colours.muted, align="centre", lines=4)


def draw_sentences(pen: Pen, box: Box, panel: Panel, sentences: Sequence[str], lead: str = "") -> None:
    pen.scroll(box, panel.scroll, lambda pen, stack: sentence_card(pen, stack, sentences, lead))


def sentence_card(
    pen: Pen, stack: Stack, sentences: Sequence[str], lead: str = "", size: float = theme.BODY
) -> None:
    """A card of short paragraphs, under a bold one."""
    parts = [(lead, size + 3, True)] if lead else []
    parts += [(sentence, size, False) for sentence in sentences]
    height = sum(pen.height_of(text, stack.box.w - 32, size, bold=bold) + 8 for text, size, bold in parts)
    card = stack.take(height + 16)
    pen.fill(card, colours.card)
    lines = Stack(card.inset(16, 12))
    for text, size, bold in parts:
        pen.paragraph(text, lines, size, bold=bold)

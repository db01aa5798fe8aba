"""The panel that draws any prompt, and keeps what is typed into it."""

from typing import Any

from companion.errors import Refused
from companion.present.prompt import Amount, Ask, Basket, Choice, DicePad, Prompt, TextField, choices_in
from companion.text.language import _
from companion.ui import theme
from companion.ui.kit.box import Box
from companion.ui.kit.controls import Button, button
from companion.ui.kit.keypad import Keypad
from companion.ui.kit.pen import Pen
from companion.ui.kit.scroller import Scroll
from companion.ui.panel import Host, Panel
from companion.ui.panels.amount import draw_amount
from companion.ui.panels.basket import draw_basket
from companion.ui.panels.choices import as_button, draw_answers, draw_cells
from companion.ui.panels.dice_pad import draw_throw
from companion.ui.panels.parts import draw_parts
from companion.ui.panels.payment import draw_beside_board, draw_payment
from companion.ui.theme import TOUCH


class PromptPanel(Panel):
    def __init__(self, page: Host, ask: Ask, *, has_cart: bool = True) -> None:
        """Without `has_cart`, the page always draws any basket itself."""
        super().__init__(page)
        self.ask, self._has_cart = ask, has_cart
        # Not its own `refresh`: that circle would keep it, and a copy of the history, for a long time.
        self.keypad = Keypad(page.refresh)
        self._field: Any = None
        # It has done what it was filled in for.
        self.is_spent = False
        # A phone has room for only one of the cart and its receipt, and begins with the receipt.
        self._flipped, self._cart_scroll = False, Scroll()
        self._prompt, self._seen = Prompt("", lasts="game"), page.view
        self._made_from: object = None
        # At once, so that a refusal reaches the tap that opened it.
        self.stands()

    @property
    def prompt(self) -> Prompt:
        return self._prompt

    def stands(self) -> bool:
        view, seen, lasts = self.page.view, self._seen, self._prompt.lasts
        is_over = lasts == "step" or (lasts == "question" and view.state.pending != seen.state.pending)
        if self.is_spent or (is_over and view.history.revision != seen.history.revision):
            return False
        amount = self.keypad.value if self.keypad.typed else None
        text = self._field.value if self._field else ""
        has_failed = self.page.odds.failed is view.state.layout
        advice = view.advises, view.has_odds, has_failed
        made_from = (self.ask, view.history.revision, advice, amount, text, Pen.look())
        if made_from != self._made_from:
            prompt = self.ask(view._replace(amount=amount, text=text, odds_failed=has_failed))
            if prompt is None:
                return False
            self._prompt, self._seen, self._made_from = prompt, view, made_from
        return True

    def heat(self) -> dict[int, float]:
        return dict(self._prompt.heat)

    def clear(self) -> None:
        """Forget what was typed."""
        self.keypad.typed, self._field = False, None

    @property
    def basket(self) -> Basket | None:
        """What is drawn in the board's place."""
        form = self._prompt.form
        return form if isinstance(form, Basket) and self._flipped == Pen.compact else None

    def _flip(self) -> None:
        self._flipped = not self._flipped
        self.refresh()

    def draw_cover(self, pen: Pen, box: Box, basket: Basket) -> None:
        way_out = Button("board", _("Board"), self._flip, icon="squares-four")
        if pen.compact:
            way_out = Button("receipt", _("Done"), self._flip, icon="receipt")
        draw_basket(pen, box, self, basket, way_out, self._cart_scroll)

    def draw(self, pen: Pen, box: Box) -> None:
        prompt = self._prompt
        if isinstance(prompt.form, DicePad):
            self._draw_throw(pen, box, prompt.form)
            return
        if isinstance(prompt.form, Amount):
            self.keypad.value = prompt.form.value
            if prompt.payment:
                draw = draw_beside_board if self.state.deeds else draw_payment
                draw(pen, box, self, prompt.payment, self.keypad)
            else:
                self._draw_body(pen, draw_amount(pen, box, self, prompt.form, self.keypad))
            return
        if pen.compact and (basket := self.basket):
            first = prompt._replace(answers=prompt.answers[:1], note="")
            self.draw_cover(pen, draw_answers(pen, box, self, first, beside=False), basket)
            return
        box = draw_answers(pen, box, self, prompt, beside=box.is_wide and not pen.compact)
        if isinstance(prompt.form, Basket) and not self.basket and self._has_cart:
            row, box = box.cut_bottom(TOUCH)
            button(pen, row, Button("cart", _("Cart"), self._flip, icon="shopping-cart"))
        self._draw_body(pen, box)

    def _draw_body(self, pen: Pen, box: Box) -> None:
        if self._prompt.field:
            box = self._draw_field(pen, box, self._prompt.field)
        draw_parts(pen, box, self, self._prompt.parts)

    def _enter(self) -> None:
        """Enter in a field that is all there is to fill in does what the main button would."""
        if self.page.panel is self and self.stands():
            for main in [c for row in self._prompt.answers for c in row if c.weight == "primary"][:1]:
                self.page.choose(main)

    def _draw_throw(self, pen: Pen, box: Box, throw: DicePad) -> None:
        count = len(throw.before)
        # Beside the pad where the panel is too low for another row.
        if count and box.h < 7 * TOUCH + 12:
            column, box = box.cut_right(96 if pen.compact else 110)
            draw_cells(pen, column.cut_top(76 * count)[0].rows(count), self, throw.before)
        elif count:
            row, box = box.cut_top(TOUCH, 6)
            draw_cells(pen, row.columns(count), self, throw.before)
        draw_throw(pen, box, throw, self.page)

    def _draw_field(self, pen: Pen, box: Box, field: TextField) -> Box:
        # Most games type no text, and need not wait for Kivy's text input.
        from companion.ui.kit.field import TypingBox

        if not self._field:
            self._field = TypingBox(
                field.name, on_enter=self._enter if field.focused else None, on_change=self.page.refresh
            )
            self._field.focus = field.focused
        self._field.hint_text = field.hint
        if field.before or field.after:
            top, box = box.cut_top(theme.ROW if box.h > 500 else TOUCH, 6)
        else:
            top, box = box.cut_top(theme.ROW)
        if field.after:
            corner, top = top.cut_right(top.h, 6)
            button(pen, corner, as_button(self.page, field.after._replace(label="")))
        if field.before:
            corner, top = top.cut_left(96, 6)
            button(pen, corner, as_button(self.page, field.before), 15)
        pen.field(top, self._field)
        return box


def follow(page: Host, choice: Choice) -> None:
    """What a tap does to the open panels. A refusal leaves everything open, with what was typed."""
    if choice.refusal:
        raise Refused(choice.refusal)
    opened, top = PromptPanel(page, choice.opens) if choice.opens else None, page.panel
    if choice.action:
        page.act(choice.action)
        # An action from beside the form, such as a claim of rent, is a detour and leaves it as it is.
        is_own = not choice.is_detour and any(own is choice for own in choices_in(top.prompt))
        if isinstance(top, PromptPanel) and is_own:
            top.keypad.typed = False
            top.is_spent = choice.after != "stay" and not choice.becomes
    if choice.after != "stay":
        del page.opened[-1 if choice.after == "back" else 0 :]
    if isinstance(top := page.panel, PromptPanel):
        top.ask = choice.becomes or top.ask
        if choice.clears:
            top.clear()
    page.opened += [opened] if opened else []
    page.refresh()

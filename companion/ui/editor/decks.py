"""The two decks, and one card of them."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.editions.editing.changes import set_edition
from companion.editions.editing.decks import sample_cards, set_card
from companion.editions.sheets.amounts import read_amount
from companion.engine.card_kinds import CardValue, card_kind, card_text
from companion.engine.checks import card_fault
from companion.model.kinds import kind_named
from companion.model.layout import Card, Layout
from companion.model.limits import MOST_CARDS
from companion.text.language import _
from companion.text.names import space_name
from companion.ui import theme
from companion.ui.editor.form import say
from companion.ui.editor.section import Blank, Editor, Pickable, Section
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, button, buttons, buttons_in, one_of, row
from companion.ui.kit.pen import Pen

DECKS = ("chance", "chest")


def _deck_name(layout: Layout, deck: str) -> str:
    name = next((space_name(layout, n) for n in layout.find(deck)), "")
    return name or kind_named(layout, deck).title(layout)


def _does(layout: Layout, card: Card) -> str:
    return card_fault(layout, card) or card_text(layout, card)


class DeckSection(Section):
    tab = "decks"

    def __init__(self, editor: Editor, deck: str) -> None:
        super().__init__(editor)
        self._deck = deck

    def title(self) -> tuple[str, str]:
        known, size = len(self.layout.deck(self._deck)), self.layout.deck_size
        return _("Decks"), _("Cards known: {known} of {size}", known=known, size=max(known, size))

    def _show_deck(self, deck: str) -> None:
        self.editor.show_section(DeckSection(self.editor, deck))

    def _open(self, place: int, focus: str = "label") -> None:
        self.editor.show_section(CardSection(self.editor, self._deck, place, focus))

    def _add(self) -> None:
        place = len(self.layout.deck(self._deck))
        self.editor.change(set_card(self.layout, self._deck, place, Card("none")))
        self._open(place, "effect")

    def _resize(self, by: int) -> None:
        size = min(max(self.layout.deck_size + by, 1), MOST_CARDS)
        self.editor.change(set_edition(self.layout, deck_size=size))

    def draw_fixed(self, pen: Pen, box: Box) -> Box:
        top, box = box.cut_top(theme.TOUCH)
        names = {deck: _deck_name(self.layout, deck) for deck in DECKS}
        buttons_in(pen, top.columns(2), one_of("deck", names, self._deck, self._show_deck, "quiet"))
        foot, box = box.cut_bottom(theme.TOUCH)
        add, size = foot.cut_left(foot.w * 0.42)
        button(pen, add, Button("add-card", _("Add a card"), self._add, "quiet", "plus"), 15)
        less, size = size.cut_left(theme.TOUCH, 4)
        more, size = size.cut_right(theme.TOUCH, 4)
        button(pen, less, Button("deck-less", "", partial(self._resize, -1), "quiet", "minus", repeats=True))
        button(pen, more, Button("deck-more", "", partial(self._resize, 1), "quiet", "plus", repeats=True))
        pen.text(_("Deck of {size}", size=self.layout.deck_size), size, 15, align="centre", lines=2)
        return box

    def draw_more(self, pen: Pen, stack: Stack) -> None:
        layout, cards = self.layout, self.layout.deck(self._deck)
        if not cards:
            say(pen, stack, _("No cards yet. The app remembers each one that you enter in a game."))
        cells = stack.cells(len(cards), 1 + (stack.box.w > 600), 52, 4)
        for place, (box, card) in enumerate(zip(cells, cards, strict=True)):
            does, show = _does(layout, card), partial(self._open, place)
            row(pen, box, Button(f"card-{place}", card.label or does, show, note=card.label and does))


class CardSection(Section):
    tab = "decks"

    def __init__(self, editor: Editor, deck: str, place: int, focus: str) -> None:
        super().__init__(editor, focus)
        self._deck, self._place = deck, place

    @property
    def _card(self) -> Card:
        return self.layout.deck(self._deck)[self._place]

    def title(self) -> tuple[str, str]:
        return self._card.label or _does(self.layout, self._card), _deck_name(self.layout, self._deck)

    def _with(self, **values: Any) -> Layout:
        return set_card(self.layout, self._deck, self._place, replace(self._card, **values))

    def _with_effect(self, effect: str) -> Layout:
        if effect == self._card.effect:
            return self.layout
        sample = next(card for card in sample_cards(self.layout) if card.effect == effect)
        return set_card(self.layout, self._deck, self._place, replace(sample, label=self._card.label))

    def _with_space(self, space: str) -> Layout:
        return self.layout if int(space) == self._card.amount else self._with(amount=int(space), colours=())

    def _value(self, value: CardValue) -> Blank:
        layout, field = self.layout, value.field
        label, text = value.label(layout), str(getattr(self._card, field))
        if value.unit != "space":
            return Blank(field, label, text, lambda typed: self._with(**{field: read_amount(typed)}))
        places = value.choices(layout) if value.choices else range(len(layout.spaces))
        spaces = tuple(Pickable(str(n), space_name(layout, n)) for n in places)
        return Blank(field, label, text, self._with_space, _does(layout, self._card), False, spaces, False)

    def entries(self) -> list[Blank]:
        layout, card = self.layout, self._card
        effects = tuple(Pickable(c.effect, card_text(layout, c)) for c in sample_cards(layout))
        does = _does(layout, card)
        return [
            Blank("effect", _("What it does"), card.effect, self._with_effect, does, False, effects, False),
            *(self._value(value) for value in card_kind(layout, card).values if value.unit != "player"),
            Blank("label", _("Name this card, if you like"), card.label, lambda text: self._with(label=text)),
        ]

    def finished(self) -> None:
        self.editor.show_section(DeckSection(self.editor, self._deck))

    def _forget(self) -> None:
        self.editor.keep_typing()
        self.editor.change(set_card(self.layout, self._deck, self._place, None))
        self.finished()

    def draw_more(self, pen: Pen, stack: Stack) -> None:
        buttons(pen, stack, [Button("forget-card", _("Remove this card"), self._forget, "danger", "trash")])

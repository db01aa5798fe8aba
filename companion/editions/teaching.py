"""What a game learns of its box, kept for the next game, whichever screen it was entered on."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from companion.editions import boxes
from companion.engine.card_kinds import card_kind
from companion.engine.cards import remembered
from companion.engine.checks import card_fault, space_fault
from companion.errors import BankerError
from companion.model.actions import Draw, parts
from companion.model.history import History, Step
from companion.model.layout import Card, Layout, Space
from companion.model.limits import MOST_CARDS
from companion.model.tasks import AskCard


class BoxMemory:
    """`box` learns at once. The file follows on another thread, so that no tap waits for the disk."""

    def __init__(self, history: History, on_fault: Callable[[BankerError], None]) -> None:
        self._history, self._on_fault = history, on_fault
        self._layout = history.state.layout
        self.box = boxes.box(self._layout.id)
        # The cards that were new, each with the place of its step.
        self._new_cards: list[tuple[int, str, Card]] = []
        self._unstored: list[boxes.Change] = []

    def follow(self) -> None:
        """To be called after every commit. What is undone or amended away is forgotten again.

        A failed write is retried.
        """
        steps, layout = self._history.steps, self._history.state.layout
        kept = self._history.last.kept if self._history.last else len(steps)
        if layout is not self._layout:
            self._learn(partial(with_spaces, self._layout, layout))
            self._layout = layout
        while self._new_cards and self._new_cards[-1][0] >= kept:
            _place, deck, card = self._new_cards.pop()
            self._learn(partial(_without_card, deck, card))
        for place in range(kept, len(steps)):
            self._remember_card(place, steps[place])
        if self._unstored:
            boxes.change_later(layout.id, self._unstored, self._on_fault)

    def _learn(self, change: boxes.Change) -> None:
        if self.box:
            self.box = change(self.box)
            self._unstored.append(change)

    def _remember_card(self, place: int, step: Step) -> None:
        question, action = step.before.pending, parts(step.action)[0]
        if self.box is None or not (isinstance(question, AskCard) and isinstance(action, Draw)):
            return
        card, known = replace(action.card, parts=remembered(action.card.parts)), self.box.deck(question.deck)
        if card not in known and card_kind(self.box, card).is_remembered:
            self._learn(partial(with_card, question.deck, card))
            if all(replace(other, label=card.label) != card for other in known):
                self._new_cards.append((place, question.deck, card))


def with_spaces(before: Layout, after: Layout, known: Layout) -> Layout:
    """Carry what a game has learned, or unlearned by undo, over to its box."""
    if len(known.spaces) != len(after.spaces) or known.rules != after.rules:
        return known
    taught = known
    for index, (kept, old, new) in enumerate(zip(known.spaces, before.spaces, after.spaces, strict=True)):
        if old != new:
            merged = taught.with_space(index, _merged(kept, old, new))
            taught = taught.with_space(index, new) if space_fault(merged, index) else merged
    return taught


def _merged(kept: Space, old: Space, new: Space) -> Space:
    """Only what the game has changed: the box may have been edited since the game began."""
    if kept == old or not kept.kind == old.kind == new.kind:
        return new
    changed = {
        field: getattr(new, field)
        for field in Space.__struct_fields__
        if field != "presumed"
        if (getattr(old, field), field in old.presumed) != (getattr(new, field), field in new.presumed)
    }
    marks = [field for field in kept.presumed if field not in changed]
    return replace(kept, **changed, presumed=(*marks, *(field for field in new.presumed if field in changed)))


def with_card(deck: str, card: Card, known: Layout) -> Layout:
    """Offer a card's effect next time, under its newest label. A deck that is known whole stays as it is.

    "Something else" is always kept: no list of cards has it, and it is slow to put together again.
    """
    cards = known.deck(deck)
    others = tuple(other for other in cards if replace(other, label=card.label) != card)
    is_full = len(cards) >= (MOST_CARDS if card.parts else known.deck_size)
    if card_fault(known, card) or is_full or (others != cards and not card.label):
        return known
    return replace(known, **{deck: (*others, card)})


def _without_card(deck: str, card: Card, known: Layout) -> Layout:
    return replace(known, **{deck: tuple(other for other in known.deck(deck) if other != card)})

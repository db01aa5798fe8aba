"""Drawing a card, and its line in a record. What it does is declared with its kind."""

from collections.abc import Iterable

from msgspec.structs import replace

from companion.engine.card_kinds import (
    ALL_CARDS,
    CardKind,
    Cards,
    CardValue,
    card_kind,
    card_text,
    cards_of,
    done_text,
    is_move,
)
from companion.engine.checks import card_fault, part_fault, parts_fault
from companion.engine.declarations import About, Declarations, asked_player
from companion.engine.draft import Draft, refuse_if
from companion.engine.payments import check_amount
from companion.model.actions import Draw
from companion.model.history import Step
from companion.model.layout import Card, CardPart, Layout, Parts
from companion.model.state import Reason, State
from companion.model.tasks import AskCard
from companion.text.events import Event
from companion.text.language import _
from companion.text.lines import Line
from companion.text.words import LineReader, party_word

declare = Declarations()

declare.question(AskCard, lambda it: _("First say what {name}'s card does.", name=it.name))
declare.reason("card", lambda layout, space: _("A card from {space}", space=space))


def _read_value(words: LineReader, state: State, value: CardValue) -> int:
    if value.unit == "space":
        return words.space(state)
    if value.unit == "player":
        return words.player(state)
    return (words.token() if value.marks else 0) or words.number()


def _by_line(games: Iterable[Cards]) -> dict[str, dict[str, CardKind]]:
    """By their first word, and then by their second, which most lack."""
    lines: dict[str, dict[str, CardKind]] = {}
    for kind in (kind for cards in games for kind in cards.drawn):
        first, _space, second = (kind.line or kind.name).partition(" ")
        lines.setdefault(first, {})[second] = kind
    return lines


def _read_card(words: LineReader, state: State) -> Draw:
    if words.skip("other"):
        return Draw(Card("other", parts=read_parts(words, state)))
    lines = _by_line([cards_of(state.layout)])
    if words.peek() not in lines:
        # Another game's card can be read too: it is for the rules to refuse it.
        lines = _by_line(ALL_CARDS.of_all().values())
    kinds = lines[words.choice([*lines, "other"])]
    kind = kinds.get(next((second for second in kinds if second and words.skip(second)), ""))
    if kind is None:
        raise words.expected(" | ".join(kinds))
    values = {value.field: _read_value(words, state, value) for value in kind.values}
    return Draw(replace(Card(kind.name), **values))


def _write_card(action: Draw, state: State) -> list[object]:
    card = action.card
    if card.effect == "other":
        return [card.effect, write_parts(state.layout, card.parts)]
    kind = card_kind(state.layout, card)
    values = [party_word(state, card.amount)] if kind.unit == "player" else card.numbers[: len(kind.values)]
    return [kind.line or kind.name, *values]


def read_parts(words: LineReader, state: State) -> Parts:
    return words.several(lambda: _read_part(words, state), "and")


def _read_part(words: LineReader, state: State) -> CardPart:
    kinds = {kind.name: kind for kind in cards_of(state.layout).parts}
    kind = kinds[words.choice(list(kinds))]
    chosen = kind.open_text is not None and words.skip("chosen")
    return CardPart(kind.name, _read_value(words, state, kind.values[0]) if kind.values else 0, chosen)


def write_parts(layout: Layout, parts: Parts) -> str:
    def write(part: CardPart) -> str:
        values = (f"{value.marks[:1]}{part.amount}" for value in card_kind(layout, part).values)
        return " ".join([part.effect, *["chosen"] * part.chosen, *values])

    return " and ".join(map(write, parts))


def remembered(parts: Parts) -> Parts:
    """Without the choices that were made this time."""
    return tuple(replace(part, amount=0) if part.chosen else part for part in parts)


def with_choices_made(parts: Parts, chosen: tuple[int, ...]) -> Parts:
    values = iter(chosen)
    return tuple(replace(part, amount=next(values, 0)) if part.chosen else part for part in parts)


def _drew(it: About[Draw], step: Step) -> Event:
    card = it.subject.card
    does = card.label or card_text(step.after.layout, card)
    if card.parts:
        does = ": ".join(filter(None, (card.label, done_text(step.after.layout, card.parts))))
    elif drawn_text := card_kind(it.layout, card).drawn_text:
        does = drawn_text(it.state, card)
    return Event(it.seat, _("{name} drew a card", name=it.name), does)


@declare.action(
    Draw,
    Line("card", _read_card, _write_card),
    title=lambda it: _("{name}'s card", name=it.name),
    event=_drew,
    by=asked_player,
)
def draw(draft: Draft, action: Draw) -> None:
    seat = draft.answer(AskCard).player
    card, state = action.card, draft.state
    for number in card.numbers:
        check_amount(number)
    refuse_if(card_fault(state.layout, card))
    reason = Reason("card", state.players[seat].position)
    if card.parts:
        do_parts(draft, seat, card.parts, reason)
    else:
        card_kind(state.layout, card).do(draft, seat, card, reason)


def do_parts(draft: Draft, seat: int, parts: Parts, reason: Reason) -> None:
    """The move comes last, since the space that it leads to may ask something."""
    refuse_if(parts_fault(draft.state.layout, parts))
    for part in parts:
        check_amount(part.amount)
        refuse_if(part_fault(draft.state.layout, part))
        if part.chosen and part.effect == "lose":
            draft.must_hold(seat, part.amount)
    for part in sorted(parts, key=lambda part: is_move(draft.state.layout, part)):
        if not draft.state.winners:
            card_kind(draft.state.layout, part).do(draft, seat, part.card, reason)

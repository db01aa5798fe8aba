"""“Something else”: put together what a card or a space does from simple parts, and do it again later."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from companion.engine.box import box_of
from companion.engine.card_kinds import (
    CardKind,
    CardValue,
    card_kind,
    cards_of,
    done_text,
    is_move,
    part_text,
    parts_text,
)
from companion.engine.cards import with_choices_made
from companion.engine.checks import part_fault
from companion.model.actions import AsPrinted, Draw, Play, Printed, Skip
from companion.model.effects import Moved
from companion.model.layout import MOST_PARTS, Card, CardPart, Layout, Parts
from companion.model.state import State
from companion.model.tasks import AskPrinted
from companion.present.forms import closing, decline, number_form, offer, pick, space_form
from companion.present.prompt import (
    Ask,
    Choice,
    Grid,
    Item,
    Part,
    Players,
    Prompt,
    TextField,
    Tone,
    View,
    Weight,
    Words,
    caption,
)
from companion.present.questions import heading
from companion.present.screens import Question, Wording
from companion.text import refusals
from companion.text.language import _
from companion.text.names import money, space_name


def amount_labels(layout: Layout, value: CardValue) -> dict[int, str]:
    """The amounts that a card most likely has."""
    if value.unit == "money":
        # Round amounts, on the scale of this box's salary.
        box = box_of(layout)
        scaled = {amount * layout.amounts.salary // box.amounts.salary for amount in box.card_amounts}
        return {n: money(layout, n) for n in sorted(scaled - {0})}
    return {n: f"{value.marks[-1:]}{n}" for n in (value.choices(layout) if value.choices else range(1, 12))}


def _value_form(layout: Layout, seat: int, kind: CardKind, done: Callable[[View, int], Choice]) -> Ask:
    """Asks for the amount, the space or the token of a part."""
    top = Prompt(kind.button().rstrip("…") if kind.button else "", seat=seat)

    def checked(view: View, value: int) -> Choice:
        choice = done(view, value)
        return choice._replace(refusal=part_fault(layout, CardPart(kind.name, value)) or choice.refusal)

    def chips(view: View) -> Prompt:
        choices = [
            closing(checked(view, n))._replace(name=f"amount-{n}", label=label)
            for n, label in amount_labels(layout, kind.values[0]).items()
        ]
        if not kind.values[0].choices:
            choices.append(
                Choice("amount-other", _("Other"), becomes=number_form(top, checked), weight="quiet")
            )
        return top._replace(parts=[Grid(choices, size="large")], modal=True, lasts="step")

    return space_form(top, checked) if kind.unit == "space" else chips


class _Making(NamedTuple):
    seat: int
    # The space that says it; none for a card.
    space: int | None = None
    parts: Parts = ()


def for_card(seat: int) -> Choice:
    return Choice("something-else", _("Something else…"), opens=partial(_making, making=_Making(seat)))


def for_space(view: View, space: int) -> Choice:
    making = _Making(_visitor(view, space), space, view.state.layout.spaces[space].parts)
    # A choice is made anew, so its part is added anew.
    making = making._replace(parts=tuple(part for part in making.parts if not part.chosen))
    return Choice("something-else", _("Something else…"), opens=partial(_making, making=making))


def _visitor(view: View, space: int) -> int:
    """Whoever came to the space last, among those who are on it."""
    state = view.state
    there = [seat for seat in state.seats if state.players[seat].position == space]
    moves = (e for step in reversed(view.history.steps[-16:]) for e in step.effects if isinstance(e, Moved))
    came = (move.player for move in moves if move.to == space and move.player in there)
    return next(came, (there or state.seats)[0])


def _making(view: View, making: _Making) -> Prompt:
    state, layout, (seat, space, parts) = view.state, view.state.layout, making

    def having(*changed: CardPart) -> Ask:
        return partial(_making, making=making._replace(parts=changed))

    shown: list[Part] = []
    if space is not None and getattr(state.pending, "space", None) != space:
        chips = {
            s: pick(state, s, partial(_making, making=making._replace(seat=s)), s == seat)
            for s in state.seats
        }
        shown.append(Players(chips))
    for place, part in enumerate(parts):
        before, after = parts[:place], parts[place + 1 :]
        tools = [Choice(f"remove-{place}", _("Remove"), becomes=having(*before, *after), weight="quiet")]
        if card_kind(layout, part).open_text:
            flipped = having(*before, replace(part, chosen=not part.chosen), *after)
            weight: Weight = "chosen" if part.chosen else "quiet"
            tools.insert(0, Choice(f"anew-{place}", _("Ask each time"), becomes=flipped, weight=weight))
        shown.append(Item(done_text(layout, (part,)), choices=tools))
    shown += [
        caption(_("And then?") if parts else _("What happens?")),
        Grid(_additions(layout, making, having), 3, "small"),
    ]
    action: Play = (
        Draw(Card("other", label=view.text, parts=parts)) if space is None else Printed(seat, space, parts)
    )
    done = offer(view, "do-it", _("Do it, and remember"), action, "primary")
    answers = [done if parts else done._replace(refusal=_("First tap what happens."))]
    if space is not None and layout.spaces[space].parts:
        answers.insert(0, offer(view, "forget", _("Remove this"), Printed(seat, space, ()), "danger"))
    return Prompt(
        _("Something else"),
        state.players[seat].name if space is None else space_name(layout, space),
        seat,
        field=TextField("card-label", _("Name this card, if you like")) if space is None else None,
        parts=shown,
        answers=[answers],
        marks=frozenset(() if space is None else (space,)),
        modal=True,
        lasts="step",
    )


def _additions(layout: Layout, making: _Making, having: Callable[..., Ask]) -> list[Choice]:
    def add(effect: str, view: View | None = None, amount: int = 0) -> Choice:
        # The move comes last, as it does in play.
        parts = sorted((*making.parts, CardPart(effect, amount)), key=lambda part: is_move(layout, part))
        return Choice("", "", becomes=having(*parts))

    choices = []
    has_move = any(is_move(layout, part) for part in making.parts)
    for kind in cards_of(layout).parts:
        effect = kind.name
        if kind.button:
            form = _value_form(layout, making.seat, kind, partial(add, effect))
            choice = Choice("", kind.button(), opens=form)
        else:
            choice = add(effect)._replace(label=part_text(layout, CardPart(effect)))
            choice = choice._replace(refusal=part_fault(layout, CardPart(effect)))
        if len(making.parts) == MOST_PARTS:
            choice = choice._replace(refusal=refusals.too_many_parts())
        elif has_move and kind.leads_to:
            choice = choice._replace(refusal=refusals.second_move())
        choices.append(choice._replace(name=f"add-{effect}", weight="quiet"))
    return choices


def doing(
    view: View, seat: int, parts: Parts, action: Callable[[tuple[int, ...]], Play], made: tuple[int, ...] = ()
) -> Choice:
    """One tap, after one more for each part that is chosen anew. `action` is given those choices."""
    left = [part for part in parts if part.chosen][len(made) :]
    if not left:
        return offer(view, "", "", action(made))

    def chosen(view: View, value: int) -> Choice:
        return doing(view, seat, parts, action, (*made, value))

    layout = view.state.layout
    return Choice("", "", opens=_value_form(layout, seat, card_kind(layout, left[0]), chosen))


def drawing(view: View, seat: int, card: Card) -> Choice:
    return doing(
        view, seat, card.parts, lambda made: Draw(replace(card, parts=with_choices_made(card.parts, made)))
    )


def _wording(state: State, question: AskPrinted) -> Wording:
    title = _(
        "{name}, do what {space} says",
        name=state.players[question.player].name,
        space=space_name(state.layout, question.space),
    )
    rule = [_("You entered this earlier. It comes up whenever someone lands here.")]
    return Wording(title, parts_text(state.layout, state.layout.spaces[question.space].parts), rule)


def _prompt(view: View, question: AskPrinted) -> Prompt:
    state, parts = view.state, view.state.layout.spaces[question.space].parts
    label = _("Do it") if parts[1:] else part_text(state.layout, parts[0])
    do_it = doing(view, question.player, parts, AsPrinted)._replace(
        name="as-printed", label=label, weight="primary"
    )
    others = [decline(view, "skip", _("Not this time"), Skip())]
    if view.seat is None:
        others.append(for_space(view, question.space))
    return heading(state)._replace(
        detail="",
        parts=[Words([part_text(state.layout, part) for part in parts])],
        answers=[others, [do_it]],
        marks=frozenset({question.space}),
    )


def _lead(state: State, question: AskPrinted) -> tuple[str, Tone]:
    return parts_text(state.layout, state.layout.spaces[question.space].parts), "plain"


QUESTIONS: Mapping[type, Question] = {AskPrinted: Question(_wording, _prompt, _lead)}

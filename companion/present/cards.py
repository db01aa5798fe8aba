"""What a card does: one tap for a known card, two for any other that collects or pays."""

from collections.abc import Mapping
from functools import partial

from companion.engine.card_kinds import CardKind, card_text, cards_of
from companion.engine.cards import write_parts
from companion.engine.checks import card_fault
from companion.model.actions import Draw
from companion.model.layout import Card, Layout
from companion.model.state import State
from companion.model.tasks import AskCard
from companion.present.forms import number_form, space_form
from companion.present.prompt import Ask, Choice, Grid, Part, Prompt, TextField, View, caption
from companion.present.questions import heading
from companion.present.screens import Question, Wording
from companion.present.something_else import amount_labels, drawing, for_card
from companion.text.language import _
from companion.text.names import space_name


def known_cards(layout: Layout, box: Layout | None, deck: str) -> list[Card]:
    """Each different card of a deck: the game's own, and those entered since with this box."""
    every = layout.deck(deck) + (box.deck(deck) if box else ())
    cards = {(card.effect, card.numbers, card.parts): card for card in every}
    playable = (card for card in cards.values() if not card_fault(layout, card))
    order = [*(kind.name for kind in cards_of(layout).drawn), "other"]
    return sorted(playable, key=lambda card: (order.index(card.effect), card.amount))


def _play(card: Card, name: str = "", label: str = "") -> Choice:
    return Choice(name, label, Draw(card), "question")


def _wording(state: State, question: AskCard) -> Wording:
    player = state.players[question.player]
    rule = [
        _("Draw from the real cards on the table. Then tell the app what the card does."),
        _(
            "Collect your salary if you move forward past GO, but not if you move back. Then "
            "play the space you land on."
        ),
    ]
    hints = {"card": _("Draw the real card, and tap what it does.")}
    title = _("{name}, which card?", name=player.name)
    return Wording(title, space_name(state.layout, player.position), rule, hints)


def known_choice(view: View, seat: int, card: Card) -> Choice:
    does = card_text(view.state.layout, card)
    choice = drawing(view, seat, card) if card.parts else _play(card)
    detail = write_parts(view.state.layout, card.parts).replace(" ", "-") or card.amount
    return choice._replace(
        name=f"card-{card.effect}-{detail}", label=card.label or does, note=does if card.label else ""
    )


def _others(view: View, question: AskCard) -> list[Choice]:
    layout = view.state.layout
    cards = known_cards(layout, view.box, question.deck)
    kinds = cards_of(layout).drawn
    others = [
        Choice(
            f"effect-{kind.name}", kind.button(), opens=_form(layout, kind, kind.button(), question.player)
        )
        for kind in kinds
        if kind.button and not card_fault(layout, Card(kind.name, 1))
    ]
    others += [
        _play(card, f"effect-{card.effect}", card_text(layout, card))
        for card in (Card(kind.name) for kind in kinds if not kind.values)
        if not card_fault(layout, card) and card not in cards
    ]
    return [*others, for_card(question.player)]


def another_card(view: View, question: AskCard) -> Prompt:
    parts = [Grid(_others(view, question))]
    return Prompt(_("A different card"), seat=question.player, parts=parts, modal=True, lasts="step")


def _prompt(view: View, question: AskCard) -> Prompt:
    state, seat = view.state, question.player
    known = [known_choice(view, seat, card) for card in known_cards(state.layout, view.box, question.deck)]
    parts: list[Part] = [
        Grid(known, size="fitted"),
        caption(_("A different card") if known else _("What does the card say?")),
        Grid([choice._replace(weight="quiet") for choice in _others(view, question)], size="fitted"),
    ]
    return heading(state)._replace(parts=parts, marks=frozenset({state.players[seat].position}))


def _form(layout: Layout, kind: CardKind, label: str, seat: int) -> Ask:
    title = Prompt(label.rstrip("…"), seat=seat)
    if kind.unit == "space":
        return space_form(title, lambda view, space: _play(Card(kind.name, space)))
    if len(kind.values) == 1:
        return partial(_amounts, title=title, kind=kind)
    first, second = (title._replace(detail=value.label(layout)) for value in kind.values)

    def then(view: View, amount: int) -> Choice:
        return Choice("", "", opens=number_form(second, lambda view, n: _play(Card(kind.name, amount, n))))

    return number_form(first, then)


def _amounts(view: View, title: Prompt, kind: CardKind) -> Prompt:
    effect, label, amounts = kind.name, view.text, amount_labels(view.state.layout, kind.values[0])
    chips = [_play(Card(effect, n, label=label), f"amount-{n}", shown) for n, shown in amounts.items()]
    typing = number_form(title, lambda view, amount: _play(Card(effect, amount, label=label)))
    chips.append(Choice("amount-other", _("Other"), opens=typing, weight="quiet"))
    field = TextField("card-label", _("Name this card, if you like"))
    return title._replace(field=field, parts=[Grid(chips, size="large")], modal=True, lasts="step")


QUESTIONS: Mapping[type, Question] = {
    AskCard: Question(_wording, _prompt, lambda state, question: (_("Draw a card"), "plain"))
}

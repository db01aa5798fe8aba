"""What the cards do that all games have."""

from msgspec.structs import replace

from companion.engine.box import box_of
from companion.engine.checks import card_fault, part_fault, parts_fault
from companion.engine.declarations import About, Declarations, asked_player
from companion.engine.draft import Draft, refuse_if
from companion.engine.moving import advance, forward
from companion.engine.payments import check_amount
from companion.engine.pot import collector
from companion.engine.turns import go_to_jail
from companion.errors import Refused
from companion.model.actions import Draw
from companion.model.effects import JailCards, Jailed, Moved
from companion.model.history import Step
from companion.model.layout import CHOOSABLE, MOVES, Card, CardPart, Parts
from companion.model.state import BANK, Reason, State
from companion.model.tasks import AskCard
from companion.text import refusals
from companion.text.events import Event
from companion.text.language import _
from companion.text.lines import Line
from companion.text.reasons import card_text, done_text
from companion.text.words import Words, party_word

declare = Declarations()

declare.question(AskCard, lambda it: _("First say what {name}'s card does.", name=it.name))
declare.reason("card", lambda layout, space: _("A card from {space}", space=space))

# The parts of "Something else" that have no value.
_BARE = ("jail", "jail-free", "red-card")


def _read_card(words: Words, state: State) -> Draw:
    effect = words.choice(
        (
            "collect", "pay", "collect-each", "pay-each", "advance", "back", "jail", "jail-free", "none",
            "repairs", "nearest", "savings", "forward", "free", "pass", "other",
        )
    )  # fmt: skip
    match effect:
        case "jail" | "jail-free" | "none":
            return Draw(Card(effect))
        case "advance" | "free":
            return Draw(Card(effect, words.space(state)))
        case "back" if words.skip("to"):
            return Draw(Card("back-to", words.space(state)))
        case "other":
            return Draw(Card(effect, parts=read_parts(words, state)))
        case "pass":
            return Draw(Card(effect, words.player(state)))
        case "repairs":
            return Draw(Card("repairs", words.number(), words.number()))
        case "nearest":
            station = words.choice(("station", "utility")) == "station"
            return Draw(Card("nearest-station" if station else "nearest-utility"))
        case "collect" | "pay" | "collect-each" | "pay-each" | "back" | "forward" | "savings":
            return Draw(Card(effect, words.number()))
    raise AssertionError(effect)


def _write_card(action: Draw, state: State) -> list[object]:
    card = action.card
    if card.effect in ("jail", "jail-free", "none"):
        return [card.effect]
    if card.effect == "other":
        return [card.effect, write_parts(card.parts)]
    if card.effect == "pass":
        return [card.effect, party_word(state, card.amount)]
    if card.effect == "back-to":
        return ["back to", card.amount]
    if card.effect.startswith("nearest-"):
        return [card.effect.replace("-", " ")]
    return [card.effect, card.amount, *([card.per_hotel] if card.effect == "repairs" else [])]


def read_parts(words: Words, state: State) -> Parts:
    parts = [_read_part(words, state)]
    while words.skip("and"):
        parts.append(_read_part(words, state))
    return tuple(parts)


def _read_part(words: Words, state: State) -> CardPart:
    effect = words.choice(box_of(state.layout).parts)
    if effect in _BARE:
        return CardPart(effect)
    if effect not in CHOOSABLE:
        return CardPart(effect, words.number())
    chosen = words.skip("chosen")
    value = (words.token() or words.number()) if effect == "token" else words.space(state)
    return CardPart(effect, value, chosen)


def write_parts(parts: Parts) -> str:
    def write(part: CardPart) -> str:
        value = f"x{part.amount}" if part.effect == "token" else str(part.amount)
        return " ".join([part.effect, *["chosen"] * part.chosen, *[value] * (part.effect not in _BARE)])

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
    elif card.effect == "pass":
        does = _("A token card for {name}", name=it.state.players[card.amount].name)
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
    check_amount(card.amount)
    check_amount(card.per_hotel)
    refuse_if(card_fault(state.layout, card))
    reason = Reason("card", state.players[seat].position)
    if card.parts:
        do_parts(draft, seat, card.parts, reason)
    else:
        _do(draft, seat, card, reason)


def do_parts(draft: Draft, seat: int, parts: Parts, reason: Reason) -> None:
    """The move comes last, since the space that it leads to may ask something."""
    refuse_if(parts_fault(draft.state.layout, parts))
    for part in parts:
        check_amount(part.amount)
        refuse_if(part_fault(draft.state.layout, part))
        if part.chosen and part.effect == "lose" and draft.state.owner(part.amount) != seat:
            raise Refused(refusals.not_held(draft.state, seat, part.amount))
    for part in sorted(parts, key=lambda part: part.effect in MOVES):
        if not draft.state.winners:
            _do(draft, seat, Card(part.effect, part.amount), reason)


def _do(draft: Draft, seat: int, card: Card, reason: Reason) -> None:
    state, game = draft.state, draft.game
    match card.effect:
        case "collect":
            draft.pay(BANK, seat, card.amount, reason)
        case "pay":
            game.charge(draft, seat, collector(state), card.amount, reason)
        case "collect-each":
            for other in state.opponents(seat):
                game.charge(draft, other, seat, card.amount, reason)
        case "pay-each":
            for other in state.opponents(seat):
                game.charge(draft, seat, other, card.amount, reason)
        case "advance" | "forward" | "back" | "back-to":
            if state.players[seat].jailed:
                draft.do(Jailed(seat, False))
            game.land(draft, seat, _move(draft, seat, card))
        case "jail":
            go_to_jail(draft, seat)
        case "jail-free":
            draft.do(JailCards(seat, state.players[seat].jail_cards + 1))
        case "gain":
            game.set_owner(draft, card.amount, seat)
        case "lose":
            if state.owner(card.amount) == seat:
                game.set_owner(draft, card.amount, BANK)
        case "none":
            pass
        case _:
            game.special_card(draft, seat, card)


def _move(draft: Draft, seat: int, card: Card) -> int:
    if card.effect in ("advance", "forward"):
        return (advance if card.effect == "advance" else forward)(draft, seat, card.amount, "card")
    position, size = draft.state.players[seat].position, len(draft.state.deeds)
    to = card.amount if card.effect == "back-to" else (position - card.amount) % size
    draft.do(Moved(seat, to, "back"))
    return to

"""Whatever else is printed on a space: the banker says it once, and it is offered on every landing."""

from msgspec.structs import replace

from companion.engine.card_kinds import done_text
from companion.engine.cards import do_parts, read_parts, remembered, with_choices_made, write_parts
from companion.engine.declarations import About, Declarations, asked_player
from companion.engine.draft import Draft
from companion.errors import Refused
from companion.model.actions import AsPrinted, Printed, Skip
from companion.model.effects import Learned
from companion.model.history import Step
from companion.model.kinds import SPECIAL, plain_name
from companion.model.layout import Space
from companion.model.state import Reason, State
from companion.model.tasks import AskIdentify, AskPrinted, AskRoll, Banking, EndTurn
from companion.text.events import Event
from companion.text.language import _
from companion.text.lines import Line
from companion.text.words import LineReader, party_word

declare = Declarations()

declare.reason("printed", lambda layout, space: _("As printed on {space}", space=space))


def offer(draft: Draft, seat: int, space: int) -> None:
    """Each game's landing calls this first, so that the question comes once the space has acted as usual."""
    if draft.state.layout.spaces[space].parts:
        draft.first(AskPrinted(seat, space))


@declare.question(AskPrinted, lambda it: _("First do what {space} says, or skip it.", space=it.space))
def is_still_there(state: State, question: AskPrinted) -> bool:
    player = state.players[question.player]
    has_parts = bool(state.layout.spaces[question.space].parts)
    return has_parts and player.position == question.space and not player.jailed


def _read_printed(words: LineReader, state: State) -> Printed:
    seat, space = words.player(state), words.space(state)
    return Printed(seat, space, () if words.skip("none") else read_parts(words, state))


def _write_printed(action: Printed, state: State) -> list[object]:
    return [party_word(state, action.player), action.space, write_parts(state.layout, action.parts) or "none"]


def _title(it: About[Printed] | About[AsPrinted]) -> str:
    return _("{name} did what {space} says", name=it.name, space=it.space)


def _printed_title(it: About[Printed]) -> str:
    return _title(it) if it.subject.parts else _("Nothing else happens on {space}", space=it.space)


@declare.action(
    Printed,
    Line("printed", _read_printed, _write_printed),
    title=_printed_title,
    event=lambda it, step: Event(it.seat, _printed_title(it), done_text(it.layout, it.subject.parts)),
)
def printed(draft: Draft, action: Printed) -> None:
    seat, index, state = action.player, action.space, draft.state
    draft.must_be_playing(seat)
    draft.must_be_on_board(index)
    old = state.layout.spaces[index]
    if not action.parts:
        draft.do(Learned(index, replace(old, parts=())))
        return
    if state.pending in (AskIdentify(seat, index), AskPrinted(seat, index)):
        del draft.tasks[0]
    elif not isinstance(state.pending, AskRoll | Banking):
        raise draft.not_now()
    if old.kind == "unknown":
        name = SPECIAL if old.name == plain_name(state.layout, "unknown") else old.name
        new = Space(name, "blank", parts=remembered(action.parts))
    else:
        new = replace(old, parts=remembered(action.parts))
    if new != old:
        draft.do(Learned(index, new))
    do_parts(draft, seat, action.parts, Reason("printed", index))
    if draft.state.players[seat].jailed and state.rolls_again and state.turn == seat:
        # The roll that doubles had earned is already asked for.
        draft.tasks[:] = [EndTurn() if task == AskRoll(seat) else task for task in draft.tasks]


def _read_chosen(words: LineReader, state: State) -> AsPrinted:
    chosen = []
    while words.more:
        chosen.append(words.token() or words.space(state))
    return AsPrinted(tuple(chosen))


def _did_as_printed(it: About[AsPrinted], step: Step) -> Event:
    question, done = it.state.pending, ""
    if isinstance(question, AskPrinted):
        parts = it.layout.spaces[question.space].parts
        done = done_text(it.layout, with_choices_made(parts, it.subject.chosen))
    return Event(it.seat, _title(it), done)


@declare.action(
    AsPrinted,
    Line("as-printed", _read_chosen, lambda action, state: action.chosen),
    title=_title,
    event=_did_as_printed,
    by=asked_player,
)
def as_printed(draft: Draft, action: AsPrinted) -> None:
    question = draft.answer(AskPrinted)
    parts = draft.state.layout.spaces[question.space].parts
    if len(action.chosen) != sum(part.chosen for part in parts):
        raise Refused(_("Answer each “Ask each time” once."))
    reason = Reason("printed", question.space)
    do_parts(draft, question.player, with_choices_made(parts, action.chosen), reason)


@declare.action(
    Skip, "skip", title=lambda it: _("{name} skipped {space}", name=it.name, space=it.space), by=asked_player
)
def skip(draft: Draft, action: Skip) -> None:
    draft.answer(AskPrinted)

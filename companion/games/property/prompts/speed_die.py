"""The Speed Die: the white dice and then the third, the Bus, and three alike."""

from collections.abc import Sequence
from functools import partial

from companion.games.property.speed_die import FACES, SPEED_DIE, bus_stops, throws_three
from companion.model.actions import MoveTo, RideBus, Roll
from companion.model.state import State
from companion.model.tasks import AskAnywhere, AskBus, AskRoll
from companion.present import rolling
from companion.present.forms import at_space, offer
from companion.present.prompt import Choice, Grid, Prompt, View, pointer
from companion.present.questions import heading
from companion.present.screens import Question, Wording
from companion.text.dice import dice_text, face_name
from companion.text.language import _


def _roll_wording(state: State, question: AskRoll) -> Wording:
    plain = rolling.roll_wording(state, question)
    if SPEED_DIE not in state.options:
        return plain
    rule = [
        *plain.rule,
        _("After passing GO, roll the Speed Die too, except in jail. Only white dice make doubles."),
        _("After Mr. Monopoly, go on to the next deed for sale, or else to the next that charges you rent."),
    ]
    if not throws_three(state, question.player):
        return plain._replace(rule=rule)
    hints = {"speed-die": _("Roll all three dice. Tap the white ones, then the Speed Die."), **plain.hints}
    return Wording(
        _("{name}, your two white dice?", name=state.players[question.player].name), plain.detail, rule, hints
    )


def _roll(view: View, question: AskRoll) -> Prompt:
    if not throws_three(view.state, question.player):
        return rolling.roll_prompt(view, question)
    pad = rolling.dice_pad(view.state, None)
    whites = {
        faces: choice._replace(
            action=None, after="stay", opens=partial(_third, seat=question.player, white=Roll(*faces))
        )
        for faces, choice in pad.choices.items()
    }
    return rolling.roll_prompt(view, question, pad._replace(choices=whites))


def _third(view: View, seat: int, white: Roll) -> Prompt | None:
    state = view.state
    if state.pending != AskRoll(seat) or not throws_three(state, seat):
        return None
    choices = []
    for face in dict.fromkeys(FACES):
        roll = Roll(white.first, white.second, face)
        choice = offer(view, f"speed-{face}", _face_label(state, seat, roll), roll)
        choices.append(choice._replace(key=str(face)[0], pictures=_pictures([face])))
    detail = _("The white dice show {dice}", dice=dice_text(white))
    tiles = Grid(choices, size="pictures")
    return Prompt(_("And the Speed Die?"), detail, seat, parts=[tiles], modal=True, lasts="step")


def _pictures(faces: Sequence[int | str]) -> tuple[tuple[str, str], ...]:
    return tuple((rolling.FACE_ICONS[face], "") for face in faces)


def _face_label(state: State, seat: int, roll: Roll) -> str:
    if not isinstance(roll.speed, int):
        return face_name(roll.speed)
    if roll.first == roll.second == roll.speed:
        return f"{roll.speed} · {_('Triples: go anywhere')}"
    return f"{roll.speed}: {rolling.lead_text(rolling.lead_of(state, seat, [roll]))}"


def _bus_wording(state: State, question: AskBus) -> Wording:
    title = _("{name}, how far by Bus?", name=state.players[question.player].name)
    return Wording(
        title, _("Move by one white die, or by both"), [_("On the Bus, move by one white die or by both.")]
    )


def _bus(view: View, question: AskBus) -> Prompt:
    state, seat, dice = view.state, question.player, [question.first, question.second]
    choices, stops = [], bus_stops(question)
    for steps in stops:
        label = f"{steps}: {rolling.lead_text(rolling.lead_by(state, seat, RideBus(steps), steps))}"
        ride = offer(view, f"bus-{steps}", label, RideBus(steps))
        choices.append(ride._replace(pictures=_pictures([steps] if steps in dice else dice)))
    marks = frozenset((state.players[seat].position + steps) % len(state.deeds) for steps in stops)
    return heading(state)._replace(parts=[Grid(choices, size="pictures")], marks=marks)


def _anywhere_wording(state: State, question: AskAnywhere) -> Wording:
    title = _("{name}, where will you go?", name=state.players[question.player].name)
    rule = [_("Go forward to any space, and collect your salary if you reach or pass GO. Do not roll again.")]
    return Wording(title, _("Triples: go anywhere"), rule)


def _anywhere(view: View, question: AskAnywhere) -> Prompt:
    state, seat = view.state, question.player

    def go(space: int) -> Choice:
        lead = rolling.lead_by(state, seat, MoveTo(space), space - state.players[seat].position)
        return at_space(view, space, offer(view, "", "", MoveTo(space), note=lead.outcome))

    words = _("Tap the space.") if view.seat is None else _("Choose…")
    return heading(state)._replace(parts=[pointer(words)], on_space=go)


QUESTIONS: dict[type, Question] = {
    AskRoll: Question(_roll_wording, _roll),
    AskBus: Question(_bus_wording, _bus),
    AskAnywhere: Question(_anywhere_wording, _anywhere),
}

"""A piece stands elsewhere: the slips that would explain it."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from random import Random
from typing import Literal, NamedTuple

from companion.engine.bot import bot_of
from companion.engine.lookup import as_told, told_throws
from companion.errors import Refused
from companion.model.actions import Draw, Roll, Set
from companion.model.history import History
from companion.model.layout import Card
from companion.model.tasks import AskCard
from companion.present.events import events, step_name
from companion.present.forms import offer, space_form
from companion.present.mending.fitting import is_roll
from companion.present.mending.replaying import Mend, mend_at
from companion.present.mending.screen import Mending, TapPrompts
from companion.present.mending.telling import preview
from companion.present.prompt import Ask, Choice, Item, Part, Prompt, View, caption
from companion.text.dice import dice_text
from companion.text.language import _
from companion.text.names import space_name

_ROUNDS = 3
_MOST_CAUSES = 4
_MOST_THROWS = 3
_MOST_GUESSES = 60


class Cause(NamedTuple):
    kind: Literal["roll", "forgotten", "twice"]
    place: int
    # What may really have been rolled. For a forgotten turn, none means that any roll would do.
    throws: tuple[Roll, ...] = ()


def _ends_on(mend: Mend, seat: int) -> int | None:
    """Where the piece would end up. New questions get throwaway answers, which are never shown or kept."""
    bot = bot_of(mend.state.layout)(mend.state.layout, Random(0))
    try:
        for _guess in range(_MOST_GUESSES):
            mend, doubt = mend.halt[:2]
            state = mend.state
            if doubt is None:
                return state.players[seat].position if seat < len(state.players) else None
            if doubt in ("refused", "upset"):
                mend = mend.drop()
            elif doubt == "answer":
                mend = mend.add(
                    Draw(Card("none")) if isinstance(state.pending, AskCard) else bot.next_action(state)
                )
            else:
                mend = mend.settle(doubt)
    except Refused:
        pass
    return None


def _leading_to(
    play: Callable[[Roll], Mend], throws: Iterable[Roll], seat: int, space: int
) -> tuple[Roll, ...]:
    return tuple(throw for throw in throws if _ends_on(play(throw), seat) == space)[:_MOST_THROWS]


def _causes_at(history: History, place: int, seat: int, space: int) -> Iterator[Cause]:
    step, mend = history.steps[place], mend_at(history, place)
    state, roll = step.before, step.action
    if not isinstance(roll, Roll):
        return
    throws, size = told_throws(state), len(state.layout.spaces)
    if state.turn == seat:
        total = roll.total + space - history.state.players[seat].position
        near = [t for t in throws if (t.total - total) % size == 0 and t.faces[2:] == roll.faces[2:]]
        if found := _leading_to(mend.swap, near, seat, space):
            yield Cause("roll", place, found)
    earlier = next((history.steps[n] for n in range(place - 1, -1, -1) if is_roll(history.steps[n])), None)
    before = earlier and earlier.action
    is_alike = isinstance(before, Roll) and as_told(state, before) == as_told(state, roll)
    if is_alike and _ends_on(mend.drop(), seat) == space:
        yield Cause("twice", place)
    # One try shows where the later rolls would take the piece, and so what the forgotten one must add.
    add, tried = mend.add_turn().add, next(throw for throw in throws if not throw.is_doubles)
    end = _ends_on(add(tried), seat)
    if state.turn != seat and end == space:
        yield Cause("forgotten", place)
    elif state.turn == seat and end is not None:
        near = [t for t in throws if (t.total - tried.total - space + end) % size == 0 and not t.is_doubles]
        if found := _leading_to(add, near[:_MOST_THROWS], seat, space):
            yield Cause("forgotten", place, found)


@lru_cache(maxsize=2)
def causes(history: History, revision: int, seat: int, space: int) -> list[Cause]:
    """The likeliest first: a slip is seldom old."""
    if history.state.players[seat].position == space:
        return []
    rolls = [place for place, step in enumerate(history.steps) if is_roll(step)]
    recent = rolls[: -_ROUNDS * len(history.state.seats) - 1 : -1]
    found = [cause for place in recent for cause in _causes_at(history, place, seat, space)]
    return sorted(found, key=lambda cause: cause.kind == "forgotten")[:_MOST_CAUSES]


def not_there(view: View, seat: int, cards: TapPrompts) -> list[Choice]:
    """For a player's card. There is none in the past, or where the app follows no piece."""
    if view.state is not view.history.state or view.state.mode == "bank" or view.seat is not None:
        return []

    def really_on(view: View, space: int) -> Choice:
        return Choice("", "", opens=partial(_explanations, seat=seat, space=space, mending=Mending(cards)))

    player = view.state.players[seat]
    where: Ask = space_form(
        Prompt(_("Where is {name}?", name=player.name), seat=seat), really_on, [player.position]
    )
    return [Choice("not-there", _("That's not where I am"), opens=where, icon="map-pin")]


def _explanations(view: View, seat: int, space: int, mending: Mending) -> Prompt:
    game, state = view.history, view.state
    found = causes(game, game.revision, seat, space)
    parts: list[Part] = [_item(game, cause, mending) for cause in found]
    move = offer(view, "just-move", _("Just move the piece"), Set("position", space, seat), icon="map-pin")
    return Prompt(
        _("{name} is on {space}", name=state.players[seat].name, space=space_name(state.layout, space)),
        _("What may have gone wrong"),
        seat,
        parts=parts or [caption(_("Nothing in the last few turns explains that."))],
        answers=[[move._replace(note=_("Nobody's cash changes"))]],
        marks=frozenset({space}),
        modal=True,
        lasts="step",
    )


def _item(history: History, cause: Cause, mending: Mending) -> Item:
    step, mend = history.steps[cause.place], mend_at(history, cause.place)
    roller = step.before.turn

    def way(ending: str, label: str, decide: Callable[[], Mend]) -> Choice:
        return mending.opening(f"{cause.kind}-{cause.place}{ending}", label, decide)._replace(weight="quiet")

    if cause.kind == "twice":
        text = _("Entered twice: {what}", what=step_name(step))
        return Item(text, roller, _consequence(mend.drop()), [way("", _("It never happened"), mend.drop)])
    if cause.kind == "roll":
        play = mend.swap
        text = _("{what} was really {total}", what=step_name(step), total=cause.throws[0].total)
    else:
        who, play = step.before.players[roller].name, mend.add_turn().add
        text = _("{name}'s turn was missed, before {what}", name=who, what=step_name(step))
    if not cause.throws:
        detail = _("The later rolls move on to the next player.")
        return Item(text, roller, detail, [way("", _("Add the turn"), mend.add_turn)])
    choices = [
        way(f"-{''.join(map(str, throw.faces)) or throw.total}", dice_text(throw), partial(play, throw))
        for throw in cause.throws
    ]
    return Item(text, roller, _consequence(play(cause.throws[0])), choices)


def _consequence(mend: Mend) -> str:
    halt = mend.halt
    landing = [events(mend.row.new)[0].detail] if mend.row and mend.row.new else []
    if halt.doubt:
        outcome = [_("A few more questions first")]
    else:
        outcome = [f"{f.label}: {f.old} → {f.new}" for f in preview(halt.mend, is_whole=True).figures]
    return " · ".join(filter(None, (*landing, *(outcome or [_("Nobody's cash changes")]))))

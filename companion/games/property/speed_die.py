"""The Speed Die: a third die, with three numbers, the Bus and Mr. Monopoly."""

from companion.engine import turns
from companion.engine.declarations import Declarations, asked_player
from companion.engine.draft import TWO_DICE, Draft, ThirdDie
from companion.engine.lookup import titled_move
from companion.engine.moving import advance, next_of, walk
from companion.errors import Refused
from companion.games.property import landing
from companion.games.property.rent import collects
from companion.model.actions import RideBus, Roll, SpeedFace
from companion.model.effects import Moved, Rolled
from companion.model.layout import Layout
from companion.model.state import State
from companion.model.tasks import AskAnywhere, AskBus, AskRoll, EndTurn, MrMonopoly
from companion.text.events import Event
from companion.text.language import _
from companion.text.names import money, space_name

declare = Declarations()

FACES: tuple[SpeedFace, ...] = (1, 2, 3, "bus", "mr", "mr")
_THREE_DICE = tuple(Roll(white.first, white.second, face) for white in TWO_DICE for face in FACES)


def _more_cash(layout: Layout) -> int:
    """1,000 on top of 1,500, and as much in proportion in any other box."""
    return layout.amounts.start_cash * 2 // 3


SPEED_DIE = declare.variant(
    "speed-die",
    lambda layout: (
        _("Speed Die"),
        _(
            "A third die once you have passed GO, and {amount} more to start.",
            amount=money(layout, _more_cash(layout)),
        ),
    ),
    place=-2,
)


def start_cash(state: State) -> int:
    return state.layout.amounts.start_cash + (_more_cash(state.layout) if SPEED_DIE in state.options else 0)


def third_die(state: State) -> ThirdDie | None:
    if SPEED_DIE not in state.options:
        return None
    legend = _("Its 4 is the Bus, and its 5 and 6 are Mr. Monopoly.")
    return ThirdDie(FACES, legend, _("Speed Die"), "bus", _("What does the Speed Die show?"))


def throws_three(state: State, seat: int) -> bool:
    return SPEED_DIE in state.options and state.players[seat].lapped and not state.players[seat].jailed


def throws(state: State) -> tuple[Roll, ...]:
    if SPEED_DIE not in state.options:
        return TWO_DICE
    question = state.pending
    return _THREE_DICE if isinstance(question, AskRoll) and throws_three(state, question.player) else TWO_DICE


@declare.instead_of(landing.roll)
def roll(draft: Draft, action: Roll) -> None:
    state, question = draft.state, draft.tasks[0]
    if SPEED_DIE in state.options and type(question) is AskRoll and throws_three(state, question.player):
        _roll_three(draft, draft.answer(AskRoll).player, action)
    else:
        landing.roll(draft, action)


def _roll_three(draft: Draft, seat: int, action: Roll) -> None:
    first, second, face = action.first, action.second, action.speed
    if action.said is not None:
        raise Refused(_("With the Speed Die, enter what each die shows."))
    turns.check_faces(first, second)
    if face not in FACES:
        raise Refused(_("Roll the Speed Die too: 1, 2, 3, the Bus or Mr. Monopoly."))
    alike = first == second == face
    doubles = draft.state.doubles + 1 if first == second and not alike else 0
    draft.first(EndTurn())
    again = 0 < doubles < turns.DOUBLES_TO_JAIL
    draft.do(Rolled(seat, (first, second), doubles, again, action.total - first - second))
    landing.on_roll(draft, seat)
    if doubles == turns.DOUBLES_TO_JAIL:
        turns.go_to_jail(draft, seat)
    elif alike:
        draft.first(AskAnywhere(seat))
    elif face == "bus":
        draft.first(AskBus(seat, first, second))
    else:
        if face == "mr":
            draft.first(MrMonopoly(seat))
        walk(draft, seat, action.total)


declare.question(AskBus, lambda it: _("{name} must first choose how far the Bus goes.", name=it.name))


def bus_stops(question: AskBus) -> list[int]:
    return sorted({question.first, question.second, question.first + question.second})


@declare.action(
    RideBus,
    "move NUMBER",
    title=lambda it: _("{name} took the Bus for {n}", name=it.name, n=it.subject.steps),
    event=titled_move,
    by=asked_player,
)
def ride_bus(draft: Draft, action: RideBus) -> None:
    question = draft.answer(AskBus)
    if action.steps not in bus_stops(question):
        raise Refused(_("On the Bus, move by one white die or by both."))
    walk(draft, question.player, action.steps)


def second_stop(state: State, seat: int, position: int) -> int | None:
    """Where Mr. Monopoly takes a player from here."""
    deeds = [s for s, space in enumerate(state.layout.spaces) if space.is_deed and s != position]
    stops = [s for s in deeds if state.deeds[s] is None] or [s for s in deeds if collects(state, s, seat)]
    return next_of(tuple(stops), position) if stops else None


@declare.step(MrMonopoly)
def move_on(draft: Draft, task: MrMonopoly) -> None:
    seat, player = task.player, draft.state.players[task.player]
    if not player.jailed and (stop := second_stop(draft.state, seat, player.position)) is not None:
        landing.land(draft, seat, advance(draft, seat, stop, "onward"))


@declare.event(Moved)
def _moved_on(effect: Moved, state: State) -> Event | None:
    if effect.how != "onward":
        return None
    name, space = state.players[effect.player].name, space_name(state.layout, effect.to)
    why = _("The next deed that charges rent") if state.deeds[effect.to] else _("The next deed for sale")
    return Event(effect.player, _("Mr. Monopoly takes {name} on to {space}", name=name, space=space), why)

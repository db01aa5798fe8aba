"""Where each roll would take a token, and what resting there would say. The rules are only asked."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from companion import engine
from companion.devices.referee.throws import Face, Throw
from companion.model import actions as a
from companion.model.actions import MoveTo, Play, Roll, Single, parts, together
from companion.model.effects import Effect, Moved
from companion.model.state import State
from companion.model.tasks import AskAnywhere, AskBus, AskCard, AskRoll, AskStop, AskUtilityRoll, MrMonopoly


class Move(NamedTuple):
    """What may have happened: `action`, which leaves the token on `space`, or with None where it was."""

    action: Play
    space: int | None
    outcome: engine.Outcome
    # Every roll that gives this result; `action` plays the first.
    rolls: tuple[Roll, ...] = ()
    throw: Throw | None = None

    @property
    def last(self) -> Single:
        return parts(self.action)[-1]


def roller(state: State) -> int | None:
    """Whose roll is asked for."""
    question = None if state.mode == "bank" else state.pending
    return question.player if isinstance(question, AskRoll | AskUtilityRoll) else None


def dice_count(state: State) -> int:
    """How many electronic dice make a throw in this game."""
    return 2 if engine.distinct_throws(state)[0].second else 1


def gist(state: State) -> State:
    """All of a game but the faces of its last throw."""
    return replace(state, dice=None, thrown=0)


def moves_of(effects: Iterable[Effect], seat: int) -> list[Moved]:
    return [effect for effect in effects if isinstance(effect, Moved) and effect.player == seat]


def has_further_to_go(state: State, seat: int) -> bool:
    """Whether what is left of the turn may move this player's piece, with no other throw."""
    moving = AskAnywhere | AskBus | AskCard | AskStop | MrMonopoly
    return any(isinstance(task, moving) and task.player == seat for task in state.tasks)


def ways_on(state: State) -> list[Single]:
    """The answers to a question of how far to go."""
    match state.pending:
        case AskStop():
            return [a.Stop(), a.Continue()]
        case AskBus(_, first, second):
            return [a.RideBus(steps) for steps in sorted({first, second, first + second})]
        case AskAnywhere():
            return [MoveTo(space) for space in range(len(state.deeds))]
    return []


def distinct(moves: Iterable[Move]) -> list[Move]:
    """Moves that end in the same game are one. A card may yet lead to a rent that goes by the total."""
    kept: list[Move] = []
    endings: list[tuple[State, int]] = []
    for move in moves:
        after = move.outcome.state
        if (ending := (gist(after), after.thrown * isinstance(after.pending, AskCard))) not in endings:
            kept.append(move)
            endings.append(ending)
        else:
            place = endings.index(ending)
            kept[place] = kept[place]._replace(rolls=tuple(dict.fromkeys(kept[place].rolls + move.rolls)))
    return kept


class Routes:
    """The moves of one player in one state. Each is worked out once."""

    def __init__(self, state: State, seat: int) -> None:
        self.state, self.seat = state, seat
        self._known: dict[tuple[Single, ...], list[Move]] = {}
        self._rolls: dict[tuple[tuple[Face, ...], int | str], list[Roll]] = {}
        self._to: dict[int, list[Move]] = {}
        self._from: dict[int, Routes] = {}

    def of(self, *played: Single) -> list[Move]:
        """In the order that the token meets them. With nothing played, those of the open question."""
        if played not in self._known:
            self._known[played] = list(self._work_out(played))
        return self._known[played]

    def rolls(self, throw: Throw | None = None) -> list[Roll]:
        """Those that the dice may have shown, as they fell."""
        shown = (throw.dice, throw.third) if throw else ((), 0)
        if shown not in self._rolls:
            rolls = [roll for roll in engine.distinct_throws(self.state) if not throw or throw.fits(roll)]
            if throw and throw.is_clear and list(throw.dice) != throw.faces:
                rolls = [replace(roll, first=roll.second, second=roll.first) for roll in rolls]
            self._rolls[shown] = rolls
        return self._rolls[shown]

    def of_throws(self, *throws: Throw) -> list[Move]:
        return [move._replace(throw=it) for it in throws for roll in self.rolls(it) for move in self.of(roll)]

    def to(self, space: int) -> list[Move]:
        """Every way there, whatever the dice said."""
        if space not in self._to:
            self._to[space] = distinct(s for roll in self.rolls() for s in self.of(roll) if s.space == space)
        return self._to[space]

    def plain(self, action: Single, throw: Throw | None = None) -> Move:
        """Just this action, wherever the token is."""
        rolls = (action,) if isinstance(action, Roll) else ()
        return Move(action, None, engine.perform(self.state, action), rolls, throw)

    def as_thrown(self, throw: Throw) -> list[Move]:
        """Just the rolls that the dice may have shown. None, if neither face is known."""
        return [self.plain(roll, throw) for roll in self.rolls(throw)] if throw.faces else []

    def distance(self, space: int | None) -> int:
        """The piece's own space is a whole lap away."""
        position, size = self.state.players[self.seat].position, len(self.state.deeds)
        return 0 if space is None else (space - position - 1) % size + 1

    def onward(self, space: int, throw: Throw) -> set[int | None]:
        """Where a further throw may take this player's token from there."""
        ends: set[int | None] = {(space + throw.total) % len(self.state.deeds)}
        if not throw.is_clear or roller(self.state) is None:
            return ends
        if space not in self._from:
            self._from[space] = Routes(
                self.plain(a.Set("position", space, self.seat)).outcome.state, self.seat
            )
        moves = self._from[space].of_throws(throw)
        return ends | {move.space for move in moves if not isinstance(move.last, MoveTo)}

    def goes_on_from(self, move: Move) -> bool:
        """Whether the token may leave the move's space with no other throw."""
        after = move.outcome.state
        return has_further_to_go(after, self.seat) or after.players[self.seat].position != move.space

    def _work_out(self, played: tuple[Single, ...]) -> Iterator[Move]:
        action = together(*played)
        outcome = engine.perform(self.state, action) if played else engine.Outcome(self.state, ())
        spaces = [move.to for move in moves_of(outcome.effects, self.seat)]
        # Once a piece has landed, a question of how far to go is about a later move.
        is_own = getattr(outcome.state.pending, "player", None) == self.seat and not spaces
        if is_own and (ways := ways_on(outcome.state)):
            for way in ways:
                if engine.refusal(outcome.state, way) is None:
                    yield from self.of(*played, way)
            return
        rolls = tuple(part for part in played if isinstance(part, Roll))
        is_unmoved = spaces in ([], [self.state.players[self.seat].position])
        for space in [None] if is_unmoved else dict.fromkeys(spaces):
            yield Move(action, space, outcome, rolls)

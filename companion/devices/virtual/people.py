"""The simulated players. They keep the true game in their heads, and do not always wait for the app."""

from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass

from companion import engine
from companion.devices.referee.routes import moves_of, roller, ways_on
from companion.devices.virtual.devices import Script, until
from companion.devices.virtual.hands import Hands
from companion.devices.virtual.hardware import VirtualHardware
from companion.engine.draft import game_of
from companion.model.actions import Continue, PayFine, Play, Roll, Single, Stop, UseCard, together
from companion.model.state import State

Decide = Callable[[State], Single]


@dataclass(eq=False)
class Happening:
    """A roll with its move, or a decision, that has happened at the table."""

    before: State
    action: Play
    after: State
    roll: Roll | None = None
    is_early: bool = False
    is_thrown: bool = False
    # The dice are free for the next player.
    is_under_way: bool = False
    is_over: bool = False
    # The banker has entered it, for want of the app's doing so, or without waiting.
    is_tapped: bool = False
    is_tapped_ahead: bool = False


class People:
    """`ahead` is what has happened and is not yet in the app. Whoever follows the app takes from it."""

    def __init__(self, state: State, hardware: VirtualHardware, decide: Decide) -> None:
        self.truth = state
        self.ahead: deque[Happening] = deque()
        self.hands = Hands(hardware)
        self.turns = 0
        # No turn is begun beyond this many.
        self.most_turns = float("inf")
        self._world, self._luck, self._faults = hardware.world, hardware.world.luck, hardware.world.faults
        self._decide = decide
        self._is_throwing = False
        self._early_turns_owed = 0
        # A token is in one hand at a time, so its moves take their turn.
        self._moves_begun, self._moves_done = Counter[int](), Counter[int]()
        for seat in state.seats:
            self.hands.stand(seat, state.players[seat].position)
        self._world.run(self._play())

    @property
    def are_still(self) -> bool:
        return not self._is_throwing and self._moves_done == self._moves_begun

    def go_by(self, state: State) -> None:
        """They take the app's word for how the game stands."""
        self.truth = state
        self.ahead.clear()
        for seat in state.seats:
            self._with_token(seat, self.hands.carry(seat, state.players[seat].position))

    def _play(self) -> Script:
        while True:
            yield from until(self._may_go_on)
            if roller(self.truth) is None:
                self._take_decision(self._decide(self.truth))
                continue
            truth = self.truth
            yield from self._wait_for_turn()
            if self.truth is not truth or not self._may_go_on():
                continue
            action = self._decide(truth)
            if isinstance(action, PayFine | UseCard) and self.ahead:
                self._take_decision(action)
            elif not isinstance(action, Roll) and not self.ahead:
                # What is done before a roll waits for the banker.
                self._take_decision(action)
                continue
            yield from self._take_turn()

    def _may_go_on(self) -> bool:
        truth = self.truth
        may_roll = roller(truth) is None or self.turns < self.most_turns
        return truth.pending is not None and truth.mode != "bank" and may_roll

    def _is_busy(self) -> bool:
        """Whether a token is still on its way, or the app lacks something."""
        return bool(self.ahead) or not self.are_still

    def _wait_for_turn(self) -> Script:
        if self.ahead and self.ahead[-1].roll is None and roller(self.ahead[-1].before) is not None:
            # They have only just built, or paid to leave jail: it is still the same turn.
            is_early = False
        else:
            self._early_turns_owed += self._world.happens(self._faults.early)
            is_early = self._early_turns_owed > 0
        if is_early and self._is_busy():
            yield self._luck.uniform(0.2, 6 if self.ahead and self.ahead[-1].roll is None else 2)
            # If all is done by then, a later turn is early in this one's place.
            if self._is_busy():
                self._early_turns_owed -= 1
                return
        yield from until(lambda: not self._is_busy())
        yield self._luck.uniform(0.5, 2)

    def _take_decision(self, action: Single) -> None:
        before, self.truth = self.truth, engine.perform(self.truth, action).state
        self.ahead.append(decision := Happening(before, action, self.truth))
        for seat in self.truth.seats:
            if (position := self.truth.players[seat].position) != before.players[seat].position:
                self._with_token(seat, self._follow(decision, seat, position))

    def _follow(self, happening: Happening, seat: int, position: int) -> Script:
        """Some follow a card at once, and others only after the banker has, or well after."""
        if self._world.happens(self._faults.eager):
            yield self._luck.uniform(1, 3)
        else:
            yield from until(lambda: happening not in self.ahead)
            if self._world.happens(self._faults.late):
                yield self._world.pause(2, 8)
        yield from self.hands.carry(seat, position)

    def _take_turn(self) -> Script:
        before, seat = self.truth, roller(self.truth)
        assert seat is not None
        roll = self._luck.choice(game_of(before.layout).throws(before))
        played: list[Single] = [roll]
        outcome = engine.perform(before, roll)
        while not moves_of(outcome.effects, seat) and (way := self._way_on(outcome.state, seat)):
            played.append(way)
            outcome = engine.perform(before, together(*played))
        turn = Happening(before, together(*played), outcome.state, roll, is_early=self._is_busy())
        self.truth, self.turns, self._is_throwing = outcome.state, self.turns + 1, True
        self.ahead.append(turn)
        yield from self.hands.throw(roll)
        turn.is_thrown = True
        self._with_token(seat, self._move(turn, seat, [move.to for move in moves_of(outcome.effects, seat)]))
        self._is_throwing = False
        yield from until(lambda: turn.is_under_way)

    def _way_on(self, state: State, seat: int) -> Single | None:
        ways = ways_on(state) if getattr(state.pending, "player", None) == seat else []
        if Stop() in ways:
            return Stop() if self._world.happens(0.4) else Continue()
        return self._luck.choice(ways) if ways else None

    def _move(self, turn: Happening, seat: int, landings: list[int]) -> Script:
        if landings:
            yield from self.hands.lift(seat, turn.before.opponents(seat))
            turn.is_under_way = True
            yield from self.hands.count_out(seat, landings[0])
        else:
            # They read the dice.
            yield self._luck.uniform(0.4, 2)
        turn.is_under_way = turn.is_over = True
        if landings[1:]:
            yield from self._follow(turn, seat, landings[-1])

    def _with_token(self, seat: int, move: Script) -> None:
        def in_turn(place: int) -> Script:
            yield from until(lambda: self._moves_done[seat] == place)
            yield from move
            self._moves_done[seat] += 1

        self._moves_begun[seat] += 1
        self._world.run(in_turn(self._moves_begun[seat] - 1))

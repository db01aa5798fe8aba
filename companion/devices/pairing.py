"""Learning which device is which from what the players do with it. Plain state machines."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import reduce
from typing import Literal, NamedTuple

from msgspec.structs import replace

from companion import engine
from companion.devices.referee import dice_count
from companion.model.history import History
from companion.model.people import Person
from companion.model.state import State
from companion.storage.pairings import Pairings
from companion.text.typed import fold
from firmware_bridge import Device, Reading
from firmware_bridge.readings import Die, Lift, Link, Tag

FlowKind = Literal["dice", "third-die", "bases", "board"]

# A base tells where it stands as soon as it connects, which is no gesture.
CONNECTING = 1.0
# Longer than a brush over a sticker.
HOLD = 0.6


class BaseOwners:
    """Bases are kept by name, for the next game. Within a game each stays with its person."""

    def __init__(self, history: History) -> None:
        # Whose base is kept under each folded name. None: one of several people who are not in the game.
        self._owners: dict[str, Person | None] = {}
        for person, names in enumerate(history.known):
            if person not in history.people:
                self._owners |= {name: None if name in self._owners else person for name in map(fold, names)}
        self._owners |= _by_name(history)

    def follow(self, pairings: Pairings, history: History) -> Pairings:
        """A base takes its person's new name. An absent person's is unpaired if another takes their name."""
        now = _by_name(history)
        names = {person: name for name, person in now.items()}
        absent = {name: person for name, person in self._owners.items() if person not in names}
        for name in absent.keys() & now.keys():
            pairings = pairings.without(base.id) if (base := pairings.base_of(name)) else pairings
        moves = {name: names[person] for name, person in self._owners.items() if person in names}
        self._owners = absent | now
        return pairings.renamed(moves)


def _by_name(history: History) -> dict[str, Person]:
    players = zip(history.state.players, history.people, strict=True)
    return {fold(player.name): person for player, person in players}


class Instruction(NamedTuple):
    """`step` counts dice, or is a seat or a space. `repeated` is the space whose sticker was met again."""

    kind: FlowKind
    step: int
    steps: int
    repeated: int | None = None

    @property
    def is_for_dice(self) -> bool:
        return self.kind in ("dice", "third-die")


class PairingFlow(ABC):
    """`pairings` holds all that has been learned so far, so a flow may be left at any step."""

    def __init__(self, pairings: Pairings, steps: int) -> None:
        self.pairings = pairings
        self.step = 0
        self.steps = steps
        self.repeated: int | None = None
        self._up_at: dict[str, float] = {}

    @property
    def done(self) -> bool:
        return self.step >= self.steps

    @abstractmethod
    def hear(self, device: Device, reading: Reading, now: float) -> None: ...

    def tick(self, now: float) -> None:
        return

    def go_to(self, step: int) -> None:
        """Skips ahead, or goes back to do a step again."""
        self.step, self.repeated = max(0, step), None

    def _is_connecting(self, device: Device, reading: Reading, now: float) -> bool:
        if isinstance(reading, Link):
            self._up_at[device.id] = now
        return now - self._up_at.get(device.id, -CONNECTING) < CONNECTING


class DiceFlow(PairingFlow):
    """The first dice that are thrown, as many as the game takes."""

    def __init__(self, pairings: Pairings, state: State) -> None:
        super().__init__(pairings, dice_count(state))
        self._dice: dict[str, Device] = {}
        # In its own game it is thrown with the others.
        self._third_die = pairings.third_die.id if pairings.third_die and engine.third_die(state) else None

    def hear(self, device: Device, reading: Reading, now: float) -> None:
        if isinstance(reading, Die) and device.id != self._third_die:
            self._dice[device.id] = device
            self.step = len(self._dice)
            if self.done:
                rest = reduce(Pairings.without, self._dice, self.pairings)
                self.pairings = replace(rest, dice=tuple(self._dice.values()))


class ThirdDieFlow(PairingFlow):
    """The first die that is thrown and is not one of the white two."""

    def __init__(self, pairings: Pairings, state: State) -> None:
        super().__init__(pairings, 1)

    def hear(self, device: Device, reading: Reading, now: float) -> None:
        if isinstance(reading, Die) and all(die.id != device.id for die in self.pairings.dice):
            self.pairings, self.step = replace(self.pairings, third_die=device), 1


class BasesFlow(PairingFlow):
    """For each player in turn, the base that is lifted off a sticker or put on one."""

    def __init__(self, pairings: Pairings, state: State) -> None:
        super().__init__(pairings, len(state.players))
        self._names = [player.name for player in state.players]
        # A latecomer is given a base without everyone else's being lifted again.
        unpaired = [seat for seat in state.seats if not pairings.base_of(self._names[seat])]
        self.step = min(unpaired, default=0)
        bases = [pairings.base_of(name) for name in self._names[: self.step]]
        self._taken = {base.id: seat for seat, base in enumerate(bases) if base}

    def hear(self, device: Device, reading: Reading, now: float) -> None:
        connecting = self._is_connecting(device, reading, now)
        free = self._taken.get(device.id, self.step) >= self.step and device != self.pairings.reader
        if isinstance(reading, Tag | Lift) and free and not connecting:
            self.pairings = self.pairings.with_base(self._names[self.step], device)
            self._taken[device.id] = self.step
            self.step += 1


class BoardFlow(PairingFlow):
    """Each space's sticker, as one base or reader is walked round from GO."""

    def __init__(self, pairings: Pairings, state: State) -> None:
        super().__init__(pairings, len(state.layout.spaces))
        self._walker: str | None = None
        self._held: dict[str, tuple[str, float]] = {}

    def hear(self, device: Device, reading: Reading, now: float) -> None:
        if isinstance(reading, Tag | Lift | Link):
            self._held.pop(device.id, None)
        connecting = self._is_connecting(device, reading, now)
        if isinstance(reading, Tag) and self._walker in (None, device.id) and not connecting:
            self._held[device.id] = (reading.tag, now)

    def tick(self, now: float) -> None:
        for device_id, (tag, since) in self._held.items():
            if now - since >= HOLD:
                self._walker, self._held = device_id, {}
                self._learn(tag)
                return

    def _learn(self, tag: str) -> None:
        known = self.pairings.tags.get(tag)
        if known is not None and known < self.step:
            # The last one again is only a wobble.
            self.repeated = None if known == self.step - 1 else known
            return
        others = {each: space for each, space in self.pairings.tags.items() if space != self.step}
        self.pairings = replace(self.pairings, tags=others | {tag: self.step})
        self.go_to(self.step + 1)


FLOWS: dict[FlowKind, Callable[[Pairings, State], PairingFlow]] = {
    "dice": DiceFlow,
    "third-die": ThirdDieFlow,
    "bases": BasesFlow,
    "board": BoardFlow,
}

"""Players' hands at the simulated table. Each act is a script that yields the seconds to wait.

The rules tell them where a token goes. They never ask the referee, and spare it no slip.
"""

from functools import partial

from companion.devices.virtual.devices import Script, VirtualDie
from companion.devices.virtual.hardware import VirtualHardware
from companion.model.actions import Roll


class Hands:
    def __init__(self, hardware: VirtualHardware) -> None:
        self._hardware, self._world = hardware, hardware.world
        self._luck, self._faults = hardware.world.luck, hardware.world.faults
        # Where each token really is, on a sticker or beside it.
        self.spaces: dict[int, int] = {}

    def throw(self, roll: Roll) -> Script:
        world, faults, dice = self._world, self._faults, self._hardware.dice
        for each in self._hardware.devices.values():
            if world.happens(faults.drop):
                world.at(world.now + self._luck.uniform(0, 8), each.drop)
        if world.happens(faults.fiddle):
            yield self._roll(self._luck.choice(dice), self._face()) + world.pause(0.5, 4)
        if world.happens(faults.double_throw):
            yield self._idle_throw() + world.pause(0.5, 4)
        faces = dict(zip(dice, self._numbers(roll), strict=False))
        odd = self._luck.choice(list(faces))
        tilted = world.happens(faults.tilt)
        bounces = not tilted and world.happens(faults.bounce)
        others = max((self._roll(die, face) for die, face in faces.items() if die is not odd), default=0.0)
        lands = self._roll(odd, self._face() if tilted or bounces else faces[odd], tilted)
        if tilted or bounces:
            pause = lands + (world.pause(1.5, 4) if tilted else self._luck.uniform(0.1, 0.5))
            yield pause
            others, lands = others - pause, self._roll(odd, faces[odd])
        yield max(lands, others)

    def lift(self, seat: int, others: list[int]) -> Script:
        world, faults = self._world, self._faults
        yield self._luck.uniform(0.4, 2)
        self._put(seat, None)
        if world.happens(faults.late_throw):
            self._idle_throw()
        if others and world.happens(faults.knock):
            self._knock(self._luck.choice(others))

    def count_out(self, seat: int, end: int) -> Script:
        """Moves a lifted token by its roll."""
        world, faults, luck, size = self._world, self._faults, self._luck, len(self._hardware.stickers)
        brushes = world.happens(faults.brush)
        for space in self._way(seat, end):
            if space == 0 and world.happens(faults.dawdle):
                yield from self._touch(seat, space, world.pause(1, 4))
            elif brushes:
                yield from self._touch(seat, space, luck.uniform(0.1, 0.5))
        yield luck.uniform(0.3, 1.2)
        if world.happens(faults.miscount):
            self._put(seat, off := (end + luck.choice((-1, 1))) % size)
            self._tap(off)
            yield world.pause(1, 4)
        self.stand(seat, end)
        self._tap(end)
        if world.happens(faults.wobble):
            yield luck.uniform(0.2, 1)
            self._put(seat, None)
            yield 0.3
            self.stand(seat, end)
            self._tap(end)

    def carry(self, seat: int, end: int) -> Script:
        """Takes a token to where a card, jail or a correction has sent it."""
        if self.spaces.get(seat) == end:
            return
        self._put(seat, None)
        if 0 in self._way(seat, end) and self._world.happens(self._faults.dawdle):
            yield from self._touch(seat, 0, self._world.pause(1, 4))
        yield self._luck.uniform(0.4, 1)
        self.stand(seat, end)

    def stand(self, seat: int, space: int) -> None:
        """The newcomer takes the sticker, and any base that was on it is set beside the board."""
        for other, base in enumerate(self._hardware.bases):
            if other != seat and base.tag == self._hardware.stickers[space]:
                base.put(None)
        self.spaces[seat] = space
        self._put(seat, space)

    def _way(self, seat: int, end: int) -> list[int]:
        """The spaces between a token and its end."""
        start, size = self.spaces.get(seat, end), len(self._hardware.stickers)
        return [(start + step) % size for step in range(1, (end - start) % size)]

    def _touch(self, seat: int, space: int, seconds: float) -> Script:
        yield self._luck.uniform(0.1, 0.25)
        self._put(seat, space)
        yield seconds
        self._put(seat, None)

    def _put(self, seat: int, space: int | None) -> None:
        self._hardware.base(seat).put(None if space is None else self._hardware.stickers[space])

    def _tap(self, space: int) -> None:
        reader = self._hardware.reader
        reader.put(self._hardware.stickers[space])
        self._world.at(self._world.now + 0.3, partial(reader.put, None))

    def _knock(self, seat: int) -> None:
        base, stickers = self._hardware.base(seat), self._hardware.stickers
        before, beside = base.tag, stickers[(self.spaces.get(seat, 0) + 1) % len(stickers)]
        base.put(beside)
        noticed = self._world.now + self._world.pause(0.5, 3)
        self._world.at(noticed, lambda: base.put(before) if base.tag == beside else None)

    def _numbers(self, roll: Roll) -> list[int]:
        """What each die is to show. The third is left lying when the roll does not take it."""
        third = [n for n, face in enumerate(self._hardware.third_faces, 1) if face in roll.faces[2:]]
        return [roll.first, roll.second, *([self._luck.choice(third)] if third else [])]

    def _face(self) -> int:
        return self._luck.randint(1, 6)

    def _idle_throw(self) -> float:
        return max(self._roll(die, self._face()) for die in self._hardware.dice)

    def _roll(self, die: VirtualDie, face: int, tilted: bool = False) -> float:
        """Sets a die rolling, and says for how long."""
        seconds = self._luck.uniform(0.5, 1.4)
        die.tumble()
        self._world.at(self._world.now + seconds, partial(die.land, face, tilted))
        return seconds

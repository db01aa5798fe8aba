"""How often things go wrong at the simulated table. These rates are assumed, not measured at a real one."""

from typing import NamedTuple


class Faults(NamedTuple):
    # Of throws.
    bounce: float = 0.10  # a die settles, then topples to another face
    fiddle: float = 0.15  # someone plays with one die first
    double_throw: float = 0.05  # both dice are thrown idly first
    tilt: float = 0.005  # a die lands askew, and is thrown again by itself
    # Of moves.
    brush: float = 0.30  # the token is counted out over every sticker
    miscount: float = 0.03  # it rests one space off for some seconds
    wobble: float = 0.05  # it is lifted and put back
    knock: float = 0.03  # another token is knocked on to the next sticker for a while
    late_throw: float = 0.002  # both dice are thrown while it moves
    # Of turns, for each device.
    drop: float = 0.001  # the link breaks, unnoticed at first, and is back in 3 to 9 s
    # Of turns.
    impatient: float = 0.01  # the banker taps the roll in, until a second after the app has played it
    early: float = 0.0  # it is begun while the last player is counting, or the banker has yet to answer
    # Of decisions, and of the moves that a card or jail brings.
    late: float = 0.0  # the banker's answer, or the token that follows it, takes 2 to 8 s
    eager: float = 0.0  # the token moves without waiting for the banker
    # Of moves past GO.
    dawdle: float = 0.0  # the token rests on GO for 1 to 4 s
    # Of those pauses, and of those after an idle throw, a tilt, a miscount or a knock.
    linger: float = 0.0  # it lasts 5 to 15 s, which is longer than the referee waits
    # Of frames.
    duplicate: float = 0.01
    delay: float = 0.01  # by up to 1 s, and all behind it
    corrupt: float = 0.005  # a base's line has a bit flipped, or is cut short
    corrupt_die: float = 0.0005  # likewise; Bluetooth checks its packets, so this is the die's own slip

    def hurried(self) -> "Faults":
        """The same, among people who wait neither for each other nor for the banker."""
        return self._replace(impatient=0.05, early=0.3, late=0.3, eager=0.5, dawdle=0.3)

    def times(self, factor: float) -> "Faults":
        return Faults(*(min(1.0, rate * factor) for rate in self))

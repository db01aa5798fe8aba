"""What the hardware saw, in the game's terms. Each is one `at` line of a record."""

from typing import Literal

from msgspec import Struct

# The white dice are 1 and 2.
THIRD_DIE = 3

Doubt = Literal["tilted", "lost", "weak"]
# Two kinds of device. With `reader`, a tap may be anybody's. With `confirm`, no roll counts by itself.
USING = ("dice", "tokens", "reader", "confirm")


class _Sighting(Struct, frozen=True, tag=str.lower):
    pass


class Die(_Sighting, frozen=True):
    """It came to rest after a throw."""

    die: int
    face: int


class Rolling(_Sighting, frozen=True):
    die: int


class Turned(_Sighting, frozen=True):
    """It lies on a face without having been thrown."""

    die: int
    face: int


class Unsure(_Sighting, frozen=True):
    """It was thrown, but its face is not known."""

    die: int
    why: Doubt


class Tag(_Sighting, frozen=True):
    seat: int
    space: int


class Found(_Sighting, frozen=True):
    """The base stands there, but nobody saw it arrive: its link has only just come up."""

    seat: int
    space: int


class Lift(_Sighting, frozen=True):
    seat: int


class Tap(_Sighting, frozen=True):
    """A space's tag was held on the reader that all players share."""

    space: int


class Ignore(_Sighting, frozen=True):
    """The table says that the throw with this number, counted from 1, was an idle one."""

    throw: int


class Using(_Sighting, frozen=True):
    """From now on these play: any of `USING`."""

    devices: frozenset[str]


DieSighting = Die | Rolling | Turned | Unsure
Sighting = DieSighting | Tag | Found | Lift | Tap | Ignore | Using


def after(moment: float, seconds: float) -> float:
    """Times are whole milliseconds, so that 0.1 + 0.2 is not late for 0.3."""
    return round(moment + seconds, 3)

"""The app's sounds, as notes that the tablet and the browsers each strike for themselves."""

from typing import Literal, NamedTuple

Sound = Literal["tap", "steps", "pay", "gain", "jail", "win"]


class Note(NamedTuple):
    """A sine wave that is struck `at` so many seconds, and dies away to `FADED` of its loudness."""

    at: float
    pitch: float
    seconds: float
    loudness: float


FADED = 0.01


def _coin(at: float, pitch: float) -> tuple[Note, ...]:
    # An overtone that is no multiple of the pitch sounds like metal.
    return Note(at, pitch, 0.16, 0.16), Note(at, round(pitch * 1.58), 0.09, 0.09)


def _bells(gap: float, *pitches: float) -> tuple[Note, ...]:
    return tuple(Note(n * gap, pitch, 0.45 - n * gap, 0.22) for n, pitch in enumerate(pitches))


NOTES: dict[Sound, tuple[Note, ...]] = {
    "tap": (Note(0, 660, 0.07, 0.25),),
    "steps": tuple(Note(n * 0.09, (520, 620)[n % 2], 0.05, 0.3) for n in range(5)),
    "pay": (*_coin(0, 2800), *_coin(0.09, 2500), *_coin(0.16, 2650), *_coin(0.28, 2100)),
    "gain": (*_coin(0, 2500), *_bells(0.1, 1319, 1976)),
    "jail": _bells(0.11, 330, 262, 196),
    "win": _bells(0.07, 523, 659, 784, 1047),
}

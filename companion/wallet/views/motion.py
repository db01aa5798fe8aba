"""What moves on a browser's screen, and what it sounds like."""

from companion.engine.draft import Json
from companion.model.history import History
from companion.present.motion import SECONDS, motion_of
from companion.present.sounds import FADED, NOTES

_FIGURES = 12


def motion(history: History, seat: int | None) -> Json:
    walks, flights, counts, sound = motion_of(history, seat)
    layout = history.state.layout
    return {
        "seconds": SECONDS,
        "walks": [walk._asdict() for walk in walks],
        "flights": [flight._asdict() for flight in flights],
        "counts": [
            {"seat": count.seat, "figures": [count.figure(layout, n / _FIGURES) for n in range(_FIGURES)]}
            for count in counts
        ],
        "notes": NOTES[sound] if sound else (),
        "faded": FADED,
    }

"""Work that can wait until a tap's frame is on the screen."""

import gc
import time
from collections.abc import Callable

from kivy.clock import Clock

from companion.text.language import current_language
from companion.ui.kit.pen import Pen
from companion.ui.kit.rehearsal import rehearse

_DRAWINGS_TO_A_FULL_COLLECTION = 200
# Of each frame, until all is rehearsed.
_REHEARSAL_SECONDS = 0.012


class Chores:
    def __init__(self) -> None:
        self._waiting: list[Callable[[], object]] = []
        self._next_frame = Clock.create_trigger(lambda elapsed: self._tidy())

    def add(self, chore: Callable[[], object]) -> None:
        self._waiting.append(chore)

    def after_this_frame(self) -> None:
        self._next_frame()

    def give_way(self) -> None:
        """To a tap, whose drawing will ask for them again."""
        self._next_frame.cancel()

    def finish(self) -> None:
        self._next_frame.cancel()
        while self._waiting:
            self._waiting.pop(0)()

    def _tidy(self) -> None:
        self.finish()
        until = time.monotonic() + _REHEARSAL_SECONDS
        while rehearse(current_language(), Pen.scale):
            if time.monotonic() > until:
                self.after_this_frame()
                break
        gc.collect(2 if gc.get_count()[2] >= _DRAWINGS_TO_A_FULL_COLLECTION else 1)


def keep_collections_off_taps() -> None:
    # What exists by now stays for the game. Unfrozen, each full collection would walk it all.
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    # Far more than a tap makes, so the collection after its frame comes first.
    gc.set_threshold(10_000, 1, 60)

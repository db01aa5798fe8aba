"""The table at one moment, for any thread to read without a lock."""

from collections.abc import Callable
from typing import NamedTuple

from companion.engine.draft import Json
from companion.model.history import History
from companion.model.state import State
from companion.present.prompt import Ask, View
from companion.present.screens import Gauge
from companion.wallet.asking import Asking
from companion.wallet.holders import BANKER, Unseated
from companion.wallet.offers import Ended, OpenDeal
from companion.wallet.purses import CashChange

# Before a command's name, what the page sends in place of a line of the game.
COMMAND = "command "


class Snapshot(NamedTuple):
    id: str
    bankers_view: View
    # The revisions at which the open question was asked, and at which it last differed.
    question: int
    pending: int
    # The revision at which somebody's seat last went to another.
    reseated: int
    # For each seat, the oldest revision whose screen is still good, and what last changed its money.
    unchanged_since: tuple[int, ...]
    changes: tuple[CashChange | None, ...]
    offers: tuple[OpenDeal, ...]
    ended: tuple[Ended, ...]
    asking: Asking
    # A timed game's, asked in each browser's language.
    clock: Callable[[], list[Gauge]]
    # What every seat sees alike, by language; the views fill it.
    tables: dict[str, Json]
    # Tells a page that another game has begun.
    game: str
    score_to_beat: int | None
    # What is asked while nothing is open.
    root: Ask

    @property
    def history(self) -> History:
        return self.bankers_view.history

    @property
    def state(self) -> State:
        return self.bankers_view.state

    @property
    def revision(self) -> int:
        return self.history.revision

    def seat_of(self, holder: int) -> int:
        """Raises `Unseated` for a person who is not in the game."""
        if (seat := holder if holder < 0 else self.history.seat_of(holder)) is None:
            raise Unseated
        return seat

    def lasting(self, seat: int) -> dict[str, int]:
        """A rival's bid or payment is no step to a seat, and closes nothing that it has opened."""
        if seat == BANKER:
            return {"step": self.revision, "question": self.pending, "game": self.reseated}
        return {"step": self.unchanged_since[seat], "question": self.question, "game": self.reseated}

    def view(self, seat: int) -> View:
        return self.bankers_view if seat == BANKER else self.bankers_view._replace(seat=seat)

"""Whether the screen that a tap was made on still holds.

A rival's bid or somebody else's payment leaves it good. A new question spoils it, and so does a change to
the seat's own deeds or a payment from its own cash. Anything spoils the banker's.
"""

from companion import engine
from companion.model import actions as a
from companion.model.history import History, Step
from companion.model.state import State
from companion.wallet.holders import BANKER
from companion.wallet.purses import new_step


class Freshness:
    def __init__(self, history: History) -> None:
        self._history = history
        # The revision at which the open question was asked.
        self.question = history.revision
        # The banker's prompts outlast a correction, as the tablet's do, if it leaves the same question.
        self.pending = history.revision
        # A form names players by their seats, so none outlasts a change of who has which.
        self.reseated = history.revision if len(history.known) > len(history.first.players) else 0
        self._own: dict[int, int] = {}

    def follow(self) -> None:
        """To be called after every commit."""
        step, revision = new_step(self._history), self._history.revision
        if not step and (last := self._history.last) and last.people != self._history.people:
            self.reseated = revision
        if not step or step.before.pending != step.after.pending:
            self.pending = revision
        if not (step and _leaves_question(step)):
            self.question = revision
            return
        for seat in range(len(step.before.players)):
            if _touches(step, seat):
                self._own[seat] = revision

    def unchanged_since(self) -> tuple[int, ...]:
        """For each seat, the oldest revision whose screen is still good."""
        seats = range(len(self._history.state.players))
        return tuple(max(self.question, self._own.get(seat, 0)) for seat in seats)

    def holds(self, seat: int, revision: int) -> bool:
        now = self._history.revision
        return (now if seat == BANKER else self.unchanged_since()[seat]) <= revision <= now


def _waiting(state: State) -> object:
    return state.debts, [task.as_first_asked() for task in state.tasks]


def _leaves_question(step: Step) -> bool:
    # Equal questions are not enough: after doubles, the next roll looks like the last.
    is_aside = all(engine.rule_of(step.before, part).aside for part in a.parts(step.action))
    return is_aside and _waiting(step.before) == _waiting(step.after)


def _touches(step: Step, seat: int) -> bool:
    before, after = step.before, step.after
    # A tap's line names players, so it may mean somebody else after any new name.
    is_renamed = any(old.name != new.name for old, new in zip(before.players, after.players, strict=False))
    return (
        is_renamed
        or after.players[seat].cash < before.players[seat].cash
        or any(
            before.deeds[space] != after.deeds[space]
            for space in before.holdings(seat) + after.holdings(seat)
        )
    )

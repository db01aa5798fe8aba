"""The one door to a game: an action is checked, then committed, and only then shown to anyone."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Self

from companion import engine
from companion.editions.boxes import wait_for_changes
from companion.editions.teaching import BoxMemory
from companion.errors import BankerError, Outdated, Refused, SaveError
from companion.model.actions import Action, Amend, Redo, Undo
from companion.model.history import History
from companion.model.layout import Layout
from companion.model.limits import MOST_REPLAYED_STEPS
from companion.model.state import Setup, State
from companion.notation.amending import amended_steps
from companion.storage.log import Entry, amendment_entry
from companion.storage.save import Answer, Save
from companion.storage.wins import best_before
from companion.text import refusals
from companion.text.language import _

log = logging.getLogger(__name__)


class Table:
    """Any thread may submit. Hold `lock` to read the history, or to read and act as one."""

    def __init__(self, history: History, save: Save | None = None) -> None:
        self.history = history
        self.save = save
        self.lock = threading.RLock()
        self._listeners: list[Callable[[], None]] = []
        self._answers: dict[str, Answer] = {}
        self._closed = False
        self._memory: BoxMemory | None = None
        self._snapshot = history.frozen()

    @classmethod
    def start(cls, setup: Setup, path: Path | None = None) -> Self:
        """A new game, saved at `path`; with none it lives in memory only."""
        history = History(setup, engine.opening(setup).effects)
        return cls(history) if path is None else cls.save_as(history, path)

    @classmethod
    def save_as(cls, history: History, path: Path) -> Self:
        """Go on with a game in a new save."""
        save = Save.create(path, history)
        return cls(save.history, save)

    @classmethod
    def open(cls, path: Path) -> Self:
        save = Save(path)
        return cls(save.history, save)

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def revision(self) -> int:
        return self.history.revision

    @property
    def box(self) -> Layout | None:
        """The edition with the cards that it remembers, once `teach_box` has been called."""
        return self._memory.box if self._memory else None

    @cached_property
    def score_to_beat(self) -> int | None:
        """The best in the family's records for this box, before this game."""
        return best_before(self.save.game, self.state.layout.id) if self.save else None

    def snapshot(self) -> History:
        """The history as it is now, to be read on any thread without the lock."""
        with self.lock:
            if self._snapshot.revision != self.revision:
                self._snapshot = self.history.frozen()
            return self._snapshot

    def submit(self, action: Action, request_id: str | None = None, revision: int | None = None) -> int:
        """Act and return the new revision, or raise `Refused` or `SaveError` and change nothing.

        A `request_id` seen before gets its first answer again. With `revision`, the action is refused if
        the game has moved on since.
        """
        with self.lock:
            self._check_open()
            if request_id is not None and (answer := self.answer(request_id)):
                if answer.refusal is not None:
                    raise Refused(answer.refusal)
                return answer.revision
            try:
                if revision not in (None, self.revision):
                    raise Outdated(refusals.moved_on())
                entry, record = self._work_out(action)
            except Refused as refused:
                if request_id is not None:
                    self.refuse(request_id, str(refused))
                raise
            if self.save:
                self.save.append(entry, self.state.layout.rules, request_id)
            elif request_id is not None:
                self._answers[request_id] = Answer(self.revision + 1)
            record()
            committed = self.revision
            self._tell_listeners()
            return committed

    def answer(self, request_id: str) -> Answer | None:
        """What a request was told, if it has been here before."""
        with self.lock:
            self._check_open()
            return self.save.answer(request_id) if self.save else self._answers.get(request_id)

    def refuse(self, request_id: str, why: str) -> None:
        """Remember a refusal, so that a late retry cannot act on another question."""
        with self.lock:
            self._check_open()
            if self.save:
                self.save.note_refusal(request_id, Answer(self.revision, why))
            else:
                self._answers.setdefault(request_id, Answer(self.revision, why))

    def _check_open(self) -> None:
        if self._closed:
            raise SaveError(_("This game has been closed."))

    def _work_out(self, action: Action) -> tuple[Entry, Callable[[], None]]:
        """What to store, and what then brings the history up to date."""
        history = self.history
        if isinstance(action, Amend):
            steps = amended_steps(history, action)
            if history.replayed + len(steps) > MOST_REPLAYED_STEPS:
                raise Refused(
                    _(
                        "Fixes can replay at most {most} steps in a game. Use “Fix a mistake” instead.",
                        most=MOST_REPLAYED_STEPS,
                    )
                )
            return amendment_entry(action, steps), partial(history.amend, action, steps)
        if isinstance(action, Undo) and not 0 < action.steps <= len(history.done):
            raise Refused(_("There is nothing to undo."))
        if isinstance(action, Redo) and not 0 < action.steps <= len(history.undone):
            raise Refused(_("There is nothing to redo."))
        if isinstance(action, Undo | Redo):
            return Entry(action), partial(history.add, action, ())
        outcome = engine.perform(self.state, action)
        return Entry(action, outcome.effects), partial(history.add, action, outcome.effects, outcome.state)

    def listen(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Call `listener` after each commit, on the committing thread; `history.last` says what it was.

        Returns the way to stop.
        """
        self._listeners.append(listener)

        def stop() -> None:
            with suppress(ValueError):
                self._listeners.remove(listener)

        return stop

    def _tell_listeners(self) -> None:
        for listener in list(self._listeners):
            try:
                listener()
            except Exception:
                # The action is stored, so its sender must hear that it was.
                log.exception("A listener failed")

    def teach_box(self, on_fault: Callable[[BankerError], None]) -> None:
        """From now on, what this game learns of its box is kept. `on_fault` is called on another thread."""
        self._memory = BoxMemory(self.history, on_fault)
        # First, so that the other listeners find the box taught.
        self._listeners.insert(0, self._memory.follow)

    def close(self) -> None:
        """The game can still be read; acting on it raises `SaveError`."""
        with self.lock:
            self._closed = True
            if self.save:
                self.save.close()
        wait_for_changes()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

"""Keeps the record of wins in step with the game on the table."""

from functools import partial

from msgspec.structs import replace

from companion.engine.leaving import is_level
from companion.errors import SaveError
from companion.model.actions import Finish, parts
from companion.model.history import History
from companion.model.state import State
from companion.storage.wins import record_result
from companion.table import Table
from companion.ui.add_on import AddOn


def _counted(history: History) -> State:
    """A game that was ended early with everyone level is nobody's win."""
    actions = (action for step in history.steps for action in parts(step.action))
    is_void = is_level(history.state) and Finish() in actions
    return replace(history.state, winners=()) if is_void else history.state


class Wins(AddOn):
    def table_opened(self, table: Table) -> None:
        if table.save is None:
            return
        game = table.save.game
        winners: tuple[int, ...] | None = None

        def follow() -> None:
            nonlocal winners
            if table.state.winners != winners:
                winners = table.state.winners
                try:
                    record_result(game, _counted(table.history))
                except SaveError as error:
                    # A phone or a die may have ended the game, on its own thread.
                    self.app.later(partial(self.app.say, str(error)))

        with table.lock:
            follow()
            table.listen(follow)

"""Keeps the family's records in step with the game on the table."""

from collections.abc import Callable

from companion.engine.leaving import is_level, standings
from companion.errors import SaveError
from companion.model.actions import Finish, Roll, parts
from companion.model.effects import TurnBegan
from companion.model.history import History
from companion.storage.wins import Result, store_result
from companion.table import Table


def result_of(history: History, minutes: int = 0) -> Result | None:
    """None while nobody has won. A game that was ended early with everyone level is nobody's win."""
    state = history.state
    if not state.winners:
        return None
    played = {type(action) for step in history.steps for action in parts(step.action)}
    if is_level(state) and Finish in played:
        return None
    names, scores = tuple(player.name for player in state.players), dict(standings(state))
    turns = 1 + sum(type(effect) is TurnBegan for step in history.steps for effect in step.effects)
    return Result(
        state.layout.id,
        names,
        tuple(names[seat] for seat in state.winners),
        tuple(None if player.out else scores[seat] for seat, player in enumerate(state.players)),
        # Where no roll is entered, no turn is counted.
        turns if Roll in played else 0,
        minutes,
    )


def record(table: Table) -> None:
    """Raises `SaveError`."""
    if save := table.save:
        minutes = save.minutes_played() if table.state.winners else 0
        store_result(save.game, result_of(table.history, minutes))


def keep_records(table: Table, on_fault: Callable[[SaveError], None]) -> None:
    """Records it now, and whenever it ends or its ending is changed. `on_fault` may be on any thread."""
    counts = True

    def follow() -> None:
        nonlocal counts
        counted, counts = counts, bool(table.state.winners)
        try:
            if counted or counts:
                record(table)
        except SaveError as error:
            on_fault(error)

    with table.lock:
        follow()
        table.listen(follow)

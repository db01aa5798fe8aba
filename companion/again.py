"""Play again: a new game with the box, the players, the rules and the way of banking of the last."""

from pathlib import Path

from companion.engine import refusal
from companion.engine.checks import option_fault
from companion.model.actions import Set, parts
from companion.model.history import History
from companion.model.state import Setup, State
from companion.table import Table

# What is agreed at set-up by a step, since a `Setup` does not hold it.
_LENGTH, _STAKE = "minutes", "pot-stake"


def seats_again(state: State) -> list[int]:
    """In the order of play, those who went out too. The first to go make room for latecomers."""
    replaced = state.gone[: max(0, len(state.players) - state.layout.most_players)]
    return [seat for seat in state.order if seat not in replaced]


def play_again(table: Table, path: Path | None) -> Table:
    """The finished game stays as it is. What it learned of its box is kept."""
    history = table.snapshot()
    state = history.state
    players = [state.players[seat] for seat in seats_again(state)]
    names, looks = tuple(player.name for player in players), tuple(player.look for player in players)
    # A game may switch on for itself what no set-up can choose.
    options = sorted(option for option in state.options if not option_fault(state.layout, option))
    again = Table.start(Setup(state.layout, names, tuple(options), state.mode, looks), path)
    if table.save:
        table.save.give_way()
    for step in _agreed(history):
        # The rule that it was for may have been switched off since.
        if refusal(again.state, step) is None:
            again.submit(step)
    return again


def _agreed(history: History) -> list[Set]:
    """The last stake, and the first length: time that was added later was for that evening."""
    sets = [action for step in history.steps for action in parts(step.action) if isinstance(action, Set)]
    lengths = [step for step in sets if step.setting == _LENGTH and step.value and history.state.minutes]
    stakes = [step for step in sets if step.setting == _STAKE]
    return [step for step in (*lengths[:1], *stakes[-1:]) if step.value]

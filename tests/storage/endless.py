"""A classic game that never ends. Each action depends only on the seed and the game so far."""

from pathlib import Path
from random import Random

from companion import engine
from companion.editions.boxes import shipped
from companion.games.property.actions import Build, Buy, Decline, Sold
from companion.model import actions, tasks
from companion.model.layout import Card
from companion.model.state import BANK, Debt, Setup
from companion.table import Table


def start(path: Path | None = None) -> Table:
    return Table.start(Setup(shipped("classic"), ("Ana", "Bo", "Cy", "Di")), path)


def next_action(table: Table, seed: int = 0, *, undo: bool = True) -> actions.Action:
    chance, state = Random(seed * 1_000_003 + table.revision), table.state
    if undo and table.history.undone and chance.random() < 0.5:
        return actions.Redo()
    if undo and table.history.steps and chance.random() < 0.03:
        return actions.Undo()
    match state.pending:
        case Debt(player=seat, amount=amount):
            return actions.Set("cash", amount + 1500, seat)
        case tasks.AskCard():
            return actions.Draw(Card(chance.choice(("collect", "pay", "pay-each", "collect-each")), 50))
        case tasks.AskRoll() | tasks.AskUtilityRoll():
            build = Build(chance.randrange(40))
            if chance.random() < 0.1 and engine.refusal(state, build) is None:
                return build
            return actions.Roll(chance.randint(1, 6), chance.randint(1, 6))
    usual = Buy(), Decline(), Sold()
    return next(one for one in usual if not engine.refusal(state, one))


def often_an_amendment(table, seed=0, *, undo=True):
    """Amendments take nearly all of this writer's time, so that is where the kills fall."""
    chance, count = Random(-seed * 1_000_003 - table.revision), len(table.history.steps)
    if count and chance.random() < 0.5:
        place = max(0, count - chance.randint(1, 60))
        return actions.Amend(place, place, (actions.Pay(BANK, 0, 1),))
    return next_action(table, seed, undo=undo)


def play_to(table: Table, revision: int, seed: int = 0, *, undo: bool = True, choose=next_action) -> Table:
    while table.revision < revision:
        table.submit(choose(table, seed, undo=undo))
    return table


def same_game(one, other):
    """Whether two histories agree on everything, what can be redone included."""
    return (one.revision, one.state, one.steps, one.undone) == (
        other.revision,
        other.state,
        other.steps,
        other.undone,
    )

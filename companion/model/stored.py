"""The types that a game's stored actions and effects are read as: the shared ones, and its own."""

from functools import cache, reduce
from operator import or_
from types import ModuleType
from typing import Any, NamedTuple

from companion.model import actions, effects, tasks
from companion.model.finding import game_module
from companion.model.state import STATES


class Stored(NamedTuple):
    single: Any
    effect: Any
    task: Any
    holding: Any


def _declared(base: type, modules: list[ModuleType]) -> list[Any]:
    names = {module.__name__ for module in modules}
    derived: list[type] = base.__subclasses__()
    kinds = [kind for each in derived for kind in _declared(each, modules) or [each]]
    return [kind for kind in kinds if kind.__module__ in names]


@cache
def stored_of(rules: str) -> Stored:
    own = (game_module(rules, name) for name in ("actions", "state"))
    modules = [actions, effects, tasks, *filter(None, own)]
    holding, task = STATES.of(rules).holding_type, reduce(or_, _declared(tasks.Task, modules))
    holds = {effects.Held: holding, effects.Agenda: task}
    changes = [kind[holds[kind]] if kind in holds else kind for kind in _declared(effects.Effect, modules)]
    return Stored(reduce(or_, _declared(actions.Single, modules)), reduce(or_, changes), task, holding)

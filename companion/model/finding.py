"""How each layer finds its part of a game, so that no list of the games is kept outside their folders."""

from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules
from types import ModuleType
from typing import Generic, Protocol, TypeVar

T = TypeVar("T")
GAMES = "companion.games"


class _Layout(Protocol):
    @property
    def rules(self) -> str: ...


def game_names() -> list[str]:
    """What a layout's `rules` may be. No game is imported for this."""
    return sorted(folder.name for folder in iter_modules(import_module(GAMES).__path__) if folder.ispkg)


def game_module(rules: str, name: str) -> ModuleType | None:
    if rules not in game_names():
        raise LookupError(f"there is no game “{rules}”")
    path = f"{GAMES}.{rules}.{name}"
    return import_module(path) if find_spec(path) else None


class GamePart(Generic[T]):
    """The constant named after a module of a game's folder: `BOX` in `games/shopping/box.py`.

    It is imported when it is first asked for. With `otherwise`, a game may leave the module out.
    """

    def __init__(self, module: str, kind: type[T], otherwise: Callable[[], T] | None = None) -> None:
        self._module, self._kind, self._otherwise = module, kind, otherwise
        self.found: dict[str, T] = {}

    def of(self, rules: str) -> T:
        if rules not in self.found:
            self.found[rules] = self._load(rules)
        return self.found[rules]

    def for_layout(self, layout: _Layout) -> T:
        return self.of(layout.rules)

    def of_all(self) -> dict[str, T]:
        return {rules: self.of(rules) for rules in game_names()}

    def _load(self, rules: str) -> T:
        module, name = game_module(rules, self._module), self._module.upper()
        if module is None and self._otherwise:
            return self._otherwise()
        part = getattr(module, name, None)
        if not isinstance(part, self._kind):
            raise TypeError(f"{GAMES}.{rules}.{self._module}.{name} must be a {self._kind.__name__}")
        return part

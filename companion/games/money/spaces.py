"""A game with no kind of space has no board."""

from companion.model.kinds import SpaceKind

SPACES: tuple[SpaceKind, ...] = ()

"""What lists show of a saved game and of a box, so that neither has to be loaded to be listed."""

from msgspec import Struct

from companion.model.layout import BoxLook


class GameSummary(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    game: str
    box: str
    box_name: str
    accent: str
    # By seat.
    names: tuple[str, ...]
    looks: tuple[int, ...]
    # The seats round the table.
    order: tuple[int, ...]
    actions: int
    played_at: float
    is_over: bool
    # An icon for how it ended.
    ending: str
    # Its open question or its result, and the language that this is in.
    stands: str
    language: str
    # Its box's.
    look: BoxLook | None = None
    icon: str = "play"


class Cover(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """A box's tile, in one language."""

    id: str
    name: str
    accent: str
    icon: str
    tagline: str
    # The name of a sum that it offers with no game, if any.
    calculator: str
    look: BoxLook | None = None

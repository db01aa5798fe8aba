"""Which dice, bases and stickers belong to each box."""

import msgspec
from msgspec.structs import replace

from companion.storage.files import home, load_or_set_aside, write_json
from companion.storage.formats import NEWEST_FORMAT
from companion.text.typed import fold
from firmware_bridge import Device


class Pairings(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    dice: tuple[Device, ...] = ()
    # By the player's folded name, since seats change from game to game.
    bases: dict[str, Device] = {}
    reader: Device | None = None
    # A tag's id, and its space.
    tags: dict[str, int] = {}
    # An ordinary d6 that stands in for a game's special die.
    third_die: Device | None = msgspec.field(default=None, name="speed_die")
    # "Play rolls automatically", where only dice or only tokens are heard.
    counts_alone: bool = False

    def base_of(self, name: str) -> Device | None:
        return self.bases.get(fold(name))

    def with_base(self, name: str, base: Device) -> "Pairings":
        rest = self.without(base.id)
        return replace(rest, bases=rest.bases | {fold(name): base})

    def renamed(self, names: dict[str, str]) -> "Pairings":
        """Each base goes from an old name to the new one, and displaces any that the new name had."""
        new = {fold(old): fold(name) for old, name in names.items()}
        moved = {new[name]: base for name, base in self.bases.items() if name in new}
        return replace(
            self, bases={name: base for name, base in self.bases.items() if name not in new} | moved
        )

    def without(self, device_id: str) -> "Pairings":
        return replace(
            self,
            dice=tuple(die for die in self.dice if die.id != device_id),
            bases={name: base for name, base in self.bases.items() if base.id != device_id},
            reader=None if self.reader and self.reader.id == device_id else self.reader,
            third_die=None if self.third_die and self.third_die.id == device_id else self.third_die,
        )


class PairingsFile(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    format: int
    boxes: dict[str, Pairings]


def _boxes() -> dict[str, Pairings]:
    stored = load_or_set_aside(home() / "pairings.json", PairingsFile)
    return stored.boxes if stored else {}


def load_pairings(box: str) -> Pairings:
    return _boxes().get(box, Pairings())


def store_pairings(box: str, pairings: Pairings) -> None:
    write_json(home() / "pairings.json", PairingsFile(NEWEST_FORMAT, _boxes() | {box: pairings}))

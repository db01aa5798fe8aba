"""What the user has chosen, and how the last game was set up."""

from typing import Literal

import msgspec

from companion.model.limits import Amount
from companion.model.state import Mode
from companion.storage.files import home, load_or_set_aside, write_json


class Settings(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    format: int = 1
    # Empty: the system's.
    language: str = ""
    theme: Literal["light", "dark"] = "light"
    # Even in a box whose own look is dark.
    always_light: bool = False
    animations: bool = True
    sounds: bool = False
    voice: Literal["off", "money", "all"] = "off"
    voice_offered: bool = False
    large_text: bool = False
    # Quarter turns clockwise, from GO at the bottom right.
    board_turn: Literal[0, 1, 2, 3] = 0
    advice: bool = True
    hints: bool = True
    hints_seen: tuple[str, ...] = ()
    # For a box that `modes` lacks. Formats 1 to 3 kept one for all boxes.
    mode: Mode = "follow"
    # The last game's, for a box that `players` lacks.
    names: tuple[str, ...] = ()
    looks: tuple[int, ...] = ()
    # Everyone who has played, the latest first.
    earlier_names: tuple[str, ...] = ()
    # By box.
    house_rules: dict[str, tuple[str, ...]] = {}
    modes: dict[str, Mode] = {}
    # The starting cash and the salary, where no box gives them.
    amounts: dict[str, tuple[Amount, Amount]] = {}
    # Names and looks.
    players: dict[str, tuple[tuple[str, int], ...]] = {}

    @property
    def shade(self) -> str:
        """ "light", "dark", or "box" for whichever each box's look is."""
        return "dark" if self.theme == "dark" else "light" if self.always_light else "box"


def with_shade(shade: str) -> dict[str, object]:
    """The settings that make it so."""
    return {"theme": "dark" if shade == "dark" else "light", "always_light": shade == "light"}


def load_settings() -> Settings:
    """Never fails: a bad or newer file is set aside, and `notices.take_notices` tells of it."""
    return load_or_set_aside(home() / "settings.json", Settings) or Settings()


def store_settings(settings: Settings) -> None:
    # Sets aside a file that has gone bad, or been written by a newer version, since it was loaded.
    load_settings()
    write_json(home() / "settings.json", settings)

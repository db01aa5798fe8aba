"""Before a release that stores something new: `python -m tests.frozen.freeze`.

Writes the newest format's vocabulary and its samples here.
"""

import json
import os
import re
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any, get_args

import msgspec

from companion.editions import boxes
from companion.engine.card_kinds import stored_effects
from companion.engine.draft import GAMES, all_games, all_house_rules
from companion.errors import Refused
from companion.model.actions import AMOUNT_COLUMNS, TEXT_COLUMNS
from companion.model.finding import game_names
from companion.model.kinds import all_kinds
from companion.model.layout import Layout, Space
from companion.model.state import STATES, Mode, Setup, kind_of
from companion.records import record
from companion.storage.clocks import ClocksFile, Elapsed, keep_clock
from companion.storage.files import home
from companion.storage.formats import NEWEST_FORMAT
from companion.storage.log import Entry, Opening, decoder
from companion.storage.pairings import PairingsFile, load_pairings, store_pairings
from companion.storage.settings import Settings, store_settings
from companion.storage.wins import WinsFile
from companion.table import Table
from companion.wallet.seating import Seating, kept_type
from firmware_bridge import Device
from tests.playing import play, seen
from tests.random_play import any_amendment, play_randomly

NAMES = ("Ana", "민지", "Ștefan")
FILES = {
    "edition": Layout,
    "settings": Settings,
    "pairings": PairingsFile,
    "wins": WinsFile,
    "clocks": ClocksFile,
}


def stored_types(rules: str) -> dict[str, Any]:
    own = {
        "opening": decoder(Opening, rules).type,
        "entry": decoder(Entry, rules).type,
        "seats": kept_type(rules),
    }
    return own | FILES


def vocabulary_file(number: int) -> Path:
    return Path(__file__).with_name(f"vocabulary-{number}.json")


def vocabulary() -> dict[str, Any]:
    """All that the code can store today: a schema for each kind of file, and for each struct in them."""
    roots, structs = {}, {}
    for rules in game_names():
        text = json.dumps(_vocabulary_of(rules))
        own_roots, own = json.loads(re.sub(r'@([A-Za-z]+)[^"]*', rf"{rules}.\1", text))
        structs |= own
        for kind, root in own_roots.items():
            roots.setdefault(kind, {"anyOf": []})["anyOf"].append(root)
    return roots | structs


def _vocabulary_of(rules: str) -> Any:
    """A struct's name begins with @, and may end in the types that it holds."""
    stored, declared = stored_types(rules), GAMES.of(rules).declared
    roots, structs = msgspec.json.schema_components(stored.values(), ref_template="@{name}")
    for struct in structs.values():
        del struct["title"]
        struct.pop("description", None)
        first = next(iter(struct["properties"].values()))
        if len(first.get("enum", ())) == 1:
            first["const"] = first.pop("enum")[0]

    def field(struct: str, name: str) -> Any:
        return structs[struct]["properties"][name]

    # Plain strings in the model, which an older app would take in and then ignore.
    options = {"enum": sorted(set(all_house_rules()))}
    for struct in ("Setup", "Agreed", "Layout"):
        field(struct, "options")["items"] = options
    structs["SetOption"]["properties"]["option"] = options
    field("Settings", "house_rules")["additionalProperties"]["items"] = options
    structs["Space"]["properties"]["kind"] = {"enum": sorted(all_kinds())}
    for struct in ("Card", "CardPart"):
        structs[struct]["properties"]["effect"] = {"enum": sorted(stored_effects())}
    field("Space", "presumed")["items"] = {"enum": sorted(Space.__struct_fields__)}
    field("Learn", "values")["items"]["prefixItems"][0] = {"enum": sorted(TEXT_COLUMNS + AMOUNT_COLUMNS)}
    flags = (f.name for f in msgspec.structs.fields(STATES.of(rules).player_type) if f.type is bool)
    for struct, name, values in (
        ("Layout", "rules", game_names()),
        ("Reason", "why", [why for game in all_games() for why in (*game.declared.reasons, "payment")]),
        ("Set", "setting", [key for key in declared.actions if isinstance(key, str)]),
        ("Flagged", "flag", flags),
    ):
        structs[struct]["properties"][name] = {"enum": sorted(set(values))}
    text = json.dumps([dict(zip(stored, roots, strict=True)), {f"@{name}": s for name, s in structs.items()}])
    return json.loads(text, object_hook=_without_discriminator)


def _without_discriminator(schema: dict[str, Any]) -> dict[str, Any]:
    return {word: value for word, value in schema.items() if word != "discriminator"}


def write_vocabulary(path: Path) -> None:
    lines = (f" {json.dumps(name)}: {json.dumps(schema)}" for name, schema in vocabulary().items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def setups() -> Iterator[tuple[str, Setup]]:
    for layout in map(boxes.shipped, boxes.SHIPPED):
        boxes.store(layout)
        for mode in get_args(Mode):
            yield f"{layout.id}-{mode}", Setup(layout, NAMES, layout.options, mode)
    for rule in ("speed-die", "short-game", "tax-choice"):
        yield rule, Setup(boxes.shipped("classic"), NAMES, (rule,))
    yield "money", Setup(boxes.shipped("money"), NAMES, mode="bank")


def write_samples(folder: Path, steps: int = 300) -> None:
    """Random, amended games in each box and mode, a save at each kind of question, and a data folder."""
    (folder / "saves").mkdir(parents=True)
    expected = {}

    def keep(name, game):
        if name not in expected:
            with Table.save_as(game.history, folder / "saves" / f"{name}.banker") as table:
                steps = len(table.history.steps)
                expected[name] = {"revision": table.revision, "steps": steps, "state": seen(table)}
                record(table)
                if len(expected) == 1:
                    Seating(table).change(on=True)
                    Seating(table).bankers_token()
                    keep_clock(table.save.game, Elapsed(754, paused=True))

    for seed, (name, setup) in enumerate(setups()):
        table, luck = Table.start(setup), Random(seed)
        for _action in play_randomly(table, seed, steps):
            if table.history.steps:
                question = table.state.pending
                keep(f"{setup.layout.rules}-{kind_of(question) if question else 'finished'}", table)
                if luck.random() < 0.05:
                    with suppress(Refused):
                        table.submit(any_amendment(luck, table.history))
        keep(f"{name}-long", table)
    keep("abandoned", play(Table.start(Setup(boxes.shipped("classic"), NAMES)), "roll 1 2\nabandon"))
    lines = (f" {json.dumps(name)}: {json.dumps(facts)}" for name, facts in expected.items())
    (folder / "expected.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    rules = {"classic": tuple(all_house_rules())}
    settings = Settings(voice="money", large_text=True, board_turn=1, earlier_names=NAMES, house_rules=rules)
    by_box = {
        "modes": {"classic": "paper"},
        "amounts": {"money": (15_000_000, 2_000_000)},
        "players": {"classic": (("Ana", 3), ("민지", 5))},
    }
    store_settings(msgspec.structs.replace(settings, always_light=True, animations=False, **by_box))
    shutil.copy(Path(__file__).with_name("format-1") / "home" / "pairings.json", home())
    third = Device("ble", "AA:BB:CC:00:00:03", "pixels")
    store_pairings(
        "classic", msgspec.structs.replace(load_pairings("classic"), third_die=third, counts_alone=True)
    )


def main() -> None:
    samples = Path(__file__).with_name(f"format-{NEWEST_FORMAT}")
    if samples.exists() or vocabulary_file(NEWEST_FORMAT).exists():
        sys.exit(f"Format {NEWEST_FORMAT} is frozen already. Raise NEWEST_FORMAT in storage/formats.py.")
    os.environ["BANKER_HOME"] = str(samples / "home")
    write_samples(samples)
    write_vocabulary(vocabulary_file(NEWEST_FORMAT))
    print(vocabulary_file(NEWEST_FORMAT), samples, sep="\n")


if __name__ == "__main__":
    main()

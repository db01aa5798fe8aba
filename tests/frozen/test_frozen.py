"""Files as released versions wrote them. Never make them again: if one fails, mend or migrate the code."""

import json
import random
import shutil
from pathlib import Path

import pytest

from companion.editions import boxes
from companion.model.actions import Redo, Undo
from companion.model.layout import Card
from companion.model.state import Setup
from companion.present.events import events
from companion.replay import replay
from companion.storage.files import load_or_set_aside
from companion.storage.notices import take_notices
from companion.storage.pairings import load_pairings
from companion.storage.settings import load_settings
from companion.table import Table
from companion.wallet.seating import Seating, kept_type
from tests.playing import cash, play, seen, standings
from tests.random_play import answer

FROZEN = Path(__file__).with_name("format-1")
FORMATS = sorted(FROZEN.parent.glob("format-*"))


def expected_in(folder):
    return json.loads((folder / "expected.json").read_text(encoding="utf-8"))


SAVES = [
    pytest.param(folder, name, id=f"{folder.name}-{name}")
    for folder in FORMATS
    for name in expected_in(folder)
]


def holds(state, expected):
    """A later release may add keys to the state, but not change one."""
    if isinstance(expected, dict):
        return all(key in state and holds(state[key], value) for key, value in expected.items())
    return state == expected


def opened(name, folder, frozen=FROZEN):
    return Table.open(Path(shutil.copy(frozen / "saves" / f"{name}.banker", folder)))


@pytest.fixture
def old_home(home):
    shutil.copytree(FROZEN / "home", home)
    take_notices()
    yield
    assert take_notices() == []


@pytest.mark.parametrize("frozen", FORMATS, ids=lambda folder: folder.name)
def test_every_file_of_a_data_folder_opens(frozen, home):
    shutil.copytree(frozen / "home", home)
    take_notices()
    boxes.boxes(), load_settings(), load_pairings("classic"), standings()
    assert all(load_or_set_aside(path, kept_type("property")) for path in home.glob("phones/*.json"))
    assert take_notices() == []


@pytest.mark.parametrize(("frozen", "name"), SAVES)
def test_a_save_opens_whole_and_plays_on(frozen, name, tmp_path):
    expected = expected_in(frozen)[name]
    with opened(name, tmp_path, frozen) as table:
        assert (table.revision, len(table.history.steps)) == (expected["revision"], expected["steps"])
        assert all(map(events, table.history.steps))
        table.submit(Undo(expected["steps"]))
        table.submit(Redo(expected["steps"]))
        assert holds(seen(table), expected["state"])
        if not table.state.pending:
            table.submit(Undo())
        luck = random.Random(1)
        for _answer in range(10):
            if table.state.pending:
                table.submit(answer(luck, table.state))
        played = table.state
    with Table.open(tmp_path / f"{name}.banker") as table:
        assert table.revision > expected["revision"] + 2
        assert table.state == played


def test_an_exported_record_replays():
    assert holds(
        seen(replay(FROZEN / "shopping-finished.game")), expected_in(FROZEN)["shopping-finished"]["state"]
    )


def test_editions(old_home):
    town = boxes.box("our-town")
    assert (town.name, town.currency, town.words.house) == ("Orașul nostru", "€", ("cabană", "cabane"))
    assert (town.spaces[1].name, town.spaces[1].price, town.spaces[1].presumed) == (
        "Strada Morii",
        80,
        ("rents",),
    )
    assert town.chest == (Card("collect", 35, label="Tombolă"),)
    table = play(Table.start(Setup(town, ("Ana", "Bo"), town.options)), "set position Ana 36\nroll 1 3")
    assert cash(table) == [1900, 1500]
    item = boxes.box("target").spaces[6]
    assert (item.name, item.group, item.price, item.savings) == ("샴푸", "pink", 15, 2)


def test_settings(old_home):
    settings = load_settings()
    assert (settings.language, settings.theme, settings.mode) == ("ro", "dark", "paper")
    assert (settings.sounds, settings.advice, settings.hints, settings.hints_seen) == (
        True,
        False,
        False,
        ("roll",),
    )
    assert (settings.names, settings.looks) == (("Ana", "민지"), (3, 5))
    assert settings.house_rules == {"classic": ("snake-eyes",)}


def test_pairings(old_home):
    pairings = load_pairings("classic")
    assert [(die.address[-2:], die.protocol) for die in pairings.dice] == [("01", "pixels"), ("02", "godice")]
    assert (pairings.base_of("ANA").identity, pairings.reader.address) == ("A1B2C3", "COM4")
    assert pairings.tags == {"04E141124C2880": 3}


def test_a_paired_speed_die(home):
    shutil.copytree(FROZEN.with_name("format-3") / "home", home)
    assert load_pairings("classic").third_die.address == "AA:BB:CC:00:00:03"


def test_phone_seats_and_wins(old_home, tmp_path):
    with opened("property-roll", tmp_path) as table:
        seating = Seating(table)
    assert (seating.holder_of("seat-of-minji"), seating.kept.on, seating.kept.port) == (1, True, 8470)
    assert standings()[0] == ("Ștefan", 1, 1)


def test_what_each_box_remembers(home):
    shutil.copytree(FROZEN.with_name("format-4") / "home", home)
    settings = load_settings()
    assert (settings.modes, settings.amounts) == ({"classic": "paper"}, {"money": (15_000_000, 2_000_000)})
    assert settings.players == {"classic": (("Ana", 3), ("민지", 5))}
    assert (settings.shade, settings.animations) == ("light", False)
    assert load_pairings("classic").counts_alone

"""Every format is read, and the newest is written."""

import json
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import pytest

from companion.editions import boxes
from companion.errors import Damaged, SaveError
from companion.model.actions import Undo
from companion.storage.formats import NEWEST_FORMAT
from companion.storage.games import copy_out
from companion.storage.notices import take_notices
from companion.storage.pairings import load_pairings, store_pairings
from companion.storage.reading import load, read
from companion.storage.recovery import recover
from companion.storage.settings import load_settings, store_settings
from companion.table import Table
from tests.playing import standings
from tests.storage.disks import closed_save, contents

FROZEN = Path(__file__).parents[1] / "frozen" / "format-1"


@pytest.fixture
def path(tmp_path):
    return closed_save(tmp_path / "game.banker", 5)


def version(path):
    return int.from_bytes(path.read_bytes()[60:64])


def set_version(path, number):
    data = path.read_bytes()
    path.write_bytes(data[:60] + number.to_bytes(4) + data[64:])


def add_row(path, data):
    with closing(sqlite3.connect(path)) as database, database:
        revision, crc = database.execute("SELECT max(revision), crc FROM log").fetchone()
        database.execute("INSERT INTO log VALUES (?, 1.0, ?, ?)", (revision + 1, data, zlib.crc32(data, crc)))


@pytest.fixture
def old(tmp_path):
    return Path(shutil.copy(FROZEN / "saves" / "property-roll.banker", tmp_path))


def test_a_new_save_and_a_copy_have_the_newest_format(path, old, tmp_path):
    assert version(path) == version(copy_out(old, tmp_path / "out")) == NEWEST_FORMAT


def test_an_older_save_is_raised_by_its_first_action_and_not_by_reading_it(old):
    released = contents(old.parent)
    load(old)
    assert contents(old.parent) == released
    Table.open(old).close()
    assert version(old) == 1
    with Table.open(old) as table:
        table.submit(Undo())
    assert version(old) == NEWEST_FORMAT


def test_the_version_and_its_entry_are_one_transaction(old):
    with Table.open(old) as table:
        database = table.save._database
        database.set_authorizer(lambda _job, what, *_: sqlite3.SQLITE_DENY if what == "COMMIT" else 0)
        with pytest.raises(SaveError):
            table.submit(Undo())
    assert (version(old), load(old).history.revision) == (1, table.revision)


def test_a_json_file_is_raised_when_it_is_written_and_not_by_reading_it(home):
    def formats():
        return {json.loads((home / name).read_bytes())["format"] for name in names}

    names = "settings.json", "pairings.json", "editions/our-town.json"
    shutil.copytree(FROZEN / "home", home)
    settings, pairings, town = load_settings(), load_pairings("classic"), boxes.box("our-town")
    assert formats() == {1}
    store_settings(settings), store_pairings("classic", pairings), boxes.store(town)
    assert formats() == {NEWEST_FORMAT}
    assert boxes.box("our-town") == town


@pytest.mark.parametrize(
    ("name", "before"),
    [("settings", '"theme"'), ("pairings", '"dice"'), ("pairings", '"address"'), ("wins", '"box"')],
)
def test_an_unknown_field_sets_a_file_aside(home, name, before):
    shutil.copytree(FROZEN / "home", home)
    file = home / f"{name}.json"
    data = file.read_bytes().replace(before.encode(), b'"later": 1, ' + before.encode(), 1)
    file.write_bytes(data)
    take_notices()
    load_settings(), standings(), store_pairings("classic", load_pairings("classic"))
    assert "unknown field `later`" in take_notices()[0]
    assert file.with_suffix(".json.unreadable").read_bytes() == data


def test_an_unknown_field_in_a_save_is_refused(path):
    add_row(path, b'{"action":{"do":"buy","twice":true}}')
    with pytest.raises(SaveError, match="unknown field `twice`"):
        load(path)


@pytest.mark.parametrize("number", range(NEWEST_FORMAT + 1, NEWEST_FORMAT + 5))
def test_a_truly_newer_save_is_neither_damaged_nor_recovered(path, number):
    add_row(path, b'{"action":{"do":"teleport"}}')
    set_version(path, number)
    for way in (load, Table.open, recover):
        with pytest.raises(SaveError, match="saved by a newer version") as caught:
            way(path)
        assert not isinstance(caught.value, Damaged)


def test_any_flipped_bit_of_the_version_is_recovered(path):
    rows, _game = read(path)
    for bit in range(32):
        set_version(path, NEWEST_FORMAT ^ 1 << bit)
        with pytest.raises(SaveError):
            load(path)
        copy = recover(path).path
        assert (version(copy), read(copy)[0]) == (NEWEST_FORMAT, rows)

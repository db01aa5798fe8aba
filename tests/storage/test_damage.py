import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from companion.cli import main
from companion.errors import BadInput, Damaged, SaveError
from companion.model.actions import Pay, Together, Undo
from companion.storage.games import saved_games
from companion.storage.log import Entry, file_of, row_of
from companion.storage.reading import is_save, load, read
from companion.storage.recovery import recover
from companion.table import Table
from tests.playing import game, play
from tests.storage import endless
from tests.storage.disks import closed_save, contents, crashed_save, flip, journal_of, torn_save, wal_of

PAGE = 4096


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.banker"


def recovered(path, seed=0):
    """Opening is refused, nothing touches the files, and the copy is a true beginning of the game."""
    before = contents(path.parent)
    for way in (load, Table.open):
        with pytest.raises(Damaged, match=r"game\.banker: this save is damaged"):
            way(path)
    recovery = recover(path)
    assert contents(path.parent) == before
    twin = endless.play_to(endless.start(), recovery.actions, seed)
    assert endless.same_game(load(recovery.path).history, twin.history)
    return recovery


def sql(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


def test_a_flipped_byte_costs_only_the_actions_from_there_on(path):
    closed_save(path, 120)
    ((entry, crc),) = sql(path, "SELECT entry, crc FROM log WHERE revision = 80")
    flip(path, path.read_bytes().index(entry + crc.to_bytes(6)[-6 if crc >> 31 else -4 :]) + 20)
    recovery = recovered(path)
    assert recovery.sentence.startswith("Recovered 79 of at least 120 steps")
    assert saved_games() == [recovery.path]
    with Table.open(recovery.path) as table:
        endless.play_to(table, 90)
    assert load(recovery.path).history.revision == 90


def test_a_file_cut_short_gives_up_what_is_left_although_sqlite_refuses_it(path):
    whole = closed_save(path, 200).read_bytes()
    reached = []
    for size in (len(whole) // 2, len(whole) - PAGE - 7, len(whole) - PAGE, len(whole) - 1):
        path.write_bytes(whole[:size])
        reached.append(recovered(path).actions)
    assert reached == sorted(reached)
    assert reached[0] > 30
    assert reached[2] >= whole[:-PAGE].count(b'{"action":') - 20
    path.write_bytes(whole[:-PAGE])
    with pytest.raises(sqlite3.DatabaseError):
        sql(path, "SELECT * FROM log")


def test_a_wiped_first_page_loses_nothing(path):
    whole = closed_save(path, 60).read_bytes()
    path.write_bytes(bytes(PAGE) + whole[PAGE:])
    assert is_save(path)
    assert recovered(path).actions == 60


def test_a_broken_opening_is_replaced_by_its_spare(path):
    closed_save(path, 60)
    sql(path, "UPDATE log SET entry = CAST(replace(entry, 'Ana', 'Anb') AS BLOB) WHERE revision = 0")
    assert recovered(path).actions == 60


def test_any_flipped_byte_is_either_harmless_or_noticed(path):
    whole = closed_save(path, 40).read_bytes()
    true, chance, noticed = load(path).history, Random(1), 0
    page_headers = [page + at for page in range(PAGE, len(whole), PAGE) for at in (0, 4, 8)]
    for at in (0, *range(16, 60, 3), 68, 100, *page_headers, *chance.sample(range(64, len(whole)), 60)):
        path.write_bytes(whole)
        flip(path, at)
        try:
            assert endless.same_game(load(path).history, true)
        except Damaged:
            noticed += 1
            recovered(path)
    assert noticed > 30


@pytest.mark.parametrize("make", [crashed_save, torn_save])
def test_what_a_crash_left_is_read_without_a_change_and_taken_in_by_the_next_writer(path, make, capsys):
    make(path, 30)
    before, true = contents(path.parent), endless.play_to(endless.start(), 30).history
    assert endless.same_game(load(path).history, true)
    assert [main([command, str(path)]) for command in ("show", "export")] == [0, 0]
    assert recover(path)[1:] == (30, 0)
    assert contents(path.parent) == before
    with Table.open(path) as table:
        assert contents(path.parent).keys() == {path.name}
        assert endless.same_game(table.history, true)
        endless.play_to(table, 31)
    assert load(path).history.revision == 31


def test_a_torn_last_commit_is_an_ordinary_crash(path):
    log = wal_of(crashed_save(path, 30))
    log.write_bytes(log.read_bytes()[:-100])
    with Table.open(path) as table:
        assert table.revision == 29
        endless.play_to(table, 31)
    assert load(path).history.revision == 31


def test_an_emptied_file_keeps_its_log(path):
    crashed_save(path, 30).write_bytes(b"")
    before = contents(path.parent)
    for way in (Table.open, recover):
        with pytest.raises(BadInput, match="not a saved game"):
            way(path)
    assert contents(path.parent) == before


def test_a_new_game_is_not_mixed_with_a_log_left_under_its_name(path):
    crashed_save(path, 30).unlink()
    left = wal_of(path).read_bytes()
    game("roll 1 2", players="Eve, Flo", path=path).close()
    assert load(path).history.setup.names == ("Eve", "Flo")
    assert path.with_name("game.banker-wal.unreadable").read_bytes() == left


@pytest.mark.parametrize(("logged", "copied"), [(30, 3), (3, 4), (3, 100)])
def test_another_game_copied_over_a_crashed_one_is_not_mixed_with_its_log(path, logged, copied):
    crashed_save(path, logged)
    shutil.move(closed_save(path.with_name("other.banker"), copied, seed=5), path)
    assert recovered(path, seed=5).actions == copied


def test_another_game_copied_over_a_torn_one_is_not_mixed_with_its_journal(path):
    torn_save(path, 20)
    shutil.move(closed_save(path.with_name("other.banker"), 40, seed=5), path)
    assert journal_of(path).exists()
    assert recovered(path, seed=5).actions == 40


def test_an_old_log_does_not_take_a_game_back(path):
    old = wal_of(crashed_save(path, 2)).read_bytes()
    with Table.open(path) as table:
        endless.play_to(table, 3)
    wal_of(path).write_bytes(old)
    assert recovered(path).actions == 3


def test_a_row_longer_than_a_page_is_recovered(path):

    with game(path=path) as table:
        table.submit(Together((Pay(0, 1, 1),) * 150))
        play(table, "roll 1 2")
    flip(path, 0)
    assert load(recover(path).path).history.state == table.state


def test_recovery_stops_at_a_sealed_row_that_makes_no_sense(path):

    rows, _game = read(closed_save(path, 10))
    path.write_bytes(file_of([*rows, row_of(11, Entry(Undo(10**18)), rows[-1][3], "property")]))
    assert recovered(path)[1:] == (10, 1)


def test_a_view_in_place_of_the_log_is_never_run(path):
    closed_save(path, 5)
    sql(path, "ALTER TABLE log RENAME TO old")
    sql(path, "CREATE VIEW log AS WITH n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n) SELECT i revision FROM n")
    assert recovered(path).actions == 5


def test_a_newer_save_is_refused_as_such(path):
    sql(closed_save(path, 5), "PRAGMA user_version = 99")
    before = contents(path.parent)
    for way in (load, Table.open, recover):
        with pytest.raises(SaveError, match="newer version") as caught:
            way(path)
        assert not isinstance(caught.value, Damaged)
    assert contents(path.parent) == before


def test_another_programs_database_is_not_a_damaged_save(path):
    sql(path, "CREATE TABLE log (x)")
    sql(path, "PRAGMA user_version = 7")
    with pytest.raises(BadInput, match="not a saved game"):
        Table.open(path)

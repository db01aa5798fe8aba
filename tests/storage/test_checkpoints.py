"""The main file keeps close behind the game, and a lost write-ahead log loses nothing."""

import os
import shutil
import threading

import pytest

from companion.errors import SaveError
from companion.storage import save
from companion.storage.files import read_bytes
from companion.storage.save import load
from companion.table import Table
from tests.rigs import needs_open_files_to_move
from tests.storage import endless
from tests.storage.disks import crashed_save, in_child, limit_files, wal_of


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.banker"


def in_main_file(path):
    copy = path.with_name("copy.banker")
    copy.write_bytes(read_bytes(path, 10**7))
    return load(copy).history.revision


def be_idle():
    for thread in threading.enumerate():
        if thread.name == "checkpoint":
            thread.join(10)


def test_an_idle_game_is_whole_in_its_main_file(path, monkeypatch):
    monkeypatch.setattr(save, "IDLE_SECONDS", 0.02)
    with Table.open(crashed_save(path, 10)) as table:
        for revision in (10, 100, 101):
            endless.play_to(table, revision)
            be_idle()
            assert in_main_file(path) == load(path).history.revision == revision


def test_a_tap_does_not_checkpoint_but_a_pause_does(path, monkeypatch):
    monkeypatch.setattr(save, "IDLE_SECONDS", 60)
    with endless.start(path) as table:
        endless.play_to(table, 5)
        assert in_main_file(path) == 0
        table.save.checkpoint()
        assert in_main_file(path) == 5


@needs_open_files_to_move
def test_a_save_that_was_moved_during_play_is_whole_once_closed(path):
    with endless.start(path) as table:
        endless.play_to(table, 5)
        moved = path.rename(path.with_name("moved.banker"))
    assert load(moved).history.revision == 5


def replace_with_a_copy(file):
    shutil.copy(file, file.with_name("synced")).replace(file)


@pytest.mark.parametrize(
    "lose", [os.unlink, replace_with_a_copy, lambda file: file.rename(file.with_name("away"))]
)
@pytest.mark.parametrize("then", [11, 30])
def test_a_kill_after_the_log_has_vanished_loses_no_action(path, lose, then):
    def job():
        job.table = endless.play_to(endless.start(path), 10)
        lose(wal_of(path))
        endless.play_to(job.table, then)

    in_child(job)
    with Table.open(path) as table:
        assert endless.same_game(table.history, endless.play_to(endless.start(), then).history)


def test_a_log_that_vanishes_during_a_commit_is_put_back(path, monkeypatch):
    def job():
        job.table = endless.play_to(endless.start(path), 10)
        monkeypatch.setattr(save.Save, "_version", lambda _save: wal_of(path).unlink() or 1)
        endless.play_to(job.table, 11)

    in_child(job)
    assert load(path).history.revision == 11


def test_an_action_is_refused_while_the_log_cannot_be_put_back(path):
    def job():
        job.table = endless.play_to(endless.start(path), 10)
        wal_of(path).unlink()
        limit_files(100)
        with pytest.raises(SaveError, match="cannot be written"):
            endless.play_to(job.table, 11)
        limit_files()
        endless.play_to(job.table, 12)

    in_child(job)
    assert load(path).history.revision == 12

"""A full or write-protected disk, and reading beside the writer."""

import os
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import pytest

from companion.errors import SaveError
from companion.storage import files
from companion.storage.games import copy_out, saved_games
from companion.storage.reading import is_save, load
from companion.storage.settings import Settings, load_settings, store_settings
from companion.table import Table
from tests.rigs import needs_open_files_to_move, posix_only
from tests.storage import endless
from tests.storage.disks import (
    become_ordinary,
    closed_save,
    contents,
    crashed_save,
    in_child,
    limit_files,
    torn_save,
)


def play_through_a_full_disk(path, fill, mend):
    with endless.start(path) as table:
        endless.play_to(table, 10)
        told = []
        table.listen(lambda: told.append(table.revision))
        fill()
        with pytest.raises(SaveError, match="cannot be written"):
            endless.play_to(table, 5000)
        reached = table.revision
        with pytest.raises(SaveError):
            table.submit(endless.next_action(table), "again")
        assert told == list(range(11, reached + 1))
        assert endless.same_game(table.history, endless.play_to(endless.start(), reached).history)
        assert endless.same_game(load(path).history, table.history)
        mend()
        assert table.submit(endless.next_action(table), "again") == reached + 1
        endless.play_to(table, reached + 20)
    assert endless.same_game(load(path).history, endless.play_to(endless.start(), reached + 20).history)
    return reached


@pytest.mark.parametrize("size", [0, 70_001, 200_000])
def test_a_refused_write_changes_nothing_and_play_goes_on_once_there_is_room(tmp_path, size):
    def job():
        path = tmp_path / "game.banker"
        return play_through_a_full_disk(path, lambda: limit_files(size), limit_files)

    assert in_child(job) >= 10


def fill_a_small_disk(folder):
    ballast = Path(folder, "ballast")

    def fill():
        with pytest.raises(OSError, match="No space"):
            ballast.write_bytes(bytes(2_000_000))

    print(play_through_a_full_disk(Path(folder, "game.banker"), fill, ballast.unlink))


def test_the_same_holds_on_a_disk_that_is_really_full(tmp_path):
    # The disk exists only in the child's own mount namespace.
    script = 'mount -t tmpfs -o size=1m tmpfs "$0" && exec "$@"'
    on_small_disk = ["unshare", "-Urm", "sh", "-c", script, tmp_path]
    if (
        not shutil.which("unshare")
        or subprocess.run([*on_small_disk, "true"], capture_output=True).returncode
    ):
        pytest.skip("this system lets no user mount a small disk")
    code = f"from tests.storage.test_disks import *; fill_a_small_disk({str(tmp_path)!r})"
    root = Path(__file__).parents[2]
    done = subprocess.run(
        [*on_small_disk, sys.executable, "-c", code], cwd=root, capture_output=True, text=True
    )
    assert done.stdout == "10\n", done.stderr


def test_closing_on_a_full_disk_keeps_every_action(tmp_path):
    def job():
        with endless.start(tmp_path / "game.banker") as table:
            endless.play_to(table, 60)
            limit_files((tmp_path / "game.banker").stat().st_size + 100)

    in_child(job)
    assert load(tmp_path / "game.banker").history.revision == 60
    with Table.open(tmp_path / "game.banker") as table:
        assert table.revision == 60


def test_a_full_disk_leaves_no_half_file(tmp_path, home):
    store_settings(Settings(theme="dark"))

    def job():
        larger = Settings(names=("Ana", "Bo", "Cy", "Di"))
        limit_files(50)
        for attempt in (lambda: endless.start(home / "game.banker"), lambda: store_settings(larger)):
            with pytest.raises(SaveError, match="cannot be written"):
                attempt()

    in_child(job)
    assert [path.name for path in home.iterdir()] == ["settings.json"]
    assert load_settings().theme == "dark"


@pytest.mark.parametrize("make", [closed_save, crashed_save, torn_save])
@pytest.mark.parametrize("protected", [".", "game.banker", "game.banker-wal", "game.banker-journal"])
def test_a_write_protected_save_can_be_read_and_is_played_once_mended(make, protected):
    def job():
        become_ordinary(folder)
        (folder / protected).touch()
        (folder / protected).chmod(0o555)
        before = contents(folder)
        assert load(path).history.revision == 12
        with pytest.raises(SaveError, match=r"cannot be written|write-protected"):
            Table.open(path)
        assert contents(folder) == before
        (folder / protected).chmod(0o755)
        with Table.open(path) as table:
            return endless.play_to(table, 13).revision

    # Another user cannot reach pytest's folders.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        path = make(folder / "game.banker", 12)
        assert in_child(job) == 13


def test_a_data_folder_that_is_a_file_does_not_stop_the_app(home):
    home.write_text("in the way")
    assert (saved_games(), load_settings()) == ([], Settings())
    with pytest.raises(SaveError, match="cannot be written"):
        store_settings(Settings())


@needs_open_files_to_move
def test_a_save_deleted_during_play_says_so(tmp_path):
    with endless.start(tmp_path / "game.banker") as table:
        (tmp_path / "game.banker").unlink()
        with pytest.raises(SaveError, match="moved or deleted"):
            endless.play_to(table, 1)


@posix_only("Windows cannot flush a folder")
def test_a_new_file_and_its_new_folders_are_flushed(tmp_path, monkeypatch):
    flushed = []
    monkeypatch.setattr(os, "fsync", lambda handle: flushed.append(os.fstat(handle).st_ino))
    path = tmp_path / "a" / "b" / "file"
    files.write_bytes(path, b"kept")
    assert set(flushed) == {step.stat().st_ino for step in (path, *path.parents[:3])}
    assert flushed[-2:] == [path.stat().st_ino, path.parent.stat().st_ino]


def test_reading_an_open_save_leaves_sqlites_locks_in_place(tmp_path):
    fcntl = pytest.importorskip("fcntl", reason="only POSIX drops locks when a handle is closed")
    path = tmp_path / "game.banker"

    def is_locked():
        with path.open("r+b") as file:
            try:
                fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError:
                return True
        return False

    with endless.start(path) as table:
        endless.play_to(table, 3)
        assert is_save(path)
        load(path)
        copy_out(path, tmp_path / "out")
        with pytest.raises(SaveError):
            Table.open(path)
        assert in_child(is_locked)
    assert not in_child(is_locked)


def test_a_reader_beside_a_busy_writer_sees_every_answered_action(tmp_path):
    path = tmp_path / "game.banker"
    with endless.start(path) as table:
        writer = threading.Thread(target=endless.play_to, args=(table, 400))
        writer.start()
        try:
            while (answered := table.revision) < 400 and writer.is_alive():
                assert load(path).history.revision >= answered
        finally:
            writer.join()
    assert load(path).history.revision == 400


def test_the_file_alone_holds_every_action_and_no_thread_is_started(tmp_path, monkeypatch):
    monkeypatch.setattr(threading.Thread, "start", lambda _thread: pytest.fail("a thread was started"))
    path, copy = tmp_path / "game.banker", tmp_path / "copy"
    with Table.open(crashed_save(path, 5)) as table:
        for revision in range(5, 40):
            endless.play_to(table, revision)
            assert endless.same_game(load(shutil.copyfile(path, copy)).history, table.history)
            assert {file for file in tmp_path.iterdir() if file.stat().st_size} == {path, copy}
    assert set(tmp_path.iterdir()) == {path, copy}

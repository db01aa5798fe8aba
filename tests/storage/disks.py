"""Saves as a crash leaves them, and processes that may not write."""

import os
import pickle
import shutil
import sqlite3
import traceback
from contextlib import closing

import pytest

from companion.storage.log import file_of
from companion.storage.reading import read
from tests.storage import endless

_NOBODY = 65534


def closed_save(path, actions, seed=0):
    with endless.start(path) as table:
        endless.play_to(table, actions, seed)
    return path


def crashed_save(path, actions, seed=0):
    """As a crash left formats 1 to 3: all the actions are in the write-ahead log."""
    rows, _game = read(closed_save(live := path.with_name("live.banker"), actions, seed))
    live.write_bytes(file_of(rows[:1]))
    with closing(sqlite3.connect(live, isolation_level=None)) as database:
        database.executescript("PRAGMA user_version = 3; PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF")
        database.executemany("INSERT INTO log VALUES (?, ?, ?, ?)", rows[1:])
        shutil.copy(live, path)
        shutil.copy(wal_of(live), wal_of(path))
    live.unlink()
    return path


def torn_save(path, actions, seed=0):
    """As a kill in the middle of the next commit leaves it: half written, with a hot journal."""
    live = closed_save(path.with_name("live.banker"), actions, seed)
    with closing(sqlite3.connect(live, isolation_level=None)) as database:
        # With so small a cache, the pages reach the file before the commit.
        database.executescript("PRAGMA cache_size = 1; BEGIN; UPDATE log SET entry = zeroblob(9000)")
        shutil.copy(live, path)
        shutil.copy(journal_of(live), journal_of(path))
    assert path.read_bytes() != live.read_bytes()
    live.unlink()
    return path


def wal_of(path):
    return path.with_name(path.name + "-wal")


def journal_of(path):
    return path.with_name(path.name + "-journal")


def flip(path, at):
    data = bytearray(path.read_bytes())
    data[at] ^= 0x55
    path.write_bytes(data)


def contents(folder):
    files = (path for path in folder.iterdir() if path.is_file())
    return {path.name: (path.read_bytes(), path.stat().st_mtime_ns) for path in files}


def in_child(job):
    """What `job` returns in a process of its own, where it may lower its limits for good."""
    if not hasattr(os, "fork"):
        pytest.skip("needs a fork, and POSIX's limits and users")
    reading, writing = os.pipe()
    child = os.fork()
    if not child:
        try:
            os.write(writing, pickle.dumps((job(), None)))
        except BaseException:
            os.write(writing, pickle.dumps((None, traceback.format_exc())))
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        result, failure = pickle.loads(pipe.read())
    os.waitpid(child, 0)
    assert failure is None, failure
    return result


def limit_files(size=None):
    """How large a file this process may write; with no size, any."""
    import resource

    unlimited = resource.RLIM_INFINITY
    resource.setrlimit(resource.RLIMIT_FSIZE, (unlimited if size is None else size, unlimited))


def become_ordinary(folder):
    """Root may write anywhere, so become another user, who owns the folder and what is in it."""
    if os.getuid() == 0:
        for path in (folder, *folder.rglob("*")):
            os.chown(path, _NOBODY, _NOBODY)
        os.setgid(_NOBODY)
        os.setuid(_NOBODY)

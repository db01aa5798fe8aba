"""What a save holds: every action with its effects, each row's checksum running on from the one before."""

import sqlite3
import time
import uuid
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import cache
from typing import Any, Generic, NamedTuple

import msgspec
from typing_extensions import TypeVar

from companion.model.actions import Amend, Redo, S, Together, Undo
from companion.model.effects import Effect, apply
from companion.model.history import Amendment, History, Step
from companion.model.kinds import kinds_of
from companion.model.limits import MOST_PLAYERS, MOST_SPACES
from companion.model.state import Setup
from companion.model.stored import stored_of
from companion.storage.formats import NEWEST_FORMAT

APPLICATION_ID = b"TBNK"
PAGE = 4096
_COLUMNS = "(revision INTEGER PRIMARY KEY, at REAL NOT NULL, entry BLOB NOT NULL, crc INTEGER NOT NULL)"
SCHEMA = (
    f"CREATE TABLE log {_COLUMNS}",
    "CREATE TABLE requests (id TEXT PRIMARY KEY, revision INTEGER NOT NULL, refusal TEXT) WITHOUT ROWID",
    # Revision 0 once more, since nothing can be recovered without it.
    f"CREATE TABLE spare {_COLUMNS}",
)
# What reading or applying a broken row can raise.
BROKEN = (ValueError, LookupError, TypeError, OverflowError, RecursionError, msgspec.MsgspecError)

Row = tuple[int, float, bytes, int]
"""Revision, time, JSON, and the CRC-32 of all the JSON up to here."""

E = TypeVar("E", default=Effect, covariant=True)


class Opening(msgspec.Struct, Generic[E], frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Revision 0 of the log."""

    game: str
    setup: Setup
    effects: tuple[E, ...]


class Replayed(
    msgspec.Struct, Generic[S, E], frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False
):
    play: S | Together[S]
    effects: tuple[E, ...] = ()


class Entry(
    msgspec.Struct, Generic[S, E], frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False
):
    """An amendment has `steps` in place of `effects`: its new ones, and all that come after them."""

    action: S | Together[S] | Undo | Redo | Amend[S]
    effects: tuple[E, ...] = ()
    steps: tuple[Replayed[S, E], ...] = ()


def amendment_entry(action: Amend, steps: Iterable[Step]) -> Entry:
    return Entry(action, steps=tuple(Replayed(step.action, step.effects) for step in steps))


class Loaded(NamedTuple):
    game: str
    history: History
    played_at: float


_encode = msgspec.json.Encoder().encode


@cache
def decoder(kind: Any, rules: str) -> msgspec.json.Decoder[Any]:
    """For an `Opening` or an `Entry` of this game."""
    stored = stored_of(rules)
    return msgspec.json.Decoder(
        kind[stored.effect] if kind is Opening else kind[stored.single, stored.effect]
    )


def row_of(revision: int, entry: Opening | Entry, crc_before: int, rules: str) -> Row:
    data = _encode(entry)
    # What cannot be read back must never get in: it would cost every later action.
    decoder(type(entry), rules).decode(data)
    return revision, time.time(), data, zlib.crc32(data, crc_before)


def rows_of(history: History) -> list[Row]:
    """The log of a new save that stands where this game does, with the same steps to redo."""
    entries = [
        amendment_entry(done.action, done.new)
        if isinstance(done, Amendment)
        else Entry(done.action, done.effects)
        for done in history.done + history.undone[::-1]
    ]
    if history.undone:
        entries.append(Entry(Undo(len(history.undone))))
    rules = history.setup.layout.rules
    rows = [row_of(0, Opening(uuid.uuid4().hex, history.setup, history.opening), 0, rules)]
    for revision, entry in enumerate(entries, 1):
        rows.append(row_of(revision, entry, rows[-1][3], rules))
    return rows


def checked(rows: Iterable[Row]) -> Iterator[Row]:
    running = 0
    for expected, (revision, at, data, crc) in enumerate(rows):
        running = zlib.crc32(data, running)
        if revision != expected or running != crc:
            raise ValueError(f"entry {expected} is broken")
        yield revision, at, data, crc


def begin(data: bytes) -> tuple[str, History]:
    """The game's id and its history, from revision 0."""
    setup = msgspec.json.decode(data, type=Opening[msgspec.Raw]).setup
    opening = decoder(Opening, setup.layout.rules).decode(data)
    spaces = len(setup.layout.spaces)
    has_its_board = spaces <= MOST_SPACES if spaces else not kinds_of(setup.layout)
    if not (0 < len(setup.names) <= MOST_PLAYERS and has_its_board):
        raise ValueError("entry 0 is beyond the limits")
    return opening.game, History(setup, opening.effects)


def follow(history: History, entries: Iterable[bytes]) -> None:
    for entry in map(decoder(Entry, history.setup.layout.rules).decode, entries):
        if isinstance(entry.action, Amend):
            history.amend(entry.action, _steps_of(entry.action, entry.steps, history))
        else:
            history.add(entry.action, entry.effects)


def _steps_of(amend: Amend, stored: tuple[Replayed, ...], history: History) -> list[Step]:
    later = len(history.steps) - amend.stop
    if not 0 <= amend.start <= amend.stop or later < 0 or len(stored) != len(amend.plays) + later:
        raise ValueError("an amendment does not fit its game")
    state, steps = history.before(amend.start), []
    for step in stored:
        steps.append(Step(step.play, step.effects, state, apply(state, step.effects)))
        state = steps[-1].after
    return steps


def game_in(rows: list[Row]) -> Loaded:
    """No rule runs: the effects are applied as they were stored."""
    entries = (row[2] for row in checked(rows))
    game, history = begin(next(entries, b""))
    follow(history, entries)
    at = rows[-1][1]
    # The time has no checksum, and calendars refuse a wild one.
    return Loaded(game, history, at if isinstance(at, float) and 0 < at < 2**34 else 0.0)


def file_of(rows: list[Row]) -> bytes:
    """A whole save, as bytes."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute(f"PRAGMA page_size = {PAGE}")
        database.execute("PRAGMA auto_vacuum = NONE")
        database.execute(f"PRAGMA application_id = {int.from_bytes(APPLICATION_ID)}")
        database.execute(f"PRAGMA user_version = {NEWEST_FORMAT}")
        with database:
            for table in SCHEMA:
                database.execute(table)
            database.executemany("INSERT INTO spare VALUES (?, ?, ?, ?)", rows[:1])
            database.executemany("INSERT INTO log VALUES (?, ?, ?, ?)", rows)
        return database.serialize()

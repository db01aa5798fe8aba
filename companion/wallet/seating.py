"""Who may sit where. It is kept apart from the save, so that sharing a game shares no token."""

import secrets
import threading
from contextlib import suppress
from typing import Generic

import msgspec
from msgspec.structs import replace

from companion.again import seats_again
from companion.errors import SaveError
from companion.model.actions import S
from companion.model.effects import H
from companion.model.people import Person
from companion.model.stored import stored_of
from companion.storage.files import load_or_set_aside, write_json
from companion.storage.games import seats_file
from companion.table import Table
from companion.wallet.holders import BANKER, TELEVISION
from companion.wallet.offers import OpenDeal

# The television's code is typed with a remote control, so it is short and has no look-alikes.
_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


class StoredSeats(msgspec.Struct, Generic[S, H], frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    format: int
    # By `Person`, as are `joined` and the players of `offers`. A token opens nothing while its person's
    # joining is taken back.
    tokens: tuple[str, ...]
    television: str
    on: bool = False
    port: int = 0
    joined: frozenset[int] = frozenset()
    offers: tuple[OpenDeal[S, H], ...] = ()
    # The one that the banker chose, if any.
    address: str = ""
    # Empty until it is asked for.
    banker: str = ""
    # The names that the last tokens were made for.
    latecomers: tuple[str, ...] = ()


def kept_type(rules: str) -> type[StoredSeats]:
    stored = stored_of(rules)
    return StoredSeats[stored.single, stored.holding]  # type: ignore[name-defined]


def _new_token() -> str:
    return secrets.token_urlsafe(18)


class Seating:
    def __init__(self, table: Table) -> None:
        self._lock = threading.RLock()
        self._table, self._path = table, table.save and seats_file(table.save.game)
        self._founders = len(table.history.setup.names)
        kept = load_or_set_aside(self._path, kept_type(table.state.layout.rules)) if self._path else None
        if kept is None or len(kept.tokens) != self._founders + len(kept.latecomers):
            code = "".join(secrets.choice(_CODE_LETTERS) for _place in range(8))
            kept = StoredSeats(1, tuple(_new_token() for _seat in range(self._founders)), code)
        self.kept = kept
        self.follow()

    def follow(self) -> None:
        """Each person who has been in the game has a token of their own."""
        with self._table.lock, self._lock:
            history, had = self._table.history, self.kept.latecomers
            names = tuple(names[0] for names in history.known[self._founders :])
            if names != had[: len(names)]:
                self._deal(names)
            self.people = history.people

    def _deal(self, latecomers: tuple[str, ...]) -> None:
        kept, founders, had = self.kept, self._founders, self.kept.latecomers
        if had == latecomers[: len(had)]:
            now = {person: person for person in range(len(kept.tokens))}
        else:
            # An older app left out those whose joining was taken back, or the save is an older copy.
            now = {person: person for person in range(founders)} | {
                founders + had.index(name): founders + latecomers.index(name)
                for name in had
                if had.count(name) == latecomers.count(name) == 1
            }
        tokens = {person: kept.tokens[was] for was, person in now.items()}
        self.insist(
            tokens=tuple(tokens.get(person) or _new_token() for person in range(founders + len(latecomers))),
            latecomers=latecomers,
            joined=frozenset(now[was] for was in kept.joined if was in now),
            offers=tuple(filter(None, (offer.renumbered(now, self._table.state) for offer in kept.offers))),
        )

    def holder_of(self, token: str) -> int | None:
        """The person in the game whose token it is, `TELEVISION` or `BANKER`."""
        # In this order and with no lock: `follow` deals the tokens before it seats their people.
        people, kept = self.people, self.kept
        holders = {BANKER: kept.banker, TELEVISION: kept.television}
        for holder, known in (holders | {person: kept.tokens[person] for person in people}).items():
            if known and secrets.compare_digest(token.encode(), known.encode()):
                return holder
        return None

    def bankers_token(self) -> str:
        with self._lock:
            if not self.kept.banker:
                self.change(banker=_new_token())
            return self.kept.banker

    def change(self, **changes: object) -> None:
        """Nothing changes unless it could be stored."""
        with self._lock:
            kept = replace(self.kept, **changes)
            if self._path:
                # Some file systems have no modes. Any other fault is reported by the writing.
                with suppress(OSError):
                    self._path.parent.parent.mkdir(parents=True, exist_ok=True)
                    self._path.parent.mkdir(mode=0o700, exist_ok=True)
                write_json(self._path, kept)
                with suppress(OSError):
                    self._path.chmod(0o600)
            self.kept = kept

    def insist(self, **changes: object) -> None:
        """For what must hold even on a full disk. The next change that can be stored takes it along."""
        with self._lock:
            self.kept = replace(self.kept, **changes)
            with suppress(SaveError):
                self.change()

    def hand_on(self, again: Table) -> None:
        """The tokens move, so that cutting one off in the new game leaves it no old game to open."""
        kept, people = self.kept, [self.people[seat] for seat in seats_again(self._table.state)]
        Seating(again).insist(
            tokens=tuple(kept.tokens[person] for person in people),
            **{field: getattr(kept, field) for field in ("television", "banker", "on", "port", "address")},
        )
        if self._path:
            with suppress(OSError):
                self._path.unlink()

    def join(self, person: Person) -> None:
        with self._lock:
            self.insist(joined=self.kept.joined | {person})

    def revoke(self, holder: int) -> None:
        with self._lock:
            if holder == BANKER:
                self.change(banker="")
                return
            tokens = list(self.kept.tokens)
            tokens[holder] = _new_token()
            offers = tuple(offer for offer in self.kept.offers if offer.seats[0] != holder)
            self.change(tokens=tuple(tokens), joined=self.kept.joined - {holder}, offers=offers)

"""Who may sit where. It is kept apart from the save, so that sharing a game shares no token."""

import secrets
import threading
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from companion.errors import SaveError
from companion.model.effects import Joined
from companion.storage.files import load_or_set_aside, write_json
from companion.storage.games import seats_file
from companion.table import Table
from companion.wallet.holders import BANKER, TELEVISION
from companion.wallet.offers import Offer

# The television's code is typed with a remote control, so it is short and has no look-alikes.
_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


class Kept(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    format: int
    # A latecomer's outlasts an undo of their joining, and opens nothing until the redo.
    tokens: tuple[str, ...]
    television: str
    on: bool = False
    port: int = 0
    joined: frozenset[int] = frozenset()
    offers: tuple[Offer, ...] = ()
    # The one that the banker chose, if any.
    address: str = ""
    # Empty until it is asked for.
    banker: str = ""
    # The names that the last tokens were made for.
    latecomers: tuple[str, ...] = ()


def _new_token() -> str:
    return secrets.token_urlsafe(18)


class Seating:
    def __init__(self, table: Table) -> None:
        self._lock = threading.RLock()
        self._table, self._path = table, table.save and seats_file(table.save.game)
        self._founders = self.seats = len(table.history.setup.names)
        kept = load_or_set_aside(self._path, Kept) if self._path else None
        if kept is None or len(kept.tokens) != self.seats + len(kept.latecomers):
            code = "".join(secrets.choice(_CODE_LETTERS) for _place in range(8))
            kept = Kept(1, tuple(_new_token() for _seat in range(self.seats)), code)
        self.kept = kept
        self.follow()

    def follow(self) -> None:
        """Each latecomer gets a token, and never that of another whose joining was taken back."""
        with self._table.lock, self._lock:
            seats, founders = len(self._table.state.players), self._founders
            if seats > self.seats:
                effects = (effect for step in self._table.history.steps for effect in step.effects)
                names = tuple(effect.name for effect in effects if isinstance(effect, Joined))
                known = dict(zip(self.kept.latecomers, self.kept.tokens[founders:], strict=True))
                if names != self.kept.latecomers[: len(names)]:
                    tokens = (
                        *self.kept.tokens[:founders],
                        *(known.pop(n, "") or _new_token() for n in names),
                    )
                    joined = frozenset(seat for seat in self.kept.joined if seat < self.seats)
                    self.insist(tokens=tokens, latecomers=names, joined=joined)
            self.seats = seats

    def seat_of(self, token: str) -> int | None:
        """The seat that a token opens, `TELEVISION` or `BANKER`."""
        kept, given = self.kept, token.encode()
        holders = {BANKER: kept.banker, TELEVISION: kept.television} | dict(
            enumerate(kept.tokens[: self.seats])
        )
        for holder, known in holders.items():
            if known and secrets.compare_digest(given, known.encode()):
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

    def join(self, seat: int) -> None:
        with self._lock:
            self.insist(joined=self.kept.joined | {seat})

    def revoke(self, holder: int) -> None:
        with self._lock:
            if holder == BANKER:
                self.change(banker="")
                return
            tokens = list(self.kept.tokens)
            tokens[holder] = _new_token()
            offers = tuple(offer for offer in self.kept.offers if offer.seats[0] != holder)
            self.change(tokens=tuple(tokens), joined=self.kept.joined - {holder}, offers=offers)

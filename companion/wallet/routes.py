"""The page and its API, over HTTP."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from microdot import Microdot, Request

from companion.errors import BadInput, SaveError
from companion.notation.state_json import game_json
from companion.notation.writing import write_action
from companion.text.language import LANGUAGES, _, current_language, speaking
from companion.wallet import views
from companion.wallet.answers import ANSWERS
from companion.wallet.holders import BANKER, TELEVISION, Unseated
from companion.wallet.limits import Limits, RateLimiter
from companion.wallet.links import Links
from companion.wallet.page_files import LASTING, PAGE
from companion.wallet.requests import read_body
from companion.wallet.responses import answer, lasting, refusal, respond
from companion.wallet.seating import Seating
from companion.wallet.served_table import ServedTable
from companion.wallet.snapshot import Snapshot
from companion.wallet.streams import Streams
from companion.wallet.words import words

Handler = Callable[[Request, int], Awaitable[Any]]

_KINDS = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class _Here(msgspec.Struct):
    screen: str | None = None


def _token(request: Request) -> str:
    scheme, _space, token = str(request.headers.get("Authorization", "")).partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def _language(request: Request) -> str:
    """Browsers list their wishes best first, with commas."""
    wishes = str(request.headers.get("Accept-Language", "")).lower().split(",")
    codes = (wish.partition(";")[0].partition("-")[0].strip() for wish in wishes)
    return next((code for code in codes if code in LANGUAGES), "en")


def _no_seat() -> Any:
    return refusal(401, _("Scan your code on the tablet to join."))


class Endpoints:
    """A handler is given the token's holder, whose seat is only known together with a snapshot."""

    def __init__(
        self, served: ServedTable, seating: Seating, links: Links, streams: Streams, limits: Limits
    ) -> None:
        self._served, self._seating, self._links, self._streams = served, seating, links, streams
        self._seats, self._strangers = RateLimiter(limits.seat_rate), RateLimiter(limits.stranger_rate)
        self.app = app = Microdot()
        app.get("/api/words")(partial(self._guard, self._words, "anyone"))
        app.get("/api/state")(partial(self._guard, self._state, "watchers"))
        app.get("/api/events")(partial(self._guard, self._events, "watchers"))
        app.post("/api/here")(partial(self._guard, self._here, "watchers"))
        for path in ANSWERS:
            open_to = "seats" if path == "/api/history" else "players"
            app.post(path)(partial(self._guard, partial(self._ask, path), open_to))
        for name, (file, kind) in LASTING.items():
            app.get(f"/{name}")(partial(self._guard, partial(self._font, file, kind), "anyone"))
        for file in PAGE.iterdir():
            if file.suffix in _KINDS:
                path = "/" if file.name == "index.html" else f"/{file.name}"
                app.get(path)(partial(self._guard, partial(self._file, file), "anyone"))
        for status in (400, 404, 405, 413, 500):
            app.errorhandler(status)(partial(self._fault, status))

    async def _guard(self, handler: Handler, open_to: str, request: Request) -> Any:
        holder = self._seating.holder_of(_token(request))
        with speaking(_language(request)):
            address = request.client_addr and request.client_addr[0]
            if not (self._strangers.spend(address) if holder is None else self._seats.spend(holder)):
                return refusal(429, _("Too many requests. Wait a moment."))
            if request.headers.get("Origin") not in (None, f"http://{request.headers.get('Host')}"):
                return refusal(403, _("Other pages cannot use this table."))
            if holder is None and open_to != "anyone":
                return _no_seat()
            if holder == TELEVISION and open_to in ("players", "seats"):
                return refusal(403, _("The television can only show the game."))
            if holder == BANKER and open_to == "seats":
                return refusal(403, _("Only another player can do that."))
            if holder is not None and holder != TELEVISION:
                self._links.hear(holder)
            try:
                return await handler(request, TELEVISION if holder is None else holder)
            except Unseated:
                return _no_seat()
            except BadInput as error:
                return refusal(400, str(error))
            except SaveError:
                return refusal(507, _("The tablet could not save that, so nothing changed."))

    def _seated(self, holder: int) -> tuple[Snapshot, int]:
        snapshot = self._served.snapshot
        return snapshot, snapshot.seat_of(holder)

    async def _fault(self, status: int, request: Request | None) -> Any:
        with speaking(_language(request) if request else "en"):
            causes = {
                400: _("The request cannot be read."),
                413: _("The request is too large."),
                500: _("Something went wrong on the tablet."),
            }
            return refusal(status, causes.get(status, _("There is no such page.")))

    async def _file(self, file: Path, request: Request, holder: int) -> Any:
        return respond(file.read_bytes(), _KINDS[file.suffix])

    async def _font(self, file: Path, kind: str, request: Request, holder: int) -> Any:
        return lasting(await asyncio.to_thread(file.read_bytes), kind)

    async def _words(self, request: Request, holder: int) -> Any:
        return answer({"language": current_language(), "languages": LANGUAGES, "words": words()})

    async def _state(self, request: Request, holder: int) -> Any:
        snapshot, seat = self._seated(holder)
        offers = [
            {"offer": offer.id, "line": write_action(offer.action, snapshot.state)}
            for offer in snapshot.offers
            if seat in (BANKER, *offer.seats)
        ]
        name = None if seat in (BANKER, TELEVISION) else snapshot.state.players[seat].name
        return answer(
            game_json(snapshot.history) | {"revision": snapshot.revision, "seat": name, "offers": offers}
        )

    async def _events(self, request: Request, holder: int) -> Any:
        token = _token(request)
        events = self._streams.follow(
            holder, current_language(), lambda: self._seating.holder_of(token) == holder
        )
        return respond(events, "text/event-stream")

    async def _here(self, request: Request, holder: int) -> Any:
        """A page that has no stream says which screen it has, and gets a newer one."""
        seen, (snapshot, seat) = read_body(request.body or b"", _Here).screen, self._seated(holder)
        return answer({} if seen in (None, snapshot.id) else views.screen(snapshot, seat))

    async def _ask(self, path: str, request: Request, holder: int) -> Any:
        reply = await asyncio.to_thread(ANSWERS[path], self._served, holder, request.body or b"")
        return answer(reply.body, reply.status)

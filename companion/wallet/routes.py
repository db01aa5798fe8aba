"""The page and its API."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from microdot import Microdot, Request

from companion.errors import BadInput, SaveError
from companion.notation.state_json import game_json
from companion.notation.writing import write_action
from companion.text.language import LANGUAGES, _, current_language, speaking
from companion.wallet import paths, views
from companion.wallet.holders import BANKER, TELEVISION, Unseated
from companion.wallet.limits import Limits, RateLimiter
from companion.wallet.links import Links
from companion.wallet.responses import answer, lasting, refusal, respond
from companion.wallet.seating import Seating
from companion.wallet.served_table import BrowserTap, ServedTable
from companion.wallet.snapshot import Snapshot
from companion.wallet.streams import Streams
from companion.wallet.views.news import history
from companion.wallet.views.prompts import prompt_at
from companion.wallet.views.words import words

T = TypeVar("T")
Handler = Callable[[Request, int], Awaitable[Any]]

PAGE = Path(__file__).with_name("page")
_FONTS = PAGE.parents[1] / "ui" / "fonts"
_LASTING = {
    "/hangul.otf": ("Pretendard-Regular.otf", "font/otf"),
    "/icons.ttf": ("Phosphor-Fill.ttf", "font/ttf"),
    "/line-icons.ttf": ("Phosphor-Bold.ttf", "font/ttf"),
    "/icons.txt": ("Phosphor-names.txt", "text/plain"),
}
_KINDS = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class _Offer(msgspec.Struct):
    offer: str


class _Here(msgspec.Struct):
    screen: str | None = None


class _Count(msgspec.Struct):
    count: Annotated[int, msgspec.Meta(ge=1, le=100_000)] = 50


def _body(request: Request, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(request.body or b"{}", type=kind)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise BadInput(_("The request cannot be read ({cause}).", cause=str(error)[:200])) from None


def _token(request: Request) -> str:
    scheme, _space, token = str(request.headers.get("Authorization", "")).partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def _language(request: Request) -> str:
    """Browsers list their wishes best first."""
    wishes = str(request.headers.get("Accept-Language", "")).lower().split(",")
    codes = (wish.partition(";")[0].partition("-")[0].strip() for wish in wishes)
    return next((code for code in codes if code in LANGUAGES), "en")


def _no_seat() -> Any:
    return refusal(401, _("Scan your code on the tablet to take your seat."))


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
        app.post("/api/actions")(partial(self._guard, self._act, "players"))
        app.post("/api/prompt")(partial(self._guard, self._prompt, "players"))
        app.post("/api/drop-offer")(partial(self._guard, self._drop_offer, "players"))
        app.post("/api/history")(partial(self._guard, self._history, "seats"))
        for path, (name, kind) in _LASTING.items():
            app.get(path)(partial(self._guard, partial(self._font, _FONTS / name, kind), "anyone"))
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
                return refusal(403, _("The television only watches."))
            if holder == BANKER and open_to == "seats":
                return refusal(403, _("That is not yours to do."))
            if holder is not None and holder != TELEVISION:
                self._links.hear(holder)
            try:
                return await handler(request, TELEVISION if holder is None else holder)
            except Unseated:
                return _no_seat()
            except BadInput as error:
                return refusal(400, str(error))
            except SaveError:
                return refusal(507, _("The tablet could not save that, so it did not happen."))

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
        seen, (snapshot, seat) = _body(request, _Here).screen, self._seated(holder)
        return answer({} if seen in (None, snapshot.id) else views.screen(snapshot, seat))

    async def _act(self, request: Request, holder: int) -> Any:
        reply = await asyncio.to_thread(self._served.tap, holder, _body(request, BrowserTap))
        return answer(reply.body, reply.status)

    async def _prompt(self, request: Request, holder: int) -> Any:
        path = _body(request, paths.Path)
        return answer(await asyncio.to_thread(prompt_at, *self._seated(holder), path))

    async def _drop_offer(self, request: Request, holder: int) -> Any:
        await asyncio.to_thread(self._served.drop_offer, holder, _body(request, _Offer).offer)
        return answer({})

    async def _history(self, request: Request, holder: int) -> Any:
        count = _body(request, _Count).count
        return answer(await asyncio.to_thread(history, *self._seated(holder), count))

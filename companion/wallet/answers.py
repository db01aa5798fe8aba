"""What a page may ask of its table, by path. The server and the site both answer with these."""

from collections.abc import Callable
from typing import Annotated

import msgspec

from companion.wallet.paths import Path
from companion.wallet.requests import read_body
from companion.wallet.served_table import BrowserTap, Reply, ServedTable
from companion.wallet.views.news import history
from companion.wallet.views.prompts import prompt_at


class _Offer(msgspec.Struct):
    offer: str


class _Count(msgspec.Struct):
    count: Annotated[int, msgspec.Meta(ge=1, le=100_000)] = 50


def _act(served: ServedTable, holder: int, body: bytes) -> Reply:
    return served.tap(holder, read_body(body, BrowserTap))


def _prompt(served: ServedTable, holder: int, body: bytes) -> Reply:
    path, snapshot = read_body(body, Path), served.snapshot
    return Reply(200, prompt_at(snapshot, snapshot.seat_of(holder), path))


def _drop_offer(served: ServedTable, holder: int, body: bytes) -> Reply:
    served.drop_offer(holder, read_body(body, _Offer).offer)
    return Reply(200, {})


def _history(served: ServedTable, holder: int, body: bytes) -> Reply:
    count, snapshot = read_body(body, _Count).count, served.snapshot
    return Reply(200, history(snapshot, snapshot.seat_of(holder), count))


ANSWERS: dict[str, Callable[[ServedTable, int, bytes], Reply]] = {
    "/api/actions": _act,
    "/api/prompt": _prompt,
    "/api/drop-offer": _drop_offer,
    "/api/history": _history,
}

"""Reading what a page sends, however it came."""

from typing import TypeVar

import msgspec

from companion.errors import BadInput
from companion.text.language import LANGUAGES, _

T = TypeVar("T")


def read_body(body: bytes | str, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(body or b"{}", type=kind)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise BadInput(_("The request cannot be read ({cause}).", cause=str(error)[:200])) from None


def wished_language(wishes: str) -> str:
    """Browsers list their wishes best first, with commas."""
    codes = (wish.partition(";")[0].partition("-")[0].strip() for wish in wishes.lower().split(","))
    return next((code for code in codes if code in LANGUAGES), "en")

"""Reading what a page sends, however it came."""

from typing import TypeVar

import msgspec

from companion.errors import BadInput
from companion.text.language import _

T = TypeVar("T")


def read_body(body: bytes | str, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(body or b"{}", type=kind)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise BadInput(_("The request cannot be read ({cause}).", cause=str(error)[:200])) from None

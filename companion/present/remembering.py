"""One screen asks for the same thing several times. It is worked out once."""

from collections.abc import Callable
from functools import wraps
from operator import is_
from typing import TypeVar, TypeVarTuple

from companion.text.language import current_language

Given = TypeVarTuple("Given")
Made = TypeVar("Made")


def remembering_the_last(make: Callable[[*Given], Made]) -> Callable[[*Given], Made]:
    """For the very same frozen arguments in the same language. To hash a state would take too long."""
    last: tuple[str, tuple[*Given], Made] | None = None

    @wraps(make)
    def remembered(*given: *Given) -> Made:
        nonlocal last
        # Another thread may replace `last` meanwhile.
        known, language = last, current_language()
        if known is None or known[0] != language or not all(map(is_, known[1], given)):
            last = known = language, given, make(*given)
        return known[2]

    return remembered

"""Amounts as people write them. All are whole, which is why 1.400 can only be fourteen hundred."""

import re
import unicodedata
from decimal import Decimal

from companion.errors import BadInput
from companion.model.limits import MOST_AMOUNT
from companion.text.language import _

_SIGN = r"(?:us\$|[$£€¥₩₹₽₺₥\\]|usd|gbp|eur|krw|ron|lei|leu|pln|zł|kč|ft|원)"
_AMOUNT = re.compile(
    rf"(?P<sign>{_SIGN}|[mx×])? ?(?P<digits>\d(?:[\d.,' ]*\d)?(?:e[+-]?\d\d?)?)(?:[.,]-)? ?"
    rf"(?P<unit>[km천만억])? ?(?P<after>{_SIGN}|[x×])?",
    re.ASCII,
)
_GROUPED = re.compile(r"([1-9]\d{0,2}([.,' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
_PLAIN = re.compile(r"\d+(?:[.,]\d+)?(?:e[+-]?\d+)?")
_UNITS = {None: 1, "k": 10**3, "m": 10**6, "천": 10**3, "만": 10**4, "억": 10**8}
_LONGEST = 40


def short(text: str) -> str:
    """As much of a cell as a message can quote."""
    return text if len(text) <= 24 else text[:24] + "…"


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text[: _LONGEST + 1]).casefold().replace("’", "'").strip()


def shows_millions(text: str) -> bool:
    """Whether a cell such as 1.5M or 600k settles that an M after a number is not the money's sign."""
    return re.search(r"\d ?k$|\d[.,](?:[1-9]|\d[1-9]|[1-9]0) ?m$", _plain(text)) is not None


def _value(digits: str, has_unit: bool) -> Decimal | None:
    if re.fullmatch(r"\d+[.,]\d{3}", digits) and (has_unit or not _GROUPED.fullmatch(digits)):
        # In 1.400M or 1400.000 the mark may stand for thousands or for a fraction.
        return None
    if grouped := _GROUPED.fullmatch(digits):
        return Decimal(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}")
    return Decimal(digits.replace(",", ".")) if _PLAIN.fullmatch(digits) else None


def read_amount(text: str, *, millions: bool = True) -> int:
    """Read `$1,400`, `M1.400`, `400.00`, `600k` or `1.5M`. Without `millions`, a bare `60M` is in doubt."""
    plain, quoted = _plain(text), short(text)
    if re.match(r"\D{0,3}[-−–]\D{0,3}\d|\(\D?[\d.,]+\)$", plain):
        raise BadInput(_("“{text}” is negative, and an amount cannot be.", text=quoted))
    match = _AMOUNT.fullmatch(plain)
    value = match and _value(match["digits"], bool(match["unit"]))
    if match is None or value is None:
        raise BadInput(_("“{text}” is not a clear amount. Write plain digits, such as 1400.", text=quoted))
    if match["unit"] == "m" and not (millions or match["sign"] or match["after"]):
        raise BadInput(
            _("The M in “{text}” may be millions or a money sign. Write plain digits.", text=quoted)
        )
    value *= _UNITS[match["unit"]]
    if value > MOST_AMOUNT or len(text) > _LONGEST:
        raise BadInput(_("“{text}” is too large. Amounts go up to {most}.", text=quoted, most=MOST_AMOUNT))
    if value != int(value):
        raise BadInput(_("“{text}” is not a whole amount.", text=quoted))
    return int(value)


def amount_or_none(text: str) -> int | None:
    try:
        return read_amount(text)
    except BadInput:
        return None

"""What kind of space a row is. Sheets say it in words, codes or yes/no columns, or only by the amounts."""

from collections.abc import Mapping
from typing import NamedTuple

from companion.editions.sheets.amounts import amount_or_none, short
from companion.editions.sheets.entry import SheetLine
from companion.editions.sheets.vocabulary import (
    FLAGS,
    KINDS,
    colour_of,
    deed_kind_in,
    is_empty,
    is_vague_kind,
    key,
    kind_of,
    yes_or_no,
)
from companion.model.layout import HOTEL, RENTS
from companion.text.language import _

# An item is told by its amounts, and needs a name of its own.
SELF_NAMED = {name for name, kind in KINDS.items() if kind.plain_name and not kind.can_be_held}
_BY_RENTS: dict[int, str] = {2: "utility", 4: "station", HOTEL + 1: "street"}


class ReadKind(NamedTuple):
    kind: str
    presumed: bool = False
    # The word or code that nobody has explained.
    unknown: str = ""


def _has(entry: SheetLine, meaning: str) -> bool:
    return bool(amount_or_none(entry.text(meaning)))


def _by_name(entry: SheetLine) -> str | None:
    kind = kind_of(entry.text("name"))
    return kind if kind in SELF_NAMED and (kind == "tax" or not _has(entry, "price")) else None


def _by_rents(entry: SheetLine) -> str | None:
    kind = _BY_RENTS.get(sum(_has(entry, rent) for rent in RENTS))
    first, price = (amount_or_none(entry.text(meaning)) or 0 for meaning in (RENTS[0], "price"))
    # A multiplier would charge more than the price for two sixes, so this is one of two stations.
    return "station" if kind == "utility" and 0 < price < 12 * first else kind


def _other_deed(entry: SheetLine) -> str | None:
    """A station or a utility that the sheet files with the streets, in a colour of its own or none."""
    if _has(entry, "house_cost") or _has(entry, RENTS[HOTEL]) or colour_of(entry.text("group")):
        return None
    # Few rents mean nothing in a sheet that has few for every street.
    return deed_kind_in(entry.text("name")) or (_by_rents(entry) if RENTS[HOTEL] in entry.columns else None)


def _implied_kind(entry: SheetLine) -> str | None:
    by_group, grouped = kind_of(entry.text("group")), not is_empty(entry.text("group"))
    if by_group and by_group != "street":
        return by_group
    if by_name := _by_name(entry):
        return by_name
    if _has(entry, "tax") and not _has(entry, "price"):
        return "tax"
    if grouped and "savings" in entry.columns and "rent0" not in entry.columns:
        return "item"
    if _has(entry, "price") and (other := _other_deed(entry)):
        return other
    if grouped and _has(entry, "price"):
        return "street"
    return _by_rents(entry)


def _stated_kind(entry: SheetLine, explained: Mapping[str, str]) -> str | None:
    word = entry.text("kind")
    flagged = [kind for meaning, kind in FLAGS.items() if yes_or_no(entry.text(meaning))]
    # A station is often marked as a property too.
    flagged.sort(key=lambda kind: kind == "street")
    return explained.get(key(word) or word) or kind_of(word) or next(iter(flagged), None)


def _read_kind(entry: SheetLine, explained: Mapping[str, str], exact: bool) -> ReadKind:
    word, kind = entry.text("kind"), _stated_kind(entry, explained)
    by_group = kind_of(entry.text("group"))
    # Many sheets call every deed a property, and tell them apart by group.
    if kind == "street" and by_group in ("station", "utility") and not _has(entry, RENTS[HOTEL]):
        return ReadKind(by_group)
    other = kind == "street" and not exact and _other_deed(entry)
    if kind and not other:
        return ReadKind(kind)
    if not (other or is_vague_kind(word)):
        entry.fail("kind", _("“{text}” is not a known kind of space.", text=short(word)))
        return ReadKind("unknown", unknown=word)
    if implied := other or _implied_kind(entry):
        entry.warn("kind", _("The kind of space is presumed from the rest of the row."))
        return ReadKind(implied, presumed=True)
    entry.fail("kind", _("It needs its kind of space."))
    return ReadKind("unknown")


def read_kinds(entries: list[SheetLine], explained: Mapping[str, str], exact: bool) -> list[ReadKind]:
    """`explained` is what the user said of words and codes. A sheet that we wrote is `exact`."""
    kinds = [_read_kind(entry, explained, exact) for entry in entries]
    names = [None if exact else _by_name(entry) for entry in entries]
    agreed = {name for name, read in zip(names, kinds, strict=True) if name == read.kind}
    for place, (entry, named, read) in enumerate(zip(entries, names, kinds, strict=True)):
        if named and not entry.failed and named != read.kind:
            # Where one word covers both the jail and the way there, the name tells them apart.
            meant = named if read.kind in agreed else read.kind
            cause = _(
                "The name “{name}” and the kind “{kind}” disagree; “{meant}” is presumed.",
                name=short(entry.text("name")), kind=read.kind, meant=meant,
            )  # fmt: skip
            entry.warn("kind", cause)
            kinds[place] = ReadKind(meant, presumed=True)
    return kinds

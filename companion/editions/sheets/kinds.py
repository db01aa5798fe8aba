"""What kind of space a row is. Sheets say it in words, codes or yes/no columns, or only by the amounts."""

from collections.abc import Mapping

from companion.editions.sheets.amounts import short
from companion.editions.sheets.entry import SheetLine
from companion.editions.sheets.readers import ReadKind, reader_of, readers
from companion.editions.sheets.vocabulary import (
    FLAGS,
    KINDS,
    is_vague_kind,
    key,
    kind_of,
    yes_or_no,
)
from companion.text.language import _

# An item is told by its amounts, and needs a name of its own.
SELF_NAMED = {name for name, kind in KINDS.items() if kind.plain_name and not kind.can_be_held}


def _by_name(entry: SheetLine) -> str | None:
    kind = kind_of(entry.text("name"))
    return kind if kind in SELF_NAMED and (kind == "tax" or not entry.has("price")) else None


def _implied_kind(entry: SheetLine) -> str | None:
    by_group = kind_of(entry.text("group"))
    if by_group and by_group != "street":
        return by_group
    if by_name := _by_name(entry):
        return by_name
    if entry.has("tax") and not entry.has("price"):
        return "tax"
    return next(filter(None, (reader.implied_kind(entry) for reader in readers())), None)


def _stated_kind(entry: SheetLine, explained: Mapping[str, str]) -> str | None:
    word = entry.text("kind")
    flagged = [kind for meaning, kind in FLAGS.items() if yes_or_no(entry.text(meaning))]
    # A station is often marked as a property too.
    flagged.sort(key=lambda kind: kind == "street")
    return explained.get(key(word) or word) or kind_of(word) or next(iter(flagged), None)


def _read_kind(entry: SheetLine, explained: Mapping[str, str], exact: bool) -> ReadKind:
    word, kind = entry.text("kind"), _stated_kind(entry, explained)
    if kind:
        read = reader_of(kind).meant_kind(entry, kind, exact)
    elif not is_vague_kind(word):
        entry.fail("kind", _("“{text}” is not a type of space that the app knows.", text=short(word)))
        return ReadKind("unknown", unknown=word)
    elif implied := _implied_kind(entry):
        read = ReadKind(implied, presumed=True)
    else:
        entry.fail("kind", _("It needs a type of space."))
        return ReadKind("unknown")
    if read.presumed:
        entry.warn("kind", _("The type of space was guessed from the rest of the row."))
    return read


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
                "The name “{name}” and the type “{kind}” disagree; the app guessed “{meant}”.",
                name=short(entry.text("name")), kind=read.kind, meant=meant,
            )  # fmt: skip
            entry.warn("kind", cause)
            kinds[place] = ReadKind(meant, presumed=True)
    return kinds

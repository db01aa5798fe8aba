"""From one row to one space. What the row does not say, and we supply, is marked as presumed."""

from itertools import takewhile
from typing import Any

from msgspec.structs import replace

from companion.editions.sheets.amounts import amount_or_none
from companion.editions.sheets.entry import SheetLine
from companion.editions.sheets.kinds import SELF_NAMED
from companion.editions.sheets.parts import read_parts
from companion.editions.sheets.readers import reader_of
from companion.editions.sheets.vocabulary import AMOUNTS, KINDS, colour_of, is_empty
from companion.errors import BadInput
from companion.model import layout
from companion.model.layout import RENTS, Parts, Space
from companion.text.language import _


def presuming(space: Space, field: str, **values: Any) -> Space:
    return replace(space, presumed=tuple(dict.fromkeys((*space.presumed, field))), **values)


def ladder_of(entry: SheetLine, rungs: list[int | None]) -> tuple[int, ...]:
    ladder = tuple(rung or 0 for rung in takewhile(lambda rung: rung is not None, rungs))
    if any(rungs[len(ladder) :]) and not entry.failed:
        entry.fail(RENTS[len(ladder)], _("This rent is missing, though a later one is given."))
    return ladder


def exact_space(entry: SheetLine, kind: str) -> Space:
    """A row of a sheet that we wrote: every cell means just what it says."""
    named = Space(entry.name("name"), kind, entry.name("group"))
    amounts = {column: entry.amount(column) for column in layout.AMOUNTS}
    rents = ladder_of(entry, [amounts.pop(rent) for rent in RENTS])
    return replace(named, **amounts, rents=rents, presumed=_marks(entry), parts=_parts(entry))


def _parts(entry: SheetLine) -> Parts:
    try:
        return read_parts(entry.text("setting"))
    except BadInput as error:
        entry.fail("setting", str(error))
        return ()


def _marks(entry: SheetLine) -> tuple[str, ...]:
    words = entry.text("presumed").casefold().replace(",", " ").split()
    return tuple(dict.fromkeys(word for word in words if word in Space.__struct_fields__))


def _with_tax(entry: SheetLine, space: Space, amounts: dict[str, int | None]) -> Space:
    """Sheets with no tax column put the amount wherever there is room."""
    if amounts["tax"] is not None:
        return replace(space, tax=amounts.pop("tax"))
    found = [(meaning, amounts.pop(meaning)) for meaning in ("value", "rent0", "price")]
    found.append(("group", amount_or_none(entry.text("group"))))
    given = [(meaning, amount) for meaning, amount in found if amount]
    if not given:
        return space
    meaning, tax = given[0]
    if others := [amount for _meaning, amount in given if amount != tax]:
        entry.warn(
            meaning, _("The tax may be {tax} or {other}; the app guessed {tax}.", tax=tax, other=others[0])
        )
        return presuming(space, "tax", tax=tax)
    return replace(space, tax=tax)


def loose_space(entry: SheetLine, kind: str) -> Space:
    """A row of anybody's sheet, where 0 and -1 also stand for an empty cell."""
    fields = KINDS[kind].field_names
    amounts = {
        meaning: None
        if entry.text(meaning) == "-1" and meaning not in fields and (meaning != "rent0" or not fields)
        else entry.amount(meaning)
        for meaning in AMOUNTS
    }
    space = Space(entry.name("name"), kind, presumed=_marks(entry))
    if not space.name and kind in SELF_NAMED:
        space = presuming(space, "name", name=KINDS[kind].plain_name)
    if KINDS[kind].has_colour and not is_empty(group := entry.name("group")):
        space = replace(space, group=colour_of(group) or group)
    if "price" in fields and "price" not in entry.columns:
        amounts["price"] = amounts.pop("value")
    if kind == "tax":
        space = _with_tax(entry, space, amounts)
    else:
        space = reader_of(kind).with_amounts(entry, space, amounts)
    for meaning, amount in amounts.items():
        if amount and kind != "unknown" and (kind, meaning) != ("go", "value"):
            entry.warn(meaning, _("This type of space has no such amount, so it was left out."))
    return space

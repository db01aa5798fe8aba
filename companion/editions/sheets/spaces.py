"""From one row to one space. What the row does not say, and we supply, is marked as presumed."""

from itertools import takewhile
from typing import Any

from msgspec.structs import replace

from companion.editions.sheets.amounts import amount_or_none
from companion.editions.sheets.entry import SheetLine
from companion.editions.sheets.kinds import SELF_NAMED
from companion.editions.sheets.parts import read_parts
from companion.editions.sheets.vocabulary import AMOUNTS, KINDS, colour_of, is_empty
from companion.errors import BadInput
from companion.model.layout import RENTS, Parts, Space
from companion.model.limits import MOST_AMOUNT
from companion.text.language import _

_USUAL_COUNT = {"station": 4, "utility": 2}
_USUAL_MULTIPLIERS = (4, 10)
# A utility's only number, if larger than this, is a flat rent rather than a multiplier.
_MOST_LIKELY_MULTIPLIER = 12


def presuming(space: Space, field: str, **values: Any) -> Space:
    return replace(space, presumed=tuple(dict.fromkeys((*space.presumed, field))), **values)


def _ladder(entry: SheetLine, rungs: list[int | None]) -> tuple[int, ...]:
    ladder = tuple(rung or 0 for rung in takewhile(lambda rung: rung is not None, rungs))
    if any(rungs[len(ladder) :]) and not entry.failed:
        entry.fail(RENTS[len(ladder)], _("This rent is missing, though a later one is given."))
    return ladder


def exact_space(entry: SheetLine, kind: str) -> Space:
    """A row of a sheet that we wrote: every cell means just what it says."""
    return Space(
        name=entry.name("name"),
        kind=kind,
        group=entry.name("group"),
        price=entry.amount("price"),
        rents=_ladder(entry, [entry.amount(rent) for rent in RENTS]),
        house_cost=entry.amount("house_cost"),
        mortgage=entry.amount("mortgage"),
        tax=entry.amount("tax"),
        savings=entry.amount("savings"),
        presumed=_marks(entry),
        parts=_parts(entry),
    )


def _parts(entry: SheetLine) -> Parts:
    try:
        return read_parts(entry.text("setting"))
    except BadInput as error:
        entry.fail("setting", str(error))
        return ()


def _marks(entry: SheetLine) -> tuple[str, ...]:
    words = entry.text("presumed").casefold().replace(",", " ").split()
    return tuple(dict.fromkeys(word for word in words if word in Space.__struct_fields__))


def _rents(entry: SheetLine, kind: str, amounts: dict[str, int | None]) -> tuple[int, ...]:
    rungs = [amounts.pop(rent) for rent in RENTS]
    while len(rungs) > 1 and not rungs[-1]:
        rungs.pop()
    if kind == "street":
        return _ladder(entry, rungs)
    spare = len(rungs) == _USUAL_COUNT[kind] + 1 and (rungs[0] or 0) >= (rungs[1] or 0)
    if spare or (not rungs[0] and len(rungs) > _USUAL_COUNT[kind]):
        entry.warn("rent1", _("The rents by count were read from this column on."))
        rungs.pop(0)
    return _ladder(entry, rungs) if any(rungs) else ()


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
            meaning, _("The tax may be {tax} or {other}; {tax} is presumed.", tax=tax, other=others[0])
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
    elif space.is_deed:
        space = replace(
            space,
            price=amounts.pop("price") or None,
            rents=_rents(entry, kind, amounts),
            house_cost=(amounts.pop("house_cost") or None) if kind == "street" else None,
            mortgage=amounts.pop("mortgage") or None,
        )
    else:
        space = replace(space, **{field: amounts.pop(field) for field in fields if field in amounts})
    for meaning, amount in amounts.items():
        if amount and kind != "unknown" and (kind, meaning) != ("go", "value"):
            entry.warn(meaning, _("This kind of space has no such amount, so it was left out."))
    return space


def with_usual_rents(entry: SheetLine, space: Space, count: int) -> Space:
    """Most sheets leave out the rents by count, which are alike in nearly every box."""
    if space.kind not in _USUAL_COUNT or len(space.rents) >= min(count, 2) or not space.price:
        return space
    if space.kind == "station":
        first = space.rents[0] if space.rents else max(1, space.price // 8)
        rents = tuple(min(first * 2**n, MOST_AMOUNT) for n in range(min(count, len(RENTS))))
        cause = _("The rents by count are not given; {rents} are presumed.", rents=_slashed(rents))
    else:
        rents = _USUAL_MULTIPLIERS
        if space.rents and space.rents[0] <= _MOST_LIKELY_MULTIPLIER:
            rents = (space.rents[0], space.rents[0] * 5 // 2)
        cause = _("The dice multipliers are not both given; {rents} are presumed.", rents=_slashed(rents))
        if space.rents and space.rents[0] != rents[0]:
            cause = _(
                "{rent} is unlikely as a dice multiplier; {rents} are presumed instead.",
                rent=space.rents[0], rents=_slashed(rents),
            )  # fmt: skip
    entry.warn("rent0", cause)
    return presuming(space, "rents", rents=rents)


def _slashed(rents: tuple[int, ...]) -> str:
    return "/".join(map(str, rents))

"""Deeds and their rents in other people's board sheets."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import ClassVar

from msgspec.structs import replace

from companion.editions.sheets.amounts import amount_or_none
from companion.editions.sheets.entry import SheetLine
from companion.editions.sheets.readers import ReadKind, RowAmounts, SheetReader
from companion.editions.sheets.spaces import ladder_of, presuming
from companion.editions.sheets.vocabulary import by_word, colour_of, kind_of, words_in
from companion.model.layout import DEED_KINDS, HOTEL, RENTS, Space
from companion.model.limits import MOST_AMOUNT
from companion.text.language import _

_HEADERS = {
    "rent0": "rent rents baserent rentbase siterent siteonly rentnohouses loyer baseloyer chirie miete "
    "grundmiete alquiler renta affitto aluguel huur rentalone rentunimproved 임대료 통행료",
    "rent5": "hotel hotelrent renthotel withhotel rentwithhotel rentwithahotel 1hotel rent1hotel "
    "mietehotel alquilerhotel albergo loyerhotel chiriehotel 호텔",
    "house_cost": "housecost housescost houseprice pricebuild buildprice buildcost buildingcost "
    "buildingprice costperhouse priceperhouse costofhouse prixmaison pretcasa costcasa "
    "costhouse pricehouse costbuild costbuilding improvementcost upgradecost baukosten hauskosten preishaus "
    "preciocasa costecasa huisprijs hauspreis 건설비 건축비",
    "mortgage": "mortgage mortgagevalue mortgageprice mortgageamount hypotheque ipoteca hipoteca "
    "hypotheek hypothek hypothekenwert 저당 저당가",
}  # fmt: skip
_HOUSES = r"(?:houses?|h|build|buildings?|stages?|maisons?|cas[ae]s?|haus(?:er)?n?|huis|huizen|집|채)"
_RENT = r"(?:rent|loyer|chirie|miete|alquiler|renta|affitto|aluguel|huur|임대료|통행료)"
_RENT_HEADER = re.compile(rf"(?=\D*\d\d?\D*$)(?!\d+$){_RENT}?(?:with)?{_HOUSES}?(\d+){_HOUSES}?{_RENT}?")
_COUNTS = {"one": "1", "two": "2", "three": "3", "four": "4"}
_DEED_WORDS: dict[str, str] = by_word({
    "station": "station railroad railway rr airport gare gara bahnhof estacion stazione",
    "utility": "company works waterworks compagnie compania wasserwerk elektrizitatswerk",
})  # fmt: skip
_BY_RENTS: dict[int, str] = {2: "utility", 4: "station", HOTEL + 1: "street"}
_USUAL_COUNT = {"station": 4, "utility": 2}
_USUAL_MULTIPLIERS = (4, 10)
# A utility's only number, if larger than this, is a flat rent rather than a multiplier.
_MOST_LIKELY_MULTIPLIER = 12


class PropertySheets(SheetReader):
    kinds = DEED_KINDS
    headers: ClassVar = _HEADERS
    is_usual = True

    def numbered_header(self, header: str) -> str | None:
        rent = _RENT_HEADER.fullmatch(re.sub(r"one|two|three|four", lambda count: _COUNTS[count[0]], header))
        return RENTS[int(rent[1])] if rent and int(rent[1]) < len(RENTS) else None

    def unnamed_columns(self, amounts: Mapping[int, list[int]]) -> dict[int, str]:
        """Six rising columns are the rents, and the largest of the others is the price."""
        totals = {n: sum(column) for n, column in amounts.items()}
        runs = [range(n, n + HOTEL + 1) for n in totals]
        rising = [r for r in runs if all(totals.get(a, 0) < totals.get(b, 0) for a, b in pairwise(r))]
        if len(rising) != 1:
            return {}
        found = dict(zip(rising[0], RENTS, strict=False))
        rest = sorted((n for n in totals if n not in found), key=lambda n: -totals[n])
        halves = [n for n in rest[1:] if [a // 2 for a in amounts[rest[0]]] == amounts[n]]
        if len(rest) == 3 and halves:
            found[halves[-1]] = "mortgage"
            rest.remove(halves[-1])
        if len(rest) == 2:
            found.update(zip(rest, ("price", "house_cost"), strict=True))
        return found

    def implied_kind(self, entry: SheetLine) -> str | None:
        if entry.has("price") and (other := _other_deed(entry)):
            return other
        return "street" if entry.is_grouped and entry.has("price") else _by_rents(entry)

    def meant_kind(self, entry: SheetLine, stated: str, exact: bool) -> ReadKind:
        if stated != "street":
            return ReadKind(stated)
        # Many sheets call every deed a property, and tell them apart by group.
        by_group = kind_of(entry.text("group"))
        if by_group in _USUAL_COUNT and not entry.has(RENTS[HOTEL]):
            return ReadKind(by_group)
        other = None if exact else _other_deed(entry)
        return ReadKind(other or stated, presumed=bool(other))

    def with_amounts(self, entry: SheetLine, space: Space, amounts: RowAmounts) -> Space:
        return replace(
            space,
            price=amounts.pop("price") or None,
            rents=_rents(entry, space.kind, amounts),
            house_cost=(amounts.pop("house_cost") or None) if space.kind == "street" else None,
            mortgage=amounts.pop("mortgage") or None,
        )

    def completed(self, entry: SheetLine, space: Space, count: int) -> Space:
        """Most sheets leave out the rents by count, which are alike in nearly every box."""
        if space.kind not in _USUAL_COUNT or len(space.rents) >= min(count, 2) or not space.price:
            return space
        if space.kind == "station":
            first = space.rents[0] if space.rents else max(1, space.price // 8)
            rents = tuple(min(first * 2**n, MOST_AMOUNT) for n in range(min(count, len(RENTS))))
            cause = _(
                "The rents for owning one or more are missing; the app guessed {rents}.",
                rents=_slashed(rents),
            )
        else:
            rents = _USUAL_MULTIPLIERS
            if space.rents and space.rents[0] <= _MOST_LIKELY_MULTIPLIER:
                rents = (space.rents[0], space.rents[0] * 5 // 2)
            cause = _(
                "The dice multipliers are not both given; the app guessed {rents}.", rents=_slashed(rents)
            )
            if space.rents and space.rents[0] != rents[0]:
                cause = _(
                    "{rent} is unlikely as a dice multiplier; the app guessed {rents} instead.",
                    rent=space.rents[0], rents=_slashed(rents),
                )  # fmt: skip
        entry.warn("rent0", cause)
        return presuming(space, "rents", rents=rents)


def _by_rents(entry: SheetLine) -> str | None:
    kind = _BY_RENTS.get(sum(entry.has(rent) for rent in RENTS))
    first, price = (amount_or_none(entry.text(meaning)) or 0 for meaning in (RENTS[0], "price"))
    # A multiplier would charge more than the price for two sixes, so this is one of two stations.
    return "station" if kind == "utility" and 0 < price < 12 * first else kind


def _other_deed(entry: SheetLine) -> str | None:
    """A station or a utility that the sheet files with the streets, in a colour of its own or none."""
    if entry.has("house_cost") or entry.has(RENTS[HOTEL]) or colour_of(entry.text("group")):
        return None
    # A name such as "North Station" or "Gare du Nord" gives it away.
    words = words_in(entry.text("name"))
    named = next((_DEED_WORDS[word] for word in words[-1:] + words[:1] if word in _DEED_WORDS), None)
    # Few rents mean nothing in a sheet that has few for every street.
    return named or (_by_rents(entry) if RENTS[HOTEL] in entry.columns else None)


def _rents(entry: SheetLine, kind: str, amounts: RowAmounts) -> tuple[int, ...]:
    rungs = [amounts.pop(rent) for rent in RENTS]
    while len(rungs) > 1 and not rungs[-1]:
        rungs.pop()
    if kind == "street":
        return ladder_of(entry, rungs)
    spare = len(rungs) == _USUAL_COUNT[kind] + 1 and (rungs[0] or 0) >= (rungs[1] or 0)
    if spare or (not rungs[0] and len(rungs) > _USUAL_COUNT[kind]):
        entry.warn("rent1", _("The rents for owning one or more were read from this column on."))
        rungs.pop(0)
    return ladder_of(entry, rungs) if any(rungs) else ()


def _slashed(rents: tuple[int, ...]) -> str:
    return "/".join(map(str, rents))


SHEETS = PropertySheets()

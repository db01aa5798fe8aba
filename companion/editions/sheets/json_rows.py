"""Rows of text out of the spaces in somebody's JSON."""

from collections.abc import Iterator
from typing import Any

from companion.editions.sheets.amounts import short
from companion.editions.sheets.headers import header_meanings
from companion.editions.sheets.reading import IN_LIST, MOST_COLUMNS, MOST_ROWS, UNREAD, SheetRow
from companion.editions.sheets.vocabulary import key, kind_of
from companion.errors import BadInput
from companion.model.layout import RENTS
from companion.text.language import _
from companion.text.typed import tidy

Cells = dict[str, str]
_DEEPEST = 3
_RENT_LISTS = ("rent", "rents", "rentlevels", "rentprices", "renttable", "loyers", "mieten", "chirii")
_RENTS_WITH_HOUSES = ("multipliedrent", "multpliedrent", "houserents", "renthouses", "rentwithhouses")


def _text(value: object) -> str:
    return "" if value is None else UNREAD if isinstance(value, list | dict) else str(value)


def _cells(entry: dict[str, object]) -> Cells:
    cells = {}
    for name, value in entry.items():
        if key(name) in _RENT_LISTS and isinstance(value, dict):
            for inner, rent in value.items():
                is_told = header_meanings(inner)[1]
                cells[inner if is_told else f"rent {inner}"] = _text(rent)
        elif key(name) in (*_RENT_LISTS, *_RENTS_WITH_HOUSES) and isinstance(value, list):
            first = key(name) in _RENTS_WITH_HOUSES
            cells.update({f"rent{n}": _text(rent) for n, rent in enumerate(value, first)})
        elif isinstance(value, dict):
            cells.update({f"{name}.{inner}": cell for inner, cell in _cells(value).items()})
        else:
            column = RENTS[0] if key(name) in _RENT_LISTS else name
            cells[column] = IN_LIST.join(map(_text, value)) if isinstance(value, list) else _text(value)
    return cells


def _lists(value: Any, name: str = "", depth: int = 0) -> Iterator[tuple[str, list[Cells]]]:
    """Each list of objects, and each object of numbered objects, with its name."""
    if not isinstance(value, list | dict) or depth > _DEEPEST:
        return
    entries = value if isinstance(value, list) else list(value.values())
    is_numbered = isinstance(value, dict) and all(map(str.isdecimal, value))
    if (isinstance(value, list) or is_numbered) and entries and all(isinstance(e, dict) for e in entries):
        if len(entries) > MOST_ROWS:
            raise BadInput(_("A sheet has at most {most} rows.", most=MOST_ROWS))
        found = list(map(_cells, entries))
        if is_numbered and "index" not in _meanings(found):
            found = [{"index": number} | cells for number, cells in zip(value, found, strict=True)]
        yield name, found
    elif isinstance(value, dict):
        for inner_name, inner in value.items():
            yield from _lists(inner, inner_name, depth + 1)


def _meanings(entries: list[Cells]) -> set[str]:
    said = map(header_meanings, list({name: None for entry in entries for name in entry})[:MOST_COLUMNS])
    return {meanings[0] for meanings, is_sure in said if is_sure}


def listed_rows(document: object, warnings: list[str]) -> list[SheetRow]:
    """The list that is most like spaces, whatever stands beside it. Its keys become the header."""
    lists = dict(_lists(document))
    if not lists:
        raise BadInput(_("The JSON holds no list of spaces."))
    best = max(lists, key=lambda name: (name == "spaces", len(_meanings(lists[name])), len(lists[name])))
    # Streets, stations and the rest may each have a list, and then say where they lie.
    placed = [name for name in lists if {"index", "name"} <= _meanings(lists[name])]
    taken = placed if best in placed and best != "spaces" else [best]
    entries = []
    for name in taken:
        is_kind = len(taken) > 1 and kind_of(name) and "kind" not in _meanings(lists[name])
        kind_key = next(
            (k for other in taken for k in lists[other][0] if header_meanings(k) == (("kind",), True)), "kind"
        )
        entries += [({kind_key: name} if is_kind else {}) | cells for cells in lists[name]]
    if others := [short(tidy(name)) for name in lists if name not in taken]:
        warnings.append(
            _("These lists do not hold spaces, and were left out: {list}.", list=", ".join(others[:9]))
        )
    keys = tuple(dict.fromkeys(name for entry in entries for name in entry))
    if len(keys) > MOST_COLUMNS:
        raise BadInput(_("A sheet has at most {most} columns.", most=MOST_COLUMNS))
    rows = (SheetRow(n, tuple(entry.get(name, "") for name in keys)) for n, entry in enumerate(entries, 1))
    return [SheetRow(0, keys), *rows]

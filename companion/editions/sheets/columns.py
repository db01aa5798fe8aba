"""Which row is the header, and what each column means."""

from collections.abc import Callable, Mapping, Sequence

from companion.editions.sheets.amounts import amount_or_none, short
from companion.editions.sheets.headers import header_meanings
from companion.editions.sheets.readers import readers
from companion.editions.sheets.reading import Column, Problem, SheetRow
from companion.editions.sheets.vocabulary import (
    FLAGS,
    MEANINGS,
    USUAL_RENTS,
    colour_of,
    flag_of,
    is_empty,
    kind_of,
    yes_or_no,
)
from companion.errors import BadInput
from companion.model.layout import RENTS
from companion.text.language import _

_HEADER_WITHIN = 40
_SAMPLE = 130

Cells = dict[int, list[str]]


def header_score(cells: Sequence[str]) -> int:
    """How many cells name a column; 0 for a row that is no header."""
    named = {meanings for cell in cells if (meanings := header_meanings(cell)[0])}
    numbers = sum(cell.strip().isdigit() for cell in cells)
    # "Tax" and "Property" are also what a space's row says.
    telling = any(header_meanings(cell)[0] and not kind_of(cell) for cell in cells) if named else False
    return len(named) if telling and len(named) > max(1, numbers) else 0


def find_header(rows: list[SheetRow]) -> SheetRow | None:
    if rows and rows[0].number == 0:
        return rows[0]
    best = max(rows[:_HEADER_WITHIN], key=lambda row: header_score(row.cells), default=None)
    return best if best and header_score(best.cells) else None


def _share(cells: list[str], test: Callable[[str], object]) -> float:
    filled = [cell for cell in cells if not is_empty(cell)]
    return sum(bool(test(cell)) for cell in filled) / len(filled) if filled else 0


def _fit(meaning: str, cells: list[str]) -> float:
    """From 0 to 1, how much a column's cells look like that meaning."""
    filled = [cell for cell in cells if not is_empty(cell)]
    variety = len(set(filled)) / len(cells) if cells else 0
    match meaning:
        case "index":
            numbers = [n for n in map(amount_or_none, filled) if n is not None and n <= 2 * len(cells)]
            return len(set(numbers)) / len(cells) if cells else 0
        case "kind":
            return _share(cells, kind_of)
        case "group":
            return min(1, 2 * _share(cells, colour_of))
        case "name":
            return min(1, 1.5 * variety) * _share(cells, lambda cell: amount_or_none(cell) is None)
    return 1


def _flags(headers: dict[int, str], cells: Cells) -> dict[int, str]:
    """Columns such as "Is station", which say yes or no of every row."""
    found: dict[int, str] = {}
    for n, header in headers.items():
        flag, answers = flag_of(header), {yes_or_no(cell) for cell in cells[n] if not is_empty(cell)}
        if flag and flag not in found.values() and True in answers and None not in answers:
            found[n] = flag
    return found


def _by_headers(headers: dict[int, str], cells: Cells, found: dict[int, str]) -> list[Problem]:
    problems = []
    said = {n: header_meanings(header) for n, header in headers.items() if n not in found}
    chosen = set(found.values())
    sure = {n: meanings[0] for n, (meanings, is_sure) in said.items() if is_sure}
    rents = set(sure.values()) & set(RENTS)
    if "rent0" not in rents | chosen and rents >= set(RENTS[1 : len(USUAL_RENTS) + 1]):
        sure = {n: RENTS[RENTS.index(m) - 1] if m in rents else m for n, m in sure.items()}
    # Of two columns with one meaning an empty one yields, and so does "Type" to a "Kind" that holds kinds.
    for n, meaning in sorted(sure.items(), key=lambda pair: -_fit(pair[1], cells[pair[0]])):
        twin = next((other for other, taken in found.items() if taken == meaning), None)
        if twin is None or (meaning not in chosen and not any(cells[twin])):
            found.pop(twin or 0, None)
            found[n] = meaning
        elif meaning not in chosen and any(cells[n]) and cells[n] != cells[twin]:
            rival = _fit(meaning, cells[n]) >= _fit(meaning, cells[twin]) / 2
            cause = _("Column {other} has the same meaning. Say which one to use.", other=twin)
            problems += [Problem(cause, None, Column(n, headers[n], None))] if rival else []
    for meaning in ("index", "kind", "name", "group", "value"):
        for n, (meanings, is_sure) in said.items():
            free = not is_sure and n not in found and meaning not in found.values()
            if free and meaning in meanings and (meaning == "group" or _fit(meaning, cells[n]) > 0.6):
                found[n] = meaning
    return problems


def _by_cells(cells: Cells, found: dict[int, str], meanings: tuple[str, ...]) -> None:
    for meaning in meanings:
        fits = {n: (_fit(meaning, cells[n]), sum(map(bool, cells[n]))) for n in cells if n not in found}
        best = max(fits, key=lambda n: fits[n][0] * fits[n][1], default=None)
        if meaning not in found.values() and best and fits[best][0] > (0.85 if meaning == "index" else 0.6):
            found[best] = meaning


def _by_amounts(cells: Cells, found: dict[int, str]) -> None:
    """Without headers: the amounts of the spaces that are sold, and of the taxes, tell the columns."""
    kinds = next(([kind_of(cell) for cell in cells[n]] for n in found if found[n] == "kind"), [])

    def amounts(n: int, wanted: str) -> list[int]:
        return [amount_or_none(c) or 0 for c, kind in zip(cells[n], kinds, strict=False) if kind == wanted]

    reader = next(it for it in readers() if it.is_usual or (it.kinds and it.kinds[0] in kinds))
    sold = {n: column for n in cells if n not in found and any(column := amounts(n, reader.kinds[0]))}
    taxes = [n for n in cells if n not in found and n not in sold and any(amounts(n, "tax"))]
    found.update(zip(taxes if len(taxes) == 1 else [], ["tax"], strict=False))
    found.update(reader.unnamed_columns(sold))


def _check_choice(chosen: Mapping[int, str], width: int) -> None:
    for n, meaning in chosen.items():
        if not 1 <= n <= width:
            raise BadInput(_("The sheet has no column {column}.", column=n))
        if meaning not in MEANINGS:
            usual = [m for m in MEANINGS if m not in (*RENTS[len(USUAL_RENTS) :], *FLAGS)]
            cause = _(
                "A column cannot mean “{meaning}”. Choose from {choice}.",
                meaning=short(meaning), choice=", ".join(usual),
            )  # fmt: skip
            raise BadInput(cause)
        if meaning != "ignore" and list(chosen.values()).count(meaning) > 1:
            raise BadInput(_("Only one column can mean “{meaning}”.", meaning=meaning))


def read_columns(
    header: SheetRow | None, rows: list[SheetRow], chosen: Mapping[int, str]
) -> tuple[tuple[Column, ...], list[Problem]]:
    """The user's choice comes first, then the headers, then what the cells look like."""
    every = [header, *rows] if header else rows
    width = max((n for row in every for n, cell in enumerate(row.cells, 1) if cell), default=0)
    _check_choice(chosen, width)
    numbers = range(1, width + 1)

    def cell(row: SheetRow | None, n: int) -> str:
        return row.cells[n - 1].strip() if row and n <= len(row.cells) else ""

    headers = {n: cell(header, n) for n in numbers}
    cells = {n: [cell(row, n) for row in rows[:_SAMPLE]] for n in numbers}
    found = _flags(headers, cells) | dict(chosen)
    problems = _by_headers(headers, cells, found)
    told = set(found)
    _by_cells(cells, found, ("index", "kind", "group") if header else ("index", "kind", "group", "name"))
    if header is None:
        _by_amounts(cells, found)
    columns = tuple(Column(n, headers[n], found.get(n)) for n in numbers)
    if guessed := [f"{n}={found[n]}" for n in numbers if n in found and n not in told]:
        cause = _("No header explains these columns. They were read as: {list}.", list=", ".join(guessed))
        problems.append(Problem(cause, blocking=False))
    for column in columns:
        if column.meaning is None and any(cells[column.number]):
            problems.append(Problem(_("The app could not read it, and left it out."), None, column, False))
    return columns, problems

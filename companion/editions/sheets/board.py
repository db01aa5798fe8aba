"""From rows of text to a draft layout and its problems."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from companion.editions.sheets.amounts import amount_or_none, shows_millions
from companion.editions.sheets.columns import find_header, read_columns
from companion.editions.sheets.details import is_detail, is_format, with_details
from companion.editions.sheets.entry import SheetLine
from companion.editions.sheets.kinds import read_kinds
from companion.editions.sheets.places import places
from companion.editions.sheets.readers import ReadKind, reader_of
from companion.editions.sheets.reading import Problem, Reading, SheetRow
from companion.editions.sheets.spaces import exact_space, loose_space, presuming
from companion.editions.sheets.vocabulary import AMOUNTS, is_total, kind_of
from companion.engine.box import game_boxes
from companion.engine.checks import column_fault, layout_faults
from companion.errors import BadInput
from companion.model.layout import Layout, Space
from companion.model.limits import MOST_CARDS, MOST_SPACES
from companion.storage.formats import NEWEST_FORMAT
from companion.text.language import _
from companion.text.typed import tidy

_MOST_ENTRIES = 2 * MOST_SPACES + 3 * MOST_CARDS


def _is_remark(entry: SheetLine) -> bool:
    """A title, a row of units or totals, a note: anything that cannot be meant as a space."""
    if kind_of(entry.text("kind")):
        return False
    first = next(cell for cell in entry.row.cells if cell.strip())
    # A petrol company may be called Total too, but it has a group.
    if (is_total(first) or first.startswith("#")) and not any(map(str.isalpha, entry.text("group"))):
        return True
    if amount_or_none(entry.text("index")) is not None:
        return False
    priced = any(amount_or_none(entry.text(meaning)) for meaning in AMOUNTS)
    # Where the order of rows is the order of spaces, a bare name may well be one.
    return not priced and ("index" in entry.columns or not (entry.text("name") or entry.text("kind")))


def _space_entries(entries: list[SheetLine], header: SheetRow | None) -> list[SheetLine]:
    kept = []
    widths = Counter(len(entry.row.cells) for entry in entries)
    width = max(widths.most_common(1)[0][0], len(header.cells) if header else 0)
    for entry in entries:
        if is_detail(entry) or (header and tuple(map(tidy, entry.row.cells)) == header.cells):
            continue
        if _is_remark(entry):
            entry.warn("", _("This row is not a space, and was left out."))
            continue
        if len(entry.row.cells) > width and any(entry.row.cells[width - 1 :]):
            entry.fail("", _("It has more cells than the other rows. Put quotes round a value with a comma."))
        kept.append(entry)
    return kept


def _report_faults(layout: Layout, board: list[SheetLine | None]) -> None:
    for index, entry in enumerate(board):
        if entry and not entry.failed and (found := column_fault(layout, index)):
            meaning, fault = found
            if meaning not in entry.columns and meaning != "kind":
                fault += " " + _("No “{meaning}” column was found.", meaning=meaning)
            entry.fail(meaning, fault)


def _spaces(
    entries: list[SheetLine], read: list[ReadKind], exact: bool
) -> tuple[tuple[Space, ...], list[SheetLine | None]]:
    kinds = [kind.kind for kind in read]
    order = places(entries, kinds)

    def space(index: int, at: int | None) -> Space:
        if at is None:
            return Space("Unknown", "unknown") if index else Space("GO", "go", presumed=("name", "kind"))
        entry, kind = entries[at], kinds[at]
        if exact:
            made = exact_space(entry, kind)
        else:
            made = reader_of(kind).completed(entry, loose_space(entry, kind), kinds.count(kind))
        return presuming(made, "kind") if read[at].presumed else made

    spaces = tuple(space(index, at) for index, at in enumerate(order))
    return spaces, [None if at is None else entries[at] for at in order]


def _bare_layout(name: str, spaces: tuple[Space, ...], go: SheetLine | None) -> Layout:
    rules, box = max(game_boxes().items(), key=lambda pair: pair[1].likeness(spaces))
    layout = Layout(
        NEWEST_FORMAT, "", name, rules, spaces, most_players=box.most_players, amounts=box.amounts
    )
    salary = amount_or_none(go.text("value")) if go and layout.spaces[0].kind == "go" else None
    if go and salary and salary != layout.amounts.salary:
        go.warn("value", _("This was read as the salary."))
        layout = replace(layout, amounts=replace(layout.amounts, salary=salary))
    return layout


def read_rows(
    file: str, name: str, rows: list[SheetRow], chosen: Mapping[int, str], explained: Mapping[str, str]
) -> Reading:
    rows = [row for row in rows if any(cell.strip() for cell in row.cells)]
    if len(rows) > _MOST_ENTRIES:
        raise BadInput(_("A board has at most {most} spaces.", most=MOST_SPACES))
    header = find_header(rows)
    if header:
        rows = [row for row in rows if row.number > header.number]
        header = SheetRow(header.number, tuple(map(tidy, header.cells)))
    if not rows:
        raise BadInput(_("There are no spaces in it."))
    columns, problems = read_columns(header, rows, chosen)
    meant = {column.meaning: column for column in columns if column.meaning}
    entries = [SheetLine(row, meant, problems, millions=False) for row in rows]
    if any(shows_millions(entry.raw(m)) for m in meant.keys() & AMOUNTS for entry in entries):
        entries = [SheetLine(row, meant, problems, millions=True) for row in rows]
    details = list(filter(is_detail, entries))
    kept = _space_entries(entries, header)
    exact = any(map(is_format, details))
    kinds = read_kinds(kept, explained, exact)
    spaces, board = _spaces(kept, kinds, exact) if kept else ((), [])
    if len(spaces) > MOST_SPACES:
        raise BadInput(_("A board has at most {most} spaces.", most=MOST_SPACES))
    layout = with_details(_bare_layout(name, spaces, board[0] if board else None), details)
    _report_faults(layout, board)
    if not kept:
        problems.append(Problem(_("No spaces were found. Add a header row, or say what the columns mean.")))
    if not any(problem.blocking for problem in problems):
        problems += map(Problem, layout_faults(layout))
    problems.sort(key=lambda problem: problem.row or 0)
    unknown: dict[str, list[str]] = {}
    for entry, kind in zip(kept, kinds, strict=True):
        if kind.unknown:
            unknown.setdefault(kind.unknown, []).append(entry.text("name"))
    return Reading(file, layout, tuple(problems), columns, tuple(rows), unknown)

"""Where on the board each row belongs."""

from companion.editions.sheets.entry import SheetLine
from companion.editions.sheets.reading import Problem
from companion.model.limits import MOST_SPACES
from companion.text.language import _, ngettext

_MOST_LISTED = 12


def _numbers(entries: list[SheetLine]) -> dict[int, int]:
    """For each number that the sheet gives, which entry has it."""
    taken: dict[int, int] = {}
    for at, entry in enumerate(entries):
        known = len(entry.problems)
        number = entry.amount("index")
        if number is None:
            if len(entry.problems) == known:
                entry.fail("index", _("It needs its number on the board."))
        elif number > MOST_SPACES:
            entry.fail("index", _("A board has at most {most} spaces.", most=MOST_SPACES))
        elif number in taken:
            entry.fail("index", _("Row {row} has the same number.", row=entries[taken[number]].row.number))
        else:
            taken[number] = at
    return taken


def places(entries: list[SheetLine], kinds: list[str]) -> list[int | None]:
    """For each space from GO on, the entry that describes it, if any does."""
    if "index" not in entries[0].columns:
        return list(range(len(entries)))
    taken = _numbers(entries)
    if not taken:
        return []
    last = max(taken)
    go = next((number for number, at in taken.items() if kinds[at] == "go"), None)
    first = 0
    if 0 not in taken and go == last:
        taken[0] = taken.pop(last)
    elif 0 not in taken and (go == 1 or (go is None and last % 4 == 0)):
        # Without GO to go by: a board's four sides are equally long.
        first = 1
    board = [taken.get(number) for number in range(first, max(taken) + 1)]
    if missing := [str(number) for number, at in enumerate(board, first) if at is None]:
        listed = ", ".join(missing[:_MOST_LISTED]) + "…" * (len(missing) > _MOST_LISTED)
        cause = ngettext(
            "{n} of the spaces {first} to {last} is missing: {list}.",
            "{n} of the spaces {first} to {last} are missing: {list}.",
            len(missing), first=first, last=max(taken), list=listed,
        )  # fmt: skip
        entries[0].problems.append(Problem(cause, None, entries[0].columns["index"]))
    return board

"""Finding and storing editions: the shipped ones, and the user's own."""

import re
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import reduce
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from companion.editions.layout_file import decode_layout, encode_layout
from companion.editions.places import (
    JUST_THE_MONEY,
    SHIPPED,
    binned_path,
    edition_ids,
    shipped_path,
    stored_path,
)
from companion.engine.checks import check_layout, layout_faults
from companion.errors import BadInput, BankerError
from companion.model.layout import Layout
from companion.model.limits import MOST_BOARD_BYTES
from companion.storage.files import (
    check_size,
    decode_json,
    exists,
    read_bytes,
    set_aside,
    tell_of_kept,
    write_bytes,
)
from companion.storage.formats import NEWEST_FORMAT
from companion.storage.notices import note
from companion.text.language import _

Change = Callable[[Layout], Layout]

# One thread, so that changes are stored in order. Python waits for it before it exits.
_writer = ThreadPoolExecutor(1, "editions")
_latest_change: list[Future[None]] = []


def _is_id(text: str) -> bool:
    return re.fullmatch(r"[\w-]{1,80}", text) is not None


def read_edition(path: Path) -> Layout:
    data = read_bytes(path, MOST_BOARD_BYTES)
    try:
        return decode_layout(data)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def shipped(edition: str) -> Layout:
    """Our own files need no tidying, for which the game's cards and spaces would have to be imported."""
    data = read_bytes(shipped_path(edition), MOST_BOARD_BYTES)
    return replace(decode_json(data, Layout), format=NEWEST_FORMAT)


def is_as_shipped(layout: Layout) -> bool:
    """Whether its id is enough to find it again. A user's own edition may be older than Just the money."""
    is_ours = layout.id in SHIPPED or (layout.id == JUST_THE_MONEY and not exists(stored_path(layout.id)))
    if not is_ours:
        return False
    # A save from before format 4 names no look.
    ours = shipped(layout.id)
    return replace(layout, look=layout.look or ours.look) == ours


def box(edition: str) -> Layout | None:
    """An edition with all that the user has taught it. A file that cannot be read gets a notice."""
    wait_for_changes()
    return _load(edition, stored_path(edition))


def _load(edition: str, path: Path) -> Layout | None:
    try:
        if _is_id(edition) and exists(path):
            return replace(read_edition(path), id=edition)
    except BadInput as error:
        note(_("One of your boxes could not be opened. {why}", why=error))
    return shipped(edition) if edition in (*SHIPPED, JUST_THE_MONEY) else None


def boxes() -> list[Layout]:
    """Every edition, the half-finished ones too."""
    return [layout for edition in edition_ids() if (layout := box(edition))]


def find_layout(name: str, folder: Path, *, learned: bool = False) -> Layout:
    """A playable layout by its id or its file's path. Records ask without `learned`, so they replay alike."""
    edition = name.casefold()
    if edition in SHIPPED:
        taught = box(edition) if learned else None
        return taught if taught and not layout_faults(taught) else shipped(edition)
    if _is_id(edition) and exists(stored_path(edition)):
        layout = replace(read_edition(stored_path(edition)), id=edition)
        check_layout(layout)
        return layout
    if edition == JUST_THE_MONEY:
        return shipped(edition)
    if _is_id(name) and not exists(folder / name):
        choice = ", ".join([*(layout.id for layout in boxes()), JUST_THE_MONEY])
        raise BadInput(_("There is no layout “{name}”. Choose from {choice}.", name=name, choice=choice))
    # Imported late, so that the app starts sooner.
    from companion.editions.sheets.importing import read_board

    # With no id, nothing learned on it can be mistaken for one of the user's boxes.
    return replace(read_board(folder / name.replace("\\", "/")), id="")


def new_id(name: str) -> str:
    """An id that no edition has, even in the bin: pairings, house rules and wins are kept by id."""
    stem = re.sub(r"\W+", "-", name.casefold()).strip("-")[:40] or "edition"
    stem = f"my-{stem}" if stem in (*SHIPPED, JUST_THE_MONEY) else stem
    ids = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
    return next(
        edition for edition in ids if not exists(stored_path(edition)) and not exists(binned_path(edition))
    )


def store(layout: Layout) -> None:
    """Keep an edition under its id. An unreadable file in its place is set aside first."""
    if not _is_id(layout.id):
        raise BadInput(_("A box cannot be saved as “{name}”.", name=layout.id[:80]))
    wait_for_changes()
    _write(layout, stored_path(layout.id))


def _write(layout: Layout, path: Path) -> None:
    data = encode_layout(layout)
    # A good file must not give way to one that cannot be read back.
    check_size(path, len(data), MOST_BOARD_BYTES)
    decode_layout(data)
    if exists(path):
        try:
            read_edition(path)
        except BadInput as error:
            tell_of_kept(path, set_aside(path), error)
    write_bytes(path, data)


def change_later(edition: str, changes: list[Change], on_fault: Callable[[BankerError], None]) -> None:
    """Apply `changes` to the stored edition on another thread. Those that were stored leave the list."""
    path = stored_path(edition)

    def apply() -> None:
        batch = changes.copy()
        try:
            if batch and (known := _load(edition, path)):
                changed = reduce(lambda layout, change: change(layout), batch, known)
                if changed != known:
                    _write(changed, path)
            del changes[: len(batch)]
        except BankerError as error:
            on_fault(error)

    if sys.platform == "emscripten":
        # A browser has no threads, and stores this together with the action.
        apply()
    else:
        _latest_change[:] = [_writer.submit(apply)]


def wait_for_changes() -> None:
    wait(_latest_change.copy())

"""The bin for editions, and for what the app has learned of a shipped box. Nothing empties it."""

from contextlib import suppress
from pathlib import Path

from companion.editing.changes import imported
from companion.errors import BadInput
from companion.model.layout import Layout
from companion.model.limits import MOST_BOARD_BYTES
from companion.storage import editions
from companion.storage.files import home, read_bytes, unused, write_bytes, writing
from companion.storage.layout_file import decode_layout, encode_layout


def _bin() -> Path:
    return home() / "deleted"


def can_forget(layout: Layout) -> bool:
    return layout.id not in editions.SHIPPED or layout != editions.shipped(layout.id)


def forget(layout: Layout) -> Path:
    """An edition of the user's goes; a shipped one is as it was shipped again."""
    kept, stored = unused(_bin() / f"{layout.id}.json"), home() / "editions" / f"{layout.id}.json"
    write_bytes(kept, encode_layout(layout))
    with writing(stored):
        stored.unlink(missing_ok=True)
    return kept


def _read(path: Path) -> Layout:
    return decode_layout(read_bytes(path, MOST_BOARD_BYTES))


def forgotten() -> list[tuple[Path, Layout]]:
    found = []
    with suppress(OSError):
        for path in sorted(_bin().glob("*.json")):
            with suppress(BadInput):
                found.append((path, _read(path)))
    return found


def bring_back(path: Path) -> None:
    """What a shipped box has learned meanwhile takes its place in the bin."""
    layout = _read(path)
    present = editions.box(layout.id)
    if present and layout.id not in editions.SHIPPED:
        layout = imported(layout)
    elif present and can_forget(present):
        forget(present)
    editions.store(layout)
    with writing(path):
        path.unlink()

"""Forgetting an edition, or what a shipped one has learned, and bringing it back."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from companion.editions.boxes import (
    box,
    new_id,
    read_edition,
    shipped,
    store,
)
from companion.editions.layout_file import encode_layout
from companion.editions.places import SHIPPED, binned_path, stored_path
from companion.errors import BadInput
from companion.model.layout import Layout
from companion.storage.files import bin_folder, unused, write_bytes, writing


def can_forget(layout: Layout) -> bool:
    return layout.id not in SHIPPED or layout != shipped(layout.id)


def forget(layout: Layout) -> Path:
    """An edition of the user's goes to the bin; a shipped one is as it was shipped again."""
    kept, stored = unused(binned_path(layout.id)), stored_path(layout.id)
    write_bytes(kept, encode_layout(layout))
    with writing(stored):
        stored.unlink(missing_ok=True)
    return kept


def forgotten() -> list[tuple[Path, Layout]]:
    found = []
    with suppress(OSError):
        for path in sorted(bin_folder().glob("*.json")):
            with suppress(BadInput):
                found.append((path, read_edition(path)))
    return found


def bring_back(path: Path) -> None:
    """What a shipped box has learned meanwhile takes its place in the bin."""
    layout = read_edition(path)
    present = box(layout.id)
    if present and layout.id not in SHIPPED:
        layout = replace(layout, id=new_id(layout.id))
    elif present and can_forget(present):
        forget(present)
    store(layout)
    with writing(path):
        path.unlink()

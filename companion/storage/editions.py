"""The shipped editions, the user's own, and what has been learned about each box."""

import re
from pathlib import Path

from msgspec.structs import replace

from companion.errors import BadInput
from companion.model.checks import card_fault, check_layout, layout_faults
from companion.model.layout import Card, Layout
from companion.model.limits import MOST_BOARD_BYTES
from companion.storage.files import exists, home, read_bytes, set_aside, tell_of_kept, unused, write_bytes
from companion.storage.layout_file import decode_layout, encode_layout
from companion.storage.notices import note
from companion.text.language import _

SHIPPED = ("blackpink", "target", "classic", "classic-uk")
_PACKAGE = Path(__file__).parents[1]
# A wheel carries the layouts inside the package; a checkout has them beside it.
_LAYOUTS = _PACKAGE / "layouts" if (_PACKAGE / "layouts").is_dir() else _PACKAGE.parent / "layouts"


def _stored(edition: str) -> Path:
    return home() / "editions" / f"{edition}.json"


def _is_id(text: str) -> bool:
    return re.fullmatch(r"[\w-]{1,80}", text) is not None


def _read(path: Path) -> Layout:
    data = read_bytes(path, MOST_BOARD_BYTES)
    try:
        return decode_layout(data)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def shipped(edition: str) -> Layout:
    return _read(_LAYOUTS / f"{edition}.json")


def box(edition: str) -> Layout | None:
    """An edition with all that the user has taught it. A file that cannot be read gets a notice."""
    try:
        if _is_id(edition) and exists(_stored(edition)):
            return replace(_read(_stored(edition)), id=edition)
    except BadInput as error:
        note(_("An edition was passed over. {why}", why=error))
    return shipped(edition) if edition in SHIPPED else None


def boxes() -> list[Layout]:
    """Every edition, the half-finished ones too."""
    try:
        own = sorted(path.stem for path in _stored("").parent.glob("*.json") if path.stem not in SHIPPED)
    except OSError:
        own = []
    return [layout for edition in (*SHIPPED, *own) if (layout := box(edition))]


def find_layout(name: str, folder: Path, *, learned: bool = False) -> Layout:
    """A playable layout by its id or its file's path. Records ask without `learned`, so they replay alike."""
    edition = name.casefold()
    if edition in SHIPPED:
        taught = box(edition) if learned else None
        return taught if taught and not layout_faults(taught) else shipped(edition)
    if _is_id(edition) and exists(_stored(edition)):
        layout = replace(_read(_stored(edition)), id=edition)
        check_layout(layout)
        return layout
    if _is_id(name) and not exists(folder / name):
        choice = ", ".join(layout.id for layout in boxes())
        raise BadInput(_("There is no layout “{name}”. Choose from {choice}.", name=name, choice=choice))
    from companion.storage.sheets import read_board

    # With no id, nothing learned on it can be mistaken for one of the user's boxes.
    return replace(read_board(folder / name.replace("\\", "/")), id="")


def new_id(name: str) -> str:
    """An id that no edition has."""
    stem = re.sub(r"\W+", "-", name.casefold()).strip("-")[:40] or "edition"
    return unused(_stored(f"my-{stem}" if stem in SHIPPED else stem)).stem


def store(layout: Layout) -> None:
    """Keep an edition under its id. An unreadable file in its place is set aside first."""
    if not _is_id(layout.id):
        raise BadInput(_("An edition cannot be stored as “{name}”.", name=layout.id[:80]))
    path, data = _stored(layout.id), encode_layout(layout)
    # A good file must not give way to one that cannot be read back.
    decode_layout(data)
    if exists(path):
        try:
            _read(path)
        except BadInput as error:
            tell_of_kept(path, set_aside(path), error)
    write_bytes(path, data)


def remember_spaces(before: Layout, after: Layout) -> None:
    """Carry what a game has learned, or unlearned by undo, over to the next game with that box."""
    known = box(after.id)
    if known is None or len(known.spaces) != len(after.spaces) or known.rules != after.rules:
        return
    spaces = zip(known.spaces, before.spaces, after.spaces, strict=True)
    taught = replace(known, spaces=tuple(kept if old == new else new for kept, old, new in spaces))
    if taught != known:
        store(taught)


def remember_card(edition: str, deck: str, card: Card, *, forget: bool = False) -> None:
    """Offer a card's effect next time, under its newest label. A deck that is known whole stays as it is."""
    known = box(edition)
    if known is None or card_fault(known, card):
        return
    cards = known.deck(deck)
    others = tuple(other for other in cards if replace(other, label=card.label) != card)
    if not forget and (len(cards) >= known.deck_size or (others != cards and not card.label)):
        return
    store(replace(known, **{deck: others if forget else (*others, card)}))

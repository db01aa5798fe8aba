"""Which editions there are, and where their files lie. None is read for this."""

from pathlib import Path

from companion.storage.files import bin_folder, home

SHIPPED = ("blackpink", "target", "classic", "classic-uk", "junior")
# Shipped too, but no box: it has nothing to edit, learn or print.
JUST_THE_MONEY = "money"
_PACKAGE = Path(__file__).parents[1]
# A wheel carries the layouts inside the package; a checkout has them beside it.
_LAYOUTS = _PACKAGE / "layouts" if (_PACKAGE / "layouts").is_dir() else _PACKAGE.parent / "layouts"


def shipped_path(edition: str) -> Path:
    return _LAYOUTS / f"{edition}.json"


def stored_path(edition: str) -> Path:
    return home() / "editions" / f"{edition}.json"


def binned_path(edition: str) -> Path:
    return bin_folder() / f"{edition}.json"


def edition_ids() -> list[str]:
    """The shipped ones, and then the user's own."""
    try:
        own = sorted(path.stem for path in stored_path("").parent.glob("*.json") if path.stem not in SHIPPED)
    except OSError:
        own = []
    return [*SHIPPED, *own]

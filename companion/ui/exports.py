"""Where the files that the app writes for the user go. No Kivy here."""

import os
from pathlib import Path

import platformdirs

from companion.storage.files import home
from companion.text.language import _
from companion.ui.android import system


def export_folder() -> Path:
    """It may not exist yet; `storage.files.write_bytes` makes it."""
    if os.environ.get("BANKER_HOME") and not system.shared_folder():
        return home() / "exports"
    return next(iter(usual_folders().values()), home() / "exports")


def usual_folders() -> dict[str, Path]:
    if shared := system.shared_folder():
        return {_("Shared folder"): Path(shared)}
    found = {
        _("Downloads"): platformdirs.user_downloads_path(),
        _("Documents"): platformdirs.user_documents_path(),
    }
    return {name: path for name, path in found.items() if os.access(path, os.R_OK)}

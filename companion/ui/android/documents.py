"""The system's share sheet and its picker of documents. Call these only on Android."""

import os
import tempfile
import threading
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO, cast

from companion.errors import BadInput, BankerError, SaveError
from companion.model.limits import MOST_SAVE_BYTES
from companion.storage.files import cause_of, check_size, read_bytes, write_bytes
from companion.text.language import _
from companion.ui.android.system import activity, java, java_string

Later = Callable[[Callable[[], object]], None]
# android/hook.py opens this folder of the cache, and no other, to the apps that a file is sent to.
SHARED, PROVIDER = "shared", ".files"
_OK = -1
_TYPES = {
    ".csv": "text/csv",
    ".tsv": "text/tab-separated-values",
    ".json": "application/json",
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".txt": "text/plain",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_requests = count(8470)
_waiting: dict[int, Callable[[Any], None]] = {}
_listening = False


def _intent(action: str, file: Path | None = None) -> Any:
    intent = java("android.content.Intent")(f"android.intent.action.{action}")
    # Android knows no type for a game, so the picker must show every file.
    intent.setType(_TYPES.get(file.suffix, "application/octet-stream") if file else "*/*")
    return intent


def share_file(file: Path) -> None:
    from jnius import cast as java_cast

    copy = Path(activity().getCacheDir().getAbsolutePath(), SHARED, file.name)
    write_bytes(copy, read_bytes(file, MOST_SAVE_BYTES))
    uri = java("androidx.core.content.FileProvider").getUriForFile(
        activity(), activity().getPackageName() + PROVIDER, java("java.io.File")(str(copy))
    )
    intents, intent = java("android.content.Intent"), _intent("SEND", file)
    intent.putExtra(intents.EXTRA_STREAM, java_cast("android.os.Parcelable", uri))
    intent.addFlags(intents.FLAG_GRANT_READ_URI_PERMISSION)
    activity().startActivity(intents.createChooser(intent, java_string(file.name, "CharSequence")))


def pick_file(later: Later, on_file: Callable[[Path], object]) -> None:
    """`on_file` gets a copy of the chosen document, under its own name. It is run through `later`."""

    def fetch(uri: Any) -> Callable[[], object]:
        name = _name_of(uri)
        try:
            with _opened(uri, "r") as source:
                data = source.read(MOST_SAVE_BYTES + 1)
        except OSError as error:
            raise BadInput(_("{file}: cannot be read ({cause}).", file=name, cause=cause_of(error))) from None
        check_size(Path(name), len(data), MOST_SAVE_BYTES)
        copy = Path(tempfile.gettempdir(), "picked", name)
        write_bytes(copy, data)
        return partial(on_file, copy)

    _ask(later, _intent("OPEN_DOCUMENT"), fetch)


def save_file(later: Later, file: Path, on_saved: Callable[[], object]) -> None:
    """Copies a file to wherever the user says. `on_saved` is run through `later`."""

    def store(uri: Any) -> Callable[[], object]:
        data = read_bytes(file, MOST_SAVE_BYTES)
        try:
            with _opened(uri, "w") as target:
                target.write(data)
        except OSError as error:
            why = cause_of(error)
            raise SaveError(_("{file}: cannot be written ({cause}).", file=file.name, cause=why)) from None
        return on_saved

    intent = _intent("CREATE_DOCUMENT", file)
    intent.putExtra(java("android.content.Intent").EXTRA_TITLE, java_string(file.name))
    _ask(later, intent, store)


def _ask(later: Later, intent: Any, use: Callable[[Any], Callable[[], object]]) -> None:
    """`use` has a thread of its own, since a cloud drive may take its time."""
    global _listening
    from android.activity import bind
    from jnius import JavaException

    def fail(error: BankerError) -> None:
        raise error

    def work(uri: Any) -> None:
        try:
            later(use(uri))
        except BankerError as error:
            later(partial(fail, error))

    if not _listening:
        bind(on_activity_result=_answered)
        _listening = True
    request = next(_requests)
    _waiting[request] = lambda uri: threading.Thread(target=work, args=(uri,), daemon=True).start()
    intent.addCategory("android.intent.category.OPENABLE")
    try:
        activity().startActivityForResult(intent, request)
    except JavaException:
        raise BadInput(_("This device has no app for choosing files.")) from None


def _answered(request: int, result: int, intent: Any) -> None:
    use = _waiting.pop(request, None)
    if use and result == _OK and intent is not None and (uri := intent.getData()) is not None:
        use(uri)


def _opened(uri: Any, mode: str) -> BinaryIO:
    from jnius import JavaException

    try:
        handle = activity().getContentResolver().openFileDescriptor(uri, mode)
    except JavaException as error:
        raise OSError(str(error)) from None
    if handle is None:
        raise OSError(_("its app did not answer"))
    return cast(BinaryIO, os.fdopen(handle.detachFd(), f"{mode}b"))


def _name_of(uri: Any) -> str:
    """Another app chooses it, so it may be missing, endless or a path."""
    from jnius import JavaException

    try:
        cursor = activity().getContentResolver().query(uri, ["_display_name"], None, None, None)
    except JavaException:
        cursor = None
    name = ""
    if cursor is not None:
        name = cursor.getString(0) if cursor.moveToFirst() else ""
        cursor.close()
    return Path((name or "").replace("\0", "")).name.lstrip(".")[-60:] or "file"

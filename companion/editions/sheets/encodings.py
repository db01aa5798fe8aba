"""From a file's bytes to its text."""

from charset_normalizer import from_bytes

from companion.errors import BadInput
from companion.text.language import _

# A board holds few words: left to choose from every code page, the library takes Korean for cp850.
_LIKELY = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp949", "cp1250", "cp1252"]


def decode_text(data: bytes, encoding: str | None = None) -> tuple[str, str | None]:
    """The text, and its encoding if that was a guess which the user should check."""
    try:
        # UTF-8 is never left to the guess, which takes some for cp949. Zeros are those of UTF-16.
        if encoding or 0 not in data[:100]:
            return data.decode(encoding or "utf-8").removeprefix("\ufeff"), None
    except (LookupError, ValueError):
        if encoding:
            cause = _("The text cannot be read as {encoding}. Save it as UTF-8.", encoding=encoding[:40])
            raise BadInput(cause) from None
    found = from_bytes(data, cp_isolation=_LIKELY, preemptive_behaviour=False).best()
    if found is None:
        raise BadInput(_("This is not a board sheet in a known encoding. Use XLSX, or text in UTF-8."))
    return str(found), None if found.encoding.startswith("utf") else found.encoding

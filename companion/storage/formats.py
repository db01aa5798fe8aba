"""All stored files share one series of formats. The app reads each of them, and writes the newest."""

from typing import Any

import msgspec

NEWEST_FORMAT = 4


def stamped(value: msgspec.Struct) -> dict[str, Any]:
    """A JSON file's fields, led by its format."""
    fields = {name: field for name, field in msgspec.to_builtins(value).items() if name != "format"}
    return {"format": NEWEST_FORMAT} | fields

"""Board sheets."""

import csv
import io
from pathlib import Path

import msgspec

from companion.errors import BadInput
from companion.model.checks import check_layout
from companion.model.layout import LAYOUT_FORMAT, SHOPPING_AMOUNTS, Layout, Space
from companion.model.limits import MOST_BOARD_BYTES
from companion.storage.files import read_bytes
from companion.storage.layout_file import decode_layout


def _sheet(name: str, text: str) -> Layout:
    spaces = []
    for row in csv.DictReader(io.StringIO(text)):
        fields = {key: value for key, value in row.items() if key in Space.__struct_fields__ and value}
        fields["rents"] = [rent for n in range(6) if (rent := row.get(f"rent{n}"))]
        spaces.append(msgspec.convert(fields, Space, strict=False))
    if any(space.kind == "item" for space in spaces):
        return Layout(
            LAYOUT_FORMAT, "", name, "shopping", tuple(spaces), most_players=4, amounts=SHOPPING_AMOUNTS
        )
    return Layout(LAYOUT_FORMAT, "", name, "property", tuple(spaces))


def read_board(path: Path) -> Layout:
    data = read_bytes(path, MOST_BOARD_BYTES)
    try:
        ours = data.lstrip().startswith(b"{")
        layout = decode_layout(data) if ours else _sheet(path.stem[:80], data.decode("utf-8-sig"))
        check_layout(layout)
    except (BadInput, ValueError, csv.Error, msgspec.ValidationError) as error:
        raise BadInput(f"{path}: {error}") from None
    return layout

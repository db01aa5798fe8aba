"""The parts of "Something else" in one cell, as in `collect 50 + gain chosen`."""

import msgspec

from companion.editions.sheets.amounts import read_amount, short
from companion.engine.card_kinds import stored_effects
from companion.errors import BadInput
from companion.model.layout import MOST_PARTS, Parts
from companion.text.language import _


def parts_text(parts: Parts) -> str:
    return " + ".join(f"{part.effect} {'chosen' if part.chosen else part.amount}" for part in parts)


def read_parts(text: str) -> Parts:
    fields = []
    for part in filter(str.strip, text.casefold().split("+")):
        effect, _space, rest = part.strip().partition(" ")
        chosen = rest == "chosen"
        fields.append(
            {"effect": effect, "amount": 0 if chosen else read_amount(rest or "0"), "chosen": chosen}
        )
    if {part["effect"] for part in fields} <= set(stored_effects()) and len(fields) <= MOST_PARTS:
        parts: Parts = msgspec.convert(fields, Parts)
        return parts
    raise BadInput(_("“{text}” does not say what happens there.", text=short(text)))

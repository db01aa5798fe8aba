"""What the dice show, in words."""

from companion.model.actions import Roll
from companion.text.language import _


def face_name(face: int | str) -> str:
    return _("Bus") if face == "bus" else _("Mr. Monopoly") if face == "mr" else str(face)


def dice_text(roll: Roll) -> str:
    return " + ".join(map(face_name, roll.faces)) or str(roll.total)

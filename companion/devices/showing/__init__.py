"""What the screens show and say of the referee's outlook, as plain data."""

from companion.devices.showing.choices import answers, labels, offer_answers
from companion.devices.showing.prompts import dismissals, questions
from companion.devices.showing.stage import Place, Showing, is_told_by, showing, showing_offer, staged
from companion.devices.showing.wording import (
    finding_text,
    invitation,
    offer_text,
    overtaken_text,
    set_aside_text,
    waiting_text,
)

__all__ = [
    "Place",
    "Showing",
    "answers",
    "dismissals",
    "finding_text",
    "invitation",
    "is_told_by",
    "labels",
    "offer_answers",
    "offer_text",
    "overtaken_text",
    "questions",
    "set_aside_text",
    "showing",
    "showing_offer",
    "staged",
    "waiting_text",
]

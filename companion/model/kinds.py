"""What each kind of space has, and what it is called until somebody names it."""

_DEED = ("price", "rents", "mortgage")
_FIELDS = {
    "street": ("group", "price", "rents", "house_cost", "mortgage"),
    "station": _DEED,
    "utility": _DEED,
    "tax": ("tax",),
    "item": ("group", "price", "savings"),
}
PLAIN_NAMES = {
    "go": "GO", "jail": "Jail", "parking": "Free Parking", "go-to-jail": "Go To Jail", "chance": "Chance",
    "chest": "Community Chest", "tax": "Tax", "circle": "Circle", "dash": "Deal Dash", "item": "Item",
    "blank": "Blank", "unknown": "Unknown",
}  # fmt: skip


def fields_of(kind: str) -> tuple[str, ...]:
    """What a space of this kind has besides its name, in the order of a deed card."""
    return _FIELDS.get(kind, ())

"""What a card does, in one line."""

from companion.model.layout import Card, CardPart, Layout, Parts
from companion.text.language import _, ngettext
from companion.text.names import colour_name, money, noun, space_name


def card_text(layout: Layout, card: Card) -> str:
    """What a card does, in our own words."""
    amount = money(layout, card.amount)
    texts = {
        "collect": lambda: _("Collect {amount}", amount=amount),
        "pay": lambda: _("Pay {amount}", amount=amount),
        "collect-each": lambda: _("Collect {amount} from each", amount=amount),
        "pay-each": lambda: _("Pay each {amount}", amount=amount),
        "advance": lambda: _("Move to {space}", space=space_name(layout, card.amount)),
        "back": lambda: ngettext("Back {n} space", "Back {n} spaces", card.amount),
        "back-to": lambda: _("Back to {space}", space=space_name(layout, card.amount)),
        "forward": lambda: ngettext("Forward {n} space", "Forward {n} spaces", card.amount),
        "free": lambda: _(
            "A free space: {space}",
            space=" / ".join(map(colour_name, card.colours)) or space_name(layout, card.amount),
        ),
        "pass": lambda: _("A token card"),
        "jail": lambda: _("Go to jail"),
        "jail-free": lambda: _("Keep a jail card"),
        "none": lambda: _("Nothing happens"),
        "repairs": lambda: _(
            "Repairs: {house} and {hotel}", house=amount, hotel=money(layout, card.per_hotel)
        ),
        "nearest-station": lambda: _("Nearest {kind}", kind=noun(layout, "station").bare),
        "nearest-utility": lambda: _("Nearest {kind}", kind=noun(layout, "utility").bare),
        "savings": lambda: _("Save {amount}", amount=card.amount),
        "gain": lambda: _("Get {space} for free", space=space_name(layout, card.amount)),
        "lose": lambda: _("Give back {space}", space=space_name(layout, card.amount)),
        "token": lambda: _("Take a ×{times} Circle token", times=card.amount),
        "red-card": lambda: _("Take the RedCard"),
        "other": lambda: parts_text(layout, card.parts),
    }
    return texts[card.effect]()


def part_text(layout: Layout, part: CardPart) -> str:
    if not part.chosen:
        return card_text(layout, Card(part.effect, part.amount))
    return {
        "advance": _("Move to any space"),
        "gain": _("Choose one to get for free"),
        "lose": _("Choose one to give back"),
        "token": _("Take a Circle token"),
    }[part.effect]


def parts_text(layout: Layout, parts: Parts) -> str:
    return " · ".join(part_text(layout, part) for part in parts)


def done_text(layout: Layout, parts: Parts) -> str:
    """With the choices that were made this time."""
    return " · ".join(card_text(layout, Card(part.effect, part.amount)) for part in parts)

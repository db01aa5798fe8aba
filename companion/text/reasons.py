"""Every amount explains itself, in one line."""

from companion.model.layout import Card, Layout
from companion.model.state import Reason
from companion.text.language import _, ngettext
from companion.text.names import buildings_name, money, noun, space_name


def reason_text(layout: Layout, reason: Reason) -> str:
    space = "" if reason.space is None else space_name(layout, reason.space)
    return _sum_text(layout, reason, space) or _plain_text(reason, space)


def _sum_text(layout: Layout, reason: Reason, space: str) -> str | None:
    def cash(amount: int) -> str:
        return money(layout, amount)

    match reason.why, reason.figures:
        case "rent-group", (base,):
            return _(
                "Rent on {space}: base {base}, doubled for the complete group", space=space, base=cash(base)
            )
        case "rent-buildings", (count,):
            return _("Rent on {space} with {buildings}", space=space, buildings=buildings_name(layout, count))
        case "rent-station", (count,):
            held = noun(layout, "station", count).counted
            return _("Rent on {space}: the owner holds {held}", space=space, held=held)
        case "rent-station-card", (count, base):
            held = noun(layout, "station", count).counted
            return _(
                "Rent on {space}: {base} for {held}, doubled by the card",
                space=space,
                base=cash(base),
                held=held,
            )
        case "rent-utility", (dice, times):
            return _("Rent on {space}: the roll of {dice} × {times}", space=space, dice=dice, times=times)
        case "repairs", (houses, each_house, hotels, each_hotel):
            return _(
                "Repairs: {houses} at {each_house}, {hotels} at {each_hotel}",
                houses=noun(layout, "house", houses).counted,
                each_house=cash(each_house),
                hotels=noun(layout, "hotel", hotels).counted,
                each_hotel=cash(each_hotel),
            )
        case "building", (count,):
            return _(
                "Built on {space}, which now has {buildings}",
                space=space,
                buildings=buildings_name(layout, count),
            )
        case "building-sale", (count, price):
            return _(
                "Sold buildings on {space}: {count} × {price}", space=space, count=count, price=cash(price)
            )
        case "redemption", (loan, interest) if interest:
            return _(
                "Redeemed {space}: {loan} + {interest} interest",
                space=space,
                loan=cash(loan),
                interest=cash(interest),
            )
        case "interest", (loan,):
            return _("Interest on {space}: 10% of {loan}, rounded up", space=space, loan=cash(loan))
        case "checkout", (count,):
            return ngettext("Checkout of {n} item", "Checkout of {n} items", count)
    return None


def _plain_text(reason: Reason, space: str) -> str:
    texts = {
        "start": lambda: _("Starting cash"),
        "salary": lambda: _("Salary for GO"),
        "double-salary": lambda: _("Salary, twice for landing on GO"),
        "snake-eyes": lambda: _("Rolled two ones"),
        "pot": lambda: _("The pot on {space}", space=space),
        "tax": lambda: space,
        "fine": lambda: _("The fine to leave jail"),
        "card": lambda: _("A card from {space}", space=space),
        "purchase": lambda: _("Bought {space}", space=space),
        "auction": lambda: _("Won {space} at auction", space=space),
        "building-auction": lambda: _("Won a building for {space} at auction", space=space),
        "mortgage": lambda: _("Mortgaged {space}", space=space),
        "redemption": lambda: _("Redeemed {space}; the interest was already paid", space=space),
        "rent": lambda: _("Rent on {space}", space=space),
        "trade": lambda: _("Part of a trade"),
        "bankruptcy": lambda: _("All that was left at bankruptcy"),
        "leaving": lambda: _("Returned on leaving the game"),
        "take": lambda: _("Took {space} from their cart", space=space),
        "correction": lambda: _("Correction, to match the table"),
    }
    return texts[reason.why]() if reason.why in texts else _("A payment entered by hand")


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
        "jail": lambda: _("Go to jail"),
        "jail-free": lambda: _("Keep a jail card"),
        "none": lambda: _("Nothing happens"),
        "repairs": lambda: _(
            "Repairs: {house} and {hotel}", house=amount, hotel=money(layout, card.per_hotel)
        ),
        "nearest-station": lambda: _("Nearest {kind}", kind=noun(layout, "station").bare),
        "nearest-utility": lambda: _("Nearest {kind}", kind=noun(layout, "utility").bare),
        "savings": lambda: _("Save {amount}", amount=card.amount),
    }
    return texts[card.effect]()

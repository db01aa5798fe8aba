"""Whether a layout can be played on, and whether players can sit down to it."""

from companion.engine.box import box_of
from companion.engine.draft import all_house_rules, game_of
from companion.errors import BadInput
from companion.model.kinds import fields_of
from companion.model.layout import CHOOSABLE, MOST_PARTS, MOVES, NAME_A_SPACE, Card, CardPart, Layout, Parts
from companion.model.limits import FEWEST_SPACES, MOST_PLAYER_NAME, MOST_SPACES
from companion.model.state import Setup
from companion.text import refusals
from companion.text.language import _
from companion.text.typed import fold, tidy


def space_fault(layout: Layout, index: int) -> str | None:
    space, box = layout.spaces[index], box_of(layout)
    if not space.name.strip():
        return _("It needs a name.")
    if space.kind not in box.kinds:
        return _("This kind of game has no “{kind}” space.", kind=space.kind)
    if (space.kind == "go") != (index == 0):
        return _("GO must be the first space, and no other.")
    if space.kind == "go-to-jail" and layout.jail is None:
        return _("It sends players to jail, but the board has no jail.")
    if space.kind == "tax" and space.tax is None:
        return _("It needs its tax amount.")
    return (parts_fault(layout, space.parts) if space.parts else None) or box.space_fault(space)


def card_fault(layout: Layout, card: Card) -> str | None:
    if card.effect == "other":
        return parts_fault(layout, card.parts)
    if card.effect not in box_of(layout).cards or card.parts:
        return _("This kind of game has no such card.")
    return _value_fault(layout, card)


def parts_fault(layout: Layout, parts: Parts) -> str | None:
    """Of "Something else", as it is done or as it is remembered."""
    if not parts:
        return _("First tap what happens.")
    if len(parts) > MOST_PARTS:
        return refusals.too_many_parts()
    if sum(part.effect in MOVES for part in parts) > 1:
        return refusals.second_move()
    # What is chosen anew is remembered as 0.
    return next(
        filter(None, (part_fault(layout, part, part.chosen and not part.amount) for part in parts)), None
    )


def part_fault(layout: Layout, part: CardPart, is_open: bool = False) -> str | None:
    if part.effect not in box_of(layout).parts or (part.chosen and part.effect not in CHOOSABLE):
        return _("This kind of game has no such card.")
    return None if is_open else _value_fault(layout, part)


def _value_fault(layout: Layout, card: Card | CardPart) -> str | None:
    if card.effect in NAME_A_SPACE and not 0 <= card.amount < len(layout.spaces):
        return _("The board has no space {space}.", space=card.amount)
    if card.effect in ("gain", "lose") and "price" not in fields_of(layout.spaces[card.amount].kind):
        return refusals.not_for_holding(layout, card.amount)
    if card.effect == "token" and card.amount not in layout.amounts.circles:
        return _("The box has no such Circle token.")
    if card.effect == "back" and not 0 < card.amount < len(layout.spaces):
        return _("A card can send a player back 1 to {most} spaces.", most=len(layout.spaces) - 1)
    if card.effect == "forward" and not 0 < card.amount < len(layout.spaces):
        return _("A card can send a player forward 1 to {most} spaces.", most=len(layout.spaces) - 1)
    needed = card.effect.removeprefix("nearest-")
    if needed in ("station", "utility", "jail") and not layout.find(needed):
        return _("The board has no space for that card to lead to.")
    return None


def layout_faults(layout: Layout) -> list[str]:
    """All that keeps a layout from being played."""
    if not FEWEST_SPACES <= len(layout.spaces) <= MOST_SPACES:
        return [_("A board has {fewest} to {most} spaces.", fewest=FEWEST_SPACES, most=MOST_SPACES)]
    faults = [
        _("Space {index} ({name}): {fault}", index=index, name=space.name, fault=fault)
        for index, space in enumerate(layout.spaces)
        if (fault := space_fault(layout, index))
    ]
    faults += filter(None, (card_fault(layout, card) for card in layout.chance + layout.chest))
    faults += filter(None, (option_fault(layout, option) for option in layout.options))
    return faults


def option_fault(layout: Layout | None, option: str) -> str | None:
    if layout and option in game_of(layout).house_rules:
        return None
    if option not in all_house_rules():
        return _("There is no house rule “{option}”.", option=option[:40])
    return _("House rules are for property games.") if layout else None


def check_layout(layout: Layout) -> None:
    if faults := layout_faults(layout):
        raise BadInput(faults[0])


def check_names(names: tuple[str, ...], most: int) -> None:
    if not 2 <= len(names) <= most:
        raise BadInput(_("This box takes 2 to {most} players, not {count}.", most=most, count=len(names)))
    for seat, name in enumerate(names):
        if not 0 < len(name) <= MOST_PLAYER_NAME or name != tidy(name):
            raise BadInput(_("A name has 1 to {most} letters.", most=MOST_PLAYER_NAME))
        if fold(name) in ("bank", "pot"):
            raise BadInput(_("A player cannot be called “{name}”.", name=name))
        if fold(name) in map(fold, names[:seat]):
            raise BadInput(_("Two players are called {name}.", name=name))


def check_setup(setup: Setup) -> None:
    check_layout(setup.layout)
    check_names(setup.names, setup.layout.most_players)
    for option in setup.options:
        if fault := option_fault(setup.layout, option):
            raise BadInput(fault)

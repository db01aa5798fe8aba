"""Whether a layout can be played on, and whether players can sit down to it."""

from collections.abc import Iterable

from companion.engine.card_kinds import CardKind, cards_of, is_move
from companion.engine.draft import all_house_rules, game_of
from companion.errors import BadInput
from companion.model.kinds import kind_at, kinds_of
from companion.model.layout import MOST_PARTS, Card, CardPart, Layout, Parts
from companion.model.limits import FEWEST_SPACES, MOST_PLAYER_NAME, MOST_SPACES
from companion.model.state import Setup
from companion.text import refusals
from companion.text.language import LANGUAGES, _, speaking
from companion.text.names import stock_name
from companion.text.typed import fold, tidy


def column_fault(layout: Layout, index: int) -> tuple[str, str] | None:
    """What keeps a space from being played on: the column to mend, and why."""
    space, kind = layout.spaces[index], kind_at(layout, index)
    if not space.name.strip():
        return "name", _("It needs a name.")
    if kind not in kinds_of(layout):
        return "kind", _("This kind of game has no “{kind}” space.", kind=space.kind)
    if (space.kind == "go") != (index == 0):
        return "kind", _("GO must be the first space, and no other.")
    if space.parts and (fault := parts_fault(layout, space.parts)):
        return "kind", fault
    for field in kind.colour_last:
        if field.needed and getattr(space, field.name) in (None, "", ()):
            return field.columns[0], field.needed()
    return kind.fault(layout, index)


def space_fault(layout: Layout, index: int) -> str | None:
    fault = column_fault(layout, index)
    return fault[1] if fault else None


def card_fault(layout: Layout, card: Card) -> str | None:
    if card.effect == "other":
        return parts_fault(layout, card.parts)
    kind = next((kind for kind in cards_of(layout).drawn if kind.name == card.effect), None)
    if kind is None or card.parts:
        return _("This kind of game has no such card.")
    return _value_fault(layout, kind, card)


def parts_fault(layout: Layout, parts: Parts) -> str | None:
    """Of "Something else", as it is done or as it is remembered."""
    if not parts:
        return _("First tap what happens.")
    if len(parts) > MOST_PARTS:
        return refusals.too_many_parts()
    if sum(is_move(layout, part) for part in parts) > 1:
        return refusals.second_move()
    # What is chosen anew is remembered as 0.
    faults = (part_fault(layout, part, part.chosen and not part.amount) for part in parts)
    return next(filter(None, faults), None)


def part_fault(layout: Layout, part: CardPart, is_open: bool = False) -> str | None:
    kind = next((kind for kind in cards_of(layout).parts if kind.name == part.effect), None)
    if kind is None or (part.chosen and not kind.open_text):
        return _("This kind of game has no such card.")
    return None if is_open else _value_fault(layout, kind, part.card)


def _value_fault(layout: Layout, kind: CardKind, card: Card) -> str | None:
    if kind.unit == "space" and not 0 <= card.amount < len(layout.spaces):
        return _("The board has no space {space}.", space=card.amount)
    return kind.fault(layout, card)


def layout_faults(layout: Layout) -> list[str]:
    """All that keeps a layout from being played."""
    # A game with no kind of space has no board.
    if kinds_of(layout) and not FEWEST_SPACES <= len(layout.spaces) <= MOST_SPACES:
        return [_("A board has {fewest} to {most} spaces.", fewest=FEWEST_SPACES, most=MOST_SPACES)]
    faults = [
        _("Space {index} ({name}): {fault}", index=index, name=space.name, fault=fault)
        for index, space in enumerate(layout.spaces)
        if (fault := space_fault(layout, index))
    ]
    faults += filter(None, (card_fault(layout, card) for card in layout.chance + layout.chest))
    faults += filter(None, (option_fault(layout, option) for option in layout.options))
    return faults


def must_have_a_board(layout: Layout) -> None:
    if not kinds_of(layout):
        raise BadInput(_("{box} has no board.", box=stock_name(layout.name)))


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


def check_new_names(names: Iterable[str]) -> None:
    """A new name must not read as the bank or the pot. Stored games keep theirs."""
    # Any phone at the table may speak another language. Romanian has a further form with its article.
    taken = {"banca"}
    for language in LANGUAGES:
        with speaking(language):
            taken |= {fold(_("the bank")), fold(_("the pot"))}
    for name in names:
        if fold(name) in taken:
            raise BadInput(_("A player cannot be called “{name}”.", name=name))

"""Refusals that several rules give, or that a prompt shows on a button before the rule would."""

from companion.model.layout import MOST_PARTS, Layout
from companion.model.state import State
from companion.text.language import _
from companion.text.names import space_name


def not_held(state: State, seat: int, space: int) -> str:
    name = state.players[seat].name
    return _("{name} does not have {space}.", name=name, space=space_name(state.layout, space))


def not_for_holding(layout: Layout, space: int) -> str:
    return _("Nobody can own {space}.", space=space_name(layout, space))


def not_the_banks(layout: Layout, space: int) -> str:
    return _("The bank does not have {space}.", space=space_name(layout, space))


def no_amount() -> str:
    return _("Enter an amount above 0.")


def too_many_parts() -> str:
    return _("It can do at most {most} things.", most=MOST_PARTS)


def second_move() -> str:
    return _("It can move the piece only once.")


def moved_on() -> str:
    return _("The game has moved on. Look again.")

"""Where each part of a phone's table screen lies, and what a prompt needs of it."""

from typing import NamedTuple

from companion.present.prompt import Amount, Basket, DicePad, Grid, Prompt, ShownDeed, Words
from companion.ui import theme
from companion.ui.kit.box import Box
from companion.ui.panel import Panel
from companion.ui.panels.dice_pad import height_on_a_phone

_HEADING, _SEAT, _COINS_SEAT, _LEAST_CALL = 56, 52, 116, 64
# Two hand-overs of paper money.
_BANKNOTES = 132
# Seven rows of buttons; and a row for a prisoner's other ways out.
_BODY, _ROW = 7 * (theme.TOUCH + 4) - 2, theme.TOUCH + 6


class Compact(NamedTuple):
    """A phone's table screen. The `call` has no height where the panel needs its room."""

    seats: list[Box]
    call: Box
    heading: Box
    body: Box
    foot: Box
    others: Box | None


def split_compact(
    box: Box,
    players: int,
    figures: int,
    wanted: float,
    *,
    keeps_call: bool,
    banks: bool,
    pays: bool,
    has_coins: bool,
    is_paper: bool,
) -> Compact:
    """`figures` is how many each player shows. Upright, the call has what the panel's `wanted` leaves.

    With `banks` each player has a salary beside them, and with `pays` the bank and the like have a row.
    """
    if box.w > box.h:
        left, body = box.cut_left(max(304, box.w * 0.42), 12)
        heading, left = left.cut_top(_HEADING, 4)
        foot, left = left.cut_bottom(theme.TOUCH, 4)
        others, body = body.cut_top(theme.TOUCH, 4) if pays else (None, body)
        return Compact(*_seats(left, players, figures, banks), heading, body, foot, others)
    foot, box = box.cut_bottom(theme.TOUCH, 6)
    seats, rest = _seats(box, players, figures, banks, _COINS_SEAT if has_coins and not banks else _SEAT)
    others, rest = rest.cut_top(theme.TOUCH, 5) if pays else (None, rest)
    spare = rest.h - wanted - _HEADING - 10
    tall = max(min(spare, 200 + _BANKNOTES * is_paper), spare * 0.7, _LEAST_CALL if keeps_call else 0)
    call, rest = rest.cut_top(tall, 6) if tall >= _LEAST_CALL else rest.cut_top(0, 0)
    return Compact(seats, call, *rest.cut_top(_HEADING, 4), foot, others)


def _seats(box: Box, players: int, figures: int, banks: bool, h: float = _SEAT) -> tuple[list[Box], Box]:
    down = 1 if players * (82 if figures == 1 else 110) <= box.w else 2
    if banks:
        down = -(-players // 2)
    top, rest = box.cut_top(down * (h + 4) - 4, 5)
    return top.grid(-(-players // down), down, 4)[:players], rest


def _points(prompt: Prompt) -> bool:
    """Whether the panel itself shows the spaces."""
    return any(isinstance(part, Words) and part.style == "pointer" for part in prompt.parts)


def _has_pictures(prompt: Prompt) -> bool:
    """They stand for the spaces."""
    return any(isinstance(part, Grid) and part.size == "pictures" for part in prompt.parts)


def needs_call(prompt: Prompt) -> bool:
    """Not while a player in Bank only looks for their space: the whole board needs the room."""
    return not (prompt.payment and _points(prompt))


def spaces_beside(panel: Panel) -> list[int]:
    """The spaces that take the call's place while this panel is open, because it has a use for them."""
    prompt = panel.prompt
    if panel.heat():
        return list(panel.heat())
    if not prompt.on_space or prompt.preview or _points(prompt) or _has_pictures(prompt):
        return []
    choices = enumerate(map(prompt.on_space, range(len(panel.state.deeds))))
    return [index for index, choice in choices if choice and not choice.refusal]


def least_body(prompt: Prompt, *, is_question: bool, lists: bool, is_paper: bool) -> float:
    """What an upright phone keeps for the panel, before the call has any room."""
    if isinstance(prompt.form, DicePad):
        return height_on_a_phone(prompt.form, _BANKNOTES * is_paper) + _ROW * bool(prompt.form.before)
    if lists or prompt.preview:
        # Over a keypad, a row more: a trade has its players, its usual prices and its sides.
        return _BODY + _ROW * isinstance(prompt.form, Amount)
    if not is_question:
        return 520
    if _points(prompt) or isinstance(prompt.form, Basket):
        return 484 if _points(prompt) else 460
    if prompt.payment and not prompt.form and len(prompt.answers) == 1:
        # Bank only, with nobody chosen: a few words, under a call that can say all.
        return 200
    has_deed = any(isinstance(part, ShownDeed) for part in prompt.parts)
    return 400 if isinstance(prompt.form, Amount) or _has_pictures(prompt) or has_deed else _BODY

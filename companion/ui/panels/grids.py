"""A grid of choices, as buttons or pictures."""

from collections.abc import Sequence
from functools import partial

from companion.present.palette import BLACK, WHITE
from companion.present.prompt import Choice, Grid
from companion.ui import theme
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.pen import Pen
from companion.ui.panel import Panel
from companion.ui.panels.choices import WIDE, draw_cells
from companion.ui.theme import colours

_GAP = 6
_LABEL = 30
_LOWEST, _HIGHEST = 72, 150


def draw_grid(pen: Pen, stack: Stack, panel: Panel, grid: Grid) -> None:
    across, choices = grid.across or _suitable_across(stack.box, grid), grid.choices
    if stack.box.w + theme.GAP < across * (theme.TOUCH + theme.GAP):
        across = -(-across // 2)
    if grid.size == "pictures":
        _draw_pictures(pen, stack, panel, choices)
    elif grid.size == "large" and grid.across:
        h = theme.BUTTON if stack.box.h > 400 else theme.TOUCH
        draw_cells(pen, stack.cells(len(choices), across, h, 4), panel, choices)
    else:
        h = {"medium": theme.ROW, "large": theme.BUTTON}.get(grid.size, theme.TOUCH)
        draw_cells(pen, stack.cells(len(choices), across, h), panel, choices)


def _suitable_across(box: Box, grid: Grid) -> int:
    if grid.size == "large":
        return 4 if box.is_wide else 3
    if box.w > WIDE:
        return 3
    return 2 if len(grid.choices) > 5 or box.is_wide else 1


def _draw_pictures(pen: Pen, stack: Stack, panel: Panel, choices: Sequence[Choice]) -> None:
    """For players who cannot read yet."""
    room, count = stack.rest, len(choices)

    def height(across: int) -> float:
        return min(room.w / across, (room.h + _GAP) / -(-count // across)) - _GAP

    across = max(range(2, max(3, int(room.w // 84) + 1)), key=height)
    cells = stack.cells(count, across, max(_LOWEST, min(_HIGHEST, height(across) - 1)), _GAP)
    for box, choice in zip(cells, choices, strict=True):
        pen.fill(box, colours.card, 14)
        label, top = box.inset(4).cut_bottom(_LABEL, 0)
        size = min(top.h - 4, top.w / len(choice.pictures), 88)
        row = top.middle(size * len(choice.pictures), size).columns(len(choice.pictures), 0)
        for place, (icon, colour) in zip(row, choice.pictures, strict=True):
            _draw_picture(pen, place, icon, colour)
        pen.text(choice.label, label, 14, align="centre", lines=2, least=9)
        pen.target(box, choice.name, partial(panel.page.choose, choice), key=choice.key, radius=14)


def _draw_picture(pen: Pen, box: Box, icon: str, colour: str) -> None:
    if colour:
        pen.disc(box, colour)
        if not icon:
            return
        pen.disc(box.inset(box.w * 0.12), WHITE)
    pen.picture(icon, box, box.w * (0.58 if colour else 0.8), BLACK if colour else colours.ink)

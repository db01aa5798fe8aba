"""A cart, or a whole shelf of items, drawn in the board's place."""

from functools import partial

from companion.present.palette import ink_on
from companion.present.prompt import Basket, CartItem
from companion.ui import theme
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, button, buttons, two_lines
from companion.ui.kit.pen import Pen
from companion.ui.kit.scroller import Scroll
from companion.ui.panel import Panel
from companion.ui.panels.choices import WIDE, as_button
from companion.ui.theme import colours


def draw_basket(pen: Pen, box: Box, panel: Panel, basket: Basket, way_out: Button, scroll: Scroll) -> None:
    top, box = box.cut_top(theme.ROW, 10)
    tools = [as_button(panel.page, choice) for choice in basket.tools]
    # A phone's title has no room for them, so they scroll with the items.
    beside, above = ([], tools) if pen.compact else (tools, [])
    for tool in (way_out, *beside):
        # The title needs its room more than a third button needs its words.
        label = "" if tool.icon and top.w - pen.width(tool.label, bold=True) < 330 else tool.label
        wide = pen.width(label, bold=True) + 56
        corner, top = top.cut_right(wide)
        button(pen, corner.middle(wide, theme.TOUCH), tool._replace(label=label))
    two_lines(pen, top.inset(4, 0), basket.title, basket.hint, 17 if pen.compact else 22)
    count = len(basket.items)
    across = max(2, int(box.w // 160)) if pen.compact else _across(count, box)
    is_shelf = count > 15 and not any(item.token or item.status for item in basket.items)
    gap, least = (6, 64) if is_shelf else (10, 132)
    h = max(least, min(224, (box.h + gap) / max(1, -(-count // across)) - gap))

    def draw(pen: Pen, stack: Stack) -> None:
        buttons(pen, stack, above, max(1, len(above)), theme.TOUCH)
        for cell, item in zip(stack.cells(count, across, h, gap), basket.items, strict=True):
            (_draw_small_item if h < 132 else _draw_item)(pen, cell, panel, item)

    pen.scroll(box, scroll, draw)


def _across(count: int, box: Box) -> int:
    if count <= 6:
        return 3
    return 4 if count <= 12 or box.w < WIDE else 5


def _draw_small_item(pen: Pen, box: Box, panel: Panel, item: CartItem) -> None:
    choice, bought = item.choice, item.choice.weight == "chosen"
    pen.fill(box, colours.accent if bought else colours.card, 12)
    pen.target(box, choice.name, partial(panel.page.choose, choice), radius=12)
    swatch, body = box.inset(7).cut_left(14, 8)
    pen.fill(swatch, colours.card, 6)
    pen.fill(swatch.inset(2), choice.colour, 4)
    ink = colours.on_accent if bought else colours.ink
    facts, name = body.cut_bottom(body.h * 0.36, 0)
    if choice.icon:
        mark, name = name.cut_right(20, 2)
        pen.icon(choice.icon, mark, 20, ink)
    pen.text(choice.label, name, theme.HEADING, ink, bold=True, lines=2, least=11)
    pen.text(item.facts, facts, theme.SMALL, ink if bought else colours.muted, least=9)


def _draw_item(pen: Pen, box: Box, panel: Panel, item: CartItem) -> None:
    choice, roomy, bought = item.choice, box.h > 170, item.choice.weight == "chosen"
    pen.fill(box, colours.card if bought else colours.sunken)
    band, body = box.cut_top(32 if roomy else 24, 2)
    pen.band(band, choice.colour, theme.RADIUS)
    pen.text(item.group, band.inset(14, 0), theme.SMALL, ink_on(choice.colour), bold=True)
    if bought:
        pen.fill(box, colours.accent, stroke=3)
    pen.target(box, choice.name, partial(panel.page.choose, choice))
    body = body.inset(14, 8) if roomy else body.inset(8, 0)
    foot, body = body.cut_bottom(theme.TOUCH + (0 if roomy else 7), 0)
    foot = foot._replace(h=theme.TOUCH)
    name, body = body.cut_top(min(44, body.h * 0.6), 0)
    tick, name = name.cut_right(26, 2)
    icon, ink = ("check-circle", colours.accent) if bought else ("circle", colours.muted)
    pen.icon(icon, tick, 28 if roomy else 24, ink)
    pen.text(choice.label, name, 24 if roomy else 17, bold=True, lines=2, least=11)
    facts = body.cut_top(min(body.h, 28))[0]
    pen.text(item.facts, facts, theme.BODY if roomy else theme.SMALL, colours.muted, least=9)
    if item.token:
        button(pen, foot, as_button(panel.page, item.token))
    else:
        size, lines = (theme.BODY, 1) if bought else (theme.SMALL, 2)
        pen.text(item.status, foot, size, ink, bold=bought, lines=lines)

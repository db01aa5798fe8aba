"""Draws a call into whatever room there is: the headline largest, and then all the rest or its sum."""

from collections.abc import Sequence

from companion.model.state import BANK, State
from companion.present.call import Call
from companion.present.call_lines import CallLine, Rank, Transfer
from companion.present.looks import MOST_COINS, cash_sign
from companion.present.palette import Look, look_of
from companion.text.names import capital, party_name, short_name
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import avatar
from companion.ui.kit.money import draw_amount, draw_coins
from companion.ui.kit.pen import Pen
from companion.ui.theme import colours

# Tried in turn: the size of the lesser lines, and the least height that they must leave the picture.
_FITS = ((20, 128), (17, 96), (14, 60), (12, 44))
_LEAST_PICTURE, _TALLEST_PICTURE, _TALLEST_WORDS = 44, 190, 124
_ICON = 22
_GREY = "#56606e"
_Row = tuple[str, str]


def draw_call(pen: Pen, box: Box, call: Call, state: State) -> None:
    main = call.main
    caption, rows = _caption(main), [(line.icon, line.sentence) for line in call.rest]
    if main.transfer and caption == main.text and main.detail:
        rows.insert(0, ("info", main.detail))
    if main.hands:
        rows.insert(0, ("hand-pointing", main.hands))
    for size, least in _FITS:
        if box.h < least + size * (bool(caption) + len(rows)):
            continue
        heights = [pen.height_of(text, box.w - _ICON - 8, size) + size / 4 for _icon, text in rows]
        big = 26 if size > 17 and pen.fits(caption, box.w, 26, bold=True) else size + (3 if size > 14 else 2)
        under = pen.height_of(caption, box.w, big, bold=True) + 4 if caption else 0
        if (room := box.h - sum(heights) - under - (size / 2 if rows else 0)) >= least:
            tall = min(room, _TALLEST_PICTURE if main.transfer else _TALLEST_WORDS)
            stack = Stack(box.inset(0, (room - tall) / 2.5))
            _draw_picture(pen, stack.take(tall, 0), main, state)
            ink = colours.scheme.on_call if main.transfer else colours.scheme.call_muted
            pen.text(caption, stack.take(under, 0), big, ink, bold=True, align="centre", lines=9)
            _draw_rows(pen, stack, rows, heights, size)
            return
    _draw_in_brief(pen, box, call, state)


def least_height(pen: Pen, width: float, call: Call) -> float:
    """What it needs to say all, at its briefest, in text that a phone may show."""
    main = call.main
    words = call.summary or _run(main.detail, main.hands, *(line.sentence for line in call.rest))
    return _LEAST_PICTURE + (pen.height_of(words, width, 12) if words else 0)


def _caption(main: CallLine) -> str:
    """What stands under the picture, which says the rest."""
    transfer = main.transfer
    if transfer is None:
        return main.detail
    says_all = transfer.figure and len(transfer.givers) == len(transfer.takers) == 1
    return main.detail if says_all and main.detail else main.text


def _draw_rows(pen: Pen, stack: Stack, rows: Sequence[_Row], heights: Sequence[float], size: int) -> None:
    stack.take(size / 2, 0)
    for (icon, text), h in zip(rows, heights, strict=True):
        row = stack.take(h, 0)
        mark, rest = row.middle(min(row.w, pen.width(text, size * pen.larger) + _ICON + 10), h).cut_left(
            _ICON
        )
        pen.icon(icon, mark.cut_top(size * 1.47)[0], size, colours.scheme.call_muted)
        pen.text(text, rest, size, colours.scheme.on_call, lines=20, least=11)


def _draw_in_brief(pen: Pen, box: Box, call: Call, state: State) -> None:
    """The headline over a run of the sentences, or else over one line of what everyone won or lost."""
    main, ink = call.main, colours.scheme.on_call
    more = [main.hands, *(line.sentence for line in call.rest)]
    as_picture = _run(_caption(main), *([] if _caption(main) == main.detail else [main.detail]), *more)
    in_order = []
    if main in call.lines and any(line.is_money for line in call.lines[: call.lines.index(main)]):
        # A salary came before the tax, and is told before it.
        told = [
            _run(*(line.sentence for line in call.lines)),
            _run(*(line.sentence for line in call.lines if line.rank > Rank.MOVE)),
        ]
        in_order = [(_run(words, main.hands), 12, True) for words in told]
    for words, size, has_picture in (
        *in_order,
        (as_picture, 12, True),
        (_run(main.detail, *more), 14, False),
        (call.summary, 12, True),
        (_run(main.detail, *more), 11, False),
    ):
        below = pen.height_of(words, box.w, size) if words else 0
        fits_above = box.h - below >= (_LEAST_PICTURE if has_picture else 24)
        if (
            fits_above
            and (words or not call.rest)
            and (has_picture or pen.fits(main.text, box.w, 14, bold=True))
        ):
            rest, top = box.cut_bottom(below, 0)
            if has_picture:
                _draw_picture(pen, top, main, state)
            else:
                pen.text(main.text, top, min(top.h / 1.2, 28), ink, bold=True, align="centre", least=12)
            pen.text(words, rest, size, ink, align="centre", lines=20, least=8)
            return
    words = call.summary or _run(main.detail, *more)
    if not call.summary or (
        pen.fits(main.text, box.w, 11, bold=True) and pen.height_of(words, box.w, 10) < box.h - 20
    ):
        top, box = box.cut_top(max(20, box.h * 0.4), 0)
        pen.text(main.text, top, 20, ink, bold=True, align="centre", lines=2, least=8)
    pen.text(words, box, 16, ink, align="centre", lines=20, least=8)


def _run(*sentences: str) -> str:
    return " · ".join(filter(None, sentences))


def _draw_picture(pen: Pen, box: Box, line: CallLine, state: State) -> None:
    if line.transfer:
        _draw_transfer(pen, box, line, line.transfer, state)
        return
    scheme, side = colours.scheme, min(box.h - 8, 104, box.w * 0.22)
    mark, words = box.cut_left(side, 14)
    if line.seat is None:
        avatar(pen, mark.middle(side), Look(_GREY, line.icon))
    else:
        avatar(pen, mark.middle(side), look_of(state, line.seat))
        if box.w > 400 or (box.w > 300 and pen.fits(line.text, box.w - 2 * side - 22, 22, bold=True)):
            sign, words = words.cut_right(side * 0.9, 8)
            pen.picture(line.icon, sign, sign.w, scheme.arrow)
    size = min(28 if pen.compact else 48 if line.rank >= Rank.BIG else 34, box.h * 0.8)
    pen.text(line.text, words, size, scheme.on_call, bold=True, lines=3, least=12)


def _draw_transfer(pen: Pen, box: Box, line: CallLine, transfer: Transfer, state: State) -> None:
    scheme, wide = colours.scheme, box.w * (0.28 if transfer.coins else 0.23)
    left, rest = box.cut_left(wide, 4)
    right, between = rest.cut_right(wide, 4)
    _draw_side(pen, left, transfer.givers, state)
    is_bought = transfer.thing and transfer.takers == (BANK,)
    if is_bought:
        pen.picture(transfer.thing, right, min(right.w, right.h), scheme.arrow)
    else:
        _draw_side(pen, right, transfer.takers, state)
    way, above = between.middle(between.w, min(box.h, 144)).cut_bottom(min(box.h * 0.22, 28), 0)
    draw_arrow(pen, way.inset(between.w * 0.1, 0), scheme.arrow, both_ways=transfer.both_ways)
    if 0 < transfer.coins <= MOST_COINS and above.h >= 30:
        if transfer.thing and not is_bought and above.h > 80:
            thing, above = above.cut_top(above.h * 0.55, 2)
            pen.picture(transfer.thing, thing, thing.h, scheme.arrow)
        size = min(above.h * 0.8, 48)
        figure, coins = above.middle(min(above.w, size + 64 * transfer.coins), above.h).cut_left(size, 0)
        pen.text(transfer.figure, figure, size, scheme.on_call, bold=True, align="centre", least=14)
        draw_coins(pen, coins, transfer.coins, 64, 0)
    elif transfer.figure:
        size, inks = min(above.h * 0.9, 96), (scheme.on_call, scheme.call_muted)
        draw_amount(pen, above, cash_sign(state.layout) * transfer.is_cash, transfer.figure, size, inks)
    else:
        pen.picture(line.icon, above, above.h * 0.8, scheme.arrow)


def draw_arrow(pen: Pen, box: Box, colour: str, *, both_ways: bool = False) -> None:
    thick = max(2.0, box.h / 5)
    pen.disc(box.middle(box.w, thick), colour)
    pen.icon("caret-right", box.cut_right(box.h * 0.5)[0], box.h * 1.3, colour)
    if both_ways:
        pen.icon("caret-left", box.cut_left(box.h * 0.5)[0], box.h * 1.3, colour)


def _draw_side(pen: Pen, box: Box, parties: tuple[int, ...], state: State) -> None:
    if len(parties) > 1:
        draw_parties(pen, box.middle(box.w, min(box.h, 96)), parties, state)
        return
    party, words = parties[0], min(max(box.h * 0.22, 15), 30)
    side = min(box.h - words - 2, box.w - 4, 120)
    piece, below = box.middle(box.w, side + words + 2).cut_top(side, 2)
    draw_parties(pen, piece, parties, state)
    name = short_name(state, party) if party >= 0 else capital(party_name(state, party))
    pen.text(name, below, words * 0.8, colours.scheme.on_call, bold=True, align="centre", least=10)


def draw_parties(pen: Pen, box: Box, parties: tuple[int, ...], state: State) -> None:
    down = 1 if len(parties) < 3 else 2
    across = -(-len(parties) // down)
    side = min(box.w / across, box.h / down)
    for place, party in zip(
        box.middle(side * across, side * down).grid(across, down, 0), parties, strict=False
    ):
        look = look_of(state, party) if party >= 0 else Look(_GREY, "bank" if party == BANK else "coins")
        avatar(pen, place.inset(len(parties) > 1), look)

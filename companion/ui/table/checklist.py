"""Paper money's hand-overs, drawn as notes, each to be ticked off."""

from collections.abc import Callable, Container, Sequence
from functools import partial

from companion.model.state import State
from companion.present.hand_overs import HandOver
from companion.present.notes import Pile
from companion.present.palette import BLACK, mix
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.pen import Pen
from companion.ui.table.call import draw_arrow, draw_parties
from companion.ui.theme import colours

ROW_GAP = 4
_NOTE_COLOURS = ("#f1efe9", "#f7c6d4", "#f8e58c", "#b5e3b0", "#b3d9f2", "#ecd2a6", "#f9b871", "#d5c4f0")
# Up to this many of a note are each drawn, if there is room.
_FANNED = 5
_PILES_IN_A_ROW = 4
_Key = tuple[int, int]


def row_height(hand_over: HandOver, *, roomy: bool) -> float:
    remark = 16 if hand_over.remark and hand_over.piles else 0
    many = len(hand_over.piles)
    return (88 + 42 * (many > _PILES_IN_A_ROW) if roomy else 62 + 48 * (many > _PILES_IN_A_ROW + 1)) + remark


def draw_checklist(
    pen: Pen,
    stack: Stack,
    hand_overs: Sequence[HandOver],
    state: State,
    ticked: Container[_Key],
    tick: Callable[[_Key], object],
    *,
    roomy: bool,
) -> None:
    for n, hand_over in enumerate(hand_overs):
        box = stack.take(row_height(hand_over, roomy=roomy), ROW_GAP)
        _draw_row(pen, box, hand_over, state, is_done=hand_over.key in ticked)
        pen.target(box, f"hand-over-{n}", partial(tick, hand_over.key), radius=12)


def _draw_row(pen: Pen, box: Box, hand_over: HandOver, state: State, *, is_done: bool) -> None:
    pen.fill(box, colours.card, 12)
    mark, inner = box.inset(8, 4).cut_left(30)
    pen.icon("check-square" if is_done else "square", mark, 28, colours.good if is_done else colours.muted)
    if hand_over.remark and hand_over.piles:
        below, inner = inner.cut_bottom(16, 0)
        pen.text(hand_over.remark, below, 14, colours.muted, least=8)
    top, notes = inner.cut_top(min(inner.h * 0.45, 36), 2)
    giver, top = top.cut_left(top.h, 3)
    way, top = top.cut_left(22, 3)
    taker, words = top.cut_left(top.h)
    draw_parties(pen, giver, hand_over.transfer.givers, state)
    draw_arrow(pen, way.middle(way.w, 12), colours.accent)
    draw_parties(pen, taker, hand_over.transfer.takers, state)
    ink = colours.muted if is_done else colours.ink
    pen.text(hand_over.text, words, top.h * 0.8, ink, bold=True, lines=3, least=8)
    if notes.h > 60:
        half = -(-len(hand_over.piles) // 2)
        for row, piles in zip(
            notes.rows(2, 4), (hand_over.piles[:half], hand_over.piles[half:]), strict=True
        ):
            _draw_piles(pen, row, piles, is_done=is_done)
    elif hand_over.piles:
        _draw_piles(pen, notes, hand_over.piles, is_done=is_done)
    else:
        pen.text(hand_over.remark, notes, 14, colours.muted, lines=2, least=9)


def _draw_piles(pen: Pen, box: Box, piles: Sequence[Pile], *, is_done: bool) -> None:
    """Each note by itself where all fit; else one of each, with how many."""
    count = sum(pile.many for pile in piles)
    if count * box.h * 1.35 <= box.w and max(pile.many for pile in piles) <= _FANNED:
        piles = [pile._replace(many=1) for pile in piles for _note in range(pile.many)]
    widths = [1.0 if pile.many == 1 else 1.6 for pile in piles]
    unit = min(box.h * 2, box.w / sum(widths))
    for pile, share in zip(piles, widths, strict=True):
        place, box = box.cut_left(unit * share, 0)
        note, before = place.cut_right(4, 0)[1].cut_right(unit - 4, 3)
        colour = _NOTE_COLOURS[pile.place % len(_NOTE_COLOURS)]
        colour = mix(colour, "#ffffff", 0.7) if is_done else colour
        radius = note.h / 2 if pile.is_token else 4
        if pile.many > 1:
            pen.text(f"{pile.many}×", before, 17, colours.muted, bold=True, align="right", least=8)
            pen.fill(note._replace(y=note.y + 3, h=note.h - 3), mix(colour, BLACK, 0.45), radius)
            note = note._replace(h=note.h - 4)
        pen.fill(note, colour, radius)
        pen.fill(note, mix(colour, BLACK, 0.45), radius, stroke=1.5)
        face = note.inset(0 if pen.compact else 2, 0)
        pen.text(pile.value, face, min(22, note.h * 0.75), BLACK, bold=True, align="centre", least=8)

"""The story's smaller cards: the largest sum, the dice, and the best and worst spaces."""

from companion.present.palette import group_colour, look_of, mix
from companion.present.story import Ranked, storyteller_of
from companion.story.dice import DiceCount
from companion.story.telling import GameStory
from companion.text.language import _, ngettext, number
from companion.text.names import signed, space_name
from companion.ui import theme
from companion.ui.kit.box import Box
from companion.ui.kit.controls import avatar, two_lines
from companion.ui.kit.pen import Align, Pen
from companion.ui.theme import colours


def card(pen: Pen, box: Box, title: str, note: str = "") -> Box:
    """Returns the room under its title."""
    pen.fill(box, colours.card)
    top, rest = box.inset(16, 12).cut_top(28, 6)
    side, top = top.cut_right(min(top.w / 2, pen.width(note, theme.SMALL)))
    pen.text(title, top, 18, bold=True)
    pen.text(note, side, theme.SMALL, colours.muted, align="right", lines=2)
    return rest


def nothing_yet(pen: Pen, box: Box, text: str = "") -> None:
    pen.text(text or _("Nothing has happened yet."), box, 16, colours.muted, align="centre", lines=3)


def draw_highlight(pen: Pen, box: Box, story: GameStory) -> None:
    best = story.highlight
    title = storyteller_of(story.state.layout).titles().highlight
    box = card(pen, box, title, _("Turn {n}", n=best.turn) if best and story.state.deeds else "")
    if best is None:
        nothing_yet(pen, box)
        return
    is_tall = box.h > 120
    piece, rest = box.cut_top(72, 0) if is_tall else box.cut_left(48, 12)
    avatar(pen, piece.middle(60 if is_tall else 48), look_of(story.state, best.seat))
    align: Align = "centre" if is_tall else "left"
    wraps = pen.width(best.title, theme.HEADING, bold=True) > rest.w
    top, below = rest.middle(rest.w, min(rest.h, 96 if wraps else 64)).cut_top(40 if wraps else 26, 0)
    pen.text(best.title, top, 16 if wraps else theme.HEADING, bold=True, align=align, lines=2)
    pen.text(best.detail, below, theme.SMALL, colours.muted, align=align, lines=3)


def draw_dice(pen: Pen, box: Box, dice: DiceCount) -> None:
    counted = ngettext("{n} roll", "{n} rolls", dice.rolls) if dice.rolls else ""
    box = card(pen, box, _("Were the dice fair?"), counted)
    if not dice.rolls:
        nothing_yet(pen, box, dice.verdict)
        return
    foot, box = box.cut_bottom(48, 4)
    key, verdict = foot.cut_top(16, 0)
    mark, key = key.cut_left(16, 6)
    pen.fill(mark.middle(16, 3), colours.ink, 1.5)
    key = key.cut_left(pen.text(_("Expected"), key, 13, colours.muted).w, 12)[1]
    doubles = _(
        "Doubles: {rolled}, expected {expected}",
        rolled=dice.doubles,
        expected=round(dice.expected_doubles),
    )
    if dice.expected_doubles:
        pen.text(doubles, key, 13, colours.muted, align="right")
    pen.text(dice.verdict, verdict, 13, lines=2)
    most = max(max(total.rolled, total.expected) for total in dice.totals)
    for column, total in zip(box.columns(len(dice.totals), 4), dice.totals, strict=True):
        label, column = column.cut_bottom(18, 2)
        pen.text(str(total.total), label, theme.SMALL, bold=True, align="centre")
        bar, fair = (column.cut_bottom((column.h - 16) * n / most)[0] for n in (total.rolled, total.expected))
        pen.fill(bar.inset(2, 0), mix(colours.card, colours.accent, 0.7), 4)
        pen.fill(fair._replace(y=fair.y - 1.5, h=3), colours.ink, 1.5)
        above = Box(column.x - 2, min(bar.y, fair.y) - 17, column.w + 4, 15)
        pen.text(number(total.rolled), above, 12, colours.muted, align="centre", least=9)


def draw_ranks(pen: Pen, box: Box, story: GameStory) -> None:
    titles = storyteller_of(story.state.layout).titles()
    box = card(pen, box, titles.ranking, titles.ranked_by)
    if not story.best:
        nothing_yet(pen, box)
        return
    ends = (_("Best"), "thumbs-up", story.best), (_("Worst"), "thumbs-down", story.worst)
    for column, (title, icon, ranked) in zip(
        box.rows(2, 12) if box.h > box.w else box.columns(2, 12), ends, strict=True
    ):
        if ranked:
            top, column = column.cut_top(22, 6)
            mark, top = top.cut_left(20, 6)
            pen.icon(icon, mark, 18, colours.muted)
            pen.text(title, top, theme.SMALL, colours.muted, bold=True)
        for place, entry in zip(column._replace(h=min(column.h, 240)).rows(3, 6), ranked, strict=False):
            _draw_rank(pen, place, story, entry)


def _draw_rank(pen: Pen, box: Box, story: GameStory, entry: Ranked) -> None:
    layout = story.state.layout
    pen.fill(box, colours.ground, 12)
    swatch, rest = box.inset(10, 3).cut_left(8, 10)
    pen.fill(swatch.inset(0, 7), group_colour(layout.spaces[entry.space]), 4)
    teller = storyteller_of(layout)
    gain, ink = teller.figure(layout, entry.gain), colours.ink
    if teller.score_is_money:
        gain = signed(gain, entry.gain)
        ink = colours.bad if entry.gain < 0 else colours.good
    figure, rest = rest.cut_right(min(rest.w * 0.4, pen.width(gain, bold=True)), 6)
    pen.text(gain, figure, colour=ink, bold=True, align="right")
    two_lines(pen, rest, space_name(layout, entry.space), entry.detail, 16)

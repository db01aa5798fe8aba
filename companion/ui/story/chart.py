"""Each player's fortune over the game, with their name at the end of their line."""

from bisect import bisect_right
from functools import partial
from itertools import count, pairwise

from companion.present.palette import look_of, readable
from companion.present.story import storyteller_of
from companion.story.fortunes import Moment
from companion.story.telling import GameStory
from companion.text.language import _
from companion.text.names import short_name
from companion.ui import theme
from companion.ui.kit.box import Box
from companion.ui.kit.controls import avatar
from companion.ui.kit.pen import Pen
from companion.ui.story.cards import card
from companion.ui.theme import colours

_LABEL = 34
_DP_A_SAMPLE = 4


def gridlines(most: int) -> range:
    """Round figures, at most seven, from zero up to `most` or above."""
    steps = (lead * 10**power for power in count() for lead in (1, 2, 5))
    return next(grid for step in steps if len(grid := range(0, max(1, most) + step, step)) <= 7)


def spread(wanted: list[float], top: float, bottom: float) -> list[float]:
    """Rising heights, moved apart just enough for a label each."""
    places: list[float] = []
    for y in wanted:
        places.append(max(y, places[-1] + _LABEL if places else top))
    return [min(y, bottom - _LABEL * (len(places) - 1 - n)) for n, y in enumerate(places)]


def _sampled(moments: list[Moment], most: int) -> list[Moment]:
    """No more than the eye can tell apart, the first and the last among them."""
    if len(moments) <= most:
        return moments
    steps = (moments[-1].step * n // most for n in range(most + 1))
    return [moments[bisect_right(moments, step, key=lambda moment: moment.step) - 1] for step in steps]


def draw_chart(pen: Pen, box: Box, story: GameStory) -> None:
    state, last = story.state, story.moments[-1]
    teller = storyteller_of(state.layout)
    figure = partial(teller.figure, state.layout)
    box = card(pen, box, teller.titles().chart)
    axis, box = box.cut_bottom(16, 0)
    moments = _sampled(story.moments, int(box.w / _DP_A_SAMPLE))
    grid = gridlines(max(max(m.fortunes) for m in moments))

    def x_of(step: int) -> float:
        return plot.x + plot.w * min(1, step / max(1, last.step))

    def y_of(amount: int) -> float:
        # A worth is below zero only for the moment before a bankruptcy.
        return plot.bottom - plot.h * max(0, amount) / grid[-1]

    scale, plot = box.cut_left(max(pen.width(figure(line), 13) for line in grid))
    labels, plot = plot.inset(0, 10).cut_right(124 if box.w > 400 else 96, 18)
    for line in grid:
        pen.rule(plot._replace(y=y_of(line)))
        place = scale._replace(y=y_of(line) - 8, h=16)
        pen.text(figure(line), place, 13, colours.muted, align="right")
    axis = axis._replace(x=plot.x, w=plot.w)
    pen.text(_("Start"), axis, 13, colours.muted)
    until = _("Turn {n}", n=last.turn) if state.deeds else _("Step {n}", n=last.step)
    pen.text(until, axis, 13, colours.muted, align="right")

    lasted = [_lasted(story, seat) for seat in range(len(state.players))]
    seats = sorted(state.chairs, key=lambda seat: (-lasted[seat], -last.fortunes[seat], seat))
    ends = [y_of(last.fortunes[seat]) for seat in seats]
    places = spread(ends, box.y + _LABEL / 2, axis.bottom - _LABEL / 2)
    # The leader is drawn last, on top.
    for seat, end, y in reversed(list(zip(seats, ends, places, strict=True))):
        look, is_out = look_of(story.state, seat), state.players[seat].out
        ink = readable(look.colour, colours.card, 4)
        points = [(x_of(m.step), y_of(m.fortunes[seat])) for m in moments if m.step < lasted[seat]]
        points.append((x_of(lasted[seat]), end))
        # A score that is not money comes in jumps, and so does everything in a game that has barely begun.
        if not teller.score_is_money or len(moments) < 30:
            points[1:] = [point for (_x, old), (x, new) in pairwise(points) for point in ((x, old), (x, new))]
        _stroke(pen, points, ink)
        if not is_out:
            pen.line([points[-1], (labels.x + 2, y)], ink, 1)
        piece, words = Box(labels.x, y - _LABEL / 2, labels.w, _LABEL).cut_left(28, 6)
        avatar(pen, piece.middle(28), look)
        name, amount = words.inset(0, 1).rows(2, 0)
        pen.text(short_name(state, seat), name, theme.SMALL, bold=True)
        pen.text(_("Out") if is_out else figure(last.fortunes[seat]), amount, 13, colours.muted)
    for seat in seats[len(state.seats) :]:
        avatar(pen, Box(x_of(lasted[seat]), plot.bottom, 0, 0).middle(16), look_of(story.state, seat))


def _lasted(story: GameStory, seat: int) -> int:
    """The step at which a player's line ends; past the last for those still playing."""
    if not story.state.players[seat].out:
        return story.moments[-1].step + 1
    changes = (new.step for old, new in pairwise(story.moments) if old.fortunes[seat] != new.fortunes[seat])
    return max(changes, default=0)


def _stroke(pen: Pen, points: list[tuple[float, float]], colour: str) -> None:
    """Piece by piece: one long line grows spikes at its sharp corners."""
    corners = [
        point
        for n, point in enumerate(points)
        if n in (0, len(points) - 1) or not points[n - 1][1] == point[1] == points[n + 1][1]
    ]
    for start, end in pairwise(corners):
        if start != end:
            pen.line([start, end], colour, 3.2)

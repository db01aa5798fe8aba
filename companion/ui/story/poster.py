"""The story's cards, laid out for the screen or for the picture."""

from companion.present.events import winners_text
from companion.story.telling import GameStory
from companion.text.language import _, ngettext
from companion.text.names import stock_name
from companion.ui.kit.box import Stack
from companion.ui.kit.pen import Pen
from companion.ui.story import cards, flows
from companion.ui.story.chart import draw_chart

_GAP = 12
_CHART, _HIGHLIGHT, _DICE, _RANKS = 372, 132, 228, 312


def headline(story: GameStory) -> tuple[str, str]:
    state, turns = story.state, story.moments[-1].turn
    title = _("Game stats") if state.pending else winners_text(state, state.winners)
    if not state.deeds:
        return title, stock_name(state.layout.name)
    return title, ngettext("{box}, {n} turn", "{box}, {n} turns", turns, box=stock_name(state.layout.name))


def draw_poster(pen: Pen, stack: Stack, story: GameStory) -> None:
    wide, high = flows.room_needed(story)
    as_list = pen.compact and stack.box.w < wide
    draw_flows, tall = (
        (flows.draw_flow_list, flows.list_height(story)) if as_list else (flows.draw_flows, high)
    )
    if not story.state.deeds:
        # With no board there are no dice and no spaces to tell of.
        draw_chart(pen, stack.take(_CHART, _GAP), story)
        cards.draw_highlight(pen, stack.take(_HIGHLIGHT + 20, _GAP), story)
        draw_flows(pen, stack.take(tall), story)
        return
    if stack.box.w > 900:
        side, chart = stack.take(_CHART, _GAP).cut_right(max(360, stack.box.w * 0.33), _GAP)
        highlight, dice = side.cut_top(_HIGHLIGHT, _GAP)
    elif stack.box.w < 480:
        chart, highlight, dice = (stack.take(h, _GAP) for h in (_CHART, _HIGHLIGHT + 20, _DICE + 20))
    else:
        # On a phone's side, no taller than the screen, unless the names need it.
        low = max(stack.box.h, 80 + 34 * len(story.state.players))
        chart = stack.take(min(_CHART, low) if pen.compact else _CHART, _GAP)
        highlight, dice = stack.take(_DICE, _GAP).cut_left(stack.box.w * 0.4, _GAP)
    draw_chart(pen, chart, story)
    cards.draw_highlight(pen, highlight, story)
    cards.draw_dice(pen, dice, story.dice)
    if stack.box.w > max(900, 2 * wide):
        paid, ranks = stack.take(max(high, _RANKS)).columns(2, _GAP)
    else:
        paid, ranks = stack.take(tall, _GAP), stack.take(_RANKS - 60 if stack.box.w >= 480 else 460)
    draw_flows(pen, paid, story)
    cards.draw_ranks(pen, ranks, story)

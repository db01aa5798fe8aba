"""Who paid whom: a row for each payer, a column for each payee."""

from companion.model.state import BANK, POT
from companion.present.palette import look_of, mix
from companion.story.telling import GameStory
from companion.text.language import _
from companion.text.names import capital, money, party_name, short_name
from companion.ui import theme
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import avatar
from companion.ui.kit.pen import Pen
from companion.ui.story.cards import card, nothing_yet
from companion.ui.theme import colours

_NAMES, _HEAD, _LINE = 124, 46, 32


def _parties(story: GameStory) -> list[int]:
    has_pot = any(POT in (flow.payer, flow.payee) for flow in story.flows)
    return [*range(len(story.state.players)), BANK, *[POT] * has_pot]


def room_needed(story: GameStory) -> tuple[float, float]:
    count = len(_parties(story))
    return _NAMES + 44 + 62 * count, _HEAD + 62 + 38 * count


def draw_flows(pen: Pen, box: Box, story: GameStory) -> None:
    box = card(
        pen,
        box,
        _("Who paid whom"),
        _("Players on the left paid players along the top") if story.flows else "",
    )
    if not story.flows:
        nothing_yet(pen, box)
        return
    parties = _parties(story)
    amounts = {(flow.payer, flow.payee): flow.amount for flow in story.flows}
    # The bank's sums would wash out those between players.
    most = max((amount for sides, amount in amounts.items() if min(sides) >= 0), default=1)
    head, box = box.cut_top(_HEAD, 4)
    for place, payee in zip(head.cut_left(_NAMES)[1].columns(len(parties), 4), parties, strict=True):
        _draw_party(pen, *place.cut_top(28, 0), story, payee, over=True)
    for row, payer in zip(box.rows(len(parties), 4), parties, strict=True):
        name, row = row.cut_left(_NAMES)
        _draw_party(pen, *name.cut_left(28), story, payer, over=False)
        for cell, payee in zip(row.columns(len(parties), 4), parties, strict=True):
            if payer == payee:
                continue
            amount, between_players = amounts.get((payer, payee), 0), min(payer, payee) >= 0
            heat = 0.1 + 0.3 * amount / most if amount and between_players else 0
            pen.fill(cell, mix(colours.ground, colours.accent, heat), 8)
            shown, ink = (money(story.state.layout, amount), "") if amount else ("–", colours.muted)
            pen.text(shown, cell.inset(3, 0), 16, ink, bold=between_players, align="centre", least=10)


def list_height(story: GameStory) -> float:
    return 62 + _LINE * max(2, len(story.flows))


def draw_flow_list(pen: Pen, box: Box, story: GameStory) -> None:
    """For a screen that is too narrow for the table: the largest sum first."""
    lines = Stack(card(pen, box, _("Who paid whom")))
    if not story.flows:
        nothing_yet(pen, lines.box)
    for flow in sorted(story.flows, key=lambda flow: -flow.amount):
        amount, sides = lines.take(_LINE, 0).cut_right(64, 4)
        payer, payee = sides.columns(2, 22)
        pen.icon("arrow-right", sides.middle(22), 14, colours.muted)
        _draw_party(pen, *payer.cut_left(28, 4), story, flow.payer, over=False)
        _draw_party(pen, *payee.cut_left(28, 4), story, flow.payee, over=False)
        pen.text(money(story.state.layout, flow.amount), amount, 16, bold=True, align="right")


def _draw_party(pen: Pen, mark: Box, label: Box, story: GameStory, party: int, *, over: bool) -> None:
    if party >= 0:
        avatar(pen, mark.middle(26), look_of(story.state, party))
        name = short_name(story.state, party)
    else:
        pen.icon("bank" if party == BANK else "coins", mark, 24, colours.muted)
        name = capital(party_name(story.state, party))
    if not over:
        pen.text(name, label, theme.SMALL + 1, bold=True, lines=2)
    # Where a name does not fit over its column, the piece alone tells.
    elif pen.width(name, 11) <= label.w:
        pen.text(name, label, 13, colours.muted, align="centre")

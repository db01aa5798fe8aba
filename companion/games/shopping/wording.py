"""Phrases about receipts and Circle tokens that several of this game's sentences share."""

from companion.games.shopping.state import Receipt, ReceiptLine
from companion.model.effects import Scored
from companion.model.state import State
from companion.text.language import _, ngettext
from companion.text.names import space_name


def line_sum(line: ReceiptLine) -> str:
    return f"{line.savings} × {line.times}" if line.times > 1 else str(line.savings)


def savings_text(state: State, receipt: Receipt) -> str:
    terms = " · ".join(
        _("{item} saves {amount}", item=space_name(state.layout, line.space), amount=line_sum(line))
        for line in receipt.lines
    )
    if not terms:
        return _("Bought nothing")
    return _("{terms} · The RedCard doubles it all", terms=terms) if receipt.red_card else terms


def tokens_text(tokens: tuple[int, ...]) -> str:
    return " ".join(f"×{times}" for times in tokens) or _("no tokens")


def face_down_text(count: int) -> str:
    return ngettext("{n} Circle token is left to draw", "{n} Circle tokens are left to draw", count)


def saved_text(state: State, scored: Scored) -> str:
    return _("{name} saved {amount}", name=state.players[scored.player].name, amount=scored.amount)

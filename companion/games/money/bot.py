"""Bots roll dice round a board, so none plays Just the money."""

from companion.engine.bot import Bot
from companion.games.money.paying import needs_a_board
from companion.model.layout import Layout


class NoBot(Bot):
    @staticmethod
    def make_up_amounts(layout: Layout) -> tuple[Layout, list[str]]:
        needs_a_board()


BOT = NoBot

"""Junior's bots: they roll, and choose sensibly where a card leaves a choice."""

from companion.engine.bot import Bot
from companion.games.junior.paying import price, rent
from companion.games.junior.state import junior_state
from companion.games.junior.turns import free_spaces, token_spaces
from companion.model.actions import MoveTo, Single
from companion.model.layout import Card
from companion.model.state import State
from companion.model.tasks import AskAnywhere, AskRoll
from companion.text.language import _


def _appeal(state: State, seat: int, space: int) -> int:
    owner = state.owner(space)
    return price(state, space) if owner is None else 0 if owner == seat else -rent(state, space)


class JuniorBot(Bot):
    def next_action(self, state: State) -> Single:
        match question := state.pending:
            case AskRoll():
                return self.roll(state)
            case AskAnywhere():
                spaces = sorted(token_spaces(state, question.player), key=lambda space: price(state, space))
                cash = state.players[question.player].cash
                return MoveTo([spaces[0], *(space for space in spaces if price(state, space) <= cash)][-1])
        return super().next_action(state)

    def choose(self, state: State, seat: int, card: Card) -> Card | None:
        if card.effect == "forward":
            return Card("forward", self.random.randint(1, card.amount))
        if card.effect == "pass":
            # Each player has one of the box's tokens.
            is_free = card.amount in state.seats and not junior_state(state).players[card.amount].token_card
            return card if is_free else None
        if card.effect == "free" and card.colours:
            spaces = free_spaces(state.layout, card)
            return Card("free", max(spaces, key=lambda s: _appeal(state, seat, s))) if spaces else None
        return super().choose(state, seat, card)

    @staticmethod
    def assumptions() -> tuple[str, ...]:
        return (
            _("Where a card lets them choose a space, bots take the dearest that they can get."),
            _("Every card is drawn from a full, shuffled deck."),
        )


BOT = JuniorBot

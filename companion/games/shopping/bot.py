"""A bot's choices in the shopping game."""

from msgspec.structs import replace

from companion.engine.bot import Bot
from companion.games.shopping import actions as own
from companion.games.shopping.circles import places
from companion.games.shopping.state import shop
from companion.model.actions import Continue, Learn, Single, Stop
from companion.model.layout import Layout
from companion.model.state import State
from companion.model.tasks import AskRoll, AskStop
from companion.text.language import _, ngettext
from companion.text.names import money

_FULL_CART = 2
# The range of made-up amounts.
_CHEAPEST, _DEAREST = 10, 100
_MOST_SAVINGS = 3


class ShoppingBot(Bot):
    _tokens: list[int] | None = None

    def next_action(self, state: State) -> Single:
        match question := state.pending:
            case AskRoll():
                return self.leave_jail(state, question.player) or self.roll(state)
            case AskStop():
                return _stop_or_go(state, question)
            case own.AskTake():
                return _take_or_pass(state, question)
            case own.AskCheckout():
                return _at_till(state, question)
            case own.AskCircle():
                return self._place_token(state, question)
            case own.AskRead():
                price, savings = _item_amounts(state.layout, question.space)
                return Learn(question.space, (("price", price), ("savings", savings)))
        return super().next_action(state)

    def _place_token(self, state: State, question: own.AskCircle) -> Single:
        if not self._tokens:
            self._tokens = list(state.layout.amounts.circles)
            self.random.shuffle(self._tokens)
        space = self.random.choice(places(state, question))
        return own.PlaceCircle(space, self._tokens[shop(state).circle_pile - 1])

    @staticmethod
    def assumptions() -> tuple[str, ...]:
        return (
            _("Bots stop to check out once they can pay for two items, and buy what saves the most."),
            _("Bots put Circle tokens on any item at random, whatever its colour."),
            *Bot.assumptions(),
        )

    @staticmethod
    def make_up_amounts(layout: Layout) -> tuple[Layout, list[str]]:
        unread = [index for index, space in enumerate(layout.spaces) if space.is_unread]
        for index in unread:
            price, savings = _item_amounts(layout, index)
            layout = layout.with_space(index, replace(layout.spaces[index], price=price, savings=savings))
        note = ngettext(
            "{n} item that is not filled in gets made-up amounts: price {low} to {high}, "
            "savings 1 to {most}.",
            "{n} items that are not filled in get made-up amounts: price {low} to {high}, "
            "savings 1 to {most}.",
            len(unread),
            low=money(layout, _CHEAPEST),
            high=money(layout, _DEAREST),
            most=_MOST_SAVINGS,
        )
        return layout, [note] if unread else []


BOT = ShoppingBot


def _item_amounts(layout: Layout, index: int) -> tuple[int, int]:
    """An item's price and savings; those not known rise round the board."""
    item, along = layout.spaces[index], index / (len(layout.spaces) - 1)
    price = 5 * round((_CHEAPEST + along * (_DEAREST - _CHEAPEST)) / 5)
    savings = 1 + round(along * (_MOST_SAVINGS - 1))
    return price if item.price is None else item.price, savings if item.savings is None else item.savings


def _prices(state: State, seat: int) -> list[int]:
    return [state.layout.spaces[space].price or 0 for space in state.holdings(seat)]


def _stop_or_go(state: State, question: AskStop) -> Single:
    cheapest = sorted(_prices(state, question.player))[:_FULL_CART]
    worth_it = len(cheapest) == _FULL_CART and sum(cheapest) <= state.players[question.player].cash
    return Stop() if worth_it else Continue()


def _take_or_pass(state: State, question: own.AskTake) -> Single:
    """Only what can be paid for together with the rest of the cart."""
    cost = state.layout.amounts.take_fee + (state.layout.spaces[question.space].price or 0)
    spare = state.players[question.player].cash - sum(_prices(state, question.player))
    return own.Take() if cost <= spare else own.Pass()


def _at_till(state: State, question: own.AskCheckout) -> Single:
    can_buy = min(_prices(state, question.player)) <= state.players[question.player].cash
    return own.Checkout() if can_buy or question.final else own.Pass()

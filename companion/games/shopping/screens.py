"""What the screens show of the shopping game."""

from typing import ClassVar

from companion.games.shopping.actions import Till
from companion.games.shopping.prompts import calculator, checkout, moving, placing, reading
from companion.games.shopping.state import shop
from companion.games.shopping.wording import face_down_text, tokens_text
from companion.model.actions import Set, together
from companion.model.state import State
from companion.model.tasks import Banking, EndGame
from companion.present import banking, cards, learning, rolling, something_else
from companion.present.forms import number_form, offer
from companion.present.prompt import Ask, CardRow, Choice, Prompt, Tone, View, Weight
from companion.present.screens import BARE, Gauge, OnSpace, Screens
from companion.text.language import _, ngettext
from companion.text.names import money


class ShoppingScreens(Screens):
    questions: ClassVar = {
        **rolling.QUESTIONS, **cards.QUESTIONS, **learning.QUESTIONS, **banking.QUESTIONS,
        **moving.QUESTIONS, **placing.QUESTIONS, **reading.QUESTIONS, **checkout.QUESTIONS,
        **something_else.QUESTIONS,
    }  # fmt: skip
    calculator = staticmethod(calculator.calculator)
    unread = staticmethod(reading.copying)
    condition = staticmethod(checkout.price_tag)

    def rolling_rule(self) -> str:
        return _("A 1 on either die takes the RedCard, which doubles the savings of a checkout.")

    def last_try_rule(self) -> str:
        return _("After the third failed try, pay the fine and roll again.")

    def winning_rule(self) -> str:
        return _("Most savings wins. In a tie, most cash wins. If that is tied too, the win is shared.")

    def ending_rule(self) -> str:
        return _("Everyone with a cart checks out. Then most savings wins.")

    def roll_note(self, state: State, space: str) -> str:
        is_last = state.last_round and state.last_round.begun
        return _("Last turn, from {space}", space=space) if is_last else super().roll_note(state, space)

    def dice_note(self) -> str:
        return _("Rolled a 1? Tap its dice for the RedCard")

    def landing(self, before: State, after: State, seat: int, to: int) -> tuple[str, Tone] | None:
        spaces, start = before.layout.spaces, before.players[seat].position
        if spaces[to].kind == "dash":
            return _("No Circle token ahead"), "plain"
        if tokens := shop(before).circles[to]:
            if after.thrown and spaces[(start + after.thrown) % len(spaces)].kind == "dash":
                return _("Deal Dash to {tokens}", tokens=tokens_text(tokens)), "good"
            return _("Circle token {tokens}", tokens=tokens_text(tokens)), "good"
        return (_("Into the cart"), "good") if after.owner(to) == seat != before.owner(to) else None

    def gauges(self, state: State) -> list[Gauge]:
        if not state.layout.amounts.circles or state.pending is None:
            return []
        if EndGame() in state.tasks:
            return [Gauge("flag-checkered", _("The final checkout"), True)]
        if count := shop(state).circle_pile:
            return [Gauge("target", face_down_text(count))]
        return [Gauge("flag-checkered", _("Last round! Everyone has one more turn"), True)]

    def holdings_name(self) -> str:
        return _("Cart")

    def holdings_words(self) -> tuple[str, str]:
        return _("Your cart"), _("Your cart is empty.")

    def holdings_count(self, count: int) -> str:
        return ngettext("{n} item", "{n} items", count)

    def on_space(self, state: State, space: int) -> OnSpace:
        return OnSpace(tokens=tokens_text(lying)) if (lying := shop(state).circles[space]) else BARE

    def on_seat(self, state: State, seat: int) -> tuple[str, tuple[str, ...]]:
        held = shop(state).players[seat].circles
        return tokens_text(held) if held else "", ("credit-card",) * (shop(state).red_card == seat)

    def badges(self, state: State, seat: int) -> list[str]:
        tokens = [tokens_text(held)] if (held := shop(state).players[seat].circles) else []
        return tokens + [_("RedCard")] * (shop(state).red_card == seat) + super().badges(state, seat)

    def fortune(self, state: State, seat: int) -> str:
        cash, savings = money(state.layout, state.players[seat].cash), shop(state).players[seat].savings
        return _("Cash {cash}, savings {savings}", cash=cash, savings=savings)

    def card_facts(self, state: State, space: int) -> tuple[list[CardRow], list[str]]:
        item = state.layout.spaces[space]
        price = "?" if item.price is None else money(state.layout, item.price)
        savings = "?" if item.savings is None else str(item.savings)
        return [CardRow(_("Price"), price), CardRow(_("Savings"), savings)], []

    def standing(self, state: State, space: int) -> str:
        return checkout.price_tag(state, space) or _("Not filled in yet")

    def holding(self, view: View, space: int, plain: Prompt) -> Prompt:
        if plain.seat is None:
            return plain._replace(detail=_("On the shelf"))
        return plain._replace(detail=_("In {name}'s cart", name=view.state.players[plain.seat].name))

    def errands(self, view: View) -> list[Choice]:
        if view.seat is None or not isinstance(view.state.pending, Banking):
            return []
        return self.banking(view, view.seat, [])[1] if view.state.holdings(view.seat) else []

    def banking(self, view: View, seat: int, jail: list[Choice]) -> list[list[Choice]]:
        weight: Weight = "chosen" if shop(view.state).red_card == seat else "plain"
        red_card = offer(view, "red-card", _("RedCard"), Set("red-card", seat), weight, "credit-card")
        till = offer(view, "till", _("Check out"), Till(seat), "primary", "shopping-cart")
        return [jail, [till], [red_card, checkout.tokens_choice(seat)]]

    def take_over(self, state: State) -> Ask | None:
        """The face-down tokens decide when the game ends."""
        if state.mode == "bank":
            return None
        heading = Prompt(
            _("Tokens left to draw"), _("How many Circle tokens are left to draw?"), icon="target"
        )
        return number_form(
            heading, lambda view, left: Choice("", "", together(Set("turn", 0), Set("circle-pile", left)))
        )


SCREENS = ShoppingScreens()

"""What the screens show of Junior."""

from typing import ClassVar

from companion.games.junior import prompts
from companion.games.junior.paying import is_doubled, price, rent
from companion.games.junior.state import junior_state
from companion.model.state import State
from companion.present import banking, learning, something_else
from companion.present.prompt import CardRow, Choice, Prompt, View
from companion.present.screens import Screens
from companion.text.language import _, ngettext
from companion.text.names import money


class JuniorScreens(Screens):
    questions: ClassVar = {
        **learning.QUESTIONS, **banking.QUESTIONS, **something_else.QUESTIONS, **prompts.QUESTIONS,
    }  # fmt: skip
    gives_advice = False
    speaks = True

    def winning_rule(self) -> str:
        return _("The game ends when someone cannot pay. Of the others, whoever has the most cash wins.")

    def ending_rule(self) -> str:
        return _("Whoever has the most cash wins. In a tie, add the prices of their spaces.")

    def holdings_name(self) -> str:
        return _("Spaces")

    def holdings_words(self) -> tuple[str, str]:
        return _("Your spaces"), _("You own no spaces yet.")

    def holdings_count(self, count: int) -> str:
        return ngettext("{n} space", "{n} spaces", count)

    def badges(self, state: State, seat: int) -> list[str]:
        has_card = junior_state(state).players[seat].token_card
        return super().badges(state, seat) + [_("A piece card")] * has_card

    def card_facts(self, state: State, space: int) -> tuple[list[CardRow], list[str]]:
        layout, is_owned, doubled = state.layout, state.owner(space) is not None, is_doubled(state, space)
        once, twice = (money(layout, times * price(state, space)) for times in (1, 2))
        rows = [
            CardRow(_("Price"), once, not is_owned),
            CardRow(_("Rent"), once, is_owned and not doubled),
            CardRow(_("With the full set"), twice, doubled),
        ]
        return rows, []

    def standing(self, state: State, space: int) -> str:
        if state.owner(space) is None:
            return _("For sale at {amount}", amount=money(state.layout, price(state, space)))
        return self.condition(state, space)

    def condition(self, state: State, space: int) -> str:
        return _("Rent {amount}", amount=money(state.layout, rent(state, space)))

    def holding(self, view: View, space: int, plain: Prompt) -> Prompt:
        owner = view.state.owner(space)
        title = plain.title if owner is None else _("Owned by {name}", name=view.state.players[owner].name)
        return plain._replace(title=title, detail=self.standing(view.state, space))

    def banking(self, view: View, seat: int, jail: list[Choice]) -> list[list[Choice]]:
        """A prisoner's next landing pays the fine."""
        return []


SCREENS = JuniorScreens()

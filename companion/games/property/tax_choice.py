"""The older Income Tax: the printed amount, or a tenth of all that the player has."""

from msgspec.structs import replace

from companion.engine import bank_only
from companion.engine.declarations import Declarations, asked_player
from companion.engine.draft import Draft
from companion.engine.pot import collector
from companion.games.property.actions import AskTax, PayFlat, PayTenth
from companion.games.property.debts import charge
from companion.games.property.short_game import height
from companion.model.actions import Salary
from companion.model.state import Reason, State
from companion.text.language import _
from companion.text.names import money

declare = Declarations()

TAX_CHOICE = declare.house_rule(
    "tax-choice",
    lambda layout: (
        _("Income Tax with a 10% choice"),
        _("On the first tax space, pay its amount or 10% of all you own."),
    ),
    place=11,
)
declare.reason(
    "tax-tenth",
    lambda layout, space, worth: _(
        "{space}: 10% of {worth}, rounded up", space=space, worth=money(layout, worth)
    ),
    figures=1,
)


def has_choice(state: State, space: int) -> bool:
    return TAX_CHOICE in state.options and state.layout.find("tax")[:1] == (space,)


def taxable(state: State, seat: int) -> int:
    """Cash, every deed at its full price even if mortgaged, and buildings at cost."""
    spaces = state.layout.spaces
    return state.players[seat].cash + sum(
        (spaces[s].price or 0) + height(state, s) * (spaces[s].house_cost or 0) for s in state.holdings(seat)
    )


@declare.question(
    AskTax, lambda it: _("{name} must first choose how to pay {space}.", name=it.name, space=it.space)
)
def is_tax(state: State, question: AskTax) -> bool:
    return state.layout.spaces[question.space].kind == "tax"


@declare.instead_of(bank_only.salary)
def salary(draft: Draft, action: Salary) -> None:
    """Bank only may hear of the salary after the landing that earned it, and it still counts as worth."""
    bank_only.salary(draft, action)
    question = draft.tasks[0]
    if isinstance(question, AskTax) and question.player == action.player and question.worth is not None:
        draft.tasks[0] = replace(question, worth=question.worth + draft.state.layout.amounts.salary)


@declare.action(PayFlat, "pay-flat", title=lambda it: _("{name}'s tax", name=it.name), by=asked_player)
def pay_flat(draft: Draft, action: PayFlat) -> None:
    question, state = draft.answer(AskTax), draft.state
    amount = state.layout.spaces[question.space].tax or 0
    charge(draft, question.player, collector(state), amount, Reason("tax", question.space))


@declare.action(PayTenth, "pay-tenth", title=lambda it: _("{name}'s tax", name=it.name), by=asked_player)
def pay_tenth(draft: Draft, action: PayTenth) -> None:
    question, state = draft.answer(AskTax), draft.state
    worth = taxable(state, question.player) if question.worth is None else question.worth
    tenth = -(-worth // 10)
    charge(draft, question.player, collector(state), tenth, Reason("tax-tenth", question.space, (worth,)))

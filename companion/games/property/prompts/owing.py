"""What is owed: the roll for a utility's rent, and a debt with the cheapest way to pay it."""

from functools import partial

from companion import engine
from companion.games.property.actions import Bankrupt
from companion.games.property.advice.rescue import rescue
from companion.games.property.loans import fates
from companion.games.property.mortgages import interest
from companion.games.property.prompts.dealing import loans_to_call_in
from companion.games.property.prompts.settling import settle_choice
from companion.games.property.short_game import SHORT_GAME
from companion.games.property.state import estate
from companion.model.actions import Roll, together
from companion.model.state import BANK, Debt, State
from companion.model.tasks import AskUtilityRoll
from companion.present.forms import confirm, offer
from companion.present.prompt import Choice, Item, Lead, Prompt, View, Words, caption
from companion.present.questions import heading
from companion.present.rolling import dice_pad, rent_owed
from companion.present.screens import Question, Wording
from companion.present.trading import trade_choice
from companion.text.events import debt_text
from companion.text.language import _
from companion.text.names import figure, money, party_name, short_name, space_name


def _utility_wording(state: State, question: AskUtilityRoll) -> Wording:
    space, times = space_name(state.layout, question.space), figure(state.layout, question.times)
    return Wording(
        _("{name}, roll for the rent", name=state.players[question.player].name),
        _("{space} charges the roll × {times}", space=space, times=times),
        [_("This roll only sets the rent. It moves nobody and never counts as doubles.")],
    )


def _utility(view: View, question: AskUtilityRoll) -> Prompt:
    state = view.state

    def rent(rolls: list[Roll]) -> Lead:
        owed = rent_owed(state, engine.perform(state, rolls[0]))
        return Lead("", money(state.layout, owed.amount) if owed else "", "bad")

    return heading(state)._replace(form=dice_pad(state, rent), marks=frozenset({question.space}))


def _debt_wording(state: State, debt: Debt) -> Wording:
    rule = [
        _(
            "The game waits until the debt is paid in full. Sell buildings, mortgage deeds "
            "or trade to raise the cash."
        ),
        _(
            "A bankrupt player is out, and gives everything to whoever they owe. The bank "
            "auctions what it gets."
        ),
    ]
    hint = _(
        "To raise the cash your own way, tap {name} and then a deed.", name=short_name(state, debt.player)
    )
    hints = {"debt": hint} if state.holdings(debt.player) else {}
    title, why = debt_text(state, debt), engine.reason_text(state.layout, debt.reason)
    if len(owed := [each.amount for each in state.debts if each.player == debt.player]) > 1:
        name, other = party_name(state, debt.player), party_name(state, debt.creditor)
        title = _("{name} owes {amount} in all", name=name, amount=money(state.layout, sum(owed)))
        first = _("First {amount} to {other}", amount=money(state.layout, debt.amount), other=other)
        why = f"{first}\n{why}"
    return Wording(title, why, rule, hints)


def _debt(view: View, debt: Debt, keep: frozenset[int] = frozenset()) -> Prompt:
    if view.seat not in (None, debt.player):
        haggling = [settle_choice(debt)] if view.seat == debt.creditor else []
        return heading(view.state)._replace(answers=haggling)
    layout, plan = view.state.layout, rescue(view.state, debt.player, keep)
    needed = money(layout, plan.needed)

    def line(space: int, text: str, label: str) -> Item:
        toggled = partial(_debt, debt=debt, keep=keep ^ {space})
        return Item(text, choices=[Choice(f"keep-{space}", label, becomes=toggled, weight="quiet")])

    parts = loans_to_call_in(view, debt.player)
    if plan.lines:
        parts.append(caption(_("{amount} short. The cheapest way to pay:", amount=needed)))
    # One line a deed, as it may lose its buildings and then be mortgaged.
    spaces = dict.fromkeys(step.space for step in plan.lines)
    for space in spaces:
        text = "\n".join(step.text for step in plan.lines if step.space == space)
        parts.append(line(space, text, _("Not this one")))
    parts += [line(s, _("Keeping {space}", space=space_name(layout, s)), _("Use it")) for s in sorted(keep)]
    parts.append(Words(plan.reasons, "" if plan.lines else _("{amount} short", amount=needed), "small card"))
    ruin = partial(_bankruptcy, debt=debt, could_pay=not plan.short)
    bankrupt = Choice("bankrupt", _("Go bankrupt"), opens=ruin, weight="danger")
    answers = [[*settle_choice(debt), trade_choice(debt.player, icon=""), bankrupt]]
    if plan.actions:
        label = _("Raise {amount} and pay", amount=money(layout, plan.raised))
        answers.insert(0, [offer(view, "rescue", label, together(*plan.actions), "primary")])
    return heading(view.state)._replace(parts=parts, answers=answers, marks=frozenset(spaces))


def going_out(state: State, seat: int, debt: Debt | None) -> list[str]:
    """What becomes of all that a player has: bankrupt by this debt or, with none, leaving."""
    name, heir = state.players[seat].name, debt.creditor if debt else BANK
    if heir >= 0:
        lines = [_("Everything that {name} has goes to {other}.", name=name, other=party_name(state, heir))]
    else:
        lines = [_("Everything that {name} has goes back to the bank.", name=name)]
    lines += fates(state, seat, heir)
    due = sum(interest(state, space) for space in state.holdings(seat) if estate(state).is_mortgaged(space))
    if due and heir >= 0 and len(state.seats) > 2 and SHORT_GAME not in state.options:
        other, amount = party_name(state, heir), money(state.layout, due)
        lines.append(_("{name} pays {amount} interest on the mortgaged deeds.", name=other, amount=amount))
    if debt and SHORT_GAME in state.options:
        lines.append(_("That ends the short game, and the richest wins."))
    return lines


def _bankruptcy(view: View, debt: Debt, could_pay: bool) -> Prompt:
    name = view.state.players[debt.player].name
    lines = [_("{name} could still pay, by selling and mortgaging.", name=name)] if could_pay else []
    lines += going_out(view.state, debt.player, debt)
    go_ahead = offer(view, "confirm", _("Go bankrupt"), Bankrupt(debt.player), "danger", "flag")
    return confirm(Prompt(_("Is {name} out?", name=name), seat=debt.player), lines, go_ahead)


QUESTIONS: dict[type, Question] = {
    AskUtilityRoll: Question(_utility_wording, _utility),
    Debt: Question(_debt_wording, _debt, phones="all"),
}

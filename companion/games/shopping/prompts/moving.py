"""The short questions on the way round: stop or go on, and take or leave."""

from companion import engine
from companion.games.shopping.actions import AskTake, Checkout, Pass, Take
from companion.games.shopping.advice.checkout import best_checkout, weigh_taking
from companion.games.shopping.landing import beyond_stop
from companion.games.shopping.points import bill
from companion.games.shopping.state import shop
from companion.games.shopping.wording import tokens_text
from companion.model.actions import Continue, Stop, together
from companion.model.state import State
from companion.model.tasks import AskStop
from companion.present.deed_card import deed
from companion.present.forms import decline, offer
from companion.present.prompt import Choice, Part, Prompt, Tone, View, Words, footnote
from companion.present.questions import heading
from companion.present.screens import Question, Wording
from companion.text.language import _, ngettext
from companion.text.names import listing, money, short_name, space_name


def _salary_rule() -> str:
    return _("Passing GO pays the salary at once. Stopping on GO pays it when your next turn starts.")


def _stop_wording(state: State, question: AskStop) -> Wording:
    name, space = state.players[question.player].name, space_name(state.layout, question.space)
    rule = _("When you pass GO or Free Parking, you can stop there to check out. Your move ends there.")
    return Wording(
        _("{name}, stop at {space}?", name=name, space=space),
        ngettext("Or go on {n} more space", "Or go on {n} more spaces", question.further),
        [rule, _salary_rule()],
        {"stop": _("Stop here if you want to check out.")},
    )


def _stop_lead(state: State, question: AskStop) -> tuple[str, Tone]:
    beyond = beyond_stop(state, question)
    if tokens := shop(state).circles[beyond]:
        return _("Token {tokens}, or stop", tokens=tokens_text(tokens)), "good"
    return _("Can stop on the way"), "plain"


def _onward(view: View, question: AskStop) -> list[Choice]:
    """Going on; if that leads to an item in another's cart, also with either answer."""
    state, layout, beyond = view.state, view.state.layout, beyond_stop(view.state, question)
    label = _("Go on to {space}", space=space_name(layout, beyond))
    onward = decline(view, "continue", label, Continue())
    if tokens := shop(state).circles[beyond]:
        onward = onward._replace(note=_("Circle token {tokens}", tokens=tokens_text(tokens)))
    there = None if onward.refusal else engine.perform(state, Continue()).state.pending
    if not isinstance(there, AskTake):
        return [onward]
    fee, holder = money(layout, layout.amounts.take_fee), short_name(state, state.owner(there.space) or 0)
    take, leave = _("Go on, take it for {fee}", fee=fee), _("Go on, leave it")
    item, where = space_name(layout, there.space), _("In {name}'s cart", name=holder)
    return [
        onward._replace(label=_("Go on, then decide"), note=f"{item} · {onward.note or where}"),
        offer(view, "continue-and-take", take, together(Continue(), Take()), note=item),
        offer(view, "continue-and-pass", leave, together(Continue(), Pass()), note=item),
    ]


def _stop(view: View, question: AskStop) -> Prompt:
    state, layout, seat = view.state, view.state.layout, question.player
    beyond, cart, best = beyond_stop(state, question), state.holdings(seat), best_checkout(state, seat)
    prompt = heading(state)._replace(marks=frozenset({question.space, beyond}))
    onward, *taking = _onward(view, question)
    stop = offer(view, "stop", _("Stop and check out") if cart else _("Stop here"), Stop())
    notes = [_salary_rule()] if question.space == 0 else []
    if view.advises and best.basket and not best.unread:
        cost, savings = money(layout, best.receipt.cost), best.receipt.savings
        label = _("Stop, pay {cost} and save {savings}", cost=cost, savings=savings)
        both = offer(view, "stop-and-pay", label, together(Stop(), Checkout(best.basket)), "primary")
        parts: list[Part] = [bill(state, seat, best.receipt), footnote(*notes)]
        return prompt._replace(
            parts=parts, answers=[[both], [stop._replace(label=_("Stop and choose")), onward], taking]
        )
    if best.basket or best.unread:
        stop = stop._replace(weight="primary")
    else:
        stop, onward = stop._replace(key="n"), onward._replace(weight="primary", key="")
    lines = [listing([space_name(layout, space) for space in cart])] if cart else []
    lines += best.reasons[:1] if view.advises and cart else ()
    lead = ngettext("{n} item in the cart", "{n} items in the cart", len(cart))
    return prompt._replace(parts=[Words(lines + notes, lead)], answers=[[stop], [onward], taking])


def _take_wording(state: State, question: AskTake) -> Wording:
    fee = money(state.layout, state.layout.amounts.take_fee)
    return Wording(
        _("{name}, take this item?", name=state.players[question.player].name),
        _("It is in {name}'s cart", name=state.players[state.owner(question.space) or 0].name),
        [_("An item in another player's cart may be taken by paying them {fee}.", fee=fee)],
    )


def _take(view: View, question: AskTake) -> Prompt:
    state, space = view.state, question.space
    label = _("Take it for {fee}", fee=money(state.layout, state.layout.amounts.take_fee))
    taking = view.advises and weigh_taking(state, question.player, space)
    return heading(state)._replace(
        parts=[deed(state, space, taking or ())],
        answers=[
            [offer(view, "take", label, Take(), "primary")],
            [decline(view, "pass", _("Leave it"), Pass())],
        ],
        marks=frozenset({space}),
    )


QUESTIONS: dict[type, Question] = {
    AskStop: Question(_stop_wording, _stop, _stop_lead),
    AskTake: Question(
        _take_wording,
        _take,
        lambda state, question: (
            _("In {name}'s cart", name=short_name(state, state.owner(question.space) or 0)),
            "plain",
        ),
    ),
}

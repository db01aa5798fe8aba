"""What the screens show of the property game."""

from collections.abc import Sequence
from typing import ClassVar

from companion.advice.rents import rent_risk
from companion.games.property.actions import Claim
from companion.games.property.advice.rents import deed_outlook
from companion.games.property.bankruptcy import worth
from companion.games.property.debts import first_debt
from companion.games.property.prompts import buying, dealing, owing, owning, shorter, speed_die
from companion.games.property.prompts.naming import name_ideas, name_offer
from companion.games.property.prompts.rents import claims, rent_rows, rent_text
from companion.games.property.prompts.settling import letting_off
from companion.games.property.prompts.shortage import auction_a_piece, stock_gauges
from companion.games.property.state import estate
from companion.model.layout import HOTEL, Layout
from companion.model.state import State
from companion.model.tasks import AskRoll
from companion.present import banking, cards, learning, something_else
from companion.present.advice import on_request
from companion.present.forms import offer
from companion.present.prompt import CardRow, Choice, Grid, Prompt, Tone, View
from companion.present.screens import BARE, Gauge, OnSpace, Screens, Shortcut
from companion.text.language import _
from companion.text.names import buildings_name, listing, money, space_name

# Editions with words of their own get pictures to match.
_PIECE_ICONS = {"stage": "microphone-stage", "venue": "buildings"}


def _pieces(layout: Layout, count: int) -> tuple[str, ...]:
    if count == HOTEL:
        return (_PIECE_ICONS.get(layout.words.hotel[0], "buildings"),)
    return (_PIECE_ICONS.get(layout.words.house[0], "house"),) * count


class PropertyScreens(Screens):
    questions: ClassVar = {
        **cards.QUESTIONS, **learning.QUESTIONS, **banking.QUESTIONS,
        **buying.QUESTIONS, **owing.QUESTIONS, **shorter.QUESTIONS, **something_else.QUESTIONS,
        **speed_die.QUESTIONS,
    }  # fmt: skip
    name_ideas = staticmethod(name_ideas)
    waiting = staticmethod(claims)
    seat_notes = staticmethod(dealing.seat_notes)
    dealings = staticmethod(dealing.dealings)
    deals = staticmethod(dealing.deals)
    riders = staticmethod(dealing.riders)
    repayment = staticmethod(dealing.repayment)
    call_choices = staticmethod(letting_off)

    def rolling_rule(self) -> str:
        return _("Salary, rent and tax are paid as the piece lands. Build, mortgage and trade at any time.")

    def more_business(self) -> str:
        return _("Mortgage, build, trade…")

    def last_try_rule(self) -> str:
        return _("After the third failed try, pay the fine and move by that roll.")

    def winning_rule(self) -> str:
        return _("The last player left wins. If you stop early, the richest wins.")

    def ending_rule(self) -> str:
        return _("The richest wins. The app adds up cash, deeds (half if mortgaged) and buildings.")

    def leaving_rule(self, state: State, seat: int) -> list[str]:
        debt = first_debt(state, seat)
        warning = _("{name} owes money, so leaving means going bankrupt.", name=state.players[seat].name)
        return [warning] * bool(debt) + owing.going_out(state, seat, debt)

    def roll_hints(self) -> dict[str, str]:
        return {"deeds": _("Tap a deed to build, mortgage or trade.")}

    def roll_risk(self, state: State, seat: int) -> Sequence[str]:
        return rent_risk(state, seat).reasons

    def landing(self, before: State, after: State, seat: int, to: int) -> tuple[str, Tone] | None:
        return (_("Free landing"), "good") if estate(before).promises != estate(after).promises else None

    def gauges(self, state: State) -> list[Gauge]:
        if state.pending is None:
            return []
        last = [Gauge("timer", _("Time is up: the last round"), urgent=True)] if state.last_round else []
        return [*last, *stock_gauges(state)]

    def on_space(self, state: State, space: int) -> OnSpace:
        if (held := estate(state).deeds[space]) is None:
            return BARE
        pieces, face_down = _pieces(state.layout, held.buildings), _("Mortgaged") if held.mortgaged else ""
        return OnSpace(pieces, face_down, is_crowned=held.buildings == HOTEL)

    def trade_notes(self, state: State, spaces: Sequence[int]) -> list[str]:
        names = [space_name(state.layout, s) for s in spaces if estate(state).is_mortgaged(s)]
        return [_("Mortgaged, so interest is due: {deeds}", deeds=listing(names))] if names else []

    def fortune(self, state: State, seat: int) -> str:
        cash, total = money(state.layout, state.players[seat].cash), money(state.layout, worth(state, seat))
        return _("Cash {cash}, net worth {worth}", cash=cash, worth=total)

    def card_facts(self, state: State, space: int) -> tuple[list[CardRow], list[str]]:
        layout, cost = state.layout, state.layout.spaces[space].house_cost
        notes = [] if cost is None else [_("Each building costs {amount}.", amount=money(layout, cost))]
        notes.append(_("Mortgage value {amount}.", amount=money(layout, layout.spaces[space].mortgage_value)))
        return rent_rows(state, space), [*dealing.deed_notes(state, space), *notes]

    def standing(self, state: State, space: int) -> str:
        if (held := estate(state).deeds[space]) is None:
            return buying.for_sale(state, space)
        return _("Mortgaged") if held.mortgaged else rent_text(state, space)

    def condition(self, state: State, space: int) -> str:
        if count := estate(state).buildings(space):
            return buildings_name(state.layout, count)
        return _("Mortgaged") if estate(state).is_mortgaged(space) else ""

    def holding(self, view: View, space: int, plain: Prompt) -> Prompt:
        state, held = view.state, estate(view.state).deeds[space]
        asking = on_request(view, lambda view: deed_outlook(view.state, space), _("What does it earn?"))
        parts = [*name_offer(view, space), *plain.parts, *[Grid(asking, 1, "small")] * len(asking)]
        plain = plain._replace(parts=parts)
        if held is None:
            return plain._replace(detail=buying.for_sale(state, space))
        return plain._replace(
            title=_("Owned by {name}", name=state.players[held.owner].name),
            detail=_("Mortgaged: it charges no rent") if held.mortgaged else plain.title,
            answers=[*owning.owner_choices(view, space, held), *plain.answers],
        )

    def shortcut(self, view: View) -> Shortcut | None:
        if view.state.pending and (received := owning.redeeming_now(view)):
            return received
        if not isinstance(question := view.state.pending, AskRoll):
            return None
        return owning.quick_building(view, question.player) or owning.quick_redeeming(view, question.player)

    def errands(self, view: View) -> list[Choice]:
        waiting = [claim.amount for claim in estate(view.state).claims if claim.creditor == view.seat]
        label = _("Claim {amount} in rent", amount=money(view.state.layout, sum(waiting)))
        choices = [offer(view, "claim", label, Claim(view.seat), "primary")] if waiting else []
        if received := owning.redeeming_now(view):
            note = f"{received.title} · {received.detail}"
            choices += [choice._replace(note=note) for choice in received.choices if not choice.refusal]
        return choices

    def menu(self, view: View) -> list[Choice]:
        return [
            Choice("shortage", _("Auction a building"), opens=auction_a_piece, icon="gavel"),
            Choice("timing", _("Set a time limit"), opens=shorter.timing, icon="timer"),
        ]


SCREENS = PropertyScreens()

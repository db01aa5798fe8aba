"""The sales and mortgages that pay a player's debts at the least loss.

Loss is what getting everything back would cost, beyond the cash raised: the half of each building's price
that the bank keeps, and each mortgage's interest. Among equals, a plan that gives up less rent is preferred.
"""

from collections import Counter
from functools import partial
from typing import NamedTuple

from companion.engine.draft import Draft
from companion.games.property.actions import Mortgage, Raising, Sell, SellAll, SellDown
from companion.games.property.advice.cheapest import cheapest
from companion.games.property.advice.ways import in_order, menus
from companion.games.property.bankruptcy import raisable
from companion.games.property.building import in_bank, sale_price, sold_down
from companion.games.property.debts import first_debt, settle_debts
from companion.games.property.game import GAME
from companion.games.property.short_game import height
from companion.games.property.state import estate
from companion.model.layout import HOTEL
from companion.model.state import BANK, Reason, State
from companion.text.language import _
from companion.text.names import buildings_name, money, space_name


class Measure(NamedTuple):
    """What a plan does to one deed: a sale of buildings, or a mortgage."""

    space: int
    text: str


class Plan(NamedTuple):
    # For `together(*actions)`. Empty if nothing is owed, or if the debts cannot be covered.
    actions: tuple[Raising, ...]
    lines: tuple[Measure, ...]
    owed: int
    cash: int
    # What must be raised for all the player's debts.
    needed: int
    raised: int
    loss: int
    # The most that could be raised, kept deeds included.
    from_buildings: int
    from_mortgages: int
    reasons: tuple[str, ...] = ()

    @property
    def covers(self) -> bool:
        return self.raised >= self.needed

    @property
    def short(self) -> int:
        """What is missing with everything sold and mortgaged. If 0 and not `covers`, a kept deed must go."""
        return max(0, self.needed - self.from_buildings - self.from_mortgages)


def rescue(state: State, seat: int, keep: frozenset[int] = frozenset()) -> Plan:
    """A deed in `keep` is not mortgaged and loses no building."""
    needed = _needed(state, seat)
    owed = sum(debt.amount for debt in state.debts if debt.player == seat)
    from_buildings = sum(height(state, s) * sale_price(state, s) for s in state.holdings(seat))
    from_mortgages = raisable(state, seat) - from_buildings
    plan = Plan((), (), owed, state.players[seat].cash, needed, 0, 0, from_buildings, from_mortgages)
    if needed and (way := cheapest(menus(estate(state), seat, keep), needed, in_bank(state, "house"))):
        ordered = [action for run in in_order(way.runs) for action in run.actions]
        actions = tuple(sorted(ordered, key=lambda action: isinstance(action, Mortgage)))
        plan = plan._replace(actions=actions, lines=_lines(state, actions), raised=way.raised, loss=way.loss)
    return plan._replace(reasons=_reasons(state, seat, plan))


def _needed(state: State, seat: int) -> int:
    """Paying one debt may let its creditor pay a debt in return, which then helps with the next."""
    draft, needed = Draft(GAME, state), 0
    while debt := first_debt(draft.state, seat):
        missing = debt.amount - draft.state.players[seat].cash
        needed += missing
        draft.pay(BANK, seat, missing, Reason("payment"))
        settle_debts(draft)
    return needed


def _lines(state: State, actions: tuple[Raising, ...]) -> tuple[Measure, ...]:
    layout = state.layout
    sold: Counter[int] = Counter()
    for action in actions:
        if isinstance(action, Sell):
            sold[action.space] += 1
        elif isinstance(action, SellAll):
            sold += {space: height(state, space) for space in layout.groups[action.space]}
        elif isinstance(action, SellDown):
            left = sold_down(state, action.space, action.houses)
            sold += {space: height(state, space) - left[space] for space in left}
    lines = [Measure(space, _sale_text(state, space, count)) for space, count in sorted(sold.items())]
    for space in sorted(action.space for action in actions if isinstance(action, Mortgage)):
        lines.append(Measure(space, _("Mortgage {space}", space=space_name(layout, space))))
    return tuple(lines)


def _sale_text(state: State, space: int, count: int) -> str:
    layout, left = state.layout, height(state, space) - count
    name, was_hotel = space_name(layout, space), estate(state).buildings(space) == HOTEL
    if was_hotel and left:
        return _(
            "Sell buildings on {space}, leaving {buildings}",
            space=name,
            buildings=buildings_name(layout, left),
        )
    sold = buildings_name(layout, HOTEL if was_hotel else count)
    return _("Sell {buildings} on {space}", space=name, buildings=sold)


def _reasons(state: State, seat: int, plan: Plan) -> tuple[str, ...]:
    name, cash = state.players[seat].name, partial(money, state.layout)
    if not plan.needed:
        return (_("{name} owes nothing.", name=name),)
    figures = {"name": name, "owed": cash(plan.owed), "cash": cash(plan.cash), "needed": cash(plan.needed)}
    told = [_("{name} owes {owed} and has {cash}, so must raise {needed}.", **figures)]
    if coming := plan.owed - plan.cash - plan.needed:
        told.append(_("The other {amount} comes from money that is owed back.", amount=cash(coming)))
    if plan.covers:
        told += [
            _(
                "This raises {raised}. Getting it all back later costs {loss} extra.",
                raised=cash(plan.raised),
                loss=cash(plan.loss),
            ),
            _("Mortgages cost interest, and buildings sell for half price."),
        ]
    elif plan.short:
        told.append(
            _(
                "{name} can raise {amount} at most: still {short} short.",
                name=name,
                amount=cash(plan.from_buildings + plan.from_mortgages),
                short=cash(plan.short),
            )
        )
    else:
        told.append(_("That is not enough without a deed that you chose to keep."))
    return tuple(told)

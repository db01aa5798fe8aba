"""A trade of deeds is judged by its interest, its groups and the rent to expect."""

from collections.abc import Iterator

from companion.engine.advisor import Advisor
from companion.games.property.advice.rents import expected_rent, rents_ahead, two_dice_only
from companion.games.property.mortgages import interest
from companion.games.property.rent import has_whole_group
from companion.games.property.state import estate
from companion.model.actions import Trade
from companion.model.layout import Layout
from companion.model.state import State
from companion.text.language import _
from companion.text.names import colour_name, listing, money, noun


class PropertyAdvisor(Advisor):
    def odds_assumptions(self, layout: Layout) -> list[str]:
        return [two_dice_only()]

    rents_ahead = staticmethod(rents_ahead)

    def weigh(self, state: State, traded: State, trade: Trade, seat: int) -> list[str]:
        return [*_cash(state, trade, seat), *_prospects(state, traded, seat)]


def _cash(state: State, trade: Trade, seat: int) -> Iterator[str]:
    """Older debts are not taken off."""
    layout, name = state.layout, state.players[seat].name
    gets = [side for side, taker in trade.gifts if taker == seat]
    cash = sum(side.cash for side in gets) - sum(side.cash for side in trade.sides if side.player == seat)
    due = sum(interest(state, s) for side in gets for s in side.spaces if estate(state).is_mortgaged(s))
    left = state.players[seat].cash + cash - due
    if due:
        yield _("{name} pays {amount} interest on mortgages at once.", name=name, amount=money(layout, due))
    if left < 0:
        yield _("{name} would be {amount} short of that interest.", name=name, amount=money(layout, -left))
    elif cash or due:
        yield _("{name} would have {amount}.", name=name, amount=money(layout, left))


def _prospects(state: State, traded: State, seat: int) -> Iterator[str]:
    layout, name = state.layout, state.players[seat].name
    had, has = _whole_groups(state, seat), _whole_groups(traded, seat)
    if has - had:
        yield _("{name} gets a full set: {groups}.", name=name, groups=_names(layout, has - had))
    if had - has:
        yield _("{name} loses a full set: {groups}.", name=name, groups=_names(layout, had - has))
    before, after = expected_rent(state, seat), expected_rent(traded, seat)
    if before != after:
        yield _(
            "{name}'s rent goes from about {before} to {after} per 100 turns by other players.",
            name=name,
            before=money(layout, round(100 * before)),
            after=money(layout, round(100 * after)),
        )


def _whole_groups(state: State, seat: int) -> set[int]:
    """Each by its first space."""
    return {state.layout.groups[s][0] for s in state.holdings(seat) if has_whole_group(state, s, seat)}


def _names(layout: Layout, groups: set[int]) -> str:
    cards = [layout.spaces[first] for first in sorted(groups)]
    return listing([colour_name(c.group) if c.kind == "street" else noun(layout, c.kind).many for c in cards])


ADVISOR = PropertyAdvisor()

"""A trade while it is being put together."""

from typing import NamedTuple

from msgspec.structs import replace

from companion.model.actions import Play, Side, Single, Trade, together
from companion.model.state import State

# Who gives, and to whom. With nobody else in the trade yet, to None.
Route = tuple[int, int | None]


def route_of(side: Side) -> Route:
    return side.player, side.to


def gives_goods(side: Side) -> bool:
    return bool(side.spaces or side.jail_cards)


class Terms(NamedTuple):
    """Each player has at least one side, the opener's first. Among three or more, one for each taker."""

    sides: tuple[Side, ...]
    # Free landings and loans that go with it.
    riders: tuple[Single, ...] = ()
    # Whose cash is being typed, if that was chosen. Otherwise it is the buyer's.
    payer: Route | None = None
    # Whether the partner was only guessed, and may give way to another.
    is_guess: bool = False
    # What a buyer pays who is still to be named.
    price: int = 0

    @property
    def players(self) -> list[int]:
        return list(dict.fromkeys(side.player for side in self.sides))

    def others(self, seat: int) -> list[int]:
        return [other for other in self.players if other != seat]

    def side(self, route: Route) -> Side:
        return next((side for side in self.sides if route_of(side) == route), Side(route[0], to=route[1]))

    def changed(self, route: Route, **changes: object) -> "Terms":
        new = replace(self.side(route), **changes)
        sides = {route_of(side): side for side in self.sides} | {route: new}
        return self._replace(sides=tuple(sorted(sides.values(), key=lambda s: self.players.index(s.player))))

    def held(self, state: State) -> "Terms":
        """Less the deeds that have since changed hands, and the empty sides that a player does not need."""
        sides = [
            replace(s, spaces=tuple(d for d in s.spaces if state.owner(d) == s.player)) for s in self.sides
        ]
        kept = []
        for seat in self.players:
            own = [side for side in sides if side.player == seat]
            kept += [side for side in own if not side.is_empty] or own[:1]
        return self._replace(sides=tuple(kept))

    @property
    def partner_is_idle(self) -> bool:
        """Whether they give nothing but cash, which another could give as well."""
        return len(self.players) == 2 and not gives_goods(self.sides[1]) and not self.riders

    @property
    def typing_for(self) -> Route:
        """The side that was chosen, or else the one that has the cash, or else one that gives no deed."""
        if self.payer and self.payer in map(route_of, self.sides):
            return self.payer
        return route_of(min(self.sides, key=lambda side: (not side.cash, gives_goods(side))))

    @property
    def awaits_buyer(self) -> bool:
        """Whether what is typed now is the `price`."""
        first, *others = self.sides
        return not (others or self.payer or first.cash) and bool(self.price or gives_goods(first))

    def typed(self, amount: int) -> "Terms":
        """It stays on the side where it is shown, whatever is tapped later."""
        return (
            self._replace(price=amount) if self.awaits_buyer else self.changed(self.typing_for, cash=amount)
        )

    def with_partner(self, seat: int) -> "Terms":
        """Between the opener and this player alone, who takes over an earlier partner's cash."""
        opener, cash = self.players[0], self.price + sum(side.cash for side in self.sides[1:])
        payer = self.payer and ((opener, seat) if self.payer[0] == opener else (seat, opener))
        return Terms((replace(self.sides[0], to=seat), Side(seat, cash, to=opener)), payer=payer)

    def joined_by(self, seat: int) -> "Terms":
        """What is agreed so far stays. Only a partner who was guessed, and is idle, gives way."""
        if seat in self.players:
            return self
        if len(self.players) == 1 or (self.is_guess and self.partner_is_idle):
            return self.with_partner(seat)
        return self._replace(sides=(*self.sides, Side(seat, to=self.players[0])))

    def without(self, seat: int) -> "Terms":
        """All that they gave or got is left out, and the riders with it."""
        left = self.others(seat)
        sides = [
            Side(side.player, to=next(s for s in left if s != side.player)) if side.to == seat else side
            for side in self.sides
            if side.player != seat
        ]
        return Terms(tuple(sides))

    def tapped(self, owner: int, space: int) -> "Terms":
        """Each tap sends a deed to the next taker, and the last takes it out again."""
        terms = self.joined_by(owner)
        own = [side for side in terms.sides if side.player == owner]
        at = next((side for side in own if space in side.spaces), None)
        takers = [own[0].to]
        if at is not None:
            terms = terms.changed(route_of(at), spaces=tuple(s for s in at.spaces if s != space))
            others = terms.others(owner)
            takers = [] if at.to is None else list(others[others.index(at.to) + 1 :])
        if not takers:
            return terms
        route = owner, takers[0]
        return terms.changed(route, spaces=tuple(sorted({*terms.side(route).spaces, space})))

    def redirected(self, side: Side) -> "Terms | None":
        """The whole side goes to the next player who gets nothing from this giver yet, if there is one."""
        others = self.others(side.player)
        at = others.index(side.to) if side.to in others else 0
        taken = {other.to for other in self.sides if other.player == side.player}
        to = next((seat for seat in others[at:] + others[:at] if seat not in taken), None)
        if to is None:
            return None
        sides = tuple(replace(side, to=to) if other == side else other for other in self.sides)
        return self._replace(
            sides=sides, payer=(side.player, to) if self.payer == route_of(side) else self.payer
        )

    @property
    def trade(self) -> Trade:
        first, second, *more = (
            self.sides if len(self.players) > 2 else (replace(s, to=None) for s in self.sides)
        )
        return Trade(first, second, tuple(more))

    def play(self, *after: Single) -> Play:
        """Riders alone need no trade. A loan comes first, so that it can pay for the rest."""
        is_needed = not self.riders or not all(side.is_empty for side in self.sides)
        parts = sorted([*[self.trade] * is_needed, *self.riders], key=lambda part: not part.brings_cash)
        return together(*parts, *after)

"""The rent that a player's next roll risks."""

from collections import defaultdict
from typing import NamedTuple

from companion.advice.odds import must_have_odds
from companion.engine.advisor import Charges, advisor_of
from companion.model.state import State
from companion.text.figures import percent
from companion.text.language import _
from companion.text.names import money, space_name


class Danger(NamedTuple):
    space: int
    chance: float
    # The rent may depend on the dice or on a card.
    most: int


class Risk(NamedTuple):
    chance: float
    # The dearest first.
    dangers: tuple[Danger, ...]
    reasons: tuple[str, ...]


def rent_risk(state: State, seat: int, leaves_jail: bool = False) -> Risk:
    """A player in jail is taken to try for doubles, unless `leaves_jail`. Known cards are counted."""
    must_have_odds(state)
    player, layout = state.players[seat], state.layout
    by_move, assumed = advisor_of(layout).rents_ahead(state, seat, leaves_jail)
    rents = [rent for move in by_move for landing in move for rent in landing]
    by_space: dict[int, list[tuple[int, float]]] = defaultdict(list)
    for space, amount, share in rents:
        by_space[space].append((amount, share))
    dangers = [
        Danger(space, sum(share for _amount, share in cases), max(cases)[0])
        for space, cases in by_space.items()
    ]
    dangers.sort(key=lambda danger: (-danger.most, -danger.chance))
    chance, beyond = _chance_above(by_move, 0), _chance_above(by_move, player.cash)
    expected = sum(amount * share for _space, amount, share in rents)
    if not dangers:
        return Risk(0, (), (_("No rent to pay on this roll."),))
    told = [
        _(
            "{chance} chance of rent; at worst {amount}, on {space}.",
            chance=percent(chance),
            amount=money(layout, dangers[0].most),
            space=space_name(layout, dangers[0].space),
        ),
        _("On average this roll costs about {amount}.", amount=money(layout, max(1, round(expected)))),
    ]
    if beyond:
        told.append(_("{chance} chance that {name} cannot pay.", chance=percent(beyond), name=player.name))
    return Risk(chance, tuple(dangers), (*told, *assumed))


def _chance_above(by_move: Charges, amount: int) -> float:
    """Two rents in one move count once."""
    return sum(
        max(sum(share for _space, rent, share in landing if rent > amount) for landing in move)
        for move in by_move
    )

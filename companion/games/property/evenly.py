"""Where a group's next building goes or comes from, so that one tap can build or sell evenly."""

from companion.games.property.building import UNEVEN_BUILDING
from companion.games.property.short_game import height
from companion.games.property.state import Estate
from companion.model.layout import HOTEL


def next_site(state: Estate, space: int) -> int:
    """Here if it may, else on the dearest street that is behind."""
    if UNEVEN_BUILDING in state.options and state.buildings(space) < HOTEL:
        return space
    return min(state.layout.groups[space], key=lambda other: (state.buildings(other), other != space, -other))


def next_sale(state: Estate, space: int) -> int:
    """Here if it may, else from the cheapest street that is ahead."""
    if UNEVEN_BUILDING in state.options and state.buildings(space):
        return space
    return max(state.layout.groups[space], key=lambda other: (state.buildings(other), other == space, -other))


def round_of_building(state: Estate, space: int) -> list[int]:
    """One more building on each street of the group that has room, those behind first."""
    return sorted(
        (s for s in state.layout.groups[space] if state.buildings(s) < HOTEL),
        key=state.buildings,
    )


def spread(state: Estate, space: int, count: int) -> list[int]:
    """Where the group's next `count` buildings go, the dearest street first in each round."""
    built = {other: height(state, other) for other in state.layout.groups[space]}
    sites = []
    for _building in range(count):
        sites.append(min(built, key=lambda other: (built[other], -other)))
        built[sites[-1]] += 1
    return sites

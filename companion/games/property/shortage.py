"""Whether the bank's pieces are too few for all who could use them."""

from companion.games.property.actions import Piece
from companion.games.property.building import in_bank, sites
from companion.model.state import State

# The most pieces that one tap buys.
MOST_AT_ONCE = 6


def could_use(state: State, seat: int, piece: Piece) -> int:
    """One piece for each street that may take the next, as far as the player's cash goes."""
    cash, count = state.players[seat].cash, 0
    for cost in sorted(state.layout.spaces[site].house_cost or 0 for site in sites(state, seat, piece)):
        cash -= cost
        count += cash >= 0
    return count


def rivals(state: State, seat: int, piece: Piece, taken: int) -> list[int]:
    """The others who could use this piece, if too few would be left for them once so many are taken."""
    left = in_bank(state, piece) - taken
    if left >= len(state.layout.find("street")):
        return []
    present = (other for other in state.opponents(seat) if not state.players[other].away)
    wants = {other: could_use(state, other, piece) for other in present}
    return [other for other in wants if wants[other]] if sum(wants.values()) > left else []

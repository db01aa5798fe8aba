"""Where a roll with the Speed Die can end."""

from collections import Counter

from companion.engine.chain import End, Track, board_of, free_roll
from companion.engine.draft import TWO_DICE
from companion.games.property.speed_die import FACES, second_stop
from companion.model.state import State


def _board(state: State, faces: list[int]) -> Track:
    """Only the throws with one of these numbers on the third die, each with its chance among all throws."""
    counts = Counter(
        (white.total + face, white.is_doubles)
        for white in TWO_DICE
        for face in faces
        if not white.first == white.second == face
    )
    every = len(TWO_DICE) * len(FACES)
    throws = tuple((total, doubles, count / every) for (total, doubles), count in counts.items())
    doubles_chance = sum(share for _total, same, share in throws if same)
    return board_of(state)._replace(throws=throws, doubles_chance=doubles_chance)


def moves(state: State, seat: int, doubles_so_far: int) -> list[list[End]]:
    """Each way that the roll can go, as its landings: one, or with Mr. Monopoly two."""
    start = state.players[seat].position
    plain = _board(state, [face if isinstance(face, int) else 0 for face in FACES if face != "mr"])
    ways = [[end] for end in free_roll(plain, start, doubles_so_far)]
    for end in free_roll(_board(state, [0] * FACES.count("mr")), start, doubles_so_far):
        stop = None if end.how in ("jailed", "unmoved") else second_stop(state, seat, end.space)
        ways.append([end] if stop is None else [end, end._replace(space=stop, how="plain")])
    return ways

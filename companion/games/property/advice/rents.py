"""The odds in money: what the next roll risks, and what a deed can be expected to earn."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from companion.engine.advisor import Charge, Charges
from companion.engine.chain import End, Track, Visits, board_of, free_roll, jail_roll, visits_per_turn
from companion.engine.draft import TRIES_IN_JAIL, TWO_DICE
from companion.engine.turns import rolls_again
from companion.games.property.building import next_count, next_piece, site_fault
from companion.games.property.promises import promise_for
from companion.games.property.rent import MEAN_ROLL, collects, rent_now, station_rent, utility_times
from companion.games.property.short_game import tries_in_jail
from companion.games.property.speed_die import FACES, SPEED_DIE, second_stop
from companion.games.property.state import Deed, estate
from companion.model.effects import Held
from companion.model.layout import HOTEL
from companion.model.state import State
from companion.text.figures import percent
from companion.text.language import _, ngettext
from companion.text.names import capital, money, noun


def rents_ahead(state: State, seat: int, leaves_jail: bool) -> tuple[Charges, list[str]]:
    player = state.players[seat]
    doubles = state.doubles if seat == state.turn and rolls_again(state) else 0
    if SPEED_DIE in state.options and player.lapped and (leaves_jail or not player.jailed):
        moves = _speed_moves(state, seat, doubles)
        assumed = [_("The Bus counts as both white dice, and triples cost nothing.")]
    else:
        moves, assumed = [[end] for end in _next_roll(state, seat, doubles, leaves_jail)], []
    return [[list(_rents(state, seat, end)) for end in move] for move in moves], assumed


def _next_roll(state: State, seat: int, doubles: int, leaves_jail: bool) -> list[End]:
    player, board = state.players[seat], board_of(state)
    if player.jailed and not leaves_jail:
        return jail_roll(board, player.position, player.jail_tries + TRIES_IN_JAIL - tries_in_jail(state))
    return free_roll(board, player.position, doubles)


def _rents(state: State, seat: int, end: End) -> Iterator[Charge]:
    space, how, total, _doubles, chance = end
    is_charged = how in ("plain", "nearest") and state.layout.spaces[space].is_deed
    if not is_charged or not collects(state, space, seat) or promise_for(state, seat, space):
        return
    if how == "plain" or state.layout.spaces[space].kind == "station":
        cases = [(rent_now(state, space, total, by_card=how == "nearest").amount, chance)]
    else:
        times = state.layout.amounts.utility_card
        cases = [(fresh * times, chance * share) for fresh, _same, share in board_of(state).throws]
    yield from ((space, amount, share) for amount, share in cases if amount)


def _earnings(state: State, space: int, turn: Visits) -> float:
    deed, kind = estate(state).deeds[space], state.layout.spaces[space].kind
    if deed is None or deed.mortgaged:
        return 0.0
    if kind == "utility":
        by_card = MEAN_ROLL * state.layout.amounts.utility_card
        return turn.pips[space] * utility_times(state, space) + turn.nearest[space] * by_card
    by_card = station_rent(state, space, by_card=True).amount if kind == "station" else 0
    return turn.plain[space] * rent_now(state, space, MEAN_ROLL).amount + turn.nearest[space] * by_card


def expected_rent(state: State, seat: int) -> float:
    """What all of a player's deeds earn from one turn of one opponent."""
    turn = visits_per_turn(board_of(state), "short")
    return sum(_earnings(state, space, turn) for space in state.holdings(seat))


def two_dice_only() -> str:
    return _("These odds are for the two white dice: a Speed Die is left out.")


def deed_outlook(state: State, space: int, buyer: int | None = None) -> list[str]:
    """An unowned deed is judged as `buyer` would hold it, or as a lone deed. Nothing for any other space."""
    layout = state.layout
    if not layout.spaces[space].is_deed:
        return []
    # With no buyer, a seat that is nobody's.
    deed = estate(state).deeds[space] or Deed(len(state.players) if buyer is None else buyer)
    state = Held(space, deed).apply(state)
    turn = visits_per_turn(board_of(state), "short")
    visits, rent = turn.plain[space] + turn.nearest[space], _earnings(state, space, turn)
    earned = _(
        "It earns about {amount} per 100 turns by other players.", amount=money(layout, round(100 * rent))
    )
    told = [
        _("Other players land here on {chance} of their turns.", chance=percent(visits)),
        _("It earns nothing while it is mortgaged.") if deed.mortgaged else earned,
    ]
    if (gain := _gain(state, space, deed, turn)) > 0:
        cost = layout.spaces[space].house_cost or 0
        told.append(
            ngettext(
                "{building} for {cost} pays for itself after about {n} turn by other players.",
                "{building} for {cost} pays for itself after about {n} turns by other players.",
                ceil(cost / gain),
                building=capital(noun(layout, next_piece(state, space)).one),
                cost=money(layout, cost),
            )
        )
    if SPEED_DIE in state.options:
        told.append(two_dice_only())
    return told


def _gain(state: State, space: int, deed: Deed, turn: Visits) -> float:
    """The rent that the next building adds, in one turn of one opponent."""
    if deed.buildings == HOTEL or site_fault(state, space):
        return 0
    built = Held(space, Deed(deed.owner, next_count(state, space))).apply(state)
    return _earnings(built, space, turn) - _earnings(state, space, turn)


def _speed_board(state: State, faces: list[int]) -> Track:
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


def _speed_moves(state: State, seat: int, doubles_so_far: int) -> list[list[End]]:
    """Each way that a roll with the Speed Die can go, as its landings. Mr. Monopoly makes two."""
    start = state.players[seat].position
    plain = _speed_board(state, [face if isinstance(face, int) else 0 for face in FACES if face != "mr"])
    ways = [[end] for end in free_roll(plain, start, doubles_so_far)]
    for end in free_roll(_speed_board(state, [0] * FACES.count("mr")), start, doubles_so_far):
        stop = None if end.how in ("jailed", "unmoved") else second_stop(state, seat, end.space)
        ways.append([end] if stop is None else [end, end._replace(space=stop, how="plain")])
    return ways

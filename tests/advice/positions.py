"""Random debts on the classic board, and the best way out of them found by trying everything."""

from msgspec.structs import replace

from companion.editions.boxes import shipped
from companion.engine import opening, perform
from companion.errors import Refused
from companion.games.property.actions import Mortgage, Sell, SellAll, SellDown
from companion.games.property.bankruptcy import raisable
from companion.games.property.state import Deed
from companion.model.layout import HOTEL
from companion.model.state import BANK, Debt, Reason, Setup

CLASSIC = shipped("classic")
COLOURS = sorted({CLASSIC.groups[space] for space in CLASSIC.find("street")})
DEEDS = CLASSIC.find("street", "station", "utility")


def in_debt(counts, debts, *, spare=32, uneven=False, layout=CLASSIC, mortgaged=()):
    """Seat 0 holds these deeds and no cash, and the bank has `spare` houses."""
    houses = sum(count % HOTEL for count in counts.values())
    layout = replace(layout, amounts=replace(layout.amounts, houses=houses + spare))
    state = opening(Setup(layout, ("Ana", "Bo", "Cy"), ("uneven-building",) * uneven)).state
    deeds = tuple(
        Deed(0, counts[s], s in mortgaged) if s in counts else None for s in range(len(state.deeds))
    )
    return replace(
        state,
        deeds=deeds,
        players=tuple(replace(player, cash=0) for player in state.players),
        debts=tuple(Debt(*debt, Reason("card", 7)) for debt in debts),
    )


def built(random, group, uneven):
    if uneven:
        return {space: random.choice((0, 1, 2, 4, 5, 5)) for space in group}
    level = random.choice((0, 1, 3, 4, 4, 4))
    return {space: level + (random.random() < 0.6) for space in group}


def small_position(random):
    uneven, layout = random.random() < 0.3, CLASSIC
    groups = random.sample([COLOURS[0], COLOURS[-1]] + [random.choice(COLOURS[1:-1])] * (not uneven), 2)
    # Streets of one colour may differ in their building price, and an odd one rounds down.
    if random.random() < 0.3:
        layout = layout.with_space(groups[0][0], replace(layout.spaces[groups[0][0]], house_cost=75))
    counts = {
        s: n for group in groups for s, n in built(random, group, uneven or random.random() < 0.15).items()
    }
    loose = random.sample([space for space in DEEDS if space not in counts], random.randint(0, 1))
    counts |= dict.fromkeys(loose, 0)
    shape = {
        "spare": random.choice((0, 0, 2, 3, 4, 5, 7, 32)),
        "uneven": uneven,
        "layout": layout,
        "mortgaged": [space for space in loose if random.random() < 0.2],
    }
    total = random.randint(2, raisable(in_debt(counts, [], **shape), 0) * random.choice((2, 4, 11)) // 10 + 2)
    part = random.randint(1, total - 1)
    debts = random.choice(
        (
            [(0, BANK, total)],
            [(0, 1, part), (0, 2, total - part)],
            [(0, 1, part), (1, 0, random.randint(1, 2 * part)), (0, BANK, total - part)],
        )
    )
    keep = frozenset(random.sample(sorted(counts), random.choice((0, 0, 1))))
    return in_debt(counts, debts, **shape), keep


def owes(state):
    return any(debt.player == 0 for debt in state.debts)


def loss(before, after):
    total = 0
    for card, old, new in zip(before.layout.spaces, before.deeds, after.deeds, strict=True):
        if old:
            total += (old.buildings - new.buildings) * (((card.house_cost or 0) + 1) // 2)
            total += (new.mortgaged - old.mortgaged) * ((card.mortgage_value + 9) // 10)
    return total


def least_loss(start, keep):
    """Over every order of every action that the rules accept; None if none clears the debts."""
    actions = [kind(space) for space in start.holdings(0) for kind in (Sell, SellAll, Mortgage)]
    hotels = {start.layout.groups[s][0] for s in start.holdings(0) if start.buildings(s) == HOTEL}
    actions += [SellDown(space, houses) for space in sorted(hotels) for houses in range(13)]
    seen, waiting, least = {start.deeds}, [start], None
    while waiting:
        state = waiting.pop()
        for action in actions:
            try:
                after = perform(state, action).state
            except Refused:
                continue
            if after.deeds in seen or any(after.deeds[space] != start.deeds[space] for space in keep):
                continue
            seen.add(after.deeds)
            lost = loss(start, after)
            if least is not None and lost >= least:
                continue
            if owes(after):
                waiting.append(after)
            else:
                least = lost
    return least

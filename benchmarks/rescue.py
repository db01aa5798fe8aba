"""How long a rescue plan takes for a player who holds all 28 deeds."""

import sys
import time
from random import Random
from statistics import median

from msgspec.structs import replace

from companion.editions.boxes import shipped
from companion.engine import opening
from companion.games.property.advice.rescue import rescue
from companion.games.property.bankruptcy import raisable
from companion.games.property.building import building_fault
from companion.games.property.state import Deed
from companion.model.layout import HOTEL
from companion.model.state import BANK, Debt, Reason, Setup, State

TARGET_MS = 50
POSITIONS = 100


def landlord(random: Random, options: tuple[str, ...], tries: int) -> State:
    """Buildings go up at random, by the rules, with a liking for one street after another."""
    state = opening(Setup(shipped("classic"), ("Ana", "Bo"), options)).state
    layout = state.layout
    deeds = [Deed(0) if space.is_deed else None for space in layout.spaces]
    for _try in range(tries):
        for space in layout.groups[random.choice(layout.find("street"))] * random.randint(1, HOTEL):
            state = replace(state, deeds=tuple(deeds))
            if random.random() < 0.9 and not building_fault(state, space):
                deeds[space] = Deed(0, state.buildings(space) + 1)
    state = replace(state, deeds=tuple(deeds))
    debt = state.players[0].cash + random.randint(1, raisable(state, 0))
    return replace(state, debts=(Debt(0, BANK, debt, Reason("tax", 4)),))


def timed(state: State, keep: frozenset[int]) -> tuple[float, float]:
    clock, cpu = time.perf_counter(), time.process_time()
    rescue(state, 0, keep)
    return 1000 * (time.process_time() - cpu), 1000 * (time.perf_counter() - clock)


def main() -> int:
    worst = 0.0
    for name, options, tries, kept in (
        ("no buildings", (), 0, 0),
        ("some buildings", (), 4, 0),
        ("house shortage", (), 30, 0),
        ("house shortage, 3 deeds kept", (), 30, 3),
        ("house shortage, uneven building", ("uneven-building",), 30, 0),
        ("unlimited buildings", ("unlimited-buildings",), 20, 0),
    ):
        random = Random(name)
        states = [landlord(random, options, tries) for _position in range(POSITIONS)]
        times = [timed(state, frozenset(random.sample(state.holdings(0), kept))) for state in states]
        cpu, clock = zip(*times, strict=True)
        print(f"{name}: median {median(cpu):.1f} ms, worst {max(cpu):.1f} ms CPU ({max(clock):.1f} elapsed)")
        worst = max(worst, *cpu)
    print(f"worst {worst:.1f} ms CPU; target under {TARGET_MS} ms")
    return int(worst >= TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())

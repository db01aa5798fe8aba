"""The landing odds: how long they take, and how well they agree with Collins and with our own bots."""

import sys
import time

from msgspec.structs import replace

from companion.advice.odds import landing_odds
from companion.advice.rents import rent_risk
from companion.editions.boxes import shipped
from companion.engine import opening
from companion.engine.advisor import Stay
from companion.games.property.advice.rents import deed_outlook
from companion.games.property.state import Deed
from companion.model.state import Setup
from tests.advice.collins import SHORT_STAY
from tests.advice.sampling import largest_error, sampled

TARGET_MS = 200
FRAME_MS = 16
TARGET_POINTS = 0.01
# Of 41 spaces, one strays this far by luck in about 1 run of 400.
TARGET_ERRORS = 4
ROLLS = 500_000
STAYS: tuple[Stay, ...] = ("short", "long")


def main() -> int:
    classic, missed = shipped("classic"), False
    for layout in (
        classic,
        replace(classic, spaces=classic.spaces + classic.spaces[1:] * 2 + classic.spaces[1:3]),
    ):
        for stay in STAYS:
            clock, cpu = time.perf_counter(), time.process_time()
            landing_odds(layout, stay)
            used, elapsed = 1000 * (time.process_time() - cpu), 1000 * (time.perf_counter() - clock)
            print(f"{len(layout.spaces)} spaces, {stay} stay: {used:.1f} ms CPU ({elapsed:.1f} elapsed)")
            missed |= used >= TARGET_MS

    state = opening(Setup(classic, ("Ana", "Bo"))).state
    state = replace(state, deeds=tuple(Deed(1) if space.is_deed else None for space in classic.spaces))
    cpu = time.process_time()
    for _repeat in range(100):
        landing_odds(classic), rent_risk(state, 0), deed_outlook(state, 39)
    used = 10 * (time.process_time() - cpu)
    print(f"once cached, the odds, a roll's risk and a deed's outlook together: {used:.2f} ms CPU")
    missed |= used >= FRAME_MS

    odds = landing_odds(classic, "short")
    ours = (*odds.landing, odds.in_jail)
    gap = max(abs(100 * share - his) for share, his in zip(ours, SHORT_STAY, strict=True))
    print(f"largest gap to Collins's table: {gap:.5f} points; target {TARGET_POINTS}")
    missed |= gap > TARGET_POINTS
    for stay in STAYS:
        error = largest_error(landing_odds(classic, stay), sampled(classic, stay, ROLLS), ROLLS)
        print(f"{stay} stay against {ROLLS:,} simulated rolls: at most {error:.1f} standard errors")
        missed |= error >= TARGET_ERRORS
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())

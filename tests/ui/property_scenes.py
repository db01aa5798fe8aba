"""Deals, the rule book's duties and the variants of the property game."""

from tests.playing import game
from tests.ui.scenes import DEBT, EIGHT, FOUR, midgame

SPEED = ["option speed-die on"]
LAPPED = "set lapped {1} yes\n"
DEALS = "promise {0} {1} 2 on 16, 18\npromise {2} {1} 1\nloan {1} {3} 300 repay 350\nloan {0} {1} 50\n"
NINTH = "leave {7}\njoin Zoe\n"
# Three houses are left in the bank.
_FOURS = {1: "{2}", 3: "{2}", 11: "{1}", 13: "{1}", 14: "{1}"}
SHORTAGE = " && ".join(f"set owner {space} {name}" for space, name in _FOURS.items()) + "".join(
    f"\nset buildings {space} {n}" for space, n in {1: 4, 3: 4, 11: 2, 13: 2, 14: 1}.items()
)

SCENES = {
    "speed-white": (lambda: midgame(LAPPED, header=SPEED), ()),
    "speed-third": (lambda: midgame(LAPPED, header=SPEED), ("roll-22",)),
    "speed-bus": (lambda: midgame(LAPPED + "roll 3 5 bus", header=SPEED), ()),
    "speed-anywhere": (lambda: midgame(LAPPED + "roll 2 2 2", header=SPEED), ()),
    "speed-mr": (lambda: midgame(LAPPED + "roll 3 5 mr", header=SPEED), ()),
    "deal": (lambda: game("deal 1, 5, 39", "classic", FOUR, ["option short-game on"]), ("space-6",)),
    "tax-choice": (lambda: midgame("set position {1} 1\nroll 1 2", header=["option tax-choice on"]), ()),
    "timing": (lambda: midgame("set minutes 45"), ("menu", "more", "timing")),
    "clock-paused": (lambda: midgame("set minutes 45"), ("menu", "clock-pause")),
    "time-up": (lambda: midgame("time-up"), ()),
    "settle": (lambda: midgame(DEBT), ("settle", "space-21", "key-5")),
    "unfair": (
        lambda: midgame(DEBT + "\nset owner 5 bank"),
        ("trade", *(f"space-{s}" for s in (11, 13, 15, 21, 23)), "pick-2", "agree"),
    ),
    "trade-in-debt": (lambda: midgame(DEBT), ("trade", "space-21", "pick-0")),
    "deals": (lambda: midgame(DEALS + "roll 3 4"), ("player-1",)),
    "deals-eight": (lambda: midgame(DEALS, "classic", EIGHT), ()),
    "ninth-player": (lambda: midgame(NINTH, "classic", EIGHT), ()),
    "ninth-player-end": (lambda: midgame(NINTH + "finish", "classic", EIGHT), ()),
    "promise": (midgame, ("player-0", "promise-0", "space-16", "times-2")),
    "loan": (midgame, ("player-0", "loan-0", "key-3", "key-00")),
    "repay": (lambda: midgame(DEALS), ("player-3", "pays", "pick-1", "key-5", "key-0")),
    "pay-note": (midgame, ("player-1", "pays", "key-5", "add-note")),
    "trade-of-three": (midgame, ("space-26", "trade", "space-21", "space-28", "to-1")),
    "trade-more": (midgame, ("space-26", "trade", "more")),
    "trade-riders": (midgame, ("space-26", "trade", "more", "promise-1", "attach")),
    "redeem-now": (lambda: midgame("trade {3} gives 25; {0} gives cash 10"), ()),
    "shortage": (lambda: midgame(SHORTAGE), ("space-18", "build-round")),
    "no-shortage": (midgame, ("menu", "more", "shortage", "auction-hotel")),
    "sell-down": (lambda: midgame(SHORTAGE), ("space-9",)),
}

import csv
from collections import Counter

from hardware import wiring
from hardware.firmware import pins

GUIDE = (wiring.FOLDER / "README.md").read_text("utf-8")


def test_the_table_and_diagram_are_made_from_the_firmwares_pins():
    assert "| XIAO pad |" in GUIDE
    assert wiring.with_table(GUIDE) == GUIDE, "run python -m hardware.wiring"
    assert (wiring.FOLDER / "wiring.svg").read_text("utf-8") == wiring.diagram()


def test_every_pin_has_one_wire():
    used = sorted(gpio for name, gpio in vars(pins).items() if name.isupper())
    assert used == sorted({wire.gpio for wire in wiring.WIRES if wire.gpio})


def test_nothing_can_hold_a_boot_pin_low():
    assert not {2, 8, 9} & {wire.gpio for wire in wiring.WIRES if wire is not wiring.LIGHT}


def test_the_costs_in_the_guide_are_the_sums_of_the_parts_list():
    costs = Counter()
    with (wiring.FOLDER / "parts.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            costs[row["needed for"]] += int(row["quantity"]) * float(row["estimated price each (USD)"])
    base, board = costs["base"], costs["board"]
    assert f"4 × ${base:.2f} + ${board:.2f} = **${4 * base + board:.2f}**" in GUIDE
    assert f"**${costs['tap reader']:.2f}**" in GUIDE

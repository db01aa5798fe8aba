"""A box in millions, and a stranger's codes on the import screen."""

import re

import pytest

from companion.editions.boxes import box, shipped
from companion.editions.editing.scaling import scale
from companion.text.language import speaking
from companion.text.names import money
from tests.editions.samples import SPACES
from tests.playing import cash
from tests.ui.boxes_scenes import coded, millions
from tests.ui.driver import Banker

BIG = scale(shipped("classic"), 10_000)


@pytest.mark.parametrize(
    ("amount", "text"),
    [
        (999, "999"),
        (1500, "1.5k"),
        (600_000, "600k"),
        (1_200_000, "1.2M"),
        (1_234_567, "1.234567M"),
        (-20_000, "−20k"),
    ],
)
def test_every_amount_is_short_and_exact(amount, text):
    assert money(BIG, amount) == text
    with speaking("ro"):
        assert money(BIG, amount) == text.replace(".", ",")


def test_any_other_box_writes_amounts_in_full():
    assert money(shipped("classic"), 1_200_000) == "1,200,000"


def test_a_utility_charges_in_scale_and_the_keypad_has_k_and_m(sit):
    table = millions()
    assert cash(table) == [14_520_000, 15_480_000, 15_000_000]
    banker = sit(table)
    banker.tap(
        "player-0", "pays", "key-2", "key-m", "pay", "player-1", "pays", "key-8", "key-0", "key-k", "pay"
    )
    assert cash(table) == [12_520_000, 15_400_000, 15_000_000]
    for taps in ((), ("space-39", "pencil", "column-price"), ("player-0", "mend", "set-cash"), ("history",)):
        for name in taps:
            banker.tap(name)
            banker.settle()
            assert not [text for text in banker.texts() if re.search(r"\d,\d{3}", text)]
        banker.tap(*["close"] * bool(taps))


def test_the_import_screen_asks_once_what_each_code_means():
    coded()
    with Banker() as banker:
        banker.tap("boxes", "import", "file-coded.csv", "kind-P", "choice-street")
        assert banker.sees("What is “R”?") and banker.sees("East Ferry · West Ferry")
        banker.tap("choice-station", "keep")
    assert box("coded").spaces == SPACES

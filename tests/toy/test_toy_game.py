"""A game needs nothing outside its folder: `games/bakery` has a space, a card and a counter of its own."""

from companion.engine.comparing import differences
from companion.notation.writing import write_record
from companion.replay import replay
from companion.table import Table
from tests.playing import cash, play, seen
from tests.toy.table import buns

TURNS = "roll 1 2\nbake 2\nroll 1 3\ncard buns 5"


def test_it_is_played_saved_reopened_and_exported(bakery, tmp_path):
    with bakery(f"{TURNS}\nroll 1 2", tmp_path / "toy.banker") as table:
        assert (buns(table), cash(table), seen(table)["baked"]) == ([2, 5], [1480, 1500], 7)
    with Table.open(tmp_path / "toy.banker") as again:
        assert again.state == table.state
        assert play(again, "bake 4\nfinish").state.winners == (0,)
    record = tmp_path / "toy.game"
    record.write_text("\n".join(write_record(again.history)), encoding="utf-8")
    assert seen(replay(record)) == seen(again)


def test_it_is_amended_and_its_counter_is_compared(bakery, tmp_path):
    with bakery(TURNS, tmp_path / "toy.banker") as table:
        before = table.state
        play(table, "amend 2: bake 3")
    assert [(each.tally.name, each.old, each.new) for each in differences(before, table.state)] == [
        ("cash", 1480, 1470),
        ("buns", 2, 3),
    ]
    with Table.open(tmp_path / "toy.banker") as again:
        assert buns(again) == [3, 5]

"""The story's screen, its two files, and the record of wins."""

import csv
import subprocess
import sys
from itertools import pairwise

import pytest
from PIL import Image

from companion.games.property.bankruptcy import worth
from companion.storage.games import new_path
from companion.story.fortunes import fortunes
from companion.story.telling import tell
from companion.table import Table
from tests.playing import game, play, shop, standings
from tests.ui.driver import Banker
from tests.ui.story_scenes import EIGHT, FOUR, played

# Ana buys Baltic Avenue for 60, and Bo pays her 4.
RENT = "roll 1 2\nbuy\nroll 1 2"


def reading(table):
    banker = Banker(table)
    banker.tap("menu", "more", "story")
    return banker


def test_a_property_game_is_told_in_figures():
    with reading(game(RENT)) as banker:
        told = {"Game stats", "1,504", "1,496", "Ana paid 60", "Earned 4 and cost 60", "−56", "2 rolls"}
        assert told <= set(banker.texts())
        banker.tap("back")
        assert banker.sees("Ana, what did you roll?")


def test_a_payment_stands_in_its_payers_row_and_its_payees_column():
    with reading(game("pay Bo Ana 77")) as banker:
        written = [text for _widget, text in banker.written()]
        x, y = next(text.box.centre for text in written if text.text == "77")
        assert "Bo" in {text.text for text in written if abs(text.box.centre[1] - y) < 2}
        assert "Ana" in {text.text for text in written if abs(text.box.centre[0] - x) < 2}


def test_a_shopping_game_tells_of_savings_and_items():
    with reading(played(shop("", FOUR))) as banker:
        assert {"Savings over the game", "The best checkout", "Best and worst items"} <= set(banker.texts())
        assert banker.sees(f"{banker.state.players[banker.state.winners[0]].name} wins!")


@pytest.mark.parametrize("make", [game, shop, lambda: game("set mode bank\npay Di Ed 5", players=EIGHT)])
def test_a_game_with_no_rolls_has_a_story_and_a_picture(make, home):
    with reading(make()) as banker:
        assert banker.sees("No rolls were entered.")
        banker.tap("save-picture")
    [file] = (home / "exports").iterdir()
    assert max(Image.open(file).size) <= 2048


def test_files_are_named_to_the_user_and_never_overwritten(home):
    with reading(game(RENT, players='Ana, "=Bo"')) as banker:
        before, said = [text.box for _widget, text in banker.written()], []
        for name in ("save-picture", "save-ledger") * 2:
            banker.tap(name)
            said.append(banker.said.removeprefix("Saved as "))
        assert sorted(said) == sorted(map(str, (home / "exports").iterdir()))
        assert [text.box for _widget, text in banker.written()][: len(before)] == before
    with open(said[1], encoding="utf-8-sig", newline="") as file:  # noqa: PTH123
        assert list(csv.reader(file))[-1][2:5] == ["'=Bo", "Ana", "4"]
    picture = Image.open(said[0]).convert("RGB")
    # Ana's piece is in the chart at the top, and among the payers at the bottom.
    halves = [picture.crop((0, top, 1920, top + picture.height // 2)) for top in (0, picture.height // 2)]
    assert all((0x55, 0x25, 0x9F) in {rgb for _n, rgb in half.getcolors(1 << 20)} for half in halves)


def test_a_file_that_cannot_be_written_is_reported(home):
    home.mkdir(exist_ok=True)
    (home / "exports").touch()
    with reading(game()) as banker:
        banker.tap("save-ledger")
        assert "cannot be written" in banker.said


def test_the_story_stands_still_while_phones_play_on(home):
    with reading(game(RENT)) as banker:
        play(banker.app.table, "pay Ana Bo 777")
        banker.frame()
        banker.tap("save-ledger")
        assert "777" not in banker.texts()
    assert b"777" not in next((home / "exports").iterdir()).read_bytes()


def test_every_moment_agrees_with_the_rules_worth():
    with played(game("", "classic", FOUR)) as table:
        for moment in fortunes(table.history)[1:]:
            state = table.history.steps[moment.step - 1].after
            assert moment.fortunes == tuple(worth(state, seat) for seat in range(4))
        story = tell(table.history)
    assert len({entry.space for entry in story.best + story.worst}) == 6
    assert story.best[0].gain >= story.best[2].gain >= story.worst[2].gain >= story.worst[0].gain


@pytest.mark.parametrize("wanted", [[0] * 8, [300] * 8, [10, 150, 151, 152, 299]])
def test_the_charts_labels_never_overlap_or_leave_it(wanted):
    from companion.ui.story.chart import spread

    places = spread(wanted, 20, 290)
    assert places[0] >= 20 and places[-1] <= 290
    assert all(lower - upper >= 34 for upper, lower in pairwise(places))


def test_a_win_counts_until_it_is_undone():
    with Banker(game(RENT, path=new_path())) as banker:
        play(banker.app.table, "finish")
        assert standings() == [("Ana", 1, 1), ("Bo", 1, 0)]
        banker.frame()
        banker.tap("undo")
        assert standings() == []


def test_a_game_that_ended_elsewhere_counts_once_it_is_opened():
    game(f"{RENT}\nfinish", path=(path := new_path())).close()
    for _again in range(2):
        with Banker(Table.open(path)):
            assert standings()[0] == ("Ana", 1, 1)


def test_a_win_that_cannot_be_stored_is_shown_and_the_game_still_ends(monkeypatch, home):
    from companion.storage import wins

    write = wins.write_json
    with Banker(game(RENT, path=new_path())) as banker:
        (home / "full").touch()
        monkeypatch.setattr(wins, "write_json", lambda path, *rest: write(home / "full" / path.name, *rest))
        play(banker.app.table, "finish")
        banker.wait_until(lambda: "wins.json: cannot be written" in banker.said)
        assert banker.state.winners == (0,)


def test_opening_a_table_loads_neither_the_story_nor_the_server():
    script = """
import sys, tests.ui.driver, companion.records, companion.ui.phones
heavy = {"microdot", "segno", "zeroconf", "ifaddr", "companion.ui.story.page", "companion.ui.phones.page"}
print(sorted(heavy & sys.modules.keys()))
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120)
    assert ran.stdout.strip() == "[]", ran.stderr

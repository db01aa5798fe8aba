"""The family's records, from the games that were played to the words that are shown."""

import json
import shutil
import time
from pathlib import Path

import pytest

from companion.editions.boxes import shipped
from companion.present.records import family_records, result_lines
from companion.records import keep_records
from companion.storage.games import new_path
from companion.storage.wins import results
from companion.table import Table
from tests.playing import game, play

BOXES = {box: shipped(box) for box in ("classic", "target")}
FROZEN = Path(__file__).parents[1] / "frozen"


def evening(lines, box="classic", players="Ana, Bo"):
    with game("", box, players, path=new_path()) as table:
        keep_records(table, pytest.fail)
        return play(table, lines)


def cards():
    return [(card.lead, *card.sentences) for card in family_records(results().values(), BOXES)]


def test_each_player_has_games_wins_and_a_best_result_by_box():
    evening("pay Bo Ana 300\nfinish")
    evening("pay ANA Bo 100\nleave Cy\nfinish", players="ANA, Bo, Cy")
    evening("set savings Ana 37 && set savings Bo 35\nfinish", "target")
    assert cards() == [
        (
            "Ana: 2 wins · 3 games",
            "Classic: 1 win · 2 games · best 1,800",
            "Target: 1 win · 1 game · best 37 savings",
        ),
        (
            "Bo: 1 win · 3 games",
            "Classic: 1 win · 2 games · best 1,600",
            "Target: 0 wins · 1 game · best 35 savings",
        ),
        ("Cy: 0 wins · 1 game", "Classic: 0 wins · 1 game"),
    ]


def test_a_game_has_its_scores_and_its_length_without_the_breaks(monkeypatch):
    now = [1e9]
    monkeypatch.setattr(time, "time", lambda: now[0])
    with game(players="Ana, Bo, Cy", path=new_path()) as table:
        keep_records(table, pytest.fail)
        for minutes, line in ((2, "roll 4 6"), (3, "roll 1 3"), (600, "leave Cy"), (4, "finish")):
            now[0] += 60 * minutes
            play(table, line)
    assert result_lines(results()[table.save.game], BOXES["classic"]) == (
        "Ana 1,500 · Bo 1,300 · Cy out",
        "9 min · 4 turns",
    )


def test_a_game_is_measured_against_those_of_its_box_that_ended_before_it():
    first = evening("pay Bo Ana 300\nfinish")
    evening("pay bank Ana 9000\nfinish", "blackpink")
    second = evening("pay Bo Ana 400\nfinish")
    with Table.open(first.save.path) as reopened:
        keep_records(reopened, pytest.fail)
        assert (reopened.score_to_beat, second.score_to_beat) == (None, 1800)


@pytest.mark.parametrize("number", [1, 2, 3])
def test_the_wins_of_every_older_format_outlast_a_new_game(home, number):
    home.mkdir()
    old = json.loads(Path(shutil.copy(FROZEN / f"format-{number}/home/wins.json", home)).read_bytes())[
        "games"
    ]
    assert old and cards()
    assert {result_lines(result, None) for result in results().values()} == {("", "")}
    evening("pay Bo Ana 300\nfinish")
    assert list(json.loads((home / "wins.json").read_bytes())["games"].items())[:-1] == list(old.items())

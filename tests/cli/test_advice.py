import json
import sys

import pytest
from msgspec.structs import replace

from companion.cli import main
from companion.editions.boxes import shipped, store
from tests.playing import game


def run(capsys, line):
    code = main(line.split())
    return code, *capsys.readouterr()


def test_odds_as_json_are_percentages(capsys):
    odds = json.loads(run(capsys, "odds --layout classic --jail short --json")[1])
    assert (odds["landing"][24], odds["in_jail"]) == pytest.approx((3.1858, 3.9499), abs=0.0001)
    assert sum(odds["landing"]) + odds["in_jail"] == pytest.approx(100)


def test_odds_as_text_name_the_spaces_and_the_assumptions(capsys):
    out = run(capsys, "odds --layout classic")[1]
    assert " 24   3.1858%  Illinois Avenue\n" in out
    assert "3.9500%  In jail\n" in out
    assert "pays the fine at once" in out


def test_simulate_prints_one_json_value_and_no_bar(capsys):
    line = "simulate --players 3 --games 4 --option parking-pot --option double-rent-with-mortgage=off --json"
    code, out, err = run(capsys, line)
    report = json.loads(out)
    assert (code, err, report["games"], report["options"]) == (0, "", 4, ["parking-pot"])
    assert sum(report["wins"]) + report["cut_off"] == 4
    assert report["turns"] > report["lengths"]["longest"]
    assert report["seconds"] > 0


def test_a_terminal_gets_a_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _code, out, err = run(capsys, "simulate --games 2 --turns 5")
    assert "#] 2/2" in err
    assert "Cut off at turn 5: 2 (100.0%)." in out


def test_simulate_uses_what_the_box_was_taught_and_names_its_stand_ins(capsys):
    assert (
        "22 items that are not filled in get made-up amounts"
        in run(capsys, "simulate --layout target --games 1")[1]
    )
    box = shipped("target")
    store(box.with_space(1, replace(box.spaces[1], price=15, savings=1)))
    assert (
        "21 items that are not filled in get made-up amounts"
        in run(capsys, "simulate --layout target --games 1")[1]
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate --games 0", "--games must be 1 or more"),
        ("simulate --turns -1", "--turns must be 1 or more"),
        ("simulate --players 999999999999", "takes 2 to 8 players"),
        ("simulate --option free-lunch", "Choose from claim-rent"),
        ("simulate --option double-go=maybe", "double-go=maybe"),
        ("simulate --layout target --option double-go", "for property games"),
        ("odds --layout nowhere", "There is no layout"),
        ("ledger nowhere.banker", "no such save"),
    ],
)
def test_bad_input_names_its_cause(capsys, line, cause):
    code, out, err = run(capsys, line)
    assert (code, out) == (2, "")
    assert cause in err


def test_the_ledger_of_a_save_that_is_being_played(capsys, tmp_path):
    with game("roll 1 2\nbuy", path=tmp_path / "friday.banker"):
        assert main(["ledger", str(tmp_path / "friday.banker")]) == 0
    assert capsys.readouterr().out.endswith('2,1,"Ana","the bank",60,"Bought Baltic Avenue",1440,1500\r\n')

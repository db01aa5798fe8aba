import json

import pytest
from msgspec.structs import replace

from companion.cli import main
from companion.editions import boxes
from companion.editions.sheets.importing import read_board
from tests.editions.samples import CLEAN, SPACES, saved


@pytest.fixture
def banker(capsys):
    def run(*words):
        code = main(["layout", *map(str, words)])
        return code, *capsys.readouterr()

    return run


def test_check_prints_json_that_reads_back(tmp_path, banker):
    code, out, err = banker("check", saved(tmp_path, CLEAN), "--json")
    assert (code, err) == (0, "")
    assert json.loads(out)["spaces"][1]["rents"] == [8, 40, 100, 300, 450, 600]
    assert read_board(saved(tmp_path, out, "again.json")).spaces == SPACES


def test_check_warns_on_standard_error(tmp_path, banker):
    code, out, err = banker("check", saved(tmp_path, CLEAN.replace("1400", "14")))
    assert code == 0
    assert "light blue, price 120, rents 8/40/100/300/450/600" in out
    assert "warning: Space 2 (Quay, North): The rent goes down" in err


def test_check_says_what_is_missing_and_takes_a_column(tmp_path, banker):
    path = saved(tmp_path, CLEAN.replace("price", "dosh"))
    code, out, err = banker("check", path, "--json")
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert "Row 3: It needs a price" in err
    code, out, _err = banker("check", path, "--draft")
    assert (code, "price ?" in out) == (2, True)
    assert banker("check", path, "--column", "5=price")[0] == 0


def test_export_and_import_replace_nothing(tmp_path, banker):
    path = tmp_path / "out.xlsx"
    assert banker("export", "target", path)[0] == 0
    assert banker("export", "classic", path)[0] == 2
    assert json.loads(banker("import", path, "--json")[1])["id"] == "my-target"
    assert boxes.box("my-target") == replace(boxes.shipped("target"), id="my-target")
    assert banker("export", "classic", path, "--force")[0] == 0
    assert banker("export", "classic", tmp_path / "out.doc")[0] == 2


def test_an_incomplete_board_is_kept_only_as_a_draft(tmp_path, banker):
    path = saved(tmp_path, CLEAN.replace(",120,", ",,"))
    assert banker("import", path)[0] == 2
    assert banker("import", path, "--draft", "--name", "Our town")[0] == 0
    listed = [json.loads(line) for line in banker("list", "--json")[1].splitlines()]
    assert [(e["id"], e["playable"]) for e in listed[len(boxes.SHIPPED) :]] == [("our-town", False)]

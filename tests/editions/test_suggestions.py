"""A refusal suggests only flags that would work."""

import json
import re

import pytest

from companion.cli import main
from companion.editions.sheets.importing import read_board
from tests.editions.samples import CLEAN, SPACES, saved


def refusal(capsys, path):
    assert main(["layout", "check", str(path)]) == 2
    return capsys.readouterr().err


def entries(deed):
    return json.dumps(
        [{"name": s.name, "kind": s.kind, "tax": s.tax, "group": s.group} | deed(s) for s in SPACES]
    )


def amounts(space, rents):
    return {"price": space.price, "house_cost": space.house_cost, rents: space.rents}


@pytest.mark.parametrize("word", ["name", "kind", "group", "price", "house_cost", "mortgage"])
def test_a_header_may_be_plural(tmp_path, word):
    assert read_board(saved(tmp_path, CLEAN.replace(word, word + "s", 1))).spaces == SPACES


@pytest.mark.parametrize(
    ("deed", "meanings"),
    [
        (lambda space: amounts(space, "ladder"), {7: "rent0"}),
        (lambda space: {"details": amounts(space, "ladder")}, {5: "price", 6: "house_cost", 7: "rent0"}),
    ],
    ids=["a list of rents under another key", "fields one level down"],
)
def test_the_suggested_columns_mend_the_file(tmp_path, capsys, deed, meanings):
    path = saved(tmp_path, entries(deed), "board.json")
    assert re.findall(r"--column (\d+)", refusal(capsys, path)) == list(map(str, meanings))
    flags = [f"--column={number}={meaning}" for number, meaning in meanings.items()]
    assert main(["layout", "check", str(path), "--json", *flags]) == 0
    quay = json.loads(capsys.readouterr().out)["spaces"][2]
    assert (quay["price"], quay["rents"], quay["house_cost"]) == (140, [10, 50, 150, 450, 625, 1400], 50)


@pytest.mark.parametrize(
    "content",
    [
        entries(lambda space: {"price": space.price, "levels": [{"due": rent} for rent in space.rents]}),
        entries(lambda space: {"price": space.price, "remark": "by the sea"}),
        entries(lambda space: amounts(space, "rents") | {"price": "about 60", "year": 1935}),
    ],
    ids=["a list of objects", "words where an amount is missing", "no column is missing"],
)
def test_no_column_is_suggested_that_cannot_help(tmp_path, capsys, content):
    assert "--column" not in refusal(capsys, saved(tmp_path, content, "board.json"))


def test_a_second_column_of_one_meaning_is_suggested(tmp_path, capsys):
    path = saved(tmp_path, CLEAN.replace("mortgage", "cost"))
    assert "--column 13=MEANING" in refusal(capsys, path)

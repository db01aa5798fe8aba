import csv

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from companion.editions.boxes import shipped
from companion.editions.editing.changes import add_space, set_edition, set_space
from companion.editions.places import SHIPPED
from companion.editions.sheets.exporting import FORMATS, write_board
from companion.editions.sheets.formulas import guard, unguard
from companion.editions.sheets.importing import read_board, read_draft
from companion.errors import BadInput
from companion.model.layout import Card, Space
from tests.editions.samples import saved

ODD_NAMES = [
    "=1+1",
    "+SUM(A1)",
    "-2",
    "@home",
    "'=x",
    "'s Gravenhage",
    '"A"; b, c',
    "None",
    "#REF!",
    "007",
    "서울",
]


def odd_edition():
    layout = set_edition(
        shipped("classic"), name="=Ours", currency="lei ", accent="#102030", most_players=5, salary=0,
        notes=(100, 1000), house=("=tent", "tents, big"), options=("double-go", "parking-pot"), deck_size=20,
        chest=(Card("repairs", 0, 5, "-50%"), Card("none"), Card("advance")),
    )  # fmt: skip
    for index, name in zip(layout.find("street"), ODD_NAMES, strict=False):
        layout = set_space(layout, index, name=name, group=name)
    layout = set_space(layout, 39, group="Dark Blue", mortgage=0, house_cost=10**12)
    return set_space(layout, 5, rents=tuple(range(12)), mortgage=None)


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("layout", [*map(shipped, SHIPPED), odd_edition()], ids=lambda layout: layout.name)
def test_export_then_import_gives_the_same_edition(tmp_path, layout, suffix):
    write_board(layout, path := tmp_path / f"out.{suffix}")
    reading = read_draft(path)
    assert (reading.layout, reading.problems) == (layout, ())


@pytest.mark.parametrize("suffix", FORMATS)
def test_a_half_finished_edition_comes_back_as_a_draft(tmp_path, suffix):
    layout = add_space(shipped("classic"), 3, Space("", "street", rents=(1, 2)))
    write_board(layout, path := tmp_path / f"out.{suffix}")
    reading = read_draft(path)
    assert reading.layout == layout
    assert "It needs a name" in reading.faults[0]


def test_no_cell_is_a_formula(tmp_path):
    write_board(odd_edition(), tmp_path / "out.csv")
    write_board(odd_edition(), tmp_path / "out.xlsx")
    rows = csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]
    sheet = openpyxl.load_workbook(tmp_path / "out.xlsx").active
    assert (sheet["B3"].value, sheet["B3"].data_type, sheet["E3"].value) == ("=1+1", "s", 60)


@given(st.text("'=+-@ \ta＝"))
def test_guarded_text_comes_back(text):
    assert unguard(guard(text)) == text
    assert not guard(text).lstrip().startswith(tuple("=+-@＝"))


def test_a_sorted_export_keeps_its_settings(tmp_path):
    layout = replace(shipped("blackpink"), currency="₩")
    write_board(layout, tmp_path / "out.csv")
    header, *rows = (tmp_path / "out.csv").read_text("utf-8").splitlines()
    assert read_board(saved(tmp_path, "\n".join([header, *sorted(rows)]))) == layout


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (",format,setting,99", "newer version"),
        (",wages,setting,2", "no setting “wages”"),
        (",most_players,setting,900", "Row 6, column 4"),
        (",options,setting,free-money", "Row 6, .* no house rule"),
        (",,chance card,advance 9", "Row 6, .* no space 9"),
        (",fine,setting,1\n,Fine,setting,2", "Row 7, .* twice"),
    ],
)
def test_a_bad_setting_is_told(tmp_path, row, message):
    sheet = f"index,name,kind,setting\n0,GO,go\n1,A,blank\n2,B,jail\n3,C,chance\n{row}\n"
    with pytest.raises(BadInput, match=message):
        read_board(saved(tmp_path, sheet))

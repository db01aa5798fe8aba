import json
import re
from pathlib import Path

import openpyxl
import pytest

from companion.editions.boxes import shipped
from companion.editions.sheets.amounts import read_amount
from companion.editions.sheets.importing import read_board, read_draft
from companion.errors import BadInput
from companion.model.layout import Space
from tests.editions.samples import CLEAN, HEADER, ROWS, SPACES, delimited, saved

WORDY = [
    "Position",
    "Space Name",
    "TYPE",
    "Colour",
    "Cost ($)",
    "Rent",
    "1 House",
    "Rent with two houses",
    "house_3",
    "RentBuild4",
    "Hotel",
    "House Price",
    "Mortgage Value",
    "Tax",
]
SAME = {
    "clean": CLEAN,
    "semicolons": delimited([HEADER, *ROWS], ";"),
    "tabs": delimited([HEADER, *ROWS], "\t"),
    "sep line": "sep=;\n" + delimited([HEADER, *ROWS], ";"),
    "mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-be"),
    "cr": CLEAN.replace("\n", "\r"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "title and empty rows": "Our board; 2nd try\n\n" + CLEAN.replace("\n3,", "\n,,,\n\n3,") + ",,,\n" * 3000,
    "totals": CLEAN + "Total,,,,960\n",
    "totals of every column": delimited([row[1:2] + row[:1] + row[2:] for row in [HEADER, *ROWS]]) + "Sum,66",
    "header again": delimited([HEADER, *ROWS[:4], HEADER, *ROWS[4:]]),
    "backwards": delimited([row[::-1] for row in [HEADER, *ROWS[::-1]]]),
    "extra column": delimited([[*HEADER, "Rent with colour set"], *([*row, "7"] for row in ROWS)]),
    "row numbers too": delimited([["id", *HEADER], *([n, *row] for n, row in enumerate(ROWS[::-1]))]),
    "from 1": delimited([HEADER, *([int(row[0]) + 1, *row[1:]] for row in ROWS)]),
    "GO last": CLEAN.replace("0,GO", "12,GO"),
    "no numbers": delimited([row[1:] for row in [HEADER, *ROWS]]),
    "no header": delimited(ROWS[::-1]),
    "synonyms": delimited([WORDY, *ROWS]).replace("street", "Property").replace("station", "RAILROAD"),
    "rents from 1": delimited([[*HEADER[:5], *(f"Rent {n}" for n in range(1, 7)), *HEADER[11:]], *ROWS]),
    "colour spellings": CLEAN.replace("light blue", "LightBlue", 1).replace("light blue", "light_blue"),
    "zeros for nothing": delimited([HEADER, *([cell or "0" for cell in row] for row in ROWS)]),
    "signs": CLEAN.replace("1400", '"$1,400"').replace(",120,", ",M120.00,"),
    "every deed a property": CLEAN.replace("station,,", "property,Railroad,"),
}


@pytest.mark.parametrize("way", SAME)
def test_a_sheet_gives_the_same_board_however_it_is_saved(tmp_path, way):
    layout = read_board(saved(tmp_path, SAME[way]))
    assert (layout.spaces, layout.rules, layout.options) == (SPACES, "property", ())


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("cp949", "서울"), ("cp949", "LA 공연장"), ("cp949", "똠방각하"), ("cp1250", "Piaţa Română"),
        ("cp1250", "Şoseaua Iaşi"), ("cp1250", "Václavské náměstí"),
        ("cp1250", "ORĂŞEL ÎNALT"), ("cp1252", "Peñón £5"),
    ],
)  # fmt: skip
def test_windows_encodings_are_read_and_the_guess_is_told(tmp_path, encoding, name):
    reading = read_draft(saved(tmp_path, CLEAN.replace("Mill Lane", name).encode(encoding)))
    assert reading.playable().spaces[1].name == name
    assert encoding in reading.warnings[0]


@pytest.mark.parametrize(
    ("encoding", "name"), [("cp1251", "Арбат"), ("cp1250", "Łódź"), ("cp1252", "Rue de la Bière")]
)
def test_a_wrong_guess_shows_in_the_sample_and_the_encoding_can_be_named(tmp_path, encoding, name):
    path = saved(tmp_path, CLEAN.replace("Mill Lane", name).encode(encoding))
    reading = read_draft(path)
    assert reading.layout.spaces[1].name.split()[-1] in reading.warnings[0]
    reading = read_draft(path, encoding=encoding)
    assert (reading.playable().spaces[1].name, reading.warnings) == (name, [])


@pytest.mark.parametrize("name", ["é", "Café", "£ € ™", "서울", "Piața", "🎲"])
def test_utf_8_is_never_taken_for_a_code_page(tmp_path, name):
    reading = read_draft(saved(tmp_path, CLEAN.replace("Mill Lane", name)))
    assert (reading.playable().spaces[1].name, reading.warnings) == (name, [])


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("$1,400", 1400), ("M1.400", 1400), ("400.00", 400), ("1.400,00 lei", 1400), ("1\u00a0400", 1400),
        ("₩1,200,000", 1_200_000), ("6.0E+01", 60), ("６０", 60), ("1.5M", 1_500_000), ("600k", 600_000),
        ("35만원", 350_000), ("4x", 4), ("0", 0),
    ],
)  # fmt: skip
def test_amounts(text, amount):
    assert read_amount(text) == amount


@pytest.mark.parametrize(
    "text", ["1.5", "1400.000", "1.400M", "1,40,0", "0.500", "-5", "(5)", "1e13", "5 or 6"]
)
def test_doubtful_amounts_are_refused(text):
    with pytest.raises(BadInput):
        read_amount(text)


def test_m_after_a_number_is_millions_only_where_the_sheet_shows_it(tmp_path):
    sheet = CLEAN.replace(",120,", ",2M,")
    with pytest.raises(BadInput, match=r"Row 3, column 5 .* millions or a money sign"):
        read_board(saved(tmp_path, sheet))
    assert read_board(saved(tmp_path, sheet.replace(",140,", ",2.5M,"))).spaces[1].price == 2_000_000


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (",120,", ",,", r"Row 3, column 5 \(price\): It needs a price"),
        (",120,", ",cheap,", r"Row 3, column 5 \(price\): “cheap” is not a clear amount"),
        (",40,100,", ",,100,", r"Row 3, column 7 \(rent1\): This rent is missing"),
        (",600,50,", ",600,,", r"Row 3, column 12 \(house_cost\)"),
        ("1400", "1,400", "Row 4: It has more cells"),
        ("chance,", "casino,", r"Row 9, column 3 \(kind\): “casino”"),
        ("7,Chance", "6,Chance", r"Row 9, column 1 \(index\): Row 8 has the same number"),
        ("11,Community", ",Community", r"Row 13, column 1 \(index\): It needs its number"),
        ("mortgage", "cost", r"Column 13 \(cost\): Column 5 has the same meaning"),
        ("Jail,jail", "Jail,parking", "Row 11, .* no jail"),
        ("Mill Lane", "x" * 81, r"Row 3, column 2 \(name\): A name has at most 80"),
    ],
)
def test_a_fault_is_told_with_its_place(tmp_path, old, new, message):
    with pytest.raises(BadInput, match=rf"board\.csv: .*{message}"):
        read_board(saved(tmp_path, CLEAN.replace(old, new)))


def test_the_user_says_what_a_column_means(tmp_path):
    path = saved(tmp_path, CLEAN.replace("price", "what we pay"))
    reading = read_draft(path)
    assert reading.columns[4] == (5, "what we pay", None)
    assert reading.rows[1].cells[4] == "120"
    assert reading.layout.spaces[1].price is None
    assert "No “price” column was found" in reading.faults[0]
    assert read_draft(path, {5: "price"}).playable().spaces == SPACES
    swapped = read_draft(saved(tmp_path, CLEAN), {13: "price"})
    assert swapped.playable().spaces[1].price == 60


@pytest.mark.parametrize("choice", [{15: "price"}, {5: "bounty"}, {5: "price", 6: "price"}])
def test_an_impossible_choice_of_columns_is_refused(tmp_path, choice):
    with pytest.raises(BadInput, match="olumn"):
        read_draft(saved(tmp_path, CLEAN), choice)


def test_items_make_a_shopping_game_and_may_be_unread(tmp_path):
    sheet = "name,kind,group,price,savings\nGO,go\nTea,item,red,5,0\nJam,item,red,,\nCircle,circle\n"
    layout = read_board(saved(tmp_path, sheet))
    assert (layout.rules, layout.most_players, layout.amounts) == ("shopping", 4, shipped("target").amounts)
    assert layout.spaces[1:3] == (Space("Tea", "item", "red", 5, savings=0), Space("Jam", "item", "red"))


def test_what_we_supply_is_presumed_and_told(tmp_path):
    sheet = (
        "Name,Space,Position,Price,Rent,Number\nStart,Go,0,0,0,0\nA,Railroad,1,200,30,2\nB,Railroad,2,200,0,2\n"
        "Toll,Tax,3,100,75,0\nC,Utility,4,150,4,2\nD,Utility,5,150,15,2\n"
    )
    reading = read_draft(saved(tmp_path, sheet))
    _go, *spaces = reading.playable().spaces
    assert [space.rents or space.tax for space in spaces] == [(30, 60), (25, 50), 75, (4, 10), (4, 10)]
    assert [space.presumed for space in spaces] == [("rents",), ("rents",), ("tax",), ("rents",), ("rents",)]
    assert [problem.row for problem in reading.problems] == [None, 3, 4, 5, 6, 7]


def test_french_words_and_a_column_for_salary_and_tax(tmp_path):
    sheet = (
        "pk;numero;type;nom;valeur;prix_achat;base_loyer;couleur\n1;0;CaseDepart;Départ;300;0;0;\n"
        "2;3;Visite;Prison;0;0;0;\n3;1;Rue;Rue Haute;0;60;6;rouge\n4;2;Impôt;Péage;90;0;0;\n"
    )
    layout = read_board(saved(tmp_path, sheet))
    assert layout.amounts.salary == 300
    assert layout.spaces[1:3] == (
        Space("Rue Haute", "street", "red", 60, (6,)),
        Space("Péage", "tax", tax=90),
    )


def test_deeds_alone_give_a_draft_with_gaps(tmp_path):
    sheet = (
        "name,rent,house_1,house_2,house_3,house_4,hotel,deed_cost,house_cost,color,tile\n"
        "Mill Lane,2,10,30,90,160,250,60,50,teal,1\nFerry,25,25,50,100,200,0,200,-1,rr,7\n"
        "Well,25,4,10,0,0,0,150,-1,utility,4\n"
    )
    reading = read_draft(saved(tmp_path, sheet))
    spaces = reading.layout.spaces
    assert reading.faults == ["Column 11 (tile): 5 of the spaces 0 to 7 are missing: 0, 2, 3, 5, 6."]
    assert (spaces[7].kind, spaces[7].rents, spaces[7].presumed) == ("station", (25, 50, 100, 200), ("kind",))
    assert (spaces[0].kind, spaces[2].kind, spaces[4].rents) == ("go", "unknown", (4, 10))


def test_a_json_list_is_read_and_its_gaps_are_told(tmp_path):
    stalls = [{"name": name, "price": 1, "colour": "Red", "type": "property"} for name in "ABC"]
    path = saved(tmp_path, json.dumps([{"name": "GO", "type": "go"}, *stalls]), "board.json")
    assert read_draft(path).layout.spaces[3] == Space("C", "street", "red", 1)
    with pytest.raises(BadInput, match=r"Row 2: It needs a rent.* 2 more rows. The board has no jail"):
        read_board(path)


def test_a_workbook_with_a_cover_sheet(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Spaces")
    for row in [["Our board"], [], HEADER, *ROWS]:
        sheet.append([None, *(float(cell) if cell.isdigit() else cell for cell in row)])
    book.save(tmp_path / "board.xlsx")
    reading = read_draft(tmp_path / "board.xlsx")
    assert reading.playable().spaces == SPACES
    assert reading.warnings == ["Of several worksheets, “Spaces” was read."]
    sheet["F5"] = 1.125
    book.save(tmp_path / "board.xlsx")
    with pytest.raises(BadInput, match=r"Row 5, column 6 .* not a whole amount"):
        read_board(tmp_path / "board.xlsx")


def test_the_examples_in_the_manual_can_be_played(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "editions.md").read_text("utf-8")
    examples = re.findall(r"```(?:json|csv)\n(.*?)```", page, re.DOTALL)
    assert [len(read_board(saved(tmp_path, text)).spaces) for text in examples] == [8, 4]


def test_names_in_a_layout_file_are_tidied(tmp_path):
    spaces = [{"name": "De\u0301part\n", "kind": "go"}, *[{"name": "A", "kind": "blank"}] * 3]
    text = json.dumps({"format": 1, "id": "a", "name": "A", "rules": "property", "spaces": spaces})
    assert read_board(saved(tmp_path, text)).spaces[0].name == "Départ"


def test_a_korean_sheet_without_kinds(tmp_path):
    sheet = "번호,이름,색상,가격,절약\n1,출발\n2,커피,갈색,5원,1\n3,서클\n4,감옥\n"
    spaces = read_board(saved(tmp_path, sheet.encode("cp949"))).spaces
    assert [space.kind for space in spaces] == ["go", "item", "circle", "jail"]
    assert spaces[1] == Space("커피", "item", "brown", 5, savings=1, presumed=("kind",))

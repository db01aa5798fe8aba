"""Board files as other people's programs write them."""

import json
import re

import pytest
from msgspec.structs import replace

from companion.cli import main
from companion.editions.boxes import shipped
from companion.editions.layout_file import encode_layout
from companion.editions.sheets.exporting import write_board
from companion.editions.sheets.importing import read_board, read_draft
from companion.errors import BadInput
from companion.model.layout import Card, CardPart
from tests.editions.samples import CLEAN, HEADER, ROWS, SPACES, delimited, saved

KINDS = list(dict.fromkeys(space.kind for space in SPACES))
OBJECTS = [{name: cell for name, cell in zip(HEADER, row, strict=True) if cell} for row in ROWS]


def with_kinds(spell):
    return delimited([HEADER, *([*row[:2], spell(row[2]), *row[3:]] for row in ROWS)])


def with_flags(header, yes, no):
    rows = ([*row[:2], *row[3:], *(yes if row[2] == kind else no for kind in KINDS)] for row in ROWS)
    return delimited([[*HEADER[:2], *HEADER[3:], *map(header, KINDS)], *rows])


def with_header(*names):
    return delimited([names, *ROWS])


def nested_rents(entry):
    rents = {name: entry[name] for name in HEADER[5:11] if name in entry}
    rest = {name: cell for name, cell in entry.items() if name not in rents}
    return rest | {"rentLevels": {name[-1]: rent for name, rent in rents.items()}}


def without(entry, name):
    return {key: cell for key, cell in entry.items() if key != name}


def camel(kind):
    return kind.title().replace("-", "")


GERMAN = [
    "Start",
    "Straße",
    "Gefängnis",
    "Bahnhof",
    "Steuer",
    "Werk",
    "Ereignisfeld",
    "Gehe_in_das_Gefängnis",
    "Gemeinschaftsfeld",
]
SPANISH = [
    "Salida",
    "Calle",
    "Cárcel",
    "Estación",
    "Impuesto",
    "Servicio",
    "Suerte",
    "Ve_a_la_cárcel",
    "Caja_de_comunidad",
]
SAME = {
    "class names": with_kinds(lambda kind: f"Tile{camel(kind)}"),
    "class names that end alike": with_kinds(lambda kind: f"{camel(kind)}Square"),
    "enum members": with_kinds(lambda kind: f"SpaceType.{kind.upper().replace('-', '_')}"),
    "german kinds": with_kinds(dict(zip(KINDS, GERMAN, strict=True)).get),
    "spanish kinds": with_kinds(dict(zip(KINDS, SPANISH, strict=True)).get),
    "true and false": with_flags(lambda kind: f"is{camel(kind)}", "TRUE", "FALSE"),
    "ones and zeros": with_flags(lambda kind: f"is_{kind}", "1", "0"),
    "crosses": with_flags(lambda kind: f"{kind}?", "x", ""),
    "wordy headers": with_header(
        "#", "Name", "Type", "Group #", "Cost to buy", "Base rent",
        *(f"With {n} houses" for n in range(1, 5)), "With a hotel", "Cost of a house", "Mortgage", "Tax",
    ),
    "german headers": with_header(
        "Position", "Name", "Art", "Farbe", "Kaufpreis", "Miete", "mit 1 Haus",
        *(f"mit {n} Häusern" for n in range(2, 5)), "mit Hotel", "Hauspreis", "Hypothek", "Steuer",
    ),
    "cards beside": json.dumps({"id": 7, "chance": [{"title": "Gift", "amount": 5}] * 9, "tiles": OBJECTS}),
    "deeper": json.dumps({"game": {"board": {"squares": OBJECTS}, "players": [{"name": "Ana"}]}}),
    "numbered": json.dumps({entry["index"]: without(entry, "index") for entry in OBJECTS}),
    "a list a kind": json.dumps(
        {kind: [without(e, "kind") for e in OBJECTS if e["kind"] == kind] for kind in KINDS}
    ),
    "nested rents": json.dumps(list(map(nested_rents, OBJECTS))),
}  # fmt: skip


@pytest.mark.parametrize("way", SAME)
def test_it_reads_the_same(tmp_path, way):
    assert read_board(saved(tmp_path, SAME[way])).spaces == SPACES


def test_a_station_or_utility_with_a_colour_is_told_by_its_rents(tmp_path):
    rows = ([row[1], row[3] or "bebebe", *row[4:]] for row in ROWS)
    board = read_board(saved(tmp_path, delimited([["name", "color", *HEADER[4:]], *rows])))
    assert [space.kind for space in board.spaces] == [space.kind for space in SPACES]
    assert "kind" in board.spaces[4].presumed


def test_a_street_called_station_road_stays_a_street(tmp_path):
    text = "name,type,group,price,rent\nGO,go\nStation Road,property,red,60,2\nJail,jail\n"
    text += "King's Station,property,,200,25"
    assert [space.kind for space in read_board(saved(tmp_path, text)).spaces][1::2] == ["street", "station"]


@pytest.mark.parametrize(("jail", "read_as"), [("Jail,jail", "go-to-jail"), ("Rest,parking", "jail")])
def test_a_name_that_contradicts_its_kind_is_pointed_out(tmp_path, jail, read_as):
    reading = read_draft(
        saved(tmp_path, CLEAN.replace("go-to-jail", "jail").replace("3,Jail,jail", f"3,{jail}"))
    )
    assert (reading.layout.spaces[9].kind, reading.layout.spaces[9].presumed) == (read_as, ("kind",))
    assert any("“Go To Jail” and the type “jail” disagree" in warning for warning in reading.warnings)


@pytest.mark.parametrize("codes", ["012345678", "GPJRTUCAM"])
def test_codes_are_asked_about_once_and_the_command_names_the_flag(tmp_path, capsys, codes):
    path = saved(tmp_path, with_kinds(dict(zip(KINDS, codes, strict=True)).get))
    assert list(read_draft(path).unknown_kinds) == list(codes)
    assert main(["layout", "check", str(path)]) == 2
    assert f"--kind {codes[3]}=KIND" in capsys.readouterr().err
    flags = [f"--kind={code.lower()}={kind}" for code, kind in zip(codes, KINDS, strict=True)]
    assert main(["layout", "check", str(path), "--json", *flags]) == 0
    assert [space["kind"] for space in json.loads(capsys.readouterr().out)["spaces"]] == [
        s.kind for s in SPACES
    ]
    assert main(["layout", "check", str(path), "--kind", "1=palace"]) == 2


def test_a_refusal_lists_the_columns_that_were_not_understood(tmp_path):
    with pytest.raises(
        BadInput, match=re.escape("Columns that were not understood: 5 (Outlay), 12 (Bricks).")
    ):
        read_board(saved(tmp_path, CLEAN.replace("price", "Outlay").replace("house_cost", "Bricks")))


CLASSIC = encode_layout(shipped("classic")).decode()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"street"', '"STREET"'), ('"go-to-jail"', '" Go To Jail "'), ('"price": 60', '"Price ": 60.0'),
        ('"price": 60', '"price": "60"'), ('"format": 4', '"Format": 1.0'), ('"property"', '"Property "'),
        ('"price": 60', '"price": 60 // as printed\n'), ("250]", "250,]"),
        ('{\n  "format"', '```json\n{"format"'),
        ('"double-rent-with-mortgage"', '" Double-Rent-With-Mortgage"'), ('"house_cost"', '"House Cost"'),
    ],
)  # fmt: skip
def test_a_layout_file_may_be_typed_loosely(tmp_path, old, new):
    assert old in CLASSIC
    assert read_board(saved(tmp_path, CLASSIC.replace(old, new), "box.json")) == shipped("classic")


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        (
            '"street"',
            '"stret"',
            "spaces 1 (Mediterranean Avenue), kind: “stret” is not one of these: ",
        ),
        (
            '"price": 60',
            '"price": 60.5',
            "spaces 1 (Mediterranean Avenue), price: “60.5” is not a whole number",
        ),
        ('"price": 60', '"price": "1.000"', "“1.000” is not a whole number"),
        ('"price": 60', '"price": 1e999', "is not a whole number"),
        ('"price": 60', '"prize": 60', "There is no field “prize”. Choose from name, kind"),
        ('"rules": "property",', "", "“rules” is missing."),
        ("[2, 10, 30, 90, 160, 250]", "2", "rents: It should be a list in square brackets"),
        ('"format": 4', '"format": 99, "new": 1', "newer version"),
    ],
)
def test_a_layout_file_is_refused_in_plain_words(tmp_path, old, new, why):
    with pytest.raises(BadInput, match=re.escape(why)):
        read_board(saved(tmp_path, CLASSIC.replace(old, new), "box.json"))


@pytest.mark.parametrize("ending", ["csv", "xlsx", "json"])
def test_whatever_else_is_printed_survives_an_export(tmp_path, ending):
    parts, box = (CardPart("collect", 50), CardPart("advance", chosen=True)), shipped("classic")
    box = replace(box, chance=(Card("other", label="Odd", parts=parts),))
    box = box.with_space(20, replace(box.spaces[20], parts=parts))
    write_board(box, tmp_path / f"box.{ending}")
    assert read_board(tmp_path / f"box.{ending}") == box

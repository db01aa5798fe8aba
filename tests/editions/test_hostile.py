import io
import random
import struct
import zipfile

import pytest

from companion.editions.boxes import shipped
from companion.editions.layout_file import decode_layout, encode_layout
from companion.editions.sheets.exporting import write_board
from companion.editions.sheets.importing import read_board, read_draft
from companion.engine.checks import layout_faults
from companion.errors import BadInput
from tests.editions.samples import CLEAN, saved


def zipped(content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", content)
    return file.getvalue()


def lying_zip():
    size = 20_000_000
    return zipped(bytes(size)).replace(struct.pack("<I", size), struct.pack("<I", 100))


HOSTILE = {
    "empty": (lambda: "", "empty"),
    "picture": (lambda: b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a board sheet"),
    "noise": (lambda: random.Random(1).randbytes(100_000), "not a board sheet"),
    "prose": (lambda: "Dear all,\nsee you on Sunday.\n", "Row 1"),
    "50 MB line": (lambda: b"x" * 50_000_000, "larger than 2 MB"),
    "1 MB line": (lambda: b"x" * 1_000_000, "Row 1: The line is longer"),
    "many rows": (lambda: "a\n" * 900_000, "at most 2,000 rows"),
    "many columns": (lambda: "a," * 5000 + "a", "at most 100 columns"),
    "many spaces": (lambda: "name,kind\nGO,go\n" + "A,blank\n" * 120, "at most 120 spaces"),
    "far space": (lambda: CLEAN.replace("11,Comm", "999999999,Comm"), "Row 13, .* at most 120"),
    "long amount": (lambda: CLEAN.replace("120", "9" * 5000), "Row 3, column 5 .* too large"),
    "negative": (lambda: CLEAN.replace("120", "-120"), "Row 3, column 5 .* negative"),
    "minus one": (lambda: CLEAN.replace("120", "-1"), "Row 3, column 5 .* negative"),
    "open quote": (lambda: CLEAN.replace("Toll", '"Toll'), "Row 7: A quote opens"),
    "long JSON amount": (lambda: f'[{{"kind": "tax", "name": "A", "tax": {"9" * 5000}}}]', "too large"),
    "deep JSON": (lambda: "[" * 50_000, "nested too deeply"),
    "long JSON": (lambda: "[" + "{}," * 500_000, "longer than 100,000 letters"),
    "cut JSON": (lambda: '{"format": 1, "id": "a', "Line 1, column"),
    "newer JSON": (lambda: '{"format": 99}', "newer version"),
    "zip bomb": (lambda: zipped(bytes(20_000_000)), "far too large"),
    "tag bomb": (lambda: zipped(b"<c/>" * 1_000_000), "far too large"),
    "lying zip": (lying_zip, "damaged"),
    "other zip": (lambda: zipped(b"hello"), "not an XLSX"),
    "old Excel": (lambda: b"\xd0\xcf\x11\xe0" + bytes(500), "Save it as XLSX"),
}


@pytest.mark.parametrize("kind", HOSTILE)
def test_a_hostile_file_gets_a_short_refusal(tmp_path, kind):
    make, cause = HOSTILE[kind]
    path = saved(tmp_path, make())
    with pytest.raises(BadInput, match=cause) as refusal:
        read_board(path)
    assert str(refusal.value).startswith(str(path))
    assert len(str(refusal.value)) < len(str(path)) + 400


PIECES = [b",", b'"', b"\n", b"\r", b";", b"-", b"0", b"9" * 12, b"\x00", b"\xff", b"go", b"item", b"[", b"."]


def mutated(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 6)):
        at = chance.randrange(len(data) + 1)
        source = chance.randrange(len(data) + 1)
        piece = chance.choice([b"", chance.choice(PIECES), data[source : source + chance.randint(1, 60)]])
        data[at : at + chance.choice([0, 1, 3, 40])] = piece
    return bytes(data)


def fuzz(folder, seed, runs):
    """Whatever is read can be stored, and is playable if no fault is told."""
    seeds = [CLEAN.encode(), CLEAN.partition("\n")[2].encode()]
    seeds.append(
        b'[{"name":"GO","type":"go"}' + b',{"name":"A","price":1,"color":"red","rent":[2]}' * 4 + b"]"
    )
    for suffix in ("csv", "json", "xlsx"):
        write_board(shipped("target"), folder / f"seed.{suffix}")
        seeds.append((folder / f"seed.{suffix}").read_bytes())
    chance, played = random.Random(seed), 0
    for _ in range(runs):
        try:
            reading = read_draft(saved(folder, mutated(chance.choice(seeds), chance)))
        except BadInput:
            continue
        assert decode_layout(encode_layout(reading.layout)) == reading.layout
        assert reading.faults or not layout_faults(reading.layout)
        played += not reading.faults
    return played


def test_damaged_files_are_read_or_refused(tmp_path):
    assert fuzz(tmp_path, seed=7, runs=400) > 0


def test_a_misspelt_mark_does_not_pass_a_guess_off_as_checked():
    written = encode_layout(shipped("blackpink")).replace(b'"price", "rents"', b'"prise", "rents"', 1)
    with pytest.raises(BadInput, match="has no “prise” to mark as a guess"):
        decode_layout(written)

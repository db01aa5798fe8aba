import re
import subprocess
import sys
import unicodedata
from itertools import pairwise

import pytest
from msgspec.structs import replace

from companion.devices.stickers import sticker_guide
from companion.editions.boxes import shipped, store
from companion.editions.places import SHIPPED
from companion.model.layout import Space
from companion.text.names import space_name
from tests.rigs import program


def read(pdf, *options):
    command = [program("pdftotext"), "-enc", "UTF-8", *options, "-", "-"]
    return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.decode()


def listed(pdf):
    return " ".join(read(pdf, "-raw", "-f", "2").split())


def banker(*words):
    program = "import sys; from companion.cli import main; sys.exit(main())"
    command = [sys.executable, "-c", program, "devices", "stickers", *words]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def board(names):
    return replace(shipped("classic"), spaces=tuple(Space(name, "blank") for name in names))


@pytest.mark.parametrize("edition", SHIPPED)
def test_every_space_is_listed_in_order_and_guesses_are_owned_up_to(edition):
    layout = shipped(edition)
    pdf = sticker_guide(layout)
    assert listed(pdf).endswith(" ".join(f"{n} {space_name(layout, n)}" for n in range(len(layout.spaces))))
    assert ("unchecked" in read(pdf)) == any(space.presumed for space in layout.spaces)


def test_names_print_as_they_were_written():
    names = ["서울 강남역", "Piața Științei Brașov", "<b>{nb}</b> **x** (\\)", "long " * 15 + "end"]
    text = listed(sticker_guide(board([*names, unicodedata.normalize("NFD", "부산"), "Dice 🎲"])))
    assert text.endswith(" ".join(f"{n} {name}" for n, name in enumerate([*names, "부산", "Dice ?"])))


def test_letters_that_the_font_lacks_are_owned_up_to(tmp_path):
    assert "font lacks" not in read(sticker_guide(board(["서울", "Piața", "Москва", "Who?"])))
    layout = shipped("blackpink")
    store(layout.with_space(1, replace(layout.spaces[1], name="กรุงเทพ", presumed=())))
    done = banker("blackpink", "--out", tmp_path / "guide.pdf")
    assert done.returncode == 0 and "font lacks" in done.stderr
    assert "font lacks" in read((tmp_path / "guide.pdf").read_bytes())


@pytest.mark.parametrize("count", [4, 9, 22, 40, 118])
def test_the_map_runs_clockwise_from_the_bottom_right_and_stays_on_the_page(count):
    pdf = sticker_guide(board(["Place"] * count))
    boxes = re.findall(
        r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<', read(pdf, "-bbox", "-l", "1")
    )
    assert all(float(x0) > 28 and float(x1) < 567 and float(y1) < 760 for x0, _, x1, y1, _ in boxes)
    # The spaces' numbers differ in size from the "25 mm" of the instructions.
    numbers = [(int(word), *map(float, box)) for *box, word in boxes if word.isdigit() and word != str(count)]
    height = next(y1 - y0 for n, _, y0, _, y1 in numbers if n == 0)
    at = {n: ((x0 + x1) / 2, y0) for n, x0, y0, x1, y1 in numbers if abs(y1 - y0 - height) < 0.1}
    assert sorted(at) == list(range(count))
    path = [at[n] for n in range(count)]
    headings = []
    for (x0, y0), (x1, y1) in pairwise(path):
        across, down = round(x1 - x0), round(y1 - y0)
        heading = {(-1, 0): "left", (0, -1): "up", (1, 0): "right", (0, 1): "down"}.get(
            ((across > 0) - (across < 0), (down > 0) - (down < 0))
        )
        if heading and heading not in headings[-1:]:
            headings.append(heading)
    assert headings == ["left", "up", "right", "down"][: 3 if count == 4 else 4]


def test_the_command_uses_the_names_that_the_box_was_taught(tmp_path):
    layout = shipped("blackpink")
    store(layout.with_space(1, replace(layout.spaces[1], name="서울", presumed=())))
    done = banker("blackpink", "--out", tmp_path / "guide.pdf")
    assert done.returncode == 0, done.stderr
    assert "1 서울 2" in listed((tmp_path / "guide.pdf").read_bytes())


@pytest.mark.parametrize(
    ("layout", "out", "cause"),
    [
        ("nowhere", "a.pdf", "no layout"),
        ("classic", "board.csv", ".pdf"),
        ("classic", "board.csv/a.pdf", "written"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(tmp_path, layout, out, cause):
    (tmp_path / "board.csv").write_text("mine")
    done = banker(layout, "--out", tmp_path / out)
    assert done.returncode == 2
    assert cause in done.stderr
    assert (tmp_path / "board.csv").read_text() == "mine"
    assert not (tmp_path / "a.pdf").exists()

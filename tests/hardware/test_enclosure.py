import re
import subprocess
from pathlib import Path

import pytest

from tests.rigs import program

HARDWARE = Path(__file__).parents[2] / "hardware"


def render(folder, *changes):
    """The STL's triangles, or None, and what OpenSCAD said."""
    stl = folder / "out.stl"
    options = [word for change in changes for word in ("-D", change)]
    command = [program("openscad"), "-o", stl, *options, HARDWARE / "enclosure" / "base.scad"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    if done.returncode:
        return None, done.stderr
    points = [tuple(map(float, line.split())) for line in re.findall(r"vertex (.*)", stl.read_text())]
    return list(zip(points[::3], points[1::3], points[2::3], strict=True)), done.stderr


def volume(triangles):
    return sum(
        a[i] * (b[i - 2] * c[i - 1] - b[i - 1] * c[i - 2]) / 6 for a, b, c in triangles for i in range(3)
    )


def test_the_plate_is_three_sound_solids_of_the_size_in_the_guide(tmp_path):
    triangles, said = render(tmp_path)
    assert "WARNING" not in said
    assert min(point[2] for triangle in triangles for point in triangle) == pytest.approx(0, abs=1e-6)
    # A closed surface has V - F/2 = 2 - 2 x holes. The cradle's sleeve and its wire notch make two holes.
    assert len({point for triangle in triangles for point in triangle}) - len(triangles) / 2 == 3 * 2 - 2 * 2
    size = re.search(r"size = \[(.*)\]", said)[1].replace(", ", " × ")
    assert f"{size} mm" in (HARDWARE / "README.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("changes", "clashes"),
    [((), False), (("cell=[38,30,8]", "token_diameter=28"), False), (("lip=9",), True)],
    ids=["as shipped", "a larger cell", "a lid that reaches too deep"],
)
def test_no_two_parts_overlap(tmp_path, changes, clashes):
    triangles, _ = render(tmp_path, 'part="clash"', *changes)
    marker = 1
    assert (volume(triangles) > marker + 0.01) == clashes


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ("reader=[60,40,3]", "more than a space"),
        ("cell=[37,25,12]", "max_height"),
        ("token_diameter=30", "token is too wide"),
        ("xiao=[30,18,4.5]", "no room for the XIAO"),
        ("antenna=[40,0.5,6]", "antenna is too long"),
        ("cell=[37,25,0]", "above zero"),
        ('part="roof"', "no part called roof"),
    ],
)
def test_parts_that_do_not_fit_are_refused(tmp_path, change, complaint):
    triangles, said = render(tmp_path, change)
    assert triangles is None
    assert complaint in said

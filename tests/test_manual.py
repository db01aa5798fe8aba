"""The manual's links lead somewhere, and the family guide is short and names real buttons."""

import re
from pathlib import Path

import pytest

from tools import catalogues

ROOT = Path(__file__).parents[1]
GUIDE = sorted(ROOT.glob("docs/guide/*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", ROOT / "hardware/README.md", *ROOT.glob("docs/**/*.md")]
# Keys with no words, and the guide's examples of buttons that hold a name or a number.
SIGNS = {"+", "?", "k", "M", "×2", "×3"}
EXAMPLES = {
    "Let Ana off": "Let {name} off",
    "A ×3 token": "A ×{times} token",
    "Before that": "Before that: {what}",
}


def headings(page):
    titles = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_to_a_file_and_its_heading(page):
    for file, heading in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not heading or heading in headings(target), f"{file}#{heading}"


def test_the_guide_is_short():
    assert 0 < sum(len(page.read_text("utf-8").split()) for page in GUIDE) <= 3500


def test_the_guide_names_buttons_as_the_app_does():
    text = " ".join(word for page in GUIDE for word in page.read_text("utf-8").split())
    # A bold sentence is a warning, not a button.
    names = {bold for bold in re.findall(r"\*\*(.+?)\*\*", text) if not bold.endswith(".")} - SIGNS
    assert len(names) > 50
    assert {EXAMPLES.get(name, name) for name in names} - {it.id for it in catalogues.read("ko")} == set()

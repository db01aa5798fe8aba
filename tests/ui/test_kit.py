"""What the kit keeps between drawings never shows on the screen."""

import runpy

import pytest
from PIL import Image, ImageChops

from tests.playing import game


def picture(banker, path):
    banker.screenshot(path)
    return path.read_bytes()


def test_a_full_atlas_makes_room_and_spares_what_is_on_show(sit, tmp_path, monkeypatch):
    from companion.ui.kit import atlas, lettering

    # What earlier tests still hold would split the pages' room.
    monkeypatch.setattr(atlas, "_pages", [])
    monkeypatch.setattr(atlas, "_are_small", False)
    for cache, _never in atlas._caches:
        cache.cache_clear()
    banker = sit(game("roll 1 3"))
    before, pages = picture(banker, tmp_path / "before.png"), len(atlas._pages)
    area = 0
    while area < 2 * sum(page.w * page.h for page in atlas._pages[:pages]):
        line = lettering.rendered(f"Иван {area}", lettering.BOLD, (96, 64, 48)[area % 3])
        area += line.w * line.h + 1
    assert picture(banker, tmp_path / "after.png") == before
    assert len(atlas._pages) == pages
    banker.tap("history", "close")
    banker.screenshot(tmp_path / "again.png")
    # A colour picture is rounded a little differently in another place of the atlas.
    change = ImageChops.difference(*(Image.open(tmp_path / name) for name in ("before.png", "again.png")))
    assert max(most for _least, most in change.getextrema()) <= 2


def test_a_kept_button_follows_the_theme(sit, tmp_path):
    from companion.ui.theme import colours

    banker = sit(game("roll 1 3"))
    for theme in ("light", "dark"):
        banker.app.change_settings(theme=theme)
        banker.frame()
        banker.screenshot(tmp_path / "screen.png")
        menu, screen = banker.targets()["menu"], Image.open(tmp_path / "screen.png")
        ground = screen.getpixel((menu.x + 4, screen.height - menu.center_y))
        assert "#{:02x}{:02x}{:02x}".format(*ground) == colours.card


@pytest.mark.parametrize(("gap", "opens"), [(0.2, False), (0.4, True)])
def test_the_menu_opens_soon_after_a_panel_is_closed_on_its_spot(sit, gap, opens):
    banker = sit(game())
    banker.tap("history")
    spot = banker.place_of("close")
    first = banker.touch(*spot)
    assert banker.place_of("menu") == spot
    banker.touch(*spot, at=first.time_start + gap)
    assert bool(banker.app.page.opened) == opens


def test_few_fonts_stay_open_and_a_closed_one_opens_again(sit):
    from companion.ui.kit import fonts, lettering

    first = fonts.ruler_of(lettering.REGULAR, 30).get_extents("Ana 민지")
    for size in range(31, 31 + 2 * fonts.MOST_OPEN):
        fonts.ruler_of(lettering.REGULAR, size).get_extents("Ana")
    assert len(fonts._kivys_cache()[0]) == fonts.MOST_OPEN
    assert fonts.ruler_of(lettering.REGULAR, 30).get_extents("Ana 민지") == first


def test_text_is_measured_even_if_kivys_fonts_cannot_be_found(sit, monkeypatch):
    from companion.ui.kit import fonts, lettering

    usual = fonts.ruler_of(lettering.REGULAR, 30).get_extents("Ana")
    monkeypatch.setattr("gc.get_referrers", lambda key: [])
    ruler_of = runpy.run_path(fonts.__file__)["ruler_of"]
    for size in range(8, 9 + fonts.MOST_OPEN):
        ruler_of(lettering.REGULAR, size)
    assert ruler_of(lettering.REGULAR, 30).get_extents("Ana") == usual


def test_a_seen_hint_is_stored_after_its_taps_frame(sit):
    from companion.storage.settings import load_settings

    banker = sit(game())
    banker.tap("total-4")
    assert (banker.app.settings.hints_seen, load_settings().hints_seen) == (("roll",), ())
    banker.frame()
    assert load_settings().hints_seen == ("roll",)


def test_no_picture_has_a_palette_which_sdl_would_leak():
    from companion.ui.kit.picture_files import FOLDER

    assert {Image.open(file).mode for file in FOLDER.glob("*/*.png")} == {"RGBA"}

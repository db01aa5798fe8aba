"""Every look can be read, in every setting and with any accent, and by people who are colour blind."""

from typing import get_args

import pytest
from msgspec.structs import replace

from companion.editions.boxes import is_as_shipped, shipped
from companion.editions.places import SHIPPED
from companion.model.kinds import kind_at
from companion.model.layout import BoxLook
from companion.model.state import PIECES
from companion.present.board import cell
from companion.present.call import call_of
from companion.present.looks import cash_sign, scheme
from companion.present.palette import BLACK, GOLD, GROUPS, LOOKS, WHITE, contrast, ink_on
from companion.present.players import seat_view
from companion.ui.kit.picture_files import FOLDER, SIDES, picture_path
from tests.playing import game
from tests.sights import SIGHTS, seen

ACCENTS = ["#157a42", "#c81e6e", "#c8102e", "#1b60d1", "#b45309", "#6d47d6"]
ACCENTS += ["#ffff00", "#00ffff", "#0000ff", "#808080", "#000000", "#ffffff"]
EVERY = [(look, theme) for look in get_args(BoxLook) for theme in ("box", "light", "dark")]


def schemes(look, theme):
    for accent in ACCENTS:
        yield scheme(accent, look, theme)
        yield scheme(accent, look, theme).without_mat()


def texts(it):
    inks = (it.ink, it.muted, it.good, it.bad, it.amber, it.accent)
    yield from ((ink, ground) for ink in inks for ground in (it.ground, it.card, it.sunken))
    yield from ((ink, it.call) for ink in (it.on_call, it.call_muted, it.arrow))
    yield from ((it.on_accent, it.accent), (it.on_mat, it.mat), (it.on_cover, it.cover))


@pytest.mark.parametrize(("look", "theme"), EVERY)
def test_text_has_its_contrast(look, theme):
    assert [pair for it in schemes(look, theme) for pair in texts(it) if contrast(*pair) < 4.5] == []


@pytest.mark.parametrize(("look", "theme"), EVERY)
def test_text_and_the_ring_stand_out_without_their_hue(look, theme):
    pairs = {pair for it in schemes(look, theme) for pair in (*texts(it), (it.ring, it.mat))}
    faint = [
        (sight, a, b) for sight in SIGHTS for a, b in pairs if contrast(seen(a, sight), seen(b, sight)) < 3
    ]
    assert faint == []


def test_the_colours_that_all_looks_share_have_their_contrast():
    pairs = [(BLACK, GOLD), *((WHITE, look.colour) for look in LOOKS)]
    pairs += [(ink_on(colour), colour) for colour in GROUPS.values()]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@pytest.mark.parametrize("box", SHIPPED)
def test_no_group_or_owner_is_told_by_colour_alone(box):
    state = game("", box, "Ana, Bo").state
    bands = {(view.band, view.mark) for n in range(len(state.deeds)) if (view := cell(state, n)).band}
    assert len(bands) == len({band for band, _mark in bands}) == len({mark for _band, mark in bands}) == 8
    assert len({look.piece for look in LOOKS}) == len(LOOKS)


@pytest.mark.parametrize("box", SHIPPED)
def test_a_box_stored_before_looks_has_its_look_and_is_still_ours(box):
    now = shipped(box)
    old = replace(now, look=None)
    assert scheme(old.accent, old.look) == scheme(now.accent, now.look)
    assert is_as_shipped(old)
    assert not is_as_shipped(replace(now, look="night" if box != "blackpink" else "soft"))


def test_the_setting_outranks_the_box():
    darks = [scheme("#c81e6e", "night", theme).dark for theme in ("box", "light", "dark")]
    assert darks == [True, False, True]
    assert [scheme("#c8102e", "bold", theme).dark for theme in ("box", "dark")] == [False, True]


def test_only_plain_amounts_get_an_m():
    classic = shipped("classic")
    millions = replace(classic, amounts=replace(classic.amounts, start_cash=15_000_000))
    boxes = (classic, millions, replace(classic, currency="£"), shipped("junior"))
    assert [cash_sign(box) for box in boxes] == ["M", "", "", ""]


def test_every_piece_and_shipped_space_has_a_picture_for_both_screens():
    boxes = [shipped(box) for box in SHIPPED]
    icons = {kind_at(box, n).picture(box, n) for box in boxes for n in range(len(box.spaces))}
    sprite = (FOLDER / "pictures.svg").read_text("utf-8")
    for name in {*PIECES, *icons} - {"", "question"}:
        assert all(picture_path(name, side).is_file() for side in SIDES), name
        assert f'id="picture-{name}"' in sprite, name


def test_junior_shows_coins_and_what_they_bought():
    table = game("roll 5", "junior", "Ana, Bo")
    bought = call_of(table.snapshot()).main.transfer
    assert (bought.coins, bought.thing) == (1, "ice-cream")
    assert seat_view(table.snapshot(), 0).coins == table.state.players[0].cash == 19
    assert [cell(table.state, space).coins for space in (5, 7, 23)] == [0, 2, 5]

from functools import reduce

import pytest
from msgspec.structs import replace

from companion.editions import boxes
from companion.editions.editing.changes import (
    add_space,
    imported,
    presumed,
    remove_space,
    set_edition,
    set_space,
    start_from,
)
from companion.editions.editing.scaling import scale
from companion.editions.editing.slips import slips
from companion.editions.editing.walk import accept
from companion.engine.checks import layout_faults
from companion.errors import BadInput
from companion.model.layout import Card, Space

CLASSIC, TARGET = boxes.shipped("classic"), boxes.shipped("target")


def destinations(layout):
    return [layout.spaces[card.amount].name for card in layout.chance if card.effect == "advance"]


def test_a_copy_has_its_own_id_and_presumes_what_it_copied():
    copy = start_from(CLASSIC, " Classic ")
    boxes.store(copy)
    assert (copy.id, copy.name) == ("my-classic", "Classic")
    assert start_from(CLASSIC, "Classic").id == imported(copy).id == "my-classic-2"
    assert boxes.box("classic") == CLASSIC
    assert {(1, "name"), (1, "rents"), (4, "tax")} <= set(presumed(copy))
    assert reduce(accept, range(40), copy).spaces == CLASSIC.spaces


def test_setting_or_confirming_a_field_clears_only_its_mark():
    layout = set_space(TARGET, 1, name=" Green\ttea ", price=5)
    assert layout.spaces[1] == Space("Green tea", "item", "brown", 5, presumed=("kind", "group"))
    layout = accept(layout, 1, "group")
    assert presumed(layout)[0] == (2, "kind")
    assert (4, "kind") in presumed(accept(layout, 4))


def test_the_mortgage_value_follows_the_price_only_if_it_was_half():
    assert set_space(CLASSIC, 1, price=80).spaces[1].mortgage == 40
    odd = set_space(CLASSIC, 1, mortgage=25)
    assert set_space(odd, 1, price=80).spaces[1].mortgage == 25


def test_a_new_kind_keeps_only_what_fits_it():
    assert set_space(CLASSIC, 1, kind="blank", name="Rest").spaces[1] == Space("Rest", "blank")
    station = set_space(CLASSIC, 1, kind="station").spaces[1]
    assert (station.group, station.house_cost, station.price) == ("", None, 60)
    assert (station.rents, station.presumed) == ((25, 50, 100, 200), ("rents",))


@pytest.mark.parametrize(
    "change",
    [
        lambda: set_space(CLASSIC, 1, price=-1),
        lambda: set_space(CLASSIC, 1, name="x" * 81),
        lambda: set_space(CLASSIC, 1, rents=(10**13,)),
        lambda: set_space(CLASSIC, 1, kind="casino"),
        lambda: set_edition(CLASSIC, accent="red"),
        lambda: set_edition(CLASSIC, name=" "),
        lambda: set_edition(TARGET, circles=(1,)),
        lambda: set_edition(CLASSIC, chance=(Card("pay", -5),)),
        lambda: add_space(CLASSIC, 0, Space("Blank", "blank")),
        lambda: remove_space(CLASSIC, 0),
        lambda: scale(CLASSIC, 10**10),
        lambda: scale(CLASSIC, "0"),
        lambda: scale(CLASSIC, "1/0"),
    ],
)
def test_what_could_not_be_stored_is_refused(change):
    with pytest.raises(BadInput):
        change()


def test_cards_lead_where_they_did_after_adding_and_removing():
    longer = add_space(CLASSIC, 5, Space("Blank", "blank"))
    assert (len(longer.spaces), destinations(longer)) == (41, destinations(CLASSIC))
    assert remove_space(longer, 5) == CLASSIC
    shorter = remove_space(CLASSIC, 11)
    assert destinations(shorter) == ["GO", "Reading Railroad", "Illinois Avenue", "Boardwalk"]
    assert not layout_faults(shorter)


def test_scaling_touches_money_only():
    big = scale(CLASSIC, "10k")
    assert (big.spaces[39].price, big.spaces[39].rents[5], big.spaces[4].tax) == (4e6, 2e7, 2e6)
    assert (big.amounts.start_cash, big.amounts.notes[0], big.amounts.houses) == (15e6, 1e4, 32)
    assert {Card("repairs", 250_000, 1_000_000), Card("back", 3), Card("advance", 39)} <= set(big.chance)
    assert scale(big, "0.0001") == CLASSIC
    assert scale(TARGET, 3).loose_items[0] == Space("TV", "item", price=300, savings=3)


def test_scaling_down_leaves_no_amount_at_nothing():
    small = scale(CLASSIC, "1/10")
    assert (small.spaces[1].rents, small.amounts.notes) == ((1, 1, 3, 9, 16, 25), (1, 2, 5, 10, 50))


def test_a_utilitys_rent_scales_with_the_rest():
    big = scale(CLASSIC, 10_000)
    assert (big.spaces[12].rents, big.amounts.utility_card) == ((40_000, 100_000), 100_000)
    assert slips(big) == []
    left_behind = big.with_space(12, replace(big.spaces[12], rents=(4, 10)))
    assert {slip.space for slip in slips(left_behind)} == {12}


@pytest.mark.parametrize("edition", boxes.SHIPPED)
def test_the_shipped_editions_have_no_slips(edition):
    assert slips(boxes.shipped(edition)) == []


@pytest.mark.parametrize(
    ("index", "field", "value"),
    [
        (21, "rents", (18, 90, 250, 70, 875, 1050)), (21, "rents", (0, 90, 250, 700, 875, 1050)),
        (21, "rents", (18, 90, 250, 700, 875, 10500)), (21, "group", "rde"), (21, "price", 2200),
        (21, "price", 22), (39, "price", 4000), (1, "price", 600), (21, "mortgage", 1100),
        (21, "house_cost", 15), (21, "name", "baltic avenue"), (5, "rents", (25, 50)),
    ],
)  # fmt: skip
def test_a_slip_is_pointed_out_and_not_forbidden(index, field, value):
    layout = set_space(CLASSIC, index, **{field: value})
    assert [slip[:2] for slip in slips(layout)] == [(index, field)]
    assert not layout_faults(layout)

"""What each game says of its boxes agrees with the stored format and with the shipped editions."""

import pytest

from companion.editions.boxes import shipped
from companion.editions.layout_file import decode_layout, encode_layout
from companion.editions.places import SHIPPED
from companion.editions.sheets.importing import read_draft
from companion.engine.box import box_of
from companion.engine.card_kinds import cards_of, stored_effects
from companion.engine.checks import card_fault, space_fault
from companion.errors import BadInput
from companion.model.kinds import all_kinds, kinds_of
from companion.model.layout import Amounts, Card, Nouns, Space

editions = pytest.mark.parametrize("edition", SHIPPED)


@pytest.mark.parametrize(
    ("right", "respelt", "wrong", "message"),
    [
        (
            b'"go-to-jail"',
            b'"Go To Jail"',
            b'"castle"',
            r"spaces 30 .*, kind: “castle” is not one of .*street",
        ),
        (b'"jail-free"', b'"JailFree"', b'"dance"', r"chance \d+, effect: “dance” is not one of .*collect"),
    ],
)
def test_a_file_may_respell_a_kind_but_not_invent_one(right, respelt, wrong, message):
    data = encode_layout(shipped("classic"))
    assert right in data
    assert decode_layout(data.replace(right, respelt)) == shipped("classic")
    with pytest.raises(BadInput, match=message):
        decode_layout(data.replace(right, wrong))


@editions
def test_a_box_names_only_what_the_editor_can_show(edition):
    layout = shipped(edition)
    box = box_of(layout)
    assert {name for kind in kinds_of(layout) for name in kind.field_names} <= set(Space.__struct_fields__)
    assert set(box.amount_labels(layout)) <= set(Amounts.__struct_fields__)
    assert set(box.words) <= set(Nouns.__struct_fields__)


@editions
def test_the_spaces_and_cards_of_other_games_are_refused(edition):
    layout = shipped(edition)
    for kind in all_kinds().keys() - {kind.name for kind in kinds_of(layout)}:
        assert "This kind of game has no" in space_fault(layout.with_space(1, Space("Odd", kind)), 1)
    for effect in set(stored_effects()) - {*(kind.name for kind in cards_of(layout).drawn), "other"}:
        assert card_fault(layout, Card(effect)) == "This kind of game has no such card."


@editions
def test_a_sheet_that_names_no_game_is_known_by_its_spaces(edition, tmp_path):
    layout, sheet = shipped(edition), tmp_path / "board.csv"
    sheet.write_text("name,kind\n" + "".join(f"Space,{space.kind}\n" for space in layout.spaces))
    read = read_draft(sheet).layout
    assert (read.rules, read.amounts.salary) == (layout.rules, layout.amounts.salary)

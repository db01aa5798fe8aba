"""Copying a board before play, by touch. The Target board here is made up: we have not seen the real one."""

from msgspec.structs import replace

from companion.editions import boxes
from companion.editions.editing.changes import presumed
from companion.editions.sheets.importing import read_board
from companion.present.prompt import choices_in
from companion.ui.exports import export_folder
from tests.playing import shop
from tests.ui.by_touch import read_item
from tests.ui.scenes import target

ENTER = 13


def facts(layout):
    return [(space.kind, space.group, space.price, space.savings) for space in layout.spaces]


def copy(banker, real):
    """As someone would with that board before them. Returns how many keys the fullest screen had."""
    most = 0
    while not banker.sees("Is this your board?"):
        page = banker.app.page
        most = max(most, len(list(choices_in(page.panel.prompt))))
        (index,) = page.panel.prompt.marks
        space, taken_for = real.spaces[index], page.view.state.layout.spaces[index]
        if space.kind != taken_for.kind:
            banker.tap(*["other-kind"] * (taken_for.kind != "unknown"), f"kind-{space.kind}")
            banker.tap(*[f"colour-{space.group}"] * bool(space.group))
        elif space.kind == "item":
            banker.tap(*["colour", f"colour-{space.group}"] * (space.group != taken_for.group))
            read_item(banker, space.price, space.savings)
        else:
            banker.tap("accept")
    for index, space in enumerate(banker.app.page.view.state.layout.spaces):
        if space.kind != real.spaces[index].kind:
            banker.tap(f"space-{index}", "column-kind", f"kind-{real.spaces[index].kind}", "save")
    return most


def test_a_whole_target_board_is_copied_in_at_most_90_taps_and_is_shared_and_played(sit):
    banker, real = sit(), shop().state.layout
    banker.tap("new-target", "copy-board")
    assert copy(banker, real) <= 21
    assert banker.sees("{0.price} +{0.savings}".format(real.spaces[39]))
    banker.tap("share-box", "done")
    assert banker.taps <= 90
    box = boxes.box("target")
    assert facts(box) == facts(read_board(export_folder() / "target.json")) == facts(real)
    assert {field for _space, field in presumed(box)} == {"name"}
    assert "copy-board" not in banker.targets()
    banker.tap("start")
    assert banker.state.layout.spaces == box.spaces


def test_only_accepted_answers_are_kept_and_the_walk_resumes_and_undoes(sit):
    banker, shipped = sit(), boxes.shipped("target")
    banker.tap("new-target", "copy-board", "item-name")
    banker.type("Gum")
    banker.tap("key-7", "enter", "savings-2", "accept", "price-7", "back")
    gum = replace(shipped.spaces[1], name="Gum", price=7, savings=2, presumed=())
    assert boxes.box("target").spaces == (
        shipped.spaces[0], gum, replace(shipped.spaces[2], presumed=()), *shipped.spaces[3:]
    )  # fmt: skip
    banker = sit()
    banker.tap("new-target", "copy-board")
    assert banker.sees("Space 4 of 40")
    banker.tap("alike", "undo")
    assert banker.sees("Space 4 of 40") and boxes.box("target").spaces[3] == shipped.spaces[3]
    banker.tap("alike", "kind-later")
    assert banker.sees("Space 6 of 40") and boxes.box("target").spaces[4].kind == "unknown"


def test_blackpink_asks_for_names_and_then_takes_one_tap_for_a_colours_amounts(sit):
    banker, shipped = sit(), boxes.shipped("blackpink")
    banker.tap("new-blackpink", "copy-board", "suggest-Berlin", "accept")
    banker.type("[b]서울")
    banker.press(ENTER)
    while not banker.sees("Check these against your cards"):
        banker.tap("accept")
    assert "price" in boxes.box("blackpink").spaces[1].presumed and banker.sees(
        "2 / 10 / 30 / 90 / 160 / 250"
    )
    banker.tap("correct-3", "column-price", "key-7", "key-0", "enter", "save", "accept")
    box = boxes.box("blackpink")
    assert box.spaces[1] == replace(shipped.spaces[1], name="Berlin", presumed=())
    assert box.spaces[3] == replace(shipped.spaces[3], name="[b]서울", price=70, presumed=())
    assert "rents" in box.spaces[6].presumed
    banker.tap(*["accept"] * 9, "done")
    assert {field for _space, field in presumed(boxes.box("blackpink"))} == {"name"}
    assert boxes.box("blackpink").spaces[6].presumed == ("name",)


def test_a_shared_box_has_not_this_games_starting_cash(sit):
    banker = sit()
    banker.tap("new-junior", "start-cash", "key-5", "key-0", "enter", "copy-board")
    while "accept" in banker.targets():
        banker.tap("accept")
    banker.tap("share-box")
    assert read_board(export_folder() / "junior.json").amounts == boxes.shipped("junior").amounts


def test_no_editor_is_left_open_to_store_an_older_box(sit):
    banker = sit()
    banker.tap("boxes", "edit-target", "play", "copy-board", "price-10", "savings-1", "back", "back")
    banker.tap("edit-target", "tab-box", "entry-most_players", "choice-3")
    assert (boxes.box("target").most_players, boxes.box("target").spaces[1].price) == (3, 10)


def test_in_play_an_item_asks_its_price_and_then_its_savings(sit):
    banker = sit(target("roll 2 4"))
    assert banker.sees("What does it cost?") and "key-1" in banker.targets()
    assert len(list(choices_in(banker.app.page.panel.prompt))) <= 21
    banker.tap("key-9", "enter", "again", "key-3", "key-3", "enter")
    assert banker.sees("How much does it save?") and banker.state.layout.spaces[6].is_unread
    banker.tap("key-8", "enter")
    assert facts(banker.state.layout)[6] == ("item", "light blue", 33, 8)


def test_a_typed_name_is_kept_on_the_way_out_and_checks_nothing_else(sit):
    banker, shipped = sit(), boxes.shipped("blackpink").spaces
    banker.tap("new-blackpink", "copy-board", "space-6", "space-name")
    banker.type("Paris")
    banker.tap("back", "space-name")
    banker.type("Lima")
    banker.tap("back")
    spaces = boxes.box("blackpink").spaces
    assert (spaces[6].name, spaces[1].name) == ("Paris", "Lima")
    assert set(spaces[1].presumed) == set(shipped[1].presumed) - {"name"}

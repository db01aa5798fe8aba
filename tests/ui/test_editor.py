"""Entering, changing, importing and exporting a box, by touch."""

import random

import pytest
from msgspec.structs import replace

from companion.editions import boxes as editions
from companion.editions.editing.changes import add_space, presumed, remove_space, set_edition, start_from
from companion.editions.sheets.exporting import FORMATS
from companion.editions.teaching import with_card
from companion.errors import SaveError
from companion.model.layout import Card, Layout, Space
from companion.simulate.bots import Bots
from companion.storage import games
from companion.storage.reading import load
from tests.playing import game, play
from tests.ui.driver import Banker
from tests.ui.editor_scenes import SHEET, exports, sheet, some_boxes

ENTER, BACKSPACE = 13, 8


def answer(banker, *texts):
    for text in texts:
        if text is not None:
            banker.type(str(text))
        banker.press(ENTER)


def copy_box(banker, like, name="Our town"):
    banker.tap("boxes", "new-box")
    banker.type(name)
    banker.tap(f"like-{like}")


def new_box(banker, like):
    """Leaves the walk at once, for the editor."""
    copy_box(banker, like)
    banker.tap("back", "tab-spaces")


def sit_down(banker):
    banker.tap("play", "clear")
    answer(banker, "Ana")
    banker.type("Bo")
    banker.tap("start")


def town():
    return editions.box("our-town")


@pytest.fixture
def banker():
    with Banker() as banker:
        yield banker


@pytest.fixture
def editor(banker):
    new_box(banker, "classic")
    return banker


def test_a_renamed_classic_box_takes_at_most_45_taps_and_plays(banker):
    copy_box(editor := banker, "classic")
    names = [f"[b]Strada 민지 {n}" for n in range(28)]
    for name in names:
        while editor.sees("Pay the amount shown."):
            editor.tap("accept")
        answer(editor, name)
    editor.tap("back", "match-all")
    assert not presumed(town())
    sit_down(editor)
    assert editor.taps <= 45
    classic, renamed = editions.shipped("classic"), iter(names)
    assert town().spaces == tuple(replace(s, name=next(renamed)) if s.is_deed else s for s in classic.spaces)
    editor.roll(1, 2)
    assert editor.sees(names[1])
    editor.tap("buy")
    assert editor.state.players[0].cash == 1440


def test_a_whole_shopping_box_is_entered_and_a_checkout_scores_with_it(banker):
    new_box(banker, "target")
    for index, space in enumerate(editions.shipped("target").spaces):
        if space.kind == "item":
            answer(banker, f"Thing {index}!", None, f"${index + 10}", index % 5 + 1)
        elif space.kind == "unknown":
            banker.tap("choice-blank")
        elif space.presumed:
            answer(banker, *[None] * max(1, len(set(space.presumed) - {"kind"})))
    assert banker.sees("Nothing left to check")
    banker.tap("tab-money")
    answer(banker, 300)
    banker.tap("entry-circles")
    answer(banker, "2, 2, 4 2 2 3")
    assert town().amounts.circles == (2, 2, 2, 2, 3, 4)
    sit_down(banker)
    table = banker.app.table
    play(table, "circle 1 x2\ncircle 11 x2\ncircle 21 x2\ncircle 31 x3")
    play(table, "set owner 3 Ana && set owner 8 Ana && set position Ana 17\nroll 1 2")
    banker.frame()
    assert banker.sees("Thing 8!")
    banker.tap("checkout")
    ana = banker.state.players[0]
    # Rolling a 1 brought the RedCard, which doubles the savings.
    assert (ana.cash, ana.savings) == (300 - 13 - 18, 2 * (4 + 4))


@pytest.mark.parametrize("size", [9, 40, 52])
def test_boards_of_any_size_draw_and_play_to_a_winner(size):
    layout = sized(size)
    editions.store(layout)
    with Banker() as banker:
        banker.tap("boxes", "edit-our-town")
        assert_ring(banker, size)
        banker.tap("play", "clear")
        answer(banker, "Ana", "Bo", "Cy")
        banker.tap("start")
        assert_ring(banker, size)
        table, bots = banker.app.table, Bots(3)
        for _action in range(5000):
            if table.state.pending:
                table.submit(bots.next_action(table.state))
        banker.frame()
        assert len(table.state.winners) == 1
        assert banker.sees(f"{table.state.players[table.state.winners[0]].name} wins")


def sized(size):
    layout = set_edition(start_from(editions.shipped("classic"), "Our town"), salary=20, start_cash=900)
    for n in range(size - 40):
        street = replace(
            layout.spaces[1], name=f"Road {n}", presumed=(), group=("purple", "teal", "grey", "black")[n // 3]
        )
        layout = add_space(layout, 31 + n, street)
    if size < 40:
        for index in sorted(set(range(40)) - {0, 1, 3, 5, 7, 10, 12, 37, 39}, reverse=True):
            layout = remove_space(layout, index)
    return layout


def assert_ring(banker, size):
    cells = [banker.targets()[f"space-{n}"] for n in range(size)]
    assert f"space-{size}" not in banker.targets()
    for cell, following in zip(cells, cells[1:] + cells[:1], strict=True):
        assert min(cell.size) >= 48
        assert cell.collide_widget(following)
        assert [other for other in cells if other.collide_point(*cell.center)] == [cell]


def test_typing_is_kept_without_enter_and_can_be_undone(editor):
    editor.type("Mill Lane")
    editor.tap("space-3")
    assert town().spaces[1].name == "Mill Lane"
    editor.tap("undo")
    assert town().spaces[1].name == "Mediterranean Avenue"
    editor.type("Quay")
    editor.tap("back")
    assert town().spaces[1].name == "Quay"


def test_a_bad_amount_is_refused_and_stays_to_be_mended(editor):
    editor.tap("entry-price")
    answer(editor, "6o")
    assert "not a clear amount" in editor.said
    editor.press(BACKSPACE)
    answer(editor, "5")
    assert town().spaces[1].price == 65


def test_a_change_that_cannot_be_stored_is_not_shown(editor, monkeypatch):
    def full(layout):
        raise SaveError("The disk is full.")

    monkeypatch.setattr(editions, "store", full)
    answer(editor, "Mill Lane")
    assert editor.said == "The disk is full."
    assert not editor.sees("Mill Lane")


def test_rents_stay_presumed_until_each_is_answered_and_a_slip_only_warns(editor):
    editor.tap("entry-rent0")
    answer(editor, 3, None, 8)
    assert "rents" in town().spaces[1].presumed
    assert editor.sees("The rent goes down with more buildings.")
    answer(editor, None, None, None)
    assert town().spaces[1].rents == (3, 10, 8, 90, 160, 250)
    assert "rents" not in town().spaces[1].presumed
    editor.tap("tab-check")
    sit_down(editor)
    assert editor.state.layout.spaces[1].rents[2] == 8


def test_a_stand_in_name_is_never_taken_for_checked(banker):
    new_box(banker, "blackpink")
    answer(banker, None)
    banker.tap("tab-check", "match-all")
    assert town().spaces[1].presumed == ("name",)


def test_scaling_shows_its_result_first(editor):
    editor.tap("tab-scale")
    editor.type("10k")
    assert editor.sees("1,500 → 15M")
    editor.tap("tab-words", "tab-scale")
    assert town().amounts.start_cash == 1500
    answer(editor, "10k")
    editor.tap("entry-currency")
    answer(editor, "€")
    assert editor.sees("€15M")
    assert town().spaces[12].rents == (40_000, 100_000)


def test_spaces_words_and_house_rules_can_be_changed(editor):
    editor.tap("add-space", "choice-station")
    answer(editor, "Ferry", 180)
    assert town().spaces[2] == Space(
        "Ferry", "station", price=180, rents=(25, 50, 100, 200), presumed=("rents",)
    )
    editor.tap("space-5", "remove-space", "tab-words", "entry-house")
    answer(editor, "tent", "tents")
    editor.tap("tab-box", "option-parking-pot", "entry-most_players", "choice-4")
    assert (len(town().spaces), town().find("tax")) == (40, (38,))
    assert (town().words.house, town().most_players) == (("tent", "tents"), 4)
    assert "parking-pot" in town().options


def test_a_remembered_card_is_renamed_and_forgotten_and_another_added(banker):
    editions.store(with_card("chest", Card("collect", 70), editions.box("blackpink")))
    banker.tap("boxes", "edit-blackpink", "tab-decks", "deck-chest", "card-0")
    answer(banker, "Encore")
    assert editions.box("blackpink").chest == (Card("collect", 70, label="Encore"),)
    banker.tap("card-0", "forget-card", "add-card", "choice-advance", "choice-39", "next")
    assert editions.box("blackpink").chest == (Card("advance", 39),)


def test_edits_touch_no_save_or_shipped_file_and_are_forgotten_recoverably(banker):
    shipped, path = editions.shipped("classic"), games.new_path()
    game(path=path).close()
    banker.tap("boxes", "edit-classic", "space-1")
    answer(banker, "Mill Lane")
    assert load(path).history.state.layout == editions.shipped("classic") == shipped
    banker.tap("back", "forget-classic")
    assert editions.box("classic") == shipped
    editions.store(set_edition(shipped, salary=300))
    banker.tap("restore-classic")
    assert editions.box("classic").spaces[1].name == "Mill Lane"
    banker.tap("restore-classic-2")
    assert editions.box("classic").amounts.salary == 300


def test_a_deleted_box_comes_back_beside_a_new_one_of_its_name(editor):
    editor.tap("back", "forget-our-town")
    assert town() is None
    editions.store(start_from(editions.shipped("target"), "Our town"))
    editor.tap("restore-our-town")
    assert (town().rules, editions.box("our-town-2").rules) == ("property", "shopping")


def test_home_sends_a_half_finished_box_to_its_first_fault():
    some_boxes()
    with Banker() as banker:
        banker.tap("new-our-town")
        banker.wait_until(lambda: banker.sees("It needs a price."))
        answer(banker, 70)
        assert town().spaces[3].price == 70


def test_a_column_is_explained_and_the_rest_filled_in(banker):
    sheet()
    banker.tap("boxes", "import", "file-harbour.csv")
    assert banker.sees("No “price” column was found")
    banker.tap("column-5", "choice-price")
    assert banker.sees("Price 80")
    assert editions.box("harbour") is None
    banker.tap("keep")
    banker.wait_until(lambda: banker.sees("It needs its tax amount."))
    answer(banker, 75)
    spaces = editions.box("harbour").spaces
    assert (spaces[1].price, spaces[5].tax) == (60, 75)


def test_an_unknown_encoding_can_be_named(banker):
    sheet(SHEET.replace("Mill Lane", "Арбатская"), "cp1251")
    banker.tap("boxes", "import", "file-harbour.csv")
    assert banker.sees("looks wrong")
    banker.tap("encoding", "choice-cp1251", "keep")
    assert editions.box("harbour").spaces[1].name == "Арбатская"


@pytest.mark.parametrize("ending", FORMATS)
def test_export_then_import_gives_the_same_box(editor, ending):
    answer(editor, "=SUM(A1)")
    editor.tap("tab-export", f"export-{ending}", f"export-{ending}")
    assert len(list(exports().iterdir())) == 2
    editor.tap("back", "import", f"file-our-town.{ending}", "keep")
    assert editions.box("our-town-2") == replace(town(), id="our-town-2")


def test_random_touches_on_a_broken_draft_crash_nothing_and_are_all_stored():
    spaces = (Space("", "station", rents=(1, 2, 3)), Space("x", "item"))
    editions.store(
        Layout(1, "our-town", "Odd", "property", spaces, options=("no",), chance=(Card("advance", 50),))
    )
    chance = random.Random(1)
    with Banker() as banker:
        banker.tap("boxes", "edit-our-town")
        editor = banker.app.page
        for _touch in range(80):
            if chance.random() < 0.3:
                banker.press(BACKSPACE)
                answer(banker, chance.choice([None, "7", "0", "2 3", "x" * 90, "1.5M"]))
            if banker.app.page is not editor:
                banker.tap("back")
            banker.tap(chance.choice(sorted(banker.targets().keys() - {"back", "play"})))
        assert town() == editor.layout

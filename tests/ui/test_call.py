"""The call on the table, paper money's checklist, and what makes both readable."""

import pytest

from tests.playing import game, play, shop

RENT = "set owner 3 Bo\nroll 1 2"


@pytest.mark.parametrize("kind", ["classic", "shopping", "junior"])
@pytest.mark.parametrize("players", range(2, 9))
def test_all_that_changes_hands_in_a_whole_game_is_drawn(sit, kind, players):
    """Each step is drawn at the next of the sizes; `benchmarks.calls` draws it at all of them."""
    from tests.ui.calling import check_game

    read, missing = check_game(kind, players, seed=players, most_steps=50, sizes_a_step=1)
    assert missing == []
    assert read >= 5


def test_the_search_of_a_call_notices_what_is_left_out(sit):
    from tests.ui.calling import drawn_call, untold

    banker = sit(game(RENT))
    step, drawn = banker.app.shown.steps[-1], drawn_call(banker, (1280, 800))
    assert not list(untold(step, drawn))
    for lost in ("4", "Bo"):
        assert list(untold(step, [text for text in drawn if text.text != lost]))


def test_the_amount_is_the_largest_thing_on_the_screen(sit):
    banker = sit(game("set owner 39 Bo && set position Ana 36\nroll 1 2"))
    assert max((text for _widget, text in banker.written()), key=lambda text: text.size).text == "50"


def test_the_call_and_the_last_round_stay_in_sight_over_a_cart(sit):
    banker = sit(shop("set owner 1 Ana && set position Ana 17 && set circle-pile 0\nroll 1 2"))
    assert banker.app.page.panel.basket
    assert banker.sees("Ana takes the RedCard")
    assert banker.sees("Last round")


def test_players_are_drawn_in_the_order_of_play(sit):
    banker = sit(game("set seats Cy, Ana, Bo", players="Ana, Bo, Cy"))
    places = {seat: banker.place_of(f"player-{seat}") for seat in range(3)}
    assert sorted(places, key=lambda seat: (-places[seat][1], places[seat][0])) == [2, 0, 1]


def test_the_checklist_stays_until_the_next_roll_and_can_be_called_back(sit):
    banker = sit(game(header=["mode paper"]))
    assert banker.sees("Each player gets 1,500")
    banker.tap("total-3", "buy", "hand-over-0")
    play(banker.app.table, "mortgage 3")
    banker.frame()
    assert banker.sees("Ana → the bank: 60") and banker.sees("The bank → Ana: 30")
    assert banker.app.page._middle._ticked == {(1, 0)}
    banker.roll(4, 6)
    assert not banker.sees("Ana → the bank: 60")
    banker.tap("earlier-notes")
    assert banker.sees("Ana → the bank: 60") and banker.sees("Earlier: Ana's roll of 3")
    banker.tap("earlier-notes")
    assert banker.sees("Each player gets 1,500")
    banker.tap("notes-now")
    assert "hand-over-0" not in banker.targets()


def test_the_board_turns_and_its_spaces_still_answer(sit):
    banker = sit(game())
    corners = [banker.place_of(f"space-{index}") for index in (0, 10, 20, 30)]
    banker.tap("menu", "more", "turn-board", "close")
    assert [banker.place_of(f"space-{index}") for index in (30, 0, 10, 20)] == corners
    banker.tap("space-39")
    assert banker.app.page.panel.prompt.marks == {39}


def test_larger_text(sit):
    def size_of(words):
        return next(text.size for _widget, text in banker.written() if words in text.text)

    banker = sit(game(RENT))
    usual = size_of("Ana rolled")
    banker.tap("menu", "settings", "large-text", "back")
    assert size_of("Ana rolled") > usual


def test_a_mortgaged_deed_names_its_owner(sit):
    from companion.present.board import cell

    view = cell(game("set owner 3 Bo\nmortgage 3").state, 3)
    assert (view.foot, view.face_down, view.owner_piece) == ("Bo", "Mortgaged", "dog")

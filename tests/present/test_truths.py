"""What the app says is so: endings, opening notes, rents that are not due, names, Junior's free space."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from companion.api import BadInput, Game
from companion.editions.boxes import shipped
from companion.games.property.prompts.settling import letting_off
from companion.model.state import Setup
from companion.notation.header import Header
from companion.notation.writing import write_play
from companion.present.call import call_of
from companion.present.notes import opening_notes, spelled
from companion.present.prompt import View, choices_in
from companion.present.questions import question, question_text
from companion.present.space import space
from companion.present.trading import trade
from companion.story.telling import tell
from companion.table import Table
from companion.wallet import views
from companion.wallet.holders import BANKER
from tests.playing import cash, game, play, refused, seen, shop
from tests.tables import house, owns, visit
from tests.wallet.paging import Page, served


def said(table):
    return call_of(table.history).sentences


@pytest.mark.parametrize(
    "start",
    [
        lambda path: game("pay bank Ana 5\nroll 1 2\ndecline\nbid Bo 5", path=path),
        lambda path: game("set cash Ana 0\nroll 1 3", path=path),
        lambda path: game("roll 3", "junior", path=path),
        lambda path: shop("roll 1 2", path=path),
    ],
)
def test_an_abandoned_game_is_over_and_nobody_wins(start, tmp_path):
    with start(tmp_path / "a.banker") as table:
        before = table.state
        step = play(table, "abandon").history.steps[-1]
    assert write_play(step.action, before) == "abandon"
    with Table.open(tmp_path / "a.banker") as table:
        assert [seen(table)[key] for key in ("pending", "winners", "standings")] == [None, [], []]
        assert said(table) == ["The game ended with no winner"]
        assert question_text(table.state)[0] == "The game ended with no winner"
        assert tell(table.history).state.winners == ()
        assert "over" in refused(table, "finish")
        assert play(table, "undo").state == before


@pytest.mark.parametrize(
    ("lines", "entry", "winners"),
    [
        ("pay bank Ana 5", "more abandon", []),
        ("roll 4 6", "finish", []),
        ("pay bank Ana 5", "finish", ["Ana"]),
    ],
)
def test_the_bankers_link_ends_a_game_with_a_win_only_if_someone_is_ahead(lines, entry, winners):
    table = game(lines)
    page = Page(served(table), BANKER)
    page.path["taps"] = [{"name": "beside:menu", "revision": table.history.revision}]
    page.tap(*entry.split(), "confirm")
    assert (seen(table)["pending"], seen(table)["winners"]) == (None, winners)


CLASSIC_DEAL = "4 of 100 + 50 + 20 + 10 + 10 + 5 + 5 of 1"


@pytest.mark.parametrize(
    ("box", "cash", "notes"),
    [
        ("target", 250, "100 + 50 + 50 + 20 + 10 + 10 + 5 + 5"),
        ("blackpink", 1500, f"500 + 500 + {CLASSIC_DEAL}"),
        ("classic", 1500, f"500 + 500 + {CLASSIC_DEAL}"),
        ("classic", 2500, f"4 of 500 + {CLASSIC_DEAL}"),
        ("junior", 18, "18 of 1"),
    ],
)
def test_paper_money_is_dealt_as_the_rule_book_does(box, cash, notes):
    assert spelled(opening_notes(shipped(box), cash)) == notes


def test_a_scaled_box_is_dealt_alike_and_a_smaller_start_still_adds_up():
    classic = shipped("classic")
    notes = classic.amounts.notes
    scaled = replace(classic, amounts=replace(classic.amounts, notes=tuple(100 * note for note in notes)))
    assert [pile.many for pile in opening_notes(scaled, 150_000)] == [2, 4, 1, 1, 2, 1, 5]
    assert sum(notes[pile.place] * pile.many for pile in opening_notes(classic, 700)) == 700


def test_the_icon_beside_a_roll_shows_no_face_that_was_not_thrown():
    assert call_of(game("roll 2 4").history).lines[0].icon == "cube"


MORTGAGED = owns("Bo", 3) + "mortgage 3\n"


@pytest.mark.parametrize(
    ("lines", "sentence"),
    [
        (MORTGAGED + "roll 1 2", "No rent is due: Baltic Avenue is mortgaged"),
        (MORTGAGED + "set mode bank\nland Ana 3", "No rent is due: Baltic Avenue is mortgaged"),
        (
            MORTGAGED + visit("Ana", 7) + "card back 4",
            "Ana moves to Baltic Avenue: Baltic Avenue is mortgaged",
        ),
        (
            owns("Bo", 3) + "set option no-rent-in-jail on\nset jailed Bo yes\nroll 1 2",
            "No rent is due: Bo collects no rent in jail",
        ),
    ],
)
def test_the_call_says_why_no_rent_is_due(lines, sentence):
    assert sentence in said(game(lines))


@pytest.mark.parametrize("lines", ["set position Ana 3", "set turn Bo\nroll 1 2", "redeem 3\nroll 1 2"])
def test_rent_is_not_explained_away_where_none_was_waived(lines):
    assert "No rent" not in " ".join(said(game(MORTGAGED + lines)))


@pytest.mark.parametrize("name", ["the bank", "The  Bank", "the pot", "은행", "Banca"])
def test_no_new_player_is_called_the_bank(name):
    with pytest.raises(BadInput, match="cannot be called"):
        Game.start("classic", [name, "Bo"])
    with pytest.raises(BadInput, match="cannot be called"):
        Header(Path(), learned=True).read(f'players "{name}", Bo')
    for line in ("join", "set name Ana"):
        assert "cannot be called" in refused(game(), f'{line} "{name}"')


def test_a_stored_player_called_the_bank_plays_on(tmp_path):
    Table.start(Setup(shipped("classic"), ("the bank", "Bo")), tmp_path / "old.banker").close()
    with Game.open(tmp_path / "old.banker") as old:
        assert old.play("join Cy")["order"] == ["the bank", "Bo", "Cy"]
        (tmp_path / "old.game").write_text(old.record(), "utf-8")
        assert Game.replay(tmp_path / "old.game").state == old.state


def test_juniors_free_space_must_be_of_the_cards_colours():
    table = game("roll 3", "junior")
    view = View(table.history, table.state)

    def tile(prompt, holds):
        return next(choice for choice in prompt.parts[0].choices if holds(choice))

    red = tile(question(view), lambda choice: choice.label == "Free: Red").opens(view)
    assert red.marks == {13, 14}
    assert not red.on_space(13).refusal
    assert red.on_space(22).refusal == "That colour is not on the card."


def test_juniors_loser_is_not_told_that_they_get_their_own_spaces():
    table = game(owns("Bo", 2) + owns("Ana", 4, 5) + "set cash Ana 0\nroll 2", "junior")
    assert table.state.winners == (1,)
    assert "Ana gets" not in str(views.screen(served(table).snapshot, 0))


# With 25, the second rent is a debt until the first is handed back; with 6, it stays one.
@pytest.mark.parametrize("purse", [1000, 25, 6])
@pytest.mark.parametrize("first", [0, -1])
def test_both_of_mr_monopolys_rents_can_be_let_off(purse, first):
    deeds = [n for n, space in enumerate(shipped("classic").spaces) if space.price and n not in (3, 5)]
    lines = f"set lapped Ana yes\nset cash Ana {purse}\nroll 1 2 mr"
    table = house("speed-die", owns("Ana", *deeds) + owns("Bo", 3, 5) + lines)
    for pick, left in ((first, 2), (0, 1)):
        choices = letting_off(View(table.history, table.state))
        assert len(choices) == left
        table.submit(choices[pick].action)
    assert (cash(table), table.state.debts) == ([purse, 2500], ())
    assert letting_off(View(table.history, table.state)) == []


def test_the_last_player_left_is_offered_no_trade_and_an_open_one_breaks_nothing():
    table = game("set owner 1 Ana\nleave Bo")
    view = View(table.history, table.state)
    assert "trade" not in [choice.name for choice in choices_in(space(view, 1).answers)]
    assert all(choice.refusal for choice in choices_in(trade(view, 0, 1).answers))

"""Whatever else a card or a space says."""

import pytest

from companion.editions import boxes
from companion.editions.editing.changes import add_space, remove_space
from companion.model.layout import Card, CardPart, Space
from companion.notation.writing import write_record
from companion.present.events import events
from companion.simulate.bots import Bots
from tests.playing import cash, game, play, refused, seen, shop
from tests.tables import LANE, ana, asks, on_board, visit

CHANCE = "roll 3 4\n"
PARKED = visit("Ana", 20)


def taught(lines):
    table = game()
    table.teach_box(pytest.fail)
    return play(table, lines)


def told(table):
    return [(event.title, event.detail) for event in events(table.history.steps[-1])]


def test_a_card_is_one_step_and_its_move_comes_last():
    table = game(CHANCE + "card other forward 1 and collect 50 and gain 39 and jail-free")
    assert (cash(table), table.state.owner(39), ana(table).jail_cards) == ([1550, 1500], 0, 1)
    assert (asks(table), ana(table).position, len(table.history.steps)) == (("buy", "Ana"), 8, 2)
    assert ("Ana collected 50", "A card from Chance") in told(table)


def test_a_target_card_gives_an_item_savings_a_token_and_the_red_card():
    table = shop()
    chance, pile = table.state.layout.find("chance")[0], table.state.circle_pile
    play(table, visit("Ana", chance) + "card other gain 1 and savings 3 and token x3 and red-card")
    state = table.state
    assert (state.owner(1), ana(table).savings, ana(table).circles, state.red_card) == (0, 3, (3,), 0)
    assert state.circle_pile == pile - 1


@pytest.mark.parametrize(
    ("parts", "why"),
    [
        ("savings 3", "Expected"),
        ("red-card", "Expected"),
        ("collect 5 and", "ends too early"),
        ("gain 20", "Nobody can own"),
        ("forward 1 and jail", "only once"),
        ("forward 0", "forward 1 to"),
        ("lose chosen 1", "does not have"),
        (" and ".join(["pay 1"] * 7), "at most 6"),
    ],
)
def test_parts_that_cannot_be_are_refused(parts, why):
    assert why in refused(game(CHANCE), f"card other {parts}")


def test_a_payment_beyond_the_cash_is_a_debt_as_usual():
    assert asks(game(CHANCE + "card other pay 2000 and gain 1")) == ("debt", "Ana")


def test_junior_ends_at_the_part_that_cannot_be_paid():
    table = game("roll 3\ncard other pay 30 and gain 1 and advance 9", "junior")
    assert (asks(table), table.state.owner(1), seen(table)["winners"]) == (None, None, ["Bo"])


def test_a_space_is_told_once_and_offered_from_then_on():
    table = game(PARKED + "printed Ana 20 collect 100")
    assert (cash(table), asks(table)) == ([1600, 1500], ("roll", "Bo"))
    assert ("Ana collected 100", "As printed on Free Parking") in told(table)
    assert asks(play(table, visit("Bo", 20))) == ("printed", "Bo")
    assert (cash(play(table, "as-printed")), asks(table)) == ([1600, 1600], ("roll", "Ana"))
    assert cash(play(table, PARKED + "skip")) == [1600, 1600]
    assert asks(play(table, "printed Ana 20 none\n" + PARKED)) == ("roll", "Bo")


def test_a_space_first_acts_as_usual():
    table = game("printed Bo 5 pay 10\n" + visit("Ana", 5))
    assert [asks(table), asks(play(table, "buy"))] == [("buy", "Ana"), ("printed", "Ana")]


def test_what_is_chosen_anew_is_asked_for_each_time():
    table = game(PARKED + "printed Ana 20 gain chosen 1\n" + visit("Bo", 20))
    assert "Answer each" in refused(table, "as-printed")
    play(table, "as-printed 39")
    assert [table.state.owner(space) for space in (1, 39)] == [0, 1]


def test_it_answers_what_an_unknown_space_is():
    table = on_board(LANE, "roll 2 4\nprinted Ana 6 collect 7")
    assert (cash(table), asks(table), table.state.layout.spaces[6].kind) == (
        [407, 400],
        ("roll", "Bo"),
        "blank",
    )


def test_forgetting_says_nothing_of_what_an_unknown_space_is():
    assert asks(on_board(LANE, "roll 2 4\nprinted Ana 6 none")) == ("identify", "Ana")


def test_jail_ends_the_roll_that_doubles_had_earned():
    assert asks(game("roll 5 5\nprinted Ana 10 jail")) == ("roll", "Bo")


def test_the_lines_are_written_as_they_were_read():
    lines = [
        "roll 3 4", "card other pay-each 5 and gain chosen 39 and advance 20",
        "printed Ana 20 lose chosen 39 and jail-free", "set position Bo 15", "roll 2 3", "skip",
    ]  # fmt: skip
    assert list(write_record(game("\n".join(lines)).history))[-6:] == lines


def test_the_box_remembers_even_with_a_full_deck_and_undo_forgets():
    table = taught(CHANCE + "card other collect 5 and gain chosen 39\nprinted Bo 20 pay 3")
    card = Card("other", parts=(CardPart("collect", 5), CardPart("gain", chosen=True)))
    assert (table.box.chance[-1], table.box.spaces[20].parts) == (card, (CardPart("pay", 3),))
    assert play(table, "undo 2").box == boxes.shipped("classic")


def test_parts_follow_their_spaces_when_the_board_is_edited():
    box = taught(CHANCE + "card other gain 39\nprinted Bo 20 pay 3 and gain 37").box
    longer = add_space(box, 5, Space("Blank", "blank"))
    assert (longer.chance[-1].parts[0].amount, longer.spaces[21].parts[1].amount) == (40, 38)
    assert len(remove_space(box, 39).chance) == 15
    assert remove_space(box, 37).spaces[20].parts == (CardPart("pay", 3),)


@pytest.mark.parametrize(("parts", "gain"), [("collect 9", 9), ("collect 9 and gain chosen 1", 0)])
def test_bots_do_what_needs_no_choice(parts, gain):
    table = game(f"printed Bo 20 {parts}\n" + PARKED)
    table.submit(Bots().next_action(table.state))
    assert (cash(table)[0], asks(table)) == (1500 + gain, ("roll", "Bo"))

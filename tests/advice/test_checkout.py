from companion.games.shopping.advice.checkout import best_checkout, compare_basket, weigh_taking
from tests.playing import game, play, shop

# Tea costs 5 and saves 1, Crisps 10 and 1, both brown; the Mirror costs 20 and saves 2.
CART = "set owner 1 Ana\nset owner 3 Ana\nset owner 9 Ana"


def test_the_score_at_a_stop_is_what_stopping_then_saves():
    table = shop(f"{CART}\nset cash Ana 15\nset position Ana 37\nroll 2 4")
    score = best_checkout(table.state, 0)
    assert (score.receipt.savings, score.receipt.cost) == (4, 15)
    assert score.reasons[-1] == "Back on the shelf: Mirror."
    assert play(table, "stop\ncheckout best").state.players[0].savings == 4


def test_an_empty_cart_and_an_unread_item_are_told():
    assert best_checkout(shop().state, 0).reasons == ("The cart is empty.",)
    score = best_checkout(game("set owner 1 Ana", "target").state, 0)
    assert (score.receipt.savings, score.unread) == (0, (1,))
    assert "not filled in yet" in score.reasons[-1]


def test_a_picked_basket_is_held_against_the_best():
    state = shop(f"{CART}\nset circles Ana x3").state
    picked = compare_basket(state, 0, ((1, 0), (3, 0)))
    assert picked.verdict == "You could save 6 more: 10 in all."
    assert compare_basket(state, 0, picked.best.basket).verdict == "This saves the most."


def test_a_basket_beyond_cash_is_not_praised():
    picked = compare_basket(shop(f"{CART}\nset cash Ana 12").state, 0, ((1, 0), (3, 0)))
    assert not picked.affordable
    assert picked.verdict == "These items cost 3 more than you can spend."


def test_taking_counts_the_fee():
    table = shop("set owner 1 Ana\nset owner 3 Bo")
    assert weigh_taking(table.state, 0, 3) == [
        "After the fee of 25:",
        "Ana's best checkout would save 4, not 1.",
        "Bo's best checkout would save 0, not 1.",
    ]
    assert weigh_taking(play(table, "set cash Ana 27").state, 0, 3)[1].endswith("would save 0, not 1.")
    assert weigh_taking(play(table, "set cash Ana 24").state, 0, 3) == ["Ana cannot pay the fee of 25."]
    assert weigh_taking(table.state, 0, 1) == weigh_taking(table.state, 0, 9) == []

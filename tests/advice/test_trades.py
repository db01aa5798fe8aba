from companion.advice.trades import weigh_trade
from companion.games.property.advice.rents import expected_rent
from companion.model.actions import Side, Trade
from tests.playing import cash, game, shop

DEALT = "set owner 37 Ana\nset owner 1 Ana\nset owner 3 Ana\nset owner 39 Bo\nmortgage 39"


def test_both_sides_are_what_the_trade_then_does():
    table, trade = game(DEALT), Trade(Side(0, 300, (1,)), Side(1, spaces=(39,)))
    before, (ana, bo) = table.state, weigh_trade(table.state, trade)
    table.submit(trade)
    assert cash(table) == [1180, 2000]
    was, now = (round(100 * expected_rent(state, 0)) for state in (before, table.state))
    assert ana == [
        "Ana pays 20 interest on mortgages at once.",
        "Ana would have 1,180.",
        "Ana gets a full set: Dark blue.",
        "Ana loses a full set: Brown.",
        f"Ana's rent goes from about {was} to {now} per 100 turns by other players.",
    ]
    assert bo[0] == "Bo would have 2,000." and bo[1].startswith("Bo's rent goes from about 0 to")


def test_interest_beyond_cash_is_warned_of():
    ana, _bo = weigh_trade(game(f"{DEALT}\nset cash Ana 5").state, Trade(Side(0), Side(1, spaces=(39,))))
    assert "Ana would be 15 short of that interest." in ana


def test_a_refused_trade_is_not_weighed():
    assert weigh_trade(game().state, Trade(Side(0), Side(1))) == []


def test_a_shopping_trade_is_weighed_by_the_best_checkout():
    state = shop("set owner 1 Ana\nset owner 3 Bo\nset cash Ana 50\nset cash Bo 50").state
    assert weigh_trade(state, Trade(Side(0, 10), Side(1, spaces=(3,)))) == [
        ["Ana would have 40.", "Ana's best checkout would save 4, not 1."],
        ["Bo would have 60.", "Bo's best checkout would save 0, not 1."],
    ]

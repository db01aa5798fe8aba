"""What is said once, and what is said only when asked for."""

from functools import partial

import pytest

from companion.present.call import call_of
from companion.present.mending.telling import told_step
from companion.present.player import player
from companion.present.prompt import View, choices_in
from companion.present.questions import question
from companion.present.space import space
from companion.present.trading import trade
from tests.playing import game

BLUES = "set owner 6 Ana && set owner 8 Ana && set owner 9 Ana\n"
ROUND = "build 6 && build 8 && build 9"
ALL_THREE = "Oriental Avenue, Vermont Avenue and Connecticut Avenue"


def test_six_buildings_are_one_sentence_in_the_call_and_in_the_history():
    table = game(f"{BLUES}{ROUND} && {ROUND}", "blackpink")
    call, told = call_of(table.history), ("Ana paid 300", "Ana built 6 stages on light blue")
    assert call.main[:2] == told
    assert [line.text[:24] for line in call.rest] == ["Put 2 stages on each of "]
    assert told_step(table.history.steps[-1], table.state).lines == [told]


@pytest.mark.parametrize(
    ("lines", "sentences"),
    [
        (
            f"{ROUND} && build 9",
            [
                "Ana paid 200: Ana built 4 houses on light blue",
                "Put 1 house on each of Oriental Avenue and Vermont Avenue",
                "Put 2 houses on Connecticut Avenue",
            ],
        ),
        (
            "set buildings 6 4 && set buildings 8 4 && set buildings 9 3\nbuild 9 && build 9",
            [
                "Ana paid 100: Ana built 1 house and 1 hotel on light blue",
                "On Connecticut Avenue, swap 3 houses for a hotel",
            ],
        ),
        (
            "mortgage 6 && mortgage 8 && mortgage 9",
            [f"Ana collected 160: Ana mortgaged {ALL_THREE}", f"Turn {ALL_THREE} face down"],
        ),
        (
            f"{ROUND}\nsell-all 6",
            ["Ana collected 75: Ana sold buildings on light blue", f"Take 1 house off each of {ALL_THREE}"],
        ),
    ],
)
def test_like_events_share_a_sentence(lines, sentences):
    assert sorted(call_of(game(BLUES + lines).history).sentences) == sorted(sentences)


def _priced_trade(view):
    prices = (choice for choice in choices_in(trade(view, 0, 6)) if choice.name.startswith("price-"))
    return next(prices).becomes(view)


@pytest.mark.parametrize(
    ("lines", "ask"), [("roll 1 2", question), (BLUES, partial(space, index=6)), (BLUES, _priced_trade)]
)
def test_odds_and_expected_rents_wait_to_be_asked_for(lines, ask):
    table = game(lines)
    view = View(table.history, table.state, advises=True, has_odds=True)
    assert "100 turns" not in repr(ask(view).parts)
    (asking,) = (choice for choice in choices_in(ask(view)) if choice.name == "advice")
    assert "100 turns" in repr(asking.opens(view).parts)
    assert "advice" not in [choice.name for choice in choices_in(ask(view._replace(advises=False)))]


def test_deals_stand_below_the_everyday_actions():
    table = game()
    names = [choice.name for choice in choices_in(player(View(table.history, table.state), 0))]
    assert min(n for n, name in enumerate(names) if name.startswith(("promise", "loan"))) > names.index(
        "leave"
    )

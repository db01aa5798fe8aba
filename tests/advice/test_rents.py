from itertools import product

import pytest

from companion.advice.odds import landing_odds
from companion.advice.rents import rent_risk
from companion.engine import perform
from companion.engine.chain import board_of, visits_per_turn
from companion.errors import BadInput
from companion.games.property.advice.rents import deed_outlook, expected_rent
from companion.model.actions import Draw, Roll
from companion.model.effects import Paid
from companion.model.tasks import AskCard, AskUtilityRoll
from companion.text.figures import percent
from companion.text.language import speaking
from companion.text.names import money
from tests.advice.positions import CLASSIC, DEEDS
from tests.playing import game, play, shop

ROLLS = [Roll(*dice) for dice in product(range(1, 7), repeat=2)]
BLUES = "set owner 37 Bo\nset owner 39 Bo"
EVERYTHING = (
    "\n".join(f"set owner {space} Bo" for space in DEEDS) + "\nset mortgaged 15 yes\nset buildings 39 1"
)


def rents_by_the_rules(state, actions=ROLLS):
    """Each rent that one roll and its cards can lead to, with its chance."""
    for action in actions:
        outcome = perform(state, action)
        after, effects = outcome.state, outcome.effects
        share, question = 1 / len(actions), after.pending
        yield from ((e.amount, share) for e in effects if isinstance(e, Paid) and "rent" in e.reason.why)
        if isinstance(question, AskCard | AskUtilityRoll):
            more = [*map(Draw, CLASSIC.deck(question.deck))] if isinstance(question, AskCard) else ROLLS
            yield from ((amount, share * chance) for amount, chance in rents_by_the_rules(after, more))


@pytest.mark.parametrize(
    "lines",
    [
        "set position Ana 0",
        "set position Ana 17",
        "set position Ana 29",
        "set jailed Ana yes",
        "set jailed Ana yes\nset jail-tries Ana 2",
        "roll 2 2\nroll 3 3",
    ],
)
def test_the_risk_of_a_roll_is_what_the_rules_would_charge(lines):
    state = game(f"{EVERYTHING}\n{lines}").state
    rents, risk = list(rents_by_the_rules(state)), rent_risk(state, 0)
    assert risk.chance == pytest.approx(sum(chance for _amount, chance in rents))
    mean = sum(amount * chance for amount, chance in rents)
    assert risk.reasons[1] == f"On average this roll costs about {money(CLASSIC, round(mean))}."
    assert risk.dangers[0].most == max(rents)[0]


def test_the_risk_names_the_worst_and_the_chance_of_running_out():
    risk = rent_risk(game(f"{BLUES}\nset position Ana 35\nset cash Ana 80", "blackpink").state, 0)
    assert [(danger.space, danger.most) for danger in risk.dangers] == [(39, 100), (37, 70)]
    assert risk.chance == pytest.approx(4 / 36)
    assert risk.reasons[2] == "8.3% chance that Ana cannot pay."
    assert risk.reasons[0] == "11.1% chance of rent; at worst 100, on Dark blue city 2."


def test_paying_the_fine_risks_more_than_trying_for_doubles():
    state = game("set owner 16 Bo\nset jailed Ana yes").state
    assert rent_risk(state, 0).chance == pytest.approx(1 / 36)
    assert rent_risk(state, 0, leaves_jail=True).chance == pytest.approx(5 / 36)


def test_a_shopping_game_has_no_rent():
    state = shop("set owner 3 Bo").state
    assert (rent_risk(state, 0).dangers, deed_outlook(state, 3)) == ((), [])


def test_a_game_without_odds_is_not_told_that_it_risks_nothing():
    with pytest.raises(BadInput, match="no odds"):
        rent_risk(game("set owner 1 Bo", "junior").state, 0)


def visits(space):
    turn = visits_per_turn(board_of(game().state), "short")
    return landing_odds(CLASSIC).landing[space] * (sum(turn.ends) + turn.in_jail)


def test_a_deed_earns_its_rent_times_its_visits_and_a_building_pays_back():
    table = game(BLUES, players="Ana, Bo, Cy")
    assert deed_outlook(table.state, 39) == [
        f"Other players land here on {percent(visits(39))} of their turns.",
        f"It earns about {money(CLASSIC, round(100 * 100 * visits(39)))} per 100 turns by other players.",
        "A house for 200 pays for itself after about 65 turns by other players.",
    ]
    assert expected_rent(table.state, 1) == pytest.approx(100 * visits(39) + 70 * visits(37))
    assert deed_outlook(play(table, "mortgage 39").state, 39)[1:] == [
        "It earns nothing while it is mortgaged."
    ]


def test_an_unowned_deed_is_judged_for_its_buyer():
    state, bought = game("set owner 5 Bo").state, game("set owner 5 Bo\nset owner 15 Bo").state
    assert deed_outlook(state, 15, buyer=1) == deed_outlook(bought, 15) != deed_outlook(state, 15)


def test_the_nearest_station_card_adds_to_a_stations_rent():
    assert expected_rent(game("set owner 25 Bo").state, 1) > 25.01 * visits(25)
    assert expected_rent(game("set owner 35 Bo").state, 1) == pytest.approx(25 * visits(35))


def test_figures_follow_the_language():
    assert percent(0.99999) == "100.0%"
    with speaking("ro"):
        assert percent(0.031858, 2) == "3,19%"

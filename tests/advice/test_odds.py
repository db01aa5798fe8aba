import pytest
from msgspec.structs import replace

from companion.advice.odds import landing_odds
from companion.editions.boxes import shipped
from companion.engine.chain import board_of, visits_per_turn
from companion.engine.checks import check_layout
from companion.errors import BadInput
from companion.model.layout import Card, Space
from companion.model.state import Setup, State
from companion.simulate.stand_ins import filled_in
from tests.advice.collins import SHORT_STAY
from tests.advice.positions import CLASSIC
from tests.advice.sampling import largest_error, sampled
from tests.playing import game


def ring(size, chance=(), **kinds):
    named = {index: kind.replace("_", "-") for kind, index in kinds.items()} | {0: "go"}
    spaces = tuple(
        Space("Space", "chance" if named.get(index) == "card" else named.get(index, "blank"))
        for index in range(size)
    )
    layout = replace(CLASSIC, spaces=spaces, chance=chance, chest=(), deck_size=4)
    check_layout(layout)
    return layout


def test_the_classic_odds_agree_with_collins_on_every_space():
    odds = landing_odds(CLASSIC, "short")
    assert [100 * share for share in (*odds.landing, odds.in_jail)] == pytest.approx(SHORT_STAY, abs=0.0001)


@pytest.mark.parametrize(
    ("layout", "jail"),
    [
        (CLASSIC, "short"),
        (CLASSIC, "long"),
        (ring(9, (Card("back", 3), Card("advance", 4)), card=4), "short"),
        (ring(13, (Card("jail"), Card("back", 2)), jail=3, go_to_jail=7, card=9), "long"),
        (filled_in(shipped("target")), "long"),
    ],
)
def test_the_odds_agree_with_games_under_the_real_rules(layout, jail):
    rolls = 20_000
    assert largest_error(landing_odds(layout, jail), sampled(layout, jail, rolls), rolls) < 4


def test_that_sample_is_large_enough_to_tell_a_long_stay_from_a_short_one():
    assert largest_error(landing_odds(CLASSIC, "short"), sampled(CLASSIC, "long", 5000), 5000) > 4


@pytest.mark.parametrize("size", [4, 9, 120])
def test_a_bare_ring_is_even(size):
    odds = landing_odds(ring(size), "long")
    assert odds.landing == pytest.approx([1 / size] * size)
    turn = visits_per_turn(board_of(State.empty(Setup(ring(size), ()))), "long")
    assert (odds.in_jail, sum(turn.ends)) == (0, pytest.approx(1 + 1 / 6 + 1 / 36))
    assert "There is no jail, so a third doubles only ends the turn." in odds.assumptions


def test_a_deck_that_only_leads_to_itself_still_has_odds():
    odds = landing_odds(ring(12, (Card("advance", 5),) * 4, card=5), "short")
    assert odds.landing == pytest.approx([1 / 12] * 12)


def test_what_is_unknown_of_a_box_is_said():
    told = " ".join(landing_odds(shipped("target")).assumptions)
    assert "18 of the 18 cards of Chance are not filled in" in told
    assert "6 spaces are not filled in" in told
    assert "is a guess" in told
    assert not any("filled in" in sentence for sentence in landing_odds(CLASSIC).assumptions)


def test_a_card_that_the_box_has_learned_counts_as_one_of_its_deck():
    box = shipped("blackpink")
    taught = landing_odds(replace(box, chance=(Card("advance", 39),)))
    assert taught.landing[39] - landing_odds(box).landing[39] == pytest.approx(0.076 / 16, rel=0.1)
    assert any("15 of the 16" in sentence for sentence in taught.assumptions)


def test_a_game_with_one_die_has_no_odds():
    with pytest.raises(BadInput, match="no odds for"):
        landing_odds(game(layout="junior").state.layout)


def test_something_else_is_named_among_the_assumptions():
    layouts = (game(lines).state.layout for lines in ("", "printed Ana 20 pay 10"))
    assert ["Something else" in " ".join(landing_odds(each).assumptions) for each in layouts] == [False, True]

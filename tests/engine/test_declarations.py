"""The recipes for a new action and a new house rule, and that nothing stored goes undeclared."""

from itertools import permutations

import pytest
from msgspec.structs import replace

from companion import engine
from companion.engine import draft
from companion.engine.declarations import Declarations, named_player
from companion.errors import Refused
from companion.model import actions as a
from companion.model.state import BANK, Reason
from companion.notation.reading import read_action
from companion.notation.writing import write_action
from companion.present.events import step_name
from companion.present.options import option_texts
from companion.text.lines import line_from
from tests.playing import game, play, shop, stored_kinds


class Tip(a.Single, frozen=True, tag="tip"):
    player: int
    amount: int


declare = Declarations()
DOUBLE_TIPS = declare.house_rule("double-tips", lambda layout: ("Double tips", "A tip costs twice as much."))


@declare.action(Tip, "tip PLAYER NUMBER", title=lambda it: f"{it.name}'s tip", by=named_player, aside=True)
def tip(draft, action):
    draft.must_be_playing(action.player)
    times = 2 if DOUBLE_TIPS in draft.state.options else 1
    draft.spend(action.player, BANK, times * action.amount, Reason("payment"))


@pytest.fixture
def tipping(monkeypatch):
    """The property game gathers this module's declarations too."""
    plain = draft.GAMES.of("property")
    monkeypatch.setitem(
        draft.GAMES.found, "property", replace(plain, declared=Declarations(plain.declared, declare))
    )


def test_one_declaration_gives_an_action_its_line_rule_title_and_player(tipping):
    table = game()
    action = read_action("tip bo 5", table.state)
    assert action == Tip(1, 5)
    assert write_action(action, table.state) == "tip Bo 5"
    assert [engine.may_do(table.state, seat, action) for seat in (0, 1)] == [False, True]
    rule = engine.rule_of(table.state, action)
    assert rule.aside and not rule.answer
    table.submit(action)
    assert table.state.players[1].cash == 1495
    assert step_name(table.history.steps[-1]) == "Bo's tip"


def test_one_declaration_lists_a_house_rule_and_lets_it_be_set(tipping):
    table = game()
    assert list(option_texts(table.state.layout))[-1] == "double-tips"
    play(table, "set option double-tips on")
    assert step_name(table.history.steps[-1]) == "House rule on: Double tips"
    play(table, "tip Bo 5")
    assert table.state.players[1].cash == 1490


@pytest.mark.parametrize("line", ["tip Bo 5", "build 1", "set pot 5"])
def test_another_games_line_is_read_and_then_refused(tipping, line):
    table = shop()
    action = read_action(line, table.state)
    assert write_action(action, table.state) == line
    with pytest.raises(Refused, match="cannot do that"):
        table.submit(action)


def test_all_that_a_save_can_hold_is_declared():
    def declared(table):
        return {key for game in draft.all_games() for key in getattr(game.declared, table)}

    assert declared("actions") >= stored_kinds("single") - {a.Set}
    assert declared("must_first") | declared("steps") >= stored_kinds("task")


def test_a_second_declaration_is_an_error():
    again = Declarations()
    again.action(Tip, "gift PLAYER NUMBER")(lambda draft, action: None)
    with pytest.raises(ValueError, match="declared twice"):
        Declarations(declare, again)
    with pytest.raises(ValueError, match="declared twice"):
        again.action(Tip, "present PLAYER NUMBER")


def test_a_replacement_names_what_it_replaces_so_that_order_decides_nothing():
    mean, meaner, rival = Declarations(), Declarations(), Declarations()
    halved = mean.instead_of(tip)(lambda draft, action: None)
    quartered = meaner.instead_of(halved)(lambda draft, action: None)
    rival.instead_of(tip)(lambda draft, action: None)
    for modules in permutations([declare, mean, meaner]):
        assert Declarations(*modules).handlers[Tip] is quartered
    with pytest.raises(ValueError, match="declared twice"):
        Declarations(declare, mean, rival)
    with pytest.raises(ValueError, match="to replace"):
        Declarations(declare, meaner)


def test_house_rules_keep_their_order_and_belong_to_their_game():
    assert list(option_texts(game().state.layout)) == [
        "parking-pot", "double-go", "no-auctions", "no-rent-in-jail", "lap-before-buying", "snake-eyes",
        "uneven-building", "unlimited-buildings", "claim-rent", "double-rent-with-mortgage", "tax-choice",
        "no-deals",
    ]  # fmt: skip
    assert option_texts(shop().state.layout) == {}


def test_a_reason_with_the_wrong_figures_is_still_told():
    assert engine.reason_text(game().state.layout, Reason("repairs", 1, (2,))) == "A payment"


@pytest.mark.parametrize("pattern", ["tip PLAYER", "tip PLAYER NUMBER NUMBER"])
def test_a_pattern_needs_one_slot_for_each_field(pattern):
    with pytest.raises(ValueError, match="one slot for each"):
        line_from(pattern, Tip, Tip.__struct_fields__)

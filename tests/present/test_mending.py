"""Random taps through the history's prompts, in games where anything may have happened."""

import os
from random import Random

import pytest

from companion.errors import Refused
from companion.model.actions import Amend
from companion.present.mending.causes import not_there
from companion.present.mending.screen import TapPrompts
from companion.present.menu import menu
from companion.present.player import player
from companion.present.prompt import View, choices_in
from companion.present.space import space
from companion.present.steps import history
from companion.text.names import money
from tests.playing import game
from tests.random_play import play_randomly

SEEDS = int(os.environ.get("AMEND_SEEDS", "1"))
GAMES = [("classic", "option claim-rent on"), ("classic", "option speed-die on"), ("target", "mode paper"),
         ("junior",), ("blackpink", "mode bank")]  # fmt: skip


def a_beginning(rng, view):
    seat, index = rng.choice(view.state.seats), rng.randrange(len(view.state.layout.spaces))
    pencil = (choice.opens for choice in choices_in(space(view, index)) if choice.name == "pencil")
    where = (choice.opens for choice in not_there(view, seat, TapPrompts(player, space, menu)))
    return rng.choice([history, history, history, *pencil, *where])


def wander(rng, view):
    """The prompt that offers "Fix it" and that choice, if the taps get there."""
    ask = a_beginning(rng, view)
    for _tap in range(25):
        prompt = ask(view._replace(amount=rng.choice((None, 5, 60))))
        if prompt is None:
            break
        choices = list(choices_in(prompt))
        assert len({choice.name for choice in choices}) == len(choices)
        assert not prompt.preview or all(isinstance(choice.action, Amend | None) for choice in choices)
        if done := next((c for c in choices if c.name == "put-right" and not c.refusal), None):
            return prompt, done
        if prompt.on_space and (rng.random() < 0.1 or not choices):
            choices = [prompt.on_space(rng.randrange(len(view.state.layout.spaces)))]
        if not (choices := [c for c in choices if c and not c.refusal and (c.opens or c.becomes)]):
            break
        choice = rng.choice(choices)
        ask = choice.opens or choice.becomes
    return None


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("kind", GAMES)
def test_whatever_the_screen_offers_is_accepted_and_pays_what_it_showed(kind, seed):
    rng, amended = Random(seed), 0
    table = game("", kind[0], "Ana, Bo, Cy", kind[1:])
    for turn in range(25):
        list(play_randomly(table, 100 * seed + turn, 4, wild=0.2))
        try:
            found = wander(rng, View(table.snapshot(), table.state))
        except Refused:
            continue
        if found:
            before, layout = table.state, table.state.layout
            table.submit(found[1].action)
            amended += 1
            shown = {
                f.seat: f.new for f in found[0].preview.figures if f.label == before.players[f.seat].name
            }
            for seat, (was, now) in enumerate(zip(before.players, table.state.players, strict=False)):
                assert shown.get(seat, money(layout, was.cash)) == money(layout, now.cash)
    assert amended >= 2

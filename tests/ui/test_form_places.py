"""Nothing moves under a finger, in any form that the prompts of these games lead to."""

import os
import re
import subprocess
import sys
from collections import deque
from functools import partial

import pytest

from companion.errors import Refused
from companion.present.menu import menu
from companion.present.player import player
from companion.present.prompt import Amount, choices_in
from companion.present.questions import ask_of
from companion.present.space import space
from tests.ui.property_scenes import DEALS
from tests.ui.scenes import CHECKOUT, DEBT, EIGHT, midgame, store, target

# Each with forms that must be among those found.
GAMES = {
    "deals": (lambda: midgame(DEALS), {"pay", "_trade", "_loan", "_promise", "number_form"}),
    "debt": (lambda: midgame(DEBT), {"_settle", "_trade"}),
    "auction": (lambda: midgame("roll 1 2\ndecline", "classic", EIGHT), {"_auction", "_trade"}),
    "card": (lambda: midgame("roll 5 6"), {"number_form"}),
    "checkout": (lambda: store(CHECKOUT), {"_checkout"}),
    "reading": (lambda: target("roll 2 4"), {"ItemForm"}),
}


def maker(ask):
    name = getattr(ask, "func", ask).__qualname__.split(".")[0]
    return "_checkout" if name == "_picking" else name


def kind(choice):
    return re.sub(r"\d+", "", choice.name)


def changes(prompt):
    """The choices that fill a form in, and neither end nor leave it."""
    spaces = map(prompt.on_space, range(40)) if prompt.on_space else ()
    return [
        choice
        for choice in (*choices_in(prompt), *filter(None, spaces))
        if choice.becomes and choice.after == "stay" and not (choice.action or choice.opens or choice.refusal)
    ]


def forms(view, everywhere):
    """One of each kind, by what makes it and the button that leads to it."""
    queue = deque([("question", ask_of(view.state)), ("player", partial(player, seat=1))])
    if everywhere:
        queue += [("space", partial(space, index=18)), *((c.name, c.opens) for c in menu(view) if c.opens)]
    seen = set()
    while queue:
        way, ask = queue.popleft()
        if (way, maker(ask)) in seen:
            continue
        seen.add((way, maker(ask)))
        try:
            prompt = ask(view)
        except Refused:
            continue
        if not prompt:
            continue
        is_filled_in = prompt.answers and any(maker(c.becomes) == maker(ask) for c in changes(prompt))
        if isinstance(prompt.form, Amount) or is_filled_in:
            yield ask
        for choice in choices_in(prompt):
            leads = choice.opens or choice.becomes
            if leads and not choice.action and (choice.opens or maker(leads) != maker(ask)):
                queue.append((kind(choice), leads))


def places(banker):
    """Of the keys and the answers."""
    answers = {choice.name for row in banker.app.page.panel.prompt.answers for choice in row}
    return {
        name: tuple(map(round, (*target.to_window(*target.pos), *target.size)))
        for name, target in banker.targets().items()
        if name.startswith("key-") or name in answers
    }


def fill_in(banker):
    """Yields after each of a few taps of every kind."""
    panel, tried = banker.app.page.panel, []
    began = maker(panel.ask)
    for key in ("key-9", "key-00", "key-9", "key-erase") * isinstance(panel.prompt.form, Amount):
        banker.tap(key)
        yield key
    while left := [
        choice
        for choice in changes(panel.prompt)
        if choice.name not in tried
        and maker(choice.becomes) == began
        and sum(re.sub(r"\d+", "", name) == kind(choice) for name in tried) < 3
    ]:
        tried.append(left[-1].name)
        banker.app.page.choose(left[-1])
        banker.frame()
        yield tried[-1]


@pytest.mark.parametrize("name", GAMES)
def test_a_forms_keys_and_answers_keep_their_places(sit, name):
    from companion.ui.panels.prompting import PromptPanel

    make, expected = GAMES[name]
    banker, found, moved = sit(make()), set(), []
    page = banker.app.page
    for ask in forms(page.view, everywhere=name in ("deals", "checkout")):
        page.open_panel(PromptPanel(page, ask), alone=True)
        banker.frame()
        found.add(maker(ask))
        first, title = places(banker), page.panel.prompt.title
        if "key-1" in first:
            assert [first[f"key-{n}"][0] for n in (1, 2, 3)] == [first[f"key-{n}"][0] for n in (7, 8, 9)]
            assert len({first[f"key-{n}"][0] for n in range(10)}) == 3
        for tap in fill_in(banker):
            now = places(banker)
            moved += [(title, tap, key) for key in first.keys() & now.keys() if first[key] != now[key]]
    assert moved == []
    assert expected <= found


@pytest.mark.sweep
def test_they_keep_their_places_on_a_phone_too():
    test = f"{__file__}::{test_a_forms_keys_and_answers_keep_their_places.__name__}"
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", test],
        env=os.environ | {"BANKER_TEST_SIZE": "360x740"},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout

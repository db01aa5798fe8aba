"""A second tap on the same spot, even a slow one, does nothing unmeant."""

import gc
import itertools
import re

import pytest

from companion.model.actions import Undo
from tests.playing import game

GAPS = (0.1, 0.25, 0.4, 0.55, 0.7)


@pytest.fixture
def fenced(monkeypatch):
    from tests.ui.monkey import fences

    # A full collection at the start of each game would be most of the time.
    for name in ("collect", "freeze"):
        monkeypatch.setattr(gc, name, lambda *generation: 0)
    with fences():
        yield


def second_taps(banker, name):
    """What the taps after the first would set off."""
    from companion.ui.kit.target import Target
    from tests.ui.driver import Finger

    (x, y), acted = banker.place_of(name), []
    first = banker.touch(x, y)
    last, take_tap = Target._last, Target.on_tapped
    Target.on_tapped = lambda target: acted.append(target.name)
    for gap in GAPS:
        Target._last = last
        Finger(x + 3, y - 2, first.time_start + gap).down().up()
    Target.on_tapped = take_tap
    return acted


def buttons(banker):
    """By kind: those that differ only by a number count as one."""
    return {
        re.sub(r"\d+", "", name): target
        for name, target in banker.targets().items()
        if hasattr(target, "repeats")
    }


def way_back(banker):
    """Quicker than staging a scene again, where it works."""
    app, pages, table = banker.app, list(banker.app.pages), banker.app.table
    done, opened = len(table.history.done) if table else 0, list(getattr(app.page, "opened", ()))

    def go_back():
        if app.pages[: len(pages)] == pages:
            while len(app.pages) > len(pages):
                app.close_page()
            if table and len(table.history.done) > done:
                table.submit(Undo(len(table.history.done) - done))
            app.page.opened = list(opened)
            app.page.refresh()
            banker.frame()

    return go_back


@pytest.mark.sweep
def test_every_button_tapped_twice_acts_once(sit, fenced, monkeypatch, tmp_path):
    """Only a button that is made for quick taps, such as a digit, may count again."""
    from tests.ui.scenes import all_scenes, stage

    homes, tried, unmeant = itertools.count(), set(), []
    for scene in all_scenes():
        left = {None}
        while left:
            monkeypatch.setenv("BANKER_HOME", str(tmp_path / str(next(homes))))
            with stage(scene) as banker:
                left, go_back = buttons(banker).keys() - tried, way_back(banker)
                while in_sight := left & (shown := buttons(banker)).keys():
                    tried.add(kind := min(in_sight))
                    left.remove(kind)
                    name, repeats = shown[kind].name, shown[kind].repeats
                    acted = second_taps(banker, name)
                    unmeant += [(scene, name, other) for other in acted if not (repeats and other == name)]
                    go_back()
    assert [slip for slip in unmeant if slip[-1] != "menu"] == []
    assert {"total-", "roll-", "roll-for-us", "buy", "undo", "enter"} <= tried


@pytest.mark.parametrize("gap", GAPS)
def test_a_fast_bankers_next_roll_counts(sit, gap):
    banker = sit(game())
    first = banker.touch(*banker.place_of("total-10"))
    banker.touch(*banker.place_of("roll-55"), at=first.time_start + gap)
    assert banker.app.table.revision == 2


def test_a_slow_second_tap_on_pay_does_not_roll_the_dice(sit):
    banker = sit(game())
    under = banker.targets()["roll-for-us"]
    spot = under.right - 2, under.center_y
    banker.tap("player-0", "pays", "key-5")
    first = banker.touch(*spot)
    banker.touch(*spot, at=first.time_start + 0.55)
    assert (banker.app.table.revision, banker.state.players[0].cash) == (1, 1495)

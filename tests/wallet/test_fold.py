"""In a phone's browser, what must be done next is in sight without scrolling."""

import pytest

from companion.model.state import asked
from companion.present.prompt import View
from companion.present.questions import question
from companion.wallet.holders import BANKER
from tests.playing import game
from tests.ui.fold import next_taps
from tests.ui.scenes import SCENES

PHONE = {"viewport": {"width": 360, "height": 740}}
# Those of these buttons that the page has, and that are not what a finger would find at their middle.
_HIDDEN = """(names) => document.fonts.ready.then(() => [...document.querySelectorAll("button[data-name]")]
  .filter((button) => names.includes(button.dataset.name))
  .map((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return [button.dataset.name, !button.contains(document.elementFromPoint(x + width / 2, y + height / 2))];
  }))"""
QUESTIONS = [
    name for name, (_make, taps) in SCENES.items() if not taps and "home" not in name and "winner" not in name
]


def below_the_fold(phone, names):
    phone.sees("", "main")
    phone.wait()
    return {name for name, is_hidden in phone.run(_HIDDEN, names) if is_hidden}


@pytest.mark.sweep
@pytest.mark.parametrize("scene", QUESTIONS)
def test_the_open_question_can_be_answered_at_once(serve, join, scene):
    table = SCENES[scene][0]()
    phones, hidden = serve(table, advises=lambda: True), {}
    for seat in {asked(table.state.pending), BANKER} - {None}:
        names = next_taps(question(View(table.history, table.state, None if seat == BANKER else seat)))
        hidden[seat] = below_the_fold(join(phones.join_link(seat), **PHONE), names)
    assert not any(hidden.values()), hidden


def test_so_can_a_deeds_usual_price(serve, join):
    phones = serve(game("set owner 39 Ana && set owner 1 Bo && set owner 3 Cy", players="Ana, Bo, Cy, Di"))
    prices = ["price-400", "price-600", "price-800", "price-1200"]
    ana = join(phones.join_link(0), **PHONE)
    ana.tap("Trade", "space:39", "pick-1")
    banker = join(phones.join_link(BANKER), **PHONE)
    banker.tap("Board", "space:39", "trade", "pick-1")
    for phone in (ana, banker):
        assert phone.run(_HIDDEN, prices) == [[price, False] for price in prices]

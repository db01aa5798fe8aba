"""The walk needs no tablet: a browser can draw each of its prompts, and the likeliest answers finish it."""

import json

import pytest

from companion.editions import boxes
from companion.games.shopping.prompts import likely
from companion.model.actions import Learn
from companion.present import copying
from companion.present.prompt import View, choices_in
from companion.table import Table
from companion.wallet.views.prompts import _prompt


@pytest.mark.parametrize("box", ["target", "blackpink", "junior"])
def test_the_main_answers_copy_any_box(box):
    table, ask = Table.start(copying.setup(boxes.shipped(box))), copying.copy_board
    assert copying.is_wanted(table.state.layout)
    for _tap in range(90):
        prompt = ask(view := View(table.snapshot(), table.state))
        assert json.dumps(_prompt(view, prompt)) and len(list(choices_in(prompt))) <= 21
        main = [c for c in choices_in(prompt) if c.weight == "primary" or c.name == "kind-blank"][-1]
        if main.action:
            table.submit(main.action)
        ask = main.becomes or copying.copy_board
        if main.command:
            break
    assert main.command == copying.DONE and not copying.is_wanted(table.state.layout)


def test_likely_prices_follow_the_neighbours():
    table = Table.start(copying.setup(boxes.shipped("target")))
    for space, price in ((9, 200), (19, 230)):
        table.submit(Learn(space, (("price", price), ("savings", price // 10))))
    layout = table.state.layout
    assert all(200 <= price <= 230 for price in likely.prices(layout, 13))
    assert (likely.prices(layout, 16)[0], likely.savings(layout, 16, 225)[0]) == (230, 23)

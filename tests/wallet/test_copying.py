"""The page draws and follows the prompts that copy a board, given as its open question."""

import pytest

from companion.editions import boxes
from companion.present import copying
from companion.table import Table
from companion.wallet import paths
from companion.wallet.holders import BANKER
from tests.wallet.browsing import IPAD


@pytest.mark.sweep
def test_each_space_opens_afresh_in_a_browser(serve, join, monkeypatch):
    monkeypatch.setattr(paths, "question", copying.copy_board)
    table = Table.start(copying.setup(boxes.shipped("target")))
    ipad = join(serve(table).join_link(BANKER), **IPAD)
    ipad.tap("7", "enter", "savings-2", "accept", "alike", "kind-dash", "kind-circle", "8", "enter")
    ipad.tap("enter", "accept")
    ipad.sees("Space 9 of 40")
    ipad.sees("What does it cost?")
    spaces = table.state.layout.spaces
    assert [(spaces[n].price, spaces[n].savings) for n in (1, 3, 6)] == [(7, 2), (7, 2), (8, 2)]
    assert [space.kind for space in spaces[4:6]] == ["dash", "circle"]

"""Which panel answers which question."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from companion.model import tasks
from companion.model.state import Debt
from companion.ui.panel import Panel
from companion.ui.panels.auction import AuctionPanel
from companion.ui.panels.banking import BankingPanel
from companion.ui.panels.buy import BuyPanel
from companion.ui.panels.card import CardPanel
from companion.ui.panels.checkout import CheckoutPanel
from companion.ui.panels.debt import DebtPanel
from companion.ui.panels.reading import IdentifyPanel, ReadPanel
from companion.ui.panels.roll import RollPanel
from companion.ui.panels.shopping import CirclePanel, StopPanel, TakePanel
from companion.ui.panels.winner import WinnerPanel

if TYPE_CHECKING:
    from companion.ui.table.page import TablePage

_PANELS: dict[type, Callable[["TablePage", Any], Panel]] = {
    tasks.AskRoll: RollPanel,
    tasks.AskUtilityRoll: RollPanel,
    tasks.AskCard: CardPanel,
    tasks.AskBuy: BuyPanel,
    tasks.Auction: AuctionPanel,
    Debt: DebtPanel,
    tasks.AskStop: StopPanel,
    tasks.AskTake: TakePanel,
    tasks.AskCircle: CirclePanel,
    tasks.AskRead: ReadPanel,
    tasks.AskIdentify: IdentifyPanel,
    tasks.AskCheckout: CheckoutPanel,
    tasks.Banking: BankingPanel,
}


def question_panel(page: "TablePage") -> Panel:
    question = page.table.state.pending
    return WinnerPanel(page) if question is None else _PANELS[type(question)](page, question)

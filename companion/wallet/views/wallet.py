"""What one seat sees beside the table: its purse, its question, its holdings and its dealings."""

from companion.engine.draft import Json
from companion.engine.lookup import reason_text
from companion.model.state import State, asked
from companion.present.middle import call_choices
from companion.present.screens import screens_of
from companion.text.events import debt_text
from companion.text.language import _
from companion.text.names import money
from companion.wallet.paths import Path, dealings
from companion.wallet.snapshot import Snapshot
from companion.wallet.views.news import last_change
from companion.wallet.views.offers import ended_offers, open_offers
from companion.wallet.views.prompts import buttons, prompt_at
from companion.wallet.views.spaces import holding


def wallet(snapshot: Snapshot, seat: int) -> Json:
    state, view, screens = snapshot.state, snapshot.view(seat), screens_of(snapshot.state.layout)
    by_group = sorted(state.holdings(seat), key=lambda space: state.layout.groups[space])
    title, empty = screens.holdings_words()
    question = prompt_at(snapshot, seat, Path("question"))
    return {
        "seat": seat,
        "change": last_change(snapshot, seat),
        **_owing(state, seat),
        "asked": question,
        "is_asked": asked(state.pending) == seat or bool(question["prompt"]["form"]),
        "dealings": dealings(state, seat),
        "call_choices": buttons(view, call_choices(view)),
        "errands": buttons(view, screens.errands(view)),
        "holdings_title": title,
        "holdings_empty": empty,
        "holdings": [holding(state, space) for space in by_group],
        "offers": open_offers(snapshot, seat) + ended_offers(snapshot, seat),
    }


def _owing(state: State, seat: int) -> Json:
    """The open debt has its own prompt. Those behind it are told too."""
    debts = [debt for debt in state.debts if debt.player == seat]
    short = sum(debt.amount for debt in debts) - state.players[seat].cash
    warning = _("You are {amount} short", amount=money(state.layout, short)) if debts and short > 0 else ""
    behind = [
        {"seat": seat, "title": debt_text(state, debt), "detail": reason_text(state.layout, debt.reason)}
        for debt in debts
        if debt is not state.pending
    ]
    return {"short": warning, "debts": behind}

"""Every payment of a game, and the same for a spreadsheet."""

import csv
import io
from collections.abc import Iterator

from companion.editions.sheets.formulas import guard
from companion.model.effects import Paid
from companion.model.history import History
from companion.present.story import numbered, storyteller_of
from companion.text.language import _
from companion.text.names import party_name


def ledger_csv(history: History) -> bytes:
    text = io.StringIO()
    # All text is quoted, so that a spreadsheet that splits at semicolons finds no formula inside a name.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [guard(cell) if isinstance(cell, str) else cell for cell in row] for row in _rows(history)
    )
    # Without the byte-order mark Excel takes the file for the local Windows encoding.
    return text.getvalue().encode("utf-8-sig")


def _rows(history: History) -> Iterator[list[str | int]]:
    state, teller = history.state, storyteller_of(history.state.layout)
    balances = [_("Cash of {name}", name=player.name) for player in state.players]
    yield [_("Step"), _("Turn"), _("From"), _("To"), *teller.ledger_headings(), _("Reason"), *balances]
    cash = [0] * len(state.players)
    steps = [(0, 1, history.opening), *((n, turn, step.effects) for n, turn, step in numbered(history))]
    for step, turn, effects in steps:
        for effect in effects:
            if isinstance(effect, Paid):
                for party, gain in ((effect.payer, -effect.amount), (effect.payee, effect.amount)):
                    if party >= 0:
                        cash[party] += gain
            if line := teller.ledger_line(state, effect):
                parties = party_name(state, line.payer), party_name(state, line.payee)
                yield [step, turn, *parties, *line.figures, line.reason, *cash]

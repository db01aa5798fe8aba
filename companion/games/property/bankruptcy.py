"""Bankruptcy, leaving, and who has won."""

from companion.engine.declarations import Declarations, asked_player
from companion.engine.draft import Draft
from companion.engine.leaving import end_game, give_up_cash_and_cards, put_out
from companion.errors import Refused
from companion.games.property.actions import Bankrupt
from companion.games.property.auctions import put_up_for_auction
from companion.games.property.building import sale_price, take_down
from companion.games.property.debts import first_debt
from companion.games.property.loans import add_to_loan, balance, inherited
from companion.games.property.mortgages import hand_over, put_deed
from companion.games.property.short_game import SHORT_GAME, height
from companion.games.property.state import Borrowed, Deed, Promised, Unclaimed, estate
from companion.model.effects import Held
from companion.model.state import BANK, State
from companion.text.language import _

declare = Declarations()

declare.reason("bankruptcy", lambda layout, space: _("All that was left at bankruptcy"))


def raisable(state: State, seat: int) -> int:
    """What selling every building and mortgaging every deed would bring in."""
    total = 0
    for space, deed in enumerate(estate(state).deeds):
        if deed is not None and deed.owner == seat and not deed.mortgaged:
            total += state.layout.spaces[space].mortgage_value
            if deed.buildings:
                total += height(state, space) * sale_price(state, space)
    return total


def shortfall(state: State, seat: int) -> int:
    owed = sum(debt.amount for debt in state.debts if debt.player == seat)
    return max(0, owed - state.players[seat].cash - raisable(state, seat))


def worth(state: State, seat: int) -> int:
    """Cash, deeds at their price (half if mortgaged) and buildings at cost, debts and loans as if paid."""
    total = state.players[seat].cash + balance(state, seat)
    for index, deed in enumerate(estate(state).deeds):
        if deed and deed.owner == seat:
            space = state.layout.spaces[index]
            total += (space.price or 0) // (2 if deed.mortgaged else 1)
            if deed.buildings:
                total += height(state, index) * (space.house_cost or 0)
    return total + sum(d.amount * ((d.creditor == seat) - (d.player == seat)) for d in state.debts)


@declare.action(
    Bankrupt,
    "bankrupt [PLAYER]",
    title=lambda it: _("{name}'s bankruptcy", name=it.name),
    by=lambda state, seat, it: asked_player(state, seat, it) if it.player is None else it.player == seat,
    answer=True,
)
def bankrupt(draft: Draft, action: Bankrupt) -> None:
    state = draft.state
    debt = next((debt for debt in state.debts if action.player in (None, debt.player)), None)
    if debt is None:
        raise Refused(_("Only a player who is in debt can go bankrupt."))
    is_last = len(state.seats) == 2 or SHORT_GAME in state.options
    if debt.creditor >= 0:
        _to_player(draft, debt.player, debt.creditor, is_last)
    else:
        deeds = state.holdings(debt.player)
        _to_bank(draft, debt.player, "bankruptcy")
        put_up_for_auction(draft, deeds)
    if is_last:
        end_game(draft)


def leave(draft: Draft, seat: int) -> None:
    if first_debt(draft.state, seat):
        bankrupt(draft, Bankrupt(seat))
    else:
        _to_bank(draft, seat, "leaving")


def _put_out(draft: Draft, seat: int) -> None:
    """Their claims, promises and loans are void, both ways."""
    state = estate(draft.state)
    put_out(draft, seat)
    if state.claims:
        draft.do(Unclaimed(tuple(rent for rent in state.claims if seat not in (rent.player, rent.creditor))))
    if state.promises:
        draft.do(Promised(tuple(p for p in state.promises if seat not in (p.owner, p.guest))))
    if state.loans:
        draft.do(Borrowed(tuple(loan for loan in state.loans if seat not in (loan.lender, loan.borrower))))


def _to_player(draft: Draft, seat: int, creditor: int, is_last: bool) -> None:
    deeds, loans = draft.state.holdings(seat), inherited(draft.state, seat, creditor)
    _put_out(draft, seat)
    for loan in loans:
        add_to_loan(draft, creditor, loan.borrower, loan.amount)
    for space in deeds:
        take_down(draft, space)
    give_up_cash_and_cards(draft, seat, creditor, "bankruptcy")
    for space in deeds:
        if not is_last:
            hand_over(draft, space, creditor)
        else:
            # The game is over, so no interest falls due.
            draft.do(Held(space, Deed(creditor, mortgaged=estate(draft.state).is_mortgaged(space))))


def _to_bank(draft: Draft, seat: int, why: str) -> None:
    _put_out(draft, seat)
    give_up_cash_and_cards(draft, seat, BANK, why)
    for space in draft.state.holdings(seat):
        put_deed(draft, space, None)

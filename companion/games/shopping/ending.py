"""The last round, the final checkout and the winner."""

from msgspec.structs import replace

from companion.engine import leaving, turns
from companion.engine.declarations import Declarations
from companion.engine.draft import Draft
from companion.engine.leaving import end_game, give_up_cash_and_cards, put_out
from companion.games.shopping.actions import AskCheckout
from companion.games.shopping.checkout import empty_cart
from companion.games.shopping.state import CirclesHeld, RedCardTaken, shop
from companion.model.actions import Finish
from companion.model.state import State
from companion.model.tasks import EndGame, EndTurn

declare = Declarations()


@declare.instead_of(turns.end_turn)
def end_turn(draft: Draft, task: EndTurn) -> None:
    state, last = draft.state, draft.state.last_round
    if last is None or turns.rolls_again(state) or state.mode == "bank":
        turns.end_turn(draft, task)
        return
    if last.begun:
        owed = turns.still_owed(state, last, up_to_the_placer(state, last.placer))
    else:
        owed = [seat for seat in (*state.opponents(state.turn), state.turn) if seat in state.seats]
    owed.sort(key=lambda seat: seat == last.placer)
    if not turns.begin_owed_turn(draft, replace(last, begun=True), owed):
        finish(draft, Finish())


def up_to_the_placer(state: State, placer: int) -> tuple[int, ...]:
    """The seats from the one whose turn it is, round to the placer's."""
    place = state.order.index(state.turn)
    seats = state.order[place:] + state.order[:place]
    return seats[: seats.index(placer) + 1]


@declare.instead_of(leaving.finish)
def finish(draft: Draft, action: Finish) -> None:
    draft.tasks[:] = [EndGame()]


@declare.step(EndGame)
def final_checkouts(draft: Draft, task: EndGame) -> None:
    """Whoever has a cart checks out, from the first seat on; a trade may fill one again meanwhile."""
    state = draft.state
    shopper = next((seat for seat in state.seats if state.holdings(seat)), None)
    if shopper is None:
        end_game(draft)
    else:
        draft.first(AskCheckout(shopper, final=True), task)


def leave(draft: Draft, seat: int) -> None:
    state = shop(draft.state)
    put_out(draft, seat)
    empty_cart(draft, seat)
    give_up_cash_and_cards(draft, seat)
    if state.players[seat].circles:
        draft.do(CirclesHeld(seat, ()))
    if state.red_card == seat:
        draft.do(RedCardTaken(None))

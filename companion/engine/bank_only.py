"""Banking with no rolls and no turns: the banker says who has come to which space."""

from companion.engine.declarations import Declarations
from companion.engine.draft import Draft
from companion.engine.moving import came_to
from companion.engine.payments import check_sum, check_two_players
from companion.engine.pot import must_have_pot
from companion.engine.turns import begin_turn, let_out, next_seat, pay_due_salary, pay_salary, rolls_again
from companion.errors import Refused
from companion.model.actions import Land, Owe, Salary, SetMode
from companion.model.effects import Agreed, Moved, Rolled, TurnBegan
from companion.model.state import POT, Mode, Reason, State
from companion.model.tasks import AskRoll, Banking, EndTurn
from companion.text.language import _

declare = Declarations()


def _must_be_bank_only(draft: Draft, seat: int) -> None:
    if draft.state.mode != "bank":
        raise Refused(_("That only works in “Bank only”. This game tracks the dice."))
    draft.must_be_playing(seat)


def must_be_banking(draft: Draft, seat: int) -> None:
    _must_be_bank_only(draft, seat)
    draft.question(Banking)


@declare.action(Land, "land PLAYER SPACE", title=came_to)
def land(draft: Draft, action: Land) -> None:
    seat = action.player
    must_be_banking(draft, seat)
    draft.must_be_on_board(action.space)
    draft.do(TurnBegan(seat))
    pay_due_salary(draft, seat)
    # A landing stands for a roll that the app was not told: what lapses with a roll lapses now.
    draft.do(Rolled(seat, None))
    draft.game.on_roll(draft, seat)
    let_out(draft, seat)
    draft.do(Moved(seat, action.space, "placed"))
    if action.space == 0:
        draft.game.land_on_go(draft, seat)
    draft.game.land(draft, seat, action.space)


@declare.action(Salary, "salary PLAYER", title=lambda it: _("{name}'s salary", name=it.name), aside=True)
def salary(draft: Draft, action: Salary) -> None:
    _must_be_bank_only(draft, action.player)
    if draft.state.players[action.player].salary_due:
        pay_due_salary(draft, action.player)
    else:
        pay_salary(draft, action.player)


@declare.action(
    Owe,
    "owe PLAYER PARTY NUMBER",
    title=lambda it: _("The payment of {amount}", amount=it.money(it.subject.amount)),
)
def owe(draft: Draft, action: Owe) -> None:
    """What becomes of a player who is short is the game's own rule, as with rent."""
    _must_be_bank_only(draft, action.player)
    draft.must_not_be_bidding()
    check_sum(action.amount)
    if action.creditor == POT:
        must_have_pot(draft.state)
    elif action.creditor >= 0:
        check_two_players(draft, action.player, action.creditor)
    draft.game.charge(draft, action.player, action.creditor, action.amount, Reason("payment"))


def mode_texts() -> dict[Mode, tuple[str, str]]:
    return {
        "follow": (_("Track the dice"), _("You enter the rolls; the app does the rest.")),
        "bank": (_("Bank only"), _("No dice to enter. Tap a player, then the space they land on.")),
        "paper": (_("Paper money"), _("Play with the banknotes. The app says what to hand over.")),
    }


@declare.action(SetMode, "set mode follow|bank|paper", correction=lambda it: mode_texts()[it.subject.mode][0])
def set_mode(draft: Draft, action: SetMode) -> None:
    draft.do(Agreed(action.mode, tuple(sorted(draft.state.options))))


@declare.question(AskRoll, lambda it: _("Not now: it is {name}'s roll.", name=it.name))
def follows_rolls(state: State, question: AskRoll) -> bool:
    return state.mode != "bank" and not state.players[question.player].away


@declare.question(Banking, lambda it: _("That does not work in “Bank only”."))
def is_banking(state: State, question: Banking) -> bool:
    return state.mode == "bank"


@declare.step(AskRoll)
def skip_roll(draft: Draft, question: AskRoll) -> None:
    draft.tasks.append(Banking() if draft.state.mode == "bank" else EndTurn())


@declare.step(Banking)
def start_following(draft: Draft, question: Banking) -> None:
    state = draft.state
    player = state.players[state.turn]
    if rolls_again(state):
        # No landing has come between, so the doubles still count.
        draft.first(EndTurn())
    else:
        begin_turn(draft, next_seat(state) if player.out or player.away else state.turn)
    draft.first(*draft.game.set_up(state))

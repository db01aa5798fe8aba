"""Rolling, doubles, jail and whose turn it is: the same in every game."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.engine.declarations import About, Declarations, asked_player
from companion.engine.draft import Draft, game_of
from companion.engine.pot import collector
from companion.errors import Refused
from companion.model.actions import PayFine, Roll, UseCard
from companion.model.effects import Closing, Flagged, JailCards, Jailed, Moved, Rolled, TurnBegan
from companion.model.history import Step
from companion.model.state import BANK, LastRound, Reason, State
from companion.model.tasks import AskRoll, Banking, EndTurn, Move
from companion.text.dice import dice_text
from companion.text.events import Event, moved_text
from companion.text.language import _
from companion.text.lines import Line
from companion.text.words import LineReader

declare = Declarations()

declare.reason("start", lambda layout, space: _("Starting cash"))
declare.reason("salary", lambda layout, space: _("Salary for GO"))
declare.reason("fine", lambda layout, space: _("The fine to leave jail"))

DOUBLES_TO_JAIL = 3
_END_TURN = EndTurn()
_SALARY = Reason("salary")


def check_faces(*faces: int) -> None:
    if min(faces) < 1 or max(faces) > 6:
        raise Refused(_("A die shows 1 to 6."))


def check_dice(action: Roll) -> None:
    if action.said is None:
        check_faces(action.first, action.second)
    elif action.faces or not 2 <= action.said <= 12:
        raise Refused(_("Two dice make 2 to 12."))
    if action.speed:
        raise Refused(_("Roll just two dice this time."))


def _read_roll(words: LineReader, state: State) -> Roll:
    if words.skip("total"):
        return Roll.of_total(words.number())
    if not game_of(state.layout).throws(state)[0].second:
        return Roll(words.number())
    first, second = words.number(), words.number()
    if words.peek().isdigit():
        return Roll(first, second, int(words.choice(("1", "2", "3"))))
    return Roll(first, second, "bus" if words.skip("bus") else "mr" if words.skip("mr") else 0)


def _rolled(it: About[Roll], step: Step) -> Event:
    title = _("{name} rolled {dice}", name=it.name, dice=dice_text(it.subject))
    return Event(it.seat, title, moved_text(step))


@declare.action(
    Roll,
    Line("roll", _read_roll, lambda roll, state: roll.faces if roll.said is None else ("total", roll.said)),
    title=lambda it: _("{name}'s roll of {dice}", name=it.name, dice=dice_text(it.subject)),
    event=_rolled,
    by=asked_player,
)
def roll(draft: Draft, action: Roll) -> None:
    seat = draft.answer(AskRoll).player
    check_dice(action)
    draft.tasks.insert(0, _END_TURN)
    dice = (action.first, action.second) if action.said is None else None
    jailed = draft.state.players[seat].jailed
    doubles = draft.state.doubles + 1 if action.is_doubles and not jailed else 0
    draft.do(Rolled(seat, dice, doubles, 0 < doubles < DOUBLES_TO_JAIL, said=action.said or 0))
    draft.game.on_roll(draft, seat)
    if jailed:
        _try_for_doubles(draft, seat, action)
    elif doubles == DOUBLES_TO_JAIL:
        go_to_jail(draft, seat)
    else:
        draft.game.walk(draft, seat, action.total)


def _try_for_doubles(draft: Draft, seat: int, action: Roll) -> None:
    tries = draft.state.players[seat].jail_tries + 1
    if action.is_doubles:
        draft.do(Jailed(seat, False))
        draft.game.walk(draft, seat, action.total)
    elif tries < draft.game.tries_in_jail(draft.state):
        draft.do(Jailed(seat, True, tries))
    else:
        draft.do(Jailed(seat, False))
        fine = draft.state.layout.amounts.fine
        draft.game.charge(draft, seat, collector(draft.state), fine, Reason("fine"))
        draft.game.after_last_try(draft, seat, action.total)


@declare.step(Move)
def move(draft: Draft, task: Move) -> None:
    draft.game.walk(draft, task.player, task.steps)


def go_to_jail(draft: Draft, seat: int) -> None:
    jail = draft.state.layout.jail
    if jail is not None:
        draft.do(Moved(seat, jail, "jail"))
        draft.do(Jailed(seat, True))


def let_out(draft: Draft, seat: int) -> None:
    if draft.state.players[seat].jailed:
        draft.do(Jailed(seat, False))


def _prisoner(draft: Draft, named: int | None) -> int:
    if named is not None and draft.state.mode == "bank":
        draft.question(Banking)
        draft.must_be_playing(seat := named)
    else:
        seat = draft.question(AskRoll).player
        if named not in (None, seat):
            raise draft.not_now()
    if not draft.state.players[seat].jailed:
        raise Refused(_("{name} is not in jail.", name=draft.state.players[seat].name))
    return seat


@declare.action(
    PayFine, "pay-fine [PLAYER]", title=lambda it: _("{name}'s fine", name=it.name), by=asked_player
)
def pay_fine(draft: Draft, action: PayFine) -> None:
    seat = _prisoner(draft, action.player)
    draft.spend(seat, collector(draft.state), draft.state.layout.amounts.fine, Reason("fine"))
    draft.do(Jailed(seat, False))


@declare.action(
    UseCard, "use-card [PLAYER]", title=lambda it: _("{name}'s jail card", name=it.name), by=asked_player
)
def use_card(draft: Draft, action: UseCard) -> None:
    seat = _prisoner(draft, action.player)
    player = draft.state.players[seat]
    if not player.jail_cards:
        raise Refused(_("{name} has no jail card.", name=player.name))
    draft.do(JailCards(seat, player.jail_cards - 1))
    draft.do(Jailed(seat, False))


def pay_salary(draft: Draft, seat: int, reason: Reason = _SALARY, times: int = 1) -> None:
    draft.pay(BANK, seat, times * draft.state.layout.amounts.salary, reason)
    if not draft.state.players[seat].lapped:
        draft.do(Flagged(seat, "lapped"))


def pay_due_salary(draft: Draft, seat: int) -> None:
    if draft.state.players[seat].salary_due:
        draft.do(Flagged(seat, "salary_due", False))
        pay_salary(draft, seat)


def rolls_again(state: State) -> bool:
    player = state.players[state.turn]
    return state.rolls_again and not (player.jailed or player.out or player.away)


def next_seat(state: State) -> int:
    """Whose turn comes next. Someone is always there to take it."""
    players, order = state.players, state.order
    place = order.index(state.turn)
    while True:
        place = (place + 1) % len(order)
        player = players[order[place]]
        if not (player.out or player.away):
            return order[place]


def begin_turn(draft: Draft, seat: int) -> None:
    draft.do(TurnBegan(seat))
    _ask_roll(draft, seat)


@declare.step(EndTurn)
def end_turn(draft: Draft, task: EndTurn) -> None:
    if rolls_again(draft.state):
        _ask_roll(draft, draft.state.turn)
    else:
        begin_turn(draft, next_seat(draft.state))


def _ask_roll(draft: Draft, seat: int) -> None:
    pay_due_salary(draft, seat)
    draft.tasks.append(AskRoll(seat))


def still_owed(state: State, last: LastRound, by_seats: Sequence[int]) -> list[int]:
    """In the last round: who is owed a turn after this one, however the seats have changed.

    `by_seats` stands in when no list was kept for this turn, as after `set turn` or a spell of Bank only.
    """
    owed = last.owed if last.owed[:1] == (state.turn,) else by_seats
    return [seat for seat in state.opponents(state.turn) if seat in owed]


def begin_owed_turn(draft: Draft, last: LastRound, owed: list[int]) -> bool:
    """False if the round is over. Whoever is away when their turn comes loses it."""
    while owed and draft.state.players[owed[0]].away:
        owed = owed[1:]
    if owed:
        draft.do(Closing(replace(last, owed=tuple(owed))))
        begin_turn(draft, owed[0])
    return bool(owed)

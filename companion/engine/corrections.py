"""`set` makes the app agree with the table. It is refused only where the result could not exist."""

from msgspec.structs import replace

from companion.engine.checks import option_fault
from companion.engine.declarations import About, Declarations
from companion.engine.draft import Draft, all_house_rules, game_of, refuse_if
from companion.engine.leaving import drop_questions
from companion.engine.payments import check_amount
from companion.engine.pot import PARKING_POT
from companion.engine.tallies import Owing, Tally
from companion.engine.turns import begin_turn, go_to_jail
from companion.errors import Refused
from companion.model.actions import Set, SetOption
from companion.model.effects import Agreed, Flagged, JailCards, Jailed, Moved, Owed
from companion.model.limits import MOST_CARDS
from companion.model.state import BANK, POT, Reason, State, asked
from companion.model.tasks import AskCard, MoveTask
from companion.text.events import debt_text
from companion.text.language import _, ngettext
from companion.text.lines import Line
from companion.text.names import money, party_name, signed, space_name

declare = Declarations()


declare.reason("correction", lambda layout, space: _("Fixed by hand"))


def check_count(count: int, most: int) -> None:
    if not 0 <= count <= most:
        raise Refused(_("Enter a number from 0 to {most}.", most=most))


def adjust(draft: Draft, party: int, has: int, should_have: int) -> None:
    """The banker states the real amount, and the difference goes into the ledger."""
    check_amount(should_have)
    payer, payee = (BANK, party) if should_have > has else (party, BANK)
    draft.pay(payer, payee, abs(should_have - has), Reason("correction"))


def _cash_change(it: About[Set]) -> str:
    old, new = it.state.players[it.subject.of].cash, it.subject.value
    return _("{name}'s cash: {old} → {new}", name=it.name, old=it.money(old), new=it.money(new))


@declare.setting("cash", "PLAYER NUMBER", change=_cash_change)
def _cash(draft: Draft, action: Set) -> None:
    draft.must_be_playing(action.of)
    adjust(draft, action.of, draft.state.players[action.of].cash, action.value)


def _drop_move(draft: Draft, seat: int, *also: type) -> None:
    draft.tasks[:] = [t for t in draft.tasks if asked(t) != seat or not isinstance(t, (MoveTask, *also))]


@declare.setting(
    "position",
    "PLAYER SPACE",
    lambda it: _("{name} is on {space}", name=it.name, space=space_name(it.layout, it.subject.value)),
)
def _position(draft: Draft, action: Set) -> None:
    draft.must_be_playing(action.of)
    draft.must_be_on_board(action.value)
    if action.value != draft.state.players[action.of].position:
        # The rest of a move would carry the piece away from where the table has it.
        _drop_move(draft, action.of)
    draft.do(Moved(action.of, action.value, "placed"))
    if draft.state.players[action.of].jailed and action.value != draft.state.layout.jail:
        draft.do(Jailed(action.of, False))


@declare.setting(
    "jailed",
    "PLAYER YES-OR-NO",
    lambda it: (
        _("{name} is in jail", name=it.name) if it.subject.value else _("{name} is out of jail", name=it.name)
    ),
)
def _jailed(draft: Draft, action: Set) -> None:
    draft.must_be_playing(action.of)
    if not action.value:
        draft.do(Jailed(action.of, False))
    elif draft.state.layout.jail is None:
        raise Refused(_("This board has no jail."))
    elif not draft.state.players[action.of].jailed:
        _drop_move(draft, action.of, AskCard)
        go_to_jail(draft, action.of)


@declare.setting("jail-tries", "PLAYER NUMBER", lambda it: _("Try {n} of 3", n=it.subject.value))
def _jail_tries(draft: Draft, action: Set) -> None:
    draft.must_be_playing(action.of)
    check_count(action.value, draft.game.tries_in_jail(draft.state) - 1)
    if not draft.state.players[action.of].jailed:
        raise Refused(_("{name} is not in jail.", name=draft.state.players[action.of].name))
    draft.do(Jailed(action.of, True, action.value))


@declare.setting(
    "jail-cards",
    "PLAYER NUMBER",
    lambda it: _(
        "{name} has {things}",
        name=it.name,
        things=ngettext("{n} jail card", "{n} jail cards", it.subject.value),
    ),
)
def _jail_cards(draft: Draft, action: Set) -> None:
    draft.must_be_playing(action.of)
    check_count(action.value, MOST_CARDS)
    draft.do(JailCards(action.of, action.value))


def _owner_text(it: About[Set]) -> str:
    if it.subject.value == BANK:
        return _("{space} is back with the bank", space=it.space)
    return _("{name} has {things}", name=party_name(it.state, it.subject.value), things=it.space)


@declare.setting("owner", "SPACE PLAYER-OR-BANK", _owner_text)
def _owner(draft: Draft, action: Set) -> None:
    draft.game.set_owner(draft, action.of, action.value)


@declare.setting(
    "turn", "PLAYER", lambda it: _("It is {name}'s turn", name=party_name(it.state, it.subject.value))
)
def set_turn(draft: Draft, action: Set) -> None:
    draft.must_be_playing(action.value)
    if draft.state.players[action.value].away:
        draft.do(Flagged(action.value, "away", False))
    drop_questions(draft)
    begin_turn(draft, action.value)


def _option_text(it: About[SetOption]) -> str:
    rule, _explanation = game_of(it.layout).declared.house_rules[it.subject.option].text(it.layout)
    return _("House rule on: {rule}", rule=rule) if it.subject.on else _("House rule off: {rule}", rule=rule)


@declare.action(
    SetOption,
    Line(
        "set option",
        lambda words, state: SetOption(words.choice(all_house_rules()), words.yes_or_no()),
        lambda action, state: [action.option, "on" if action.on else "off"],
    ),
    correction=_option_text,
)
def set_option(draft: Draft, action: SetOption) -> None:
    state = draft.state
    refuse_if(option_fault(state.layout, action.option))
    if draft.game.declared.house_rules[action.option].is_variant:
        raise Refused(_("That can only be chosen before the game starts."))
    options = state.options | {action.option} if action.on else state.options - {action.option}
    draft.do(Agreed(state.mode, tuple(sorted(options))))
    if PARKING_POT not in options:
        adjust(draft, POT, state.pot, 0)
        if any(debt.creditor == POT for debt in state.debts):
            draft.do(Owed(tuple(replace(d, creditor=BANK) if d.creditor == POT else d for d in state.debts)))


def _tries_label(state: State, seat: int) -> str:
    has_tries = state.players[seat].jailed and game_of(state.layout).tries_in_jail(state) > 1
    return _("Tries for doubles") if has_tries else ""


def _holder(state: State, space: int) -> int:
    return BANK if (owner := state.owner(space)) is None else owner


declare.flag(
    "lapped",
    lambda it: _("{name} has passed GO", name=it.name),
    lambda it: _("{name} has not passed GO", name=it.name),
)
declare.tally(
    Tally(
        "cash",
        "player",
        lambda state, seat: _("Cash"),
        place=0,
        is_money=True,
        brief=lambda state, old, new: signed(money(state.layout, new - old), new - old),
    ),
    Tally("position", "player", place=10, icon="map-pin"),
    Tally("jailed", "player", lambda state, seat: _("In jail"), place=40, icon="lock"),
    Tally("jail-tries", "player", _tries_label, place=41),
    Tally("jail-cards", "player", lambda state, seat: _("Jail cards"), place=42, icon="cards"),
    Tally("owner", "space", place=0, read=_holder, icon="cards", is_seat=True),
)
declare.owed("debts", Owing(lambda state: state.debts, debt_text))

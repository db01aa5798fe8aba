"""The roll: a choice for each total, and where it would lead, found by asking the rules."""

from collections.abc import Callable, Mapping

from companion import engine
from companion.engine.draft import game_of
from companion.engine.lookup import as_told, distinct_throws
from companion.model.actions import PayFine, Play, Roll, UseCard
from companion.model.effects import Moved, Paid
from companion.model.state import Debt, State
from companion.model.tasks import AskRoll
from companion.present.forms import offer
from companion.present.prompt import Choice, DicePad, Lead, Prompt, View
from companion.present.questions import heading
from companion.present.remembering import remembering_the_last
from companion.present.screens import Question, Wording, screens_of
from companion.text.dice import dice_text
from companion.text.language import _
from companion.text.names import money, short_name, space_name

Keys = tuple[dict[tuple[int, ...], Choice], dict[int, list[Roll]]]
_made: dict[tuple[str, int], Keys] = {}


def _keys(state: State) -> Keys:
    """The pad's choices by what they tell, which is a total or two faces, and their rolls by total."""
    kind = state.layout.rules, len(game_of(state.layout).throws(state)[0].faces)
    if kind not in _made:
        typed: dict[Roll, list[str]] = {}
        for throw in distinct_throws(state):
            white = Roll(throw.first, throw.second)
            told = white if len(throw.faces) > 2 else as_told(state, white)
            typed.setdefault(told, []).append("".join(map(str, white.faces)))
        choices: dict[tuple[int, ...], Choice] = {}
        by_total: dict[int, list[Roll]] = {}
        for roll in sorted(typed, key=lambda roll: (roll.total, roll.first)):
            faces = tuple(filter(None, (roll.first, roll.second)))
            name = f"roll-{typed[roll][0]}" if faces else f"total-{roll.total}"
            keys = " ".join(dict.fromkeys(typed[roll]))
            choices[faces or (roll.total,)] = Choice(name, dice_text(roll), roll, "question", key=keys)
            by_total.setdefault(roll.total, []).append(roll)
        _made[kind] = choices, by_total
    return _made[kind]


FACE_ICONS: dict[int | str, str] = {
    1: "dice-one", 2: "dice-two", 3: "dice-three", 4: "dice-four", 5: "dice-five", 6: "dice-six",
    "bus": "bus", "mr": "person-simple-walk",
}  # fmt: skip


def dice_pad(state: State, lead: Callable[[list[Roll]], Lead] | None) -> DicePad:
    """`lead` is given the rolls of each total, the plain one first. A third die is not on the pad."""
    choices, by_total = _keys(state)
    spare = Choice(
        "roll-for-us", _("Roll for us"), command="roll-for-us", weight="quiet", icon="dice-five", key="space"
    )
    leads = {total: lead(rolls) for total, rolls in by_total.items()} if lead else {}
    return DicePad(choices, leads, spare=spare)


def rent_owed(state: State, outcome: engine.Outcome) -> Debt | None:
    """The rent or tax that a roll brings, whether it is paid at once or not."""
    after = outcome.state
    paid = [Debt(e.payer, e.payee, e.amount, e.reason) for e in outcome.effects if isinstance(e, Paid)]
    new = [*paid, *after.debts, *(debt for debt in after.unpaid if debt not in state.unpaid)]
    return next((debt for debt in new if debt.reason.why.startswith(("rent", "tax"))), None)


def lead_of(state: State, seat: int, rolls: list[Roll]) -> Lead:
    """Where the throws of one total lead."""
    return lead_by(state, seat, rolls[0], rolls[0].total, rolls[-1].is_doubles)


def lead_by(state: State, seat: int, action: Play, steps: int, has_doubles: bool = False) -> Lead:
    """Where an action leads that moves a player by so many steps."""
    outcome, layout, screens = engine.perform(state, action), state.layout, screens_of(state.layout)
    after, moves = outcome.state, [effect for effect in outcome.effects if isinstance(effect, Moved)]
    ahead = space_name(layout, (state.players[seat].position + steps) % len(layout.spaces))
    asks = after.pending and screens.questions[type(after.pending)].lead(after, after.pending)
    if not moves:
        if asks and not after.players[seat].jailed:
            return Lead(ahead, *asks)
        return Lead(ahead, _("If doubles")) if has_doubles else Lead("", _("No move"))
    if moves[-1].how == "jail":
        return Lead(space_name(layout, moves[0].to), _("Go to jail"), "bad")
    if owed := rent_owed(state, outcome):
        amount = money(layout, owed.amount)
        if owed.creditor < 0:
            return Lead(ahead, _("Pay {amount}", amount=amount), "bad")
        owner = short_name(state, owed.creditor)
        return Lead(ahead, _("Rent {amount} to {name}", amount=amount, name=owner), "bad")
    to = moves[-1].to
    place = space_name(layout, to)
    if told := screens.landing(state, after, seat, to) or asks:
        return Lead(place, *told)
    if after.owner(to) == seat:
        return Lead(place, _("Yours"))
    if (gain := after.players[seat].cash - state.players[seat].cash) > 0:
        return Lead(place, _("Collect {amount}", amount=money(layout, gain)), "good")
    return Lead(place, _("Just visiting") if to == layout.jail else _("Nothing to pay"))


def lead_text(lead: Lead) -> str:
    """In one line, for a button's note."""
    return " · ".join(filter(None, lead[:2]))


def roll_wording(state: State, question: AskRoll) -> Wording:
    player, screens = state.players[question.player], screens_of(state.layout)
    title = _("{name}, what did you roll?", name=player.name)
    if player.jailed:
        ways_out = _(
            "Pay {fine} or use a jail card, then roll as usual. Or try for doubles: they get "
            "you out, with no extra roll.",
            fine=money(state.layout, state.layout.amounts.fine),
        )
        if game_of(state.layout).tries_in_jail(state) == 1:
            detail = _("In jail. One try for doubles")
            last_try = _("Without doubles, pay the fine and move by that roll.")
        else:
            detail = _("In jail. Try {n} of 3 for doubles", n=player.jail_tries + 1)
            last_try = screens.last_try_rule()
        hints = {"jail": _("Pay or use a card first, or just tap the roll to try for doubles.")}
        return Wording(title, detail, [ways_out, last_try], hints)
    hints = {
        "roll": _(
            "Roll the real dice and tap their total. If yours look like the dice under it, tap those instead."
        )
    }
    if state.mode == "paper":
        hints["notes"] = _("Tick off each payment once its banknotes have changed hands.")
    if any(state.deeds):
        hints |= screens.roll_hints()
        hints["mending"] = _("Something wrong? Open the menu and tap “Fix a mistake”.")
    space = space_name(state.layout, player.position)
    note = (
        _("Doubles! Again, from {space}", space=space)
        if state.rolls_again
        else screens.roll_note(state, space)
    )
    doubles = _("Roll doubles and you roll again. Three doubles in a row send you to jail.")
    return Wording(title, f"{note}\n{screens.dice_note()}".strip(), [doubles, screens.rolling_rule()], hints)


@remembering_the_last
def _pad_with_leads(state: State, seat: int) -> DicePad:
    return dice_pad(state, lambda rolls: lead_of(state, seat, rolls))


def ways_out_of_jail(view: View, paying: str = "", seat: int | None = None) -> list[Choice]:
    """`paying` is the fine's label. Where there are no turns, they name their `seat`."""
    layout = view.state.layout
    paying = paying or _("Pay {amount}", amount=money(layout, layout.amounts.fine))
    return [
        offer(view, "pay-fine", paying, PayFine(seat)),
        offer(view, "use-card", _("Use a jail card"), UseCard(seat)),
    ]


def roll_prompt(view: View, question: AskRoll, pad: DicePad | None = None) -> Prompt:
    state, seat = view.state, question.player
    prompt, pad = heading(state), pad or _pad_with_leads(state, seat)
    if state.players[seat].jailed:
        fine = _("Pay {amount} and roll", amount=money(state.layout, state.layout.amounts.fine))
        pad = pad._replace(before=ways_out_of_jail(view, fine))
    return prompt._replace(form=pad, marks=frozenset({state.players[seat].position}))


QUESTIONS: Mapping[type, Question] = {AskRoll: Question(roll_wording, roll_prompt)}

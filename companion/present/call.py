"""The call: all that the last step caused, as a good banker would say it out loud."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from companion.engine.lookup import title_of
from companion.model import actions as a
from companion.model import effects as e
from companion.model.history import History, Step
from companion.model.state import asked
from companion.present.call_lines import CallLine, Rank
from companion.present.caller import caller_of, is_quiet
from companion.present.differences import altered, changed_players, difference_lines, handings
from companion.present.events import entry_name
from companion.present.remembering import remembering_the_last
from companion.present.screens import screens_of
from companion.text.language import _, decimal_mark, ngettext
from companion.text.names import in_millions, money

Speech = Literal["off", "money", "all"]


class Call(NamedTuple):
    # In the order in which things happened. Never empty.
    lines: tuple[CallLine, ...]
    # The headline. After mere bookkeeping it is still that of the step before, and not among `lines`.
    main: CallLine
    # Every player's gains and losses in one line, for a screen with no room for all.
    summary: str = ""
    # The step's place in the history, if it is about one.
    step: int | None = None

    @property
    def rest(self) -> tuple[CallLine, ...]:
        return tuple(line for line in self.lines if line is not self.main)

    @property
    def sentences(self) -> list[str]:
        return [line.sentence for line in self.lines]

    def spoken(self, speech: Speech) -> list[str]:
        """Briefly: no reasons. Going out, the last round and the winner count as money."""
        if speech == "money":
            return [line.text for line in self.lines if line.is_money or line.rank >= Rank.TURNING_POINT]
        told = [line for line in self.lines if line.rank > Rank.BOOKKEEPING and speech == "all"]
        return [words for line in told for words in (line.text, line.hands) if words]


def call_of(history: History) -> Call:
    """The call for what was last done to this game, in the present language."""
    if history.last and (main := _rewritten(history, history.last.action)):
        before, after = history.last.before, history.state
        return Call((main, *difference_lines(before, after)), main, _summary(changed_players(before, after)))
    if not history.steps:
        amount = money(history.state.layout, history.state.players[0].cash)
        main = CallLine(_("Everyone starts with {amount}.", amount=amount), icon="bank")
        return Call((main,), main)
    call = step_call(history.steps[-1])._replace(step=len(history.steps) - 1)
    if call.main.rank == Rank.BOOKKEEPING:
        earlier = (step_call(step).main for step in history.steps[-2:-6:-1])
        return call._replace(main=next((line for line in earlier if line.rank), call.main))
    return call


def sentences_since(history: History, revision: int, steps: int) -> list[str]:
    """All that was called since the game had this revision and so many steps. Devices may play several."""
    commits = history.revision - revision
    if commits > 1 and len(history.steps) == steps + commits:
        return [sentence for step in history.steps[steps:] for sentence in step_call(step).sentences]
    return call_of(history).sentences if commits else []


@remembering_the_last
def step_call(step: Step) -> Call:
    lines = list(dict.fromkeys(filter(None, _lines(step))))
    if not lines:
        # Such as a deed declined.
        lines = [CallLine(title_of(step.before, a.parts(step.action)[-1]), seat=asked(step.before.pending))]
    # Whatever a game's own lines leave out, nobody's gain or loss goes untold.
    changed, told = changed_players(step.before, step.after), " ".join(line.sentence for line in lines)
    for seat, text in changed.items():
        if step.after.players[seat].name not in told:
            lines.append(CallLine(text, rank=Rank.MOVE, icon="user", seat=seat))
    for paid in step.effects:
        if isinstance(paid, e.Paid):
            even = {seat for seat in (paid.payer, paid.payee) if seat >= 0} - changed.keys()
            changed |= {seat: f"{step.after.players[seat].name} ±0" for seat in even}
    return Call(tuple(lines), max(reversed(lines), key=lambda line: line.rank), _summary(changed))


def spoken_call(history: History, speech: Speech) -> list[str]:
    """For those who cannot read yet, it ends with whose turn it is."""
    state, sentences = history.state, call_of(history).spoken(speech)
    if speech == "all" and screens_of(state.layout).speaks and state.pending and state.mode != "bank":
        was = history.last.before.turn if history.last else None
        sentences += [_("It is {name}'s turn", name=state.players[state.turn].name)] * (was != state.turn)
    return list(map(_in_full, sentences)) if in_millions(state.layout) else sentences


def _in_full(sentence: str) -> str:
    """A voice would read “1.2M” out as a letter."""

    def whole(short: re.Match[str]) -> str:
        digits = 6 if short[3] == "M" else 3
        return str(int(re.sub(r"\D", "", short[1]) + (short[2] or "").ljust(digits, "0")))

    point = re.escape(decimal_mark())
    return re.sub(rf"(\d+(?:[^\w\s{point}]\d{{3}})*)(?:{point}(\d+))?([kM])(?![a-zA-Z])", whole, sentence)


def _rewritten(history: History, action: a.Action) -> CallLine | None:
    """The headline of Undo and the like."""
    match action:
        case a.Undo(steps):
            text = _("Undone: {step}", step=entry_name(history.undone[-1]))
            icon = "arrow-u-up-left"
        case a.Redo(steps):
            text, icon = _("Redone: {step}", step=entry_name(history.done[-1])), "arrow-u-up-right"
        case a.Amend():
            text, icon, steps = _("Fixed"), "pencil-simple", 1
        case _:
            return None
    more = ngettext("(+{n} more)", "(+{n} more)", steps - 1) if steps > 1 else ""
    return CallLine(f"{text} {more}".strip(), rank=Rank.TURNING_POINT, icon=icon)


def _summary(changed: dict[int, str]) -> str:
    return " · ".join(changed.values())


def _lines(step: Step) -> Iterator[CallLine | None]:
    state, caller = step.before, caller_of(step.before.layout)
    actions, quiet = a.parts(step.action), is_quiet(step)
    for action in actions:
        yield caller.action(action, step)
    payments = {id(group[0]): group for group in grouped_payments(step)}
    # A trade's own line names its deeds.
    is_trade = len(actions) == 1 and isinstance(actions[0], a.Trade)
    handed = {each.spaces[0]: each for each in handings(step.before, step.after) if not is_trade}
    kept = [] if quiet else altered(step.before, step.after)
    for effect in step.effects:
        if isinstance(effect, e.Paid):
            if group := payments.pop(id(effect), None):
                yield caller.payments(group, state, step)
        elif isinstance(effect, e.Held):
            if effect.deed == step.after.deeds[effect.space] and effect.space in handed:
                yield caller.handing(handed.pop(effect.space), step)
            elif effect.space in kept:
                yield from caller.holdings(kept, step.before, step.after)
                kept = []
        else:
            yield caller.effect(effect, state, step)
        state = effect.apply(state)


def grouped_payments(step: Step) -> list[list[e.Paid]]:
    groups: list[list[e.Paid]] = []
    for paid in step.effects:
        if isinstance(paid, e.Paid):
            if group := next((group for group in groups if _belongs(paid, group)), None):
                group.append(paid)
            else:
                groups.append([paid])
    return groups


def _belongs(paid: e.Paid, group: list[e.Paid]) -> bool:
    every = [*group, paid]
    if any(each.forgiven or each.reason.why != paid.reason.why for each in every):
        return False
    payers, payees = len({each.payer for each in every}), len({each.payee for each in every})
    alike = all((each.amount, each.reason) == (paid.amount, paid.reason) for each in every)
    among_players = all(min(each.payer, each.payee) >= 0 for each in every)
    return payers == payees == 1 or (alike and among_players and {payers, payees} == {1, len(every)})

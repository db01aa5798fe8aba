"""An amendment in the making, in words: its steps, and what it changes."""

from collections.abc import Iterator

from companion.engine.lookup import rule_of
from companion.model.actions import Single, parts
from companion.model.history import Step
from companion.model.state import State
from companion.present.differences import is_figure, notes_to_move, standing_changes, to_move, told
from companion.present.events import events, step_name
from companion.present.mending.fitting import is_roll
from companion.present.mending.replaying import Mend, Row
from companion.present.prompt import Changes, Figure, Told
from companion.text.language import _, ngettext, number
from companion.text.names import money

_MOST_LINES = 4


def told_step(step: Step, state: State, mark: str = "") -> Told:
    """`state` is the one on the screen, which may lack a latecomer of this step."""
    happened = events(step)[:_MOST_LINES]
    first = happened[0]
    seat = None if first.is_correction or first.seat not in range(len(state.players)) else first.seat
    lines = [(event.title, event.detail) for event in happened]
    return Told(lines, seat, "wrench" if first.is_correction else "bank", mark)


def struck_step(step: Step, mark: str) -> Told:
    return Told([(events(step)[0].title, "")], icon="x", mark=mark, faded=True)


def entered_for(old: Step, new: Step) -> str:
    if not is_roll(old) or old.before.turn == new.before.turn:
        return ""
    return _("Was entered for {name}", name=old.before.players[old.before.turn].name)


def told_row(row: Row, state: State) -> Told:
    if row.new:
        return told_step(row.new, state, entered_for(row.old, row.new) if row.old else _("Added"))
    assert row.old
    return struck_step(row.old, _("Taken out"))


def _figures(now: State, then: State, right: State) -> Iterator[Figure]:
    """Today's amounts, moved by as much as `right` differs from `then`."""
    for seat, (has, was, should) in enumerate(zip(now.players, then.players, right.players, strict=False)):
        if gain := should.cash - was.cash:
            old, new = (money(now.layout, cash) for cash in (has.cash, has.cash + gain))
            yield Figure(seat, has.name, old, new, "good" if gain > 0 else "bad")
        if gain := should.savings - was.savings:
            label = _("{name}'s savings", name=has.name)
            yield Figure(
                seat, label, number(has.savings), number(has.savings + gain), "good" if gain > 0 else "bad"
            )


def _subjects(old: State, new: State) -> set[tuple[str, int]]:
    return {(difference.name, difference.of) for difference in to_move(old, new)}


def _absorbed(mend: Mend) -> Iterator[tuple[str, str]]:
    for before, (old, new, _is_kept) in mend.back():
        if not (old and new and any(_is_correction(old.before, part) for part in parts(old.action))):
            continue
        if _subjects(old.before, new.before) - _subjects(old.after, new.after):
            yield (
                "wrench",
                _(
                    "Step {step} matched the table, and absorbs that part of the change: {what}",
                    step=str(before.place + 1),
                    what=step_name(old),
                ),
            )


def _is_correction(state: State, action: Single) -> bool:
    rule = rule_of(state, action)
    return bool(rule.correction or rule.change)


def preview(mend: Mend, is_whole: bool) -> Changes:
    """Until every step is played, it is too early to say where a piece must stand."""
    now, right = mend.steps[-1].after, mend.state
    then = mend.old.before if mend.old else now
    lines = [
        told(then, right, difference)
        for difference in to_move(then, right)
        if not is_figure(difference) and (is_whole or difference.name not in ("position", "jailed"))
    ]
    if is_whole:
        lines += [*standing_changes(now, right), *notes_to_move(now, right)]
    lines += _absorbed(mend)
    if not is_whole and mend.row and mend.row.old and not mend.row.new:
        lines.append(("x", _("Taken out: {what}", what=step_name(mend.row.old))))
    if left := len(mend.steps) - mend.place:
        text = ngettext("{n} later step will be played again", "{n} later steps will be played again", left)
        lines.append(("arrow-u-up-right", text))
    figures = list(_figures(now, then, right))
    if is_whole and not (lines or figures):
        lines = [("check", _("Nothing on the table has to move."))]
    title = _("What that changes") if is_whole else _("What changes so far")
    return Changes(title, _("Nothing is saved until you put it right"), figures, lines)

"""An amendment in the making, in words: its steps, and what it changes."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from companion.engine.comparing import seat_in
from companion.engine.lookup import rule_of
from companion.model.actions import parts
from companion.model.history import Step
from companion.model.state import State
from companion.present.call import grouped_payments
from companion.present.caller import caller_of
from companion.present.differences import is_figure, notes_to_move, standing_changes, to_move, told
from companion.present.events import events, step_name
from companion.present.mending.fitting import is_roll
from companion.present.mending.marks import Mark
from companion.present.mending.replaying import Mend
from companion.present.prompt import Changes, Figure, Told, Tone
from companion.text.language import _, ngettext, number
from companion.text.names import money, signed

_MOST_LINES = 4


def told_step(step: Step, state: State, mark: str = "") -> Told:
    """`state` is the one on the screen, which may lack a latecomer of this step."""
    first = events(step)[0]
    seat = None if first.is_correction or first.seat not in range(len(state.players)) else first.seat
    return Told(
        list(islice(_lines(step), _MOST_LINES)), seat, "wrench" if first.is_correction else "bank", mark
    )


def _lines(step: Step) -> Iterator[tuple[str, str]]:
    """Like payments are one line, as in the call."""
    groups = {id(paid): group for group in grouped_payments(step) if group[1:] for paid in group}
    for event in events(step):
        if event.is_correction or not (group := groups.get(id(event.change))):
            yield event.title, event.detail
        elif event.change is group[0]:
            line = caller_of(step.after.layout).payments(group, step.after, step)
            yield line.text, line.detail


def struck_step(step: Step, mark: str) -> Told:
    """What it first did, and every payment."""
    first, *rest = events(step)
    titles = [first.title, *(event.title for event in rest if event.change)]
    return Told([(title, "") for title in titles[:_MOST_LINES]], icon="x", mark=mark, faded=True)


def mark_text(step: Step, mark: Mark) -> str:
    """What an amendment did to a step, the same in its review and in the history."""
    was = mark.was
    if was is None:
        return _("Added") if mark.is_new else ""
    told = [event[1:3] for event in events(step)]
    lost = [event for event in events(was) if event[1:3] not in told]
    paid = next((event.title for event in lost if event.change), "")
    if mark.is_new:
        return _("Fixed. It was: {what}", what=step_name(was) if is_roll(was) or not paid else paid)
    if is_roll(was) and seat_in(step.before, was.before, was.before.turn) != step.before.turn:
        return _("Was entered for {name}", name=was.before.players[was.before.turn].name)
    if paid:
        return _("Fixed. It was: {what}", what=paid)
    return _("Changed by a fix") if lost or len(told) != len(events(was)) else ""


def _followed(mend: Mend) -> Iterator[tuple[str, str]]:
    for _before, (old, new, _is_kept, follows) in list(mend.back())[::-1]:
        if follows and old and not new:
            yield "x", _("No longer needed: {what}", what=step_name(old))
        elif follows and old and new and (what := step_name(new)) != step_name(old):
            yield "arrow-u-up-right", _("Now it is: {what}", what=what)


def _subjects(old: State, new: State) -> set[tuple[str, int]]:
    return {(difference.tally.name, difference.of) for difference in to_move(old, new)}


def _absorbed(mend: Mend) -> Iterator[tuple[str, str]]:
    """The later corrections that cancel a part of the amendment."""
    for before, (old, new, *_how) in mend.back():
        if not (old and new):
            continue
        rules = (rule_of(old.before, part) for part in parts(old.action))
        is_correction = any(rule.correction or rule.change for rule in rules)
        if is_correction and _subjects(old.before, new.before) - _subjects(old.after, new.after):
            text = _(
                "Part of this was already fixed in step {step}: {what}",
                step=str(before.place + 1),
                what=step_name(old),
            )
            yield "wrench", text


def preview(mend: Mend, is_whole: bool) -> Changes:
    """Until every step is played, nobody knows where a piece will stand or what a player will have."""
    now, right = mend.steps[-1].after, mend.state
    then = mend.old.before if mend.old else now
    lines = [
        told(then, right, difference)
        for difference in to_move(then, right)
        if not is_figure(difference) and (is_whole or difference.tally.name not in ("position", "jailed"))
    ]
    if is_whole:
        lines += [*standing_changes(now, right), *notes_to_move(now, right)]
    lines += [*_followed(mend), *_absorbed(mend)]
    if not is_whole and mend.row and mend.row.old and not (mend.row.new or mend.row.follows):
        lines.append(("x", _("Removed: {what}", what=step_name(mend.row.old))))
    if left := len(mend.steps) - mend.place:
        text = ngettext("{n} later step will be updated", "{n} later steps will be updated", left)
        lines.append(("arrow-u-up-right", text))
    figures = []
    for difference in filter(is_figure, to_move(then, right)):
        tally, has, should = difference.tally, difference.old, difference.new
        label, seat = right.players[difference.of].name, seat_in(then, right, difference.of)
        assert seat is not None
        written = partial(money, then.layout) if tally.is_money else number
        if not tally.is_money:
            label += f" · {tally.label(right, difference.of)}"
        if is_whole:
            tone: Tone = "good" if should > has else "bad"
            figures.append(Figure(seat, label, written(has), written(should), tone))
        else:
            lines.insert(0, ("money", f"{label}: {signed(written(should - has), should - has)}"))
    if is_whole and not (lines or figures):
        lines = [("check", _("Nothing on the table has to move."))]
    title = _("What that changes") if is_whole else _("What changes so far")
    return Changes(title, _("Nothing changes until you tap “Fix it”"), figures, lines)

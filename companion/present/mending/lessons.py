"""Finds the past steps that a card's corrected value or kind changes."""

from functools import lru_cache, partial
from typing import NamedTuple

from companion.errors import Refused
from companion.model import effects as e
from companion.model.actions import Learn, parts
from companion.model.history import History, Step
from companion.present.differences import changes
from companion.present.events import events
from companion.present.mending.mender import mender_of
from companion.present.mending.replaying import Mend, mend_at
from companion.present.mending.screen import ICON, Mending
from companion.present.mending.telling import told_step
from companion.present.prompt import Choice, Prompt, View
from companion.text.language import _, ngettext

_MOST_LISTED = 30


class Touched(NamedTuple):
    place: int
    # How it would have gone. None if the rules would have refused it.
    right: Step | None


def _mentions(step: Step, space: int) -> bool:
    for effect in step.effects:
        match effect:
            case e.Moved(to=index) | e.Held(space=index) | e.Learned(index=index) if index == space:
                return True
    mender = mender_of(step.before.layout)
    return any(space in mender.priced_by(effect) for effect in step.effects)


def _with_lesson(mend: Mend, lesson: Learn) -> Mend:
    """The lesson goes in just before the next step, unless that step is where those values were said."""
    said = {
        column
        for part in parts(mend.steps[mend.place].action)
        if isinstance(part, Learn) and part.space == lesson.space
        for column, _value in part.values
    }
    return mend if said >= dict(lesson.values).keys() else mend.add(lesson)


def _outcome(step: Step, is_new_kind: bool) -> list[e.Effect]:
    amounts = mender_of(step.before.layout).amounts
    kinds = (*amounts, e.Moved, e.Held, e.Agenda) if is_new_kind else amounts
    return [effect for effect in step.effects if isinstance(effect, kinds)]


@lru_cache(maxsize=4)
def touched(history: History, revision: int, lesson: Learn) -> list[Touched]:
    steps, kind = tuple(history.steps), history.state.layout.spaces[lesson.space].kind
    is_new_kind = dict(lesson.values).get("kind", kind) != kind
    found = []
    for place, step in enumerate(steps if kind != "unknown" else ()):
        if not _mentions(step, lesson.space):
            continue
        # A kind matters from the landing on, and not from when it was said.
        if is_new_kind and not any(type(x) is e.Moved and x.to == lesson.space for x in step.effects):
            continue
        try:
            mend = _with_lesson(Mend(steps, place, place, step.before, lesson), lesson)
        except Refused:
            continue
        try:
            right = mend.again()
        except Refused:
            found.append(Touched(place, None))
            continue
        if _outcome(right, is_new_kind) != _outcome(step, is_new_kind):
            found.append(Touched(place, right))
    return found


def mend_from(history: History, place: int, lesson: Learn) -> Mend:
    return _with_lesson(mend_at(history, place, lesson), lesson)


def putting_right(view: View, lesson: Learn) -> tuple[list[Choice], str]:
    """The choice that also mends what the old values did, if they did anything, and what it will do."""
    game = view.history
    found = touched(game, game.revision, lesson) if view.state is game.state and view.seat is None else []
    if not found:
        return [], ""
    label = ngettext("Save and fix {n} step", "Save and fix {n} steps", len(found))
    choice = Choice("save-and-fix", label, weight="primary")
    if len(found) > 1:
        return [choice._replace(opens=partial(_listing, lesson=lesson))], ""
    mend = mend_from(game, found[0].place, lesson)
    if mend.halt.doubt is None and all(row.is_kept or not row.old for _mend, row in mend.halt.mend.back()):
        told = changes(game.state, mend.halt.mend.state)
        if 0 < len(told) <= 2:
            return [choice._replace(action=mend.halt.mend.amendment(), after="question")], "; ".join(told)
    return [choice._replace(opens=partial(Mending().prompt, begun=mend))], ""


def _listing(view: View, lesson: Learn) -> Prompt | None:
    game = view.history
    found = touched(game, game.revision, lesson)
    if not found:
        return None

    def from_here(name: str, label: str, place: int) -> Choice:
        return Mending().opening(name, label, partial(mend_from, game, place, lesson))

    rows = []
    for place, right in found[-_MOST_LISTED:]:
        mark = (
            _("Should be: {what}", what=events(right)[-1].title) if right else _("This is no longer possible")
        )
        choice = from_here(f"from-{place}", _("Step {n}", n=place + 1), place)
        rows.append(told_step(game.steps[place], view.state, mark)._replace(choice=choice))
    everything = from_here("from-first", _("Fix them all"), found[0].place)._replace(weight="primary")
    return Prompt(
        _("These used the wrong value"),
        _("Or tap the first one to fix"),
        icon=ICON,
        parts=rows,
        answers=[[everything]],
        modal=True,
        lasts="game",
    )

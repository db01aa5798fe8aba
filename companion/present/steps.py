"""The history, and each step of it: every amount with its reason, and the ways to change it."""

from functools import partial

from companion.model.actions import Action, Amend, Redo, Set, Undo
from companion.model.effects import Paid, Scored, apply
from companion.model.history import Amendment, History, Step
from companion.present.events import change_text, events, step_name
from companion.present.hand_overs import notes_for
from companion.present.mending.fitting import is_roll
from companion.present.mending.marks import Mark, marks
from companion.present.mending.replaying import mend_at
from companion.present.mending.screen import ICON, Mending, TapPrompts
from companion.present.mending.telling import mark_text, struck_step, told_step
from companion.present.menu import menu
from companion.present.middle import call_choices
from companion.present.player import player
from companion.present.points import points_of
from companion.present.prompt import Ask, Choice, Grid, Part, Prompt, Told, View, Words
from companion.present.space import space
from companion.text.events import Event
from companion.text.language import _, ngettext

_PAGE = 15
_MENDING = Mending(TapPrompts(player, space, menu))


def history(view: View, skipped: int = 0) -> Prompt:
    """The newest first, without the last `skipped` steps."""
    game, found = view.history, marks(view.history)
    skipped = max(0, min(skipped, len(game.steps) - 1))
    newest = len(game.steps) - skipped
    rows = [] if skipped else [*_undone(game), *_gone(found[-1])]
    for place in range(newest - 1, max(-1, newest - 1 - _PAGE), -1):
        rows += [_row(view, place, found[place]), *_gone(found[place])]
    turns = [
        Choice(
            f"page{by:+}",
            label,
            after="back",
            opens=partial(history, skipped=skipped + by),
            icon=icon,
            repeats=True,
            refusal=None if more else _("There is no more."),
        )
        for by, label, icon, more in (
            (10 * _PAGE, "", "caret-double-left", newest > _PAGE),
            (_PAGE, _("Earlier"), "", newest > _PAGE),
            (-_PAGE, _("Later"), "", skipped),
            (-10 * _PAGE, "", "caret-double-right", skipped),
        )
    ]
    return Prompt(
        _("History"),
        _("The pencil changes a roll; + adds a turn before it")
        if any(row.tools for row in rows)
        else _("Tap a step to see it or change it"),
        icon=ICON,
        parts=rows or [Words([_("Nothing has happened yet.")])],
        answers=[turns] if len(game.steps) > _PAGE else [],
        lasts="game",
    )


def _row(view: View, place: int, mark: Mark) -> Told:
    step = view.history.steps[place]

    def tool(name: str, label: str, icon: str) -> Choice:
        def ask(view: View) -> Prompt | None:
            if not _stands(view.history, place, step):
                return None
            mend = mend_at(view.history, place)
            return _MENDING.prompt(view, mend.change() if name == "change" else mend.add_turn())

        return Choice(f"{name}-{place}", label, opens=ask, icon=icon, weight="quiet")

    tools = [
        tool("change", _("It was a different roll"), "pencil-simple"),
        tool("add", _("Add a turn before it"), "plus"),
    ]
    opening = Choice(f"step-{place}", step_name(step), opens=step_at(view, place))
    return told_step(step, view.state, mark_text(step, mark))._replace(
        choice=opening, tools=tools * is_roll(step)
    )


def _gone(mark: Mark) -> list[Told]:
    rows = [struck_step(step, _("Removed")) for step in mark.taken_out[:_PAGE]]
    return (rows + [struck_step(step, _("Undone")) for step in mark.undone[: 2 * _PAGE]])[::-1]


def _undone(game: History) -> list[Told]:
    rows = []
    for count, done in enumerate(game.undone[: -2 * _PAGE - 1 : -1], 1):
        mark = _("Undone. Tap to redo")
        redo = Choice(f"redo-{count}", _("Redo"), Redo(count))
        if isinstance(done, Amendment):
            rows.append(Told([(_("A fix"), "")], icon=ICON, mark=mark, faded=True, choice=redo))
        else:
            rows.append(struck_step(done, mark)._replace(icon="arrow-u-up-right", choice=redo))
    return rows[::-1]


def step_at(view: View, place: int) -> Ask:
    return partial(_step, place=place, step=view.history.steps[place])


def _stands(game: History, place: int, step: Step) -> bool:
    return place < len(game.steps) and game.steps[place] is step


def _going_back(game: History, place: int) -> Action:
    """Undo, unless that would take an amendment back with it."""
    back = len(game.steps) - place
    is_plain = all(isinstance(done, Step) for done in game.done[-back:])
    return Undo(back) if is_plain else Amend(place, len(game.steps))


def _step(view: View, place: int, step: Step) -> Prompt | None:
    game = view.history
    if not _stands(game, place, step):
        return None
    told = events(step)
    parts: list[Part] = []
    for event in told:
        lines = [event.detail, notes_for(step, event), *_balances(step, event)]
        if isinstance(event.change, Scored) and (
            bill := points_of(step.after.layout).bill(step.after, event.change)
        ):
            parts.append(bill)
            del lines[0]
        parts.append(Words([line for line in lines if line], event.title))
    if was := marks(game)[place].was:
        parts.append(Words([event.title for event in events(was)], _("As it was entered"), "small card"))
    parts.append(Grid(_MENDING.ways(mend_at(game, place)), 2))
    note = ngettext("Undoes {n} step", "Undoes {n} steps", len(game.steps) - place)
    label, icon = _("Undo back to here"), "arrow-u-up-left"
    undo = Choice("go-back", label, _going_back(game, place), "question", icon=icon, note=note)
    number = _("Step {n}", n=place + 1)
    answers = [call_choices(view) if step is game.steps[-1] else [], [undo]]
    return Prompt(step_name(step), number, told[0].seat, "wrench", parts=parts, answers=answers, lasts="game")


def _balances(step: Step, event: Event) -> list[str]:
    """Each side's cash just before and after this payment."""
    paid = event.change
    if not isinstance(paid, Paid) or event.is_correction:
        return []
    place = next(place for place, effect in enumerate(step.effects) if effect is paid)
    before = apply(step.before, step.effects[:place])
    after, seats = paid.apply(before), [seat for seat in (paid.payer, paid.payee) if seat >= 0]
    return [change_text(before, Set("cash", after.players[seat].cash, seat)) for seat in seats]

"""The amending screen: one question at a time, then all the steps as they will stand, and "Fix it".

Each answer opens the next prompt over the last, so going back takes back one answer.
"""

from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import NamedTuple

from msgspec.structs import replace

from companion import engine
from companion.engine.answering import Upset, is_resting
from companion.engine.comparing import seat_in
from companion.engine.lookup import title_of
from companion.errors import Refused
from companion.model.actions import Amend, Play, Set, parts, together
from companion.model.history import Amendment, Step
from companion.model.state import State
from companion.model.tasks import AskRoll, Banking
from companion.present.events import events, step_name
from companion.present.forms import at_space, choice_form
from companion.present.mending import fitting
from companion.present.mending.marks import Mark, amended
from companion.present.mending.past import in_the_past, with_todays_seats
from companion.present.mending.replaying import Halt, Mend
from companion.present.mending.telling import mark_text, preview, struck_step, told_step
from companion.present.middle import call_choices, waiting
from companion.present.prompt import (
    Ask,
    Choice,
    DicePad,
    Grid,
    Part,
    Prompt,
    Told,
    View,
    Words,
    caption,
    footnote,
)
from companion.present.questions import ask_of, question_text
from companion.text.language import _, ngettext

ICON = "clock-counter-clockwise"
_MOST_ROWS = 40


class TapPrompts(NamedTuple):
    """What a tap on a player, a space or the menu opens. Those prompts lead here, so they are handed in."""

    player: Callable[..., Prompt | None]
    space: Callable[[View, int], Prompt | None]
    menu: Callable[[View], list[Choice]] = lambda view: []


class Mending(NamedTuple):
    """The prompts of one amendment."""

    cards: TapPrompts | None = None

    def opening(self, name: str, label: str, decide: Callable[[], Mend], icon: str = "") -> Choice:
        """The decision is worked out only once it is tapped."""
        return Choice(name, label, opens=lambda view: self.prompt(view, decide()), icon=icon)

    def prompt(self, view: View, begun: Mend) -> Prompt | None:
        mend = begun.following(view.history)
        if mend is None:
            return None
        halt = mend.halt
        if halt.doubt is None:
            return _dressed(halt, view, self._review(view, halt.mend))
        if halt.doubt in ("answer", "anything"):
            return self._in_the_past(halt, partial(self._question, halt=halt, now=view.state))(view)
        return _dressed(halt, view, self._doubt(view, halt))

    def ways(self, mend: Mend) -> list[Choice]:
        """All that can be said of the next old step."""
        old = mend.steps[mend.place]
        if fitting.is_roll(old):
            change = self.opening("change-roll", _("It was a different roll"), mend.change, "pencil-simple")
        else:
            change = self.opening("change", _("It was something else"), mend.change, "pencil-simple")
        can_change = self.cards or fitting.is_roll(old) or fitting.is_answer(old)
        ways = [*[change] * bool(can_change), *self._other_players(mend, old), self._never(mend)]
        if isinstance(mend.state.pending, AskRoll):
            ways.append(self.opening("add-turn", _("A turn before it was missed"), mend.add_turn, "plus"))
        if self.cards:
            ways.append(self.opening("add-step", _("Something else came first"), mend.add_anything, "plus"))
        return ways

    def _never(self, mend: Mend) -> Choice:
        return self.opening("never", _("It never happened"), mend.drop, "trash")

    def _other_players(self, mend: Mend, old: Step) -> list[Choice]:
        state = mend.state
        others = [
            self.opening(f"really-{seat}", state.players[seat].name, partial(mend.swap, action))
            for seat in state.seats
            if (action := _with_player(old.action, seat)) != old.action and not engine.refusal(state, action)
        ]
        if not others:
            return []
        ask = choice_form(Prompt(_("Who was it really?"), icon="user"), others)
        return [Choice("change-player", _("It was a different player"), opens=ask, icon="user")]

    def _in_the_past(self, halt: Halt, ask: Ask) -> Ask:
        def instead(choice: Choice, action: Play) -> Choice:
            opens = self.opening("", "", partial(halt.mend.add, action)).opens
            return choice._replace(after="stay", becomes=None, opens=opens)

        past = in_the_past(ask, halt.mend, instead, partial(_dressed, halt))

        def with_way_on(view: View) -> Prompt | None:
            prompt, mend = past(view), halt.mend
            if prompt is None or prompt.form or mend.wanted or not _may_come_first(mend):
                return prompt
            first = self.opening("came-first", _("The next step came first"), mend.keep)
            first = first._replace(note=step_name(mend.steps[mend.place]), weight="quiet")
            return prompt._replace(answers=[*prompt.answers, [first]])

        return with_way_on

    def _question(self, view: View, halt: Halt, now: State) -> Prompt | None:
        """As in play, with what led to it."""
        mend, state = halt.mend, view.state
        if halt.doubt == "anything" and not isinstance(state.pending, Banking):
            return self._with_cards(view, self._anything(view))
        prompt = ask_of(state)(view)
        if prompt is None:
            return None
        if isinstance(prompt.form, DicePad):
            prompt = prompt._replace(form=prompt.form._replace(spare=None))
        elif not prompt.form and (halt.doubt == "anything" or call_choices(view)):
            more = self._beside(view) if halt.doubt == "anything" else call_choices(view)
            prompt = prompt._replace(parts=[*prompt.parts, Grid(more, 2, "small")])
        if isinstance(state.pending, AskRoll):
            name = state.players[state.turn].name
            prompt = prompt._replace(title=_("What did {name} really roll?", name=name))
        elif not mend.wanted and (last := next((row.new for _mend, row in mend.back() if row.new), None)):
            led_here = told_step(last, now)
            if prompt.form or any(isinstance(part, Grid) and part.size == "fitted" for part in prompt.parts):
                prompt = prompt._replace(detail=led_here.lines[0][0])
            else:
                prompt = prompt._replace(parts=[led_here._replace(lines=led_here.lines[:1]), *prompt.parts])
        return self._with_cards(view, prompt)

    def _anything(self, view: View) -> Prompt:
        """All that play offers at this point. The players are listed, as today's panels may be others."""
        assert self.cards
        state, card = view.state, self.cards.player
        players = [
            Choice(f"about-{seat}", state.players[seat].name, opens=partial(card, seat=seat), icon="user")
            for seat in state.seats
        ]
        parts: list[Part] = [
            caption(_("Tap the player or the space that it was about.")),
            Grid(players, 2, "small"),
            Grid(self._beside(view), 1, "small"),
        ]
        if not is_resting(state):
            parts.insert(
                1, Grid([Choice("question", question_text(state)[0], opens=ask_of(state))], 1, "small")
            )
        return Prompt(_("What really happened?"), icon=ICON, parts=parts)

    def _beside(self, view: View) -> list[Choice]:
        """What play offers beside any question: at the call, and in the menu."""
        asking = [
            c._replace(label=rent.title, weight="plain") for rent in waiting(view) for c in rent.choices
        ]
        return [*call_choices(view), *asking, *(self.cards.menu(view) if self.cards else ())]

    def _with_cards(self, view: View, prompt: Prompt) -> Prompt:
        if (cards := self.cards) is None:
            return prompt

        def on_space(index: int) -> Choice:
            own = prompt.on_space and prompt.on_space(index)
            return own or at_space(view, index, Choice("", "", opens=lambda view: cards.space(view, index)))

        def on_player(seat: int) -> Choice | None:
            own, name = prompt.on_player and prompt.on_player(seat), view.state.players[seat].name
            return own or Choice(f"player-{seat}", name, opens=lambda view: cards.player(view, seat))

        return prompt._replace(on_space=on_space, on_player=on_player)

    def _doubt(self, view: View, halt: Halt) -> Prompt:
        assert halt.doubt
        mend, state, old = halt.mend, halt.mend.state, halt.mend.steps[halt.mend.place]
        stands = partial(mend.settle, halt.doubt)
        name, seat = state.players[state.turn].name, None
        shown: list[Part] = [told_step(old, view.state, _("As it was entered"))]
        if halt.doubt == "refused":
            title, ways = _("This is no longer possible"), self.ways(mend)
            shown.append(Words([halt.why], style="small card"))
        elif found := halt.upset:
            title, ways = _("Did this still happen?"), self._upset(mend, found)
            since = _("Now it is: {what}", what=found.now) if found.now else _("That has changed.")
            shown.append(Words([_("It was for this: {what}", what=found.was), since], style="small card"))
        elif halt.doubt == "chance" and (chance := halt.chance):
            title, seat, shown = chance.question, chance.seat, [chance.about]
            ways = [
                self.opening(chance.name, chance.yes, partial(mend.add, chance.action)),
                self.opening("stands", chance.no, stands),
            ]
        elif halt.doubt == "whose":
            title, ways = _("Whose roll was this?"), self._whose(mend, old)
        elif halt.doubt == "jail":
            title, seat = _("{name} was in jail. What came first?", name=name), state.turn
            pad = self._in_the_past(halt, ask_of(state))(view)
            ways = list(pad.form.before) if pad and isinstance(pad.form, DicePad) else []
            ways.append(self.opening("stands", _("Nothing: it was a try for doubles"), stands))
        else:
            title = _("Did this still happen?")
            shown.append(Words([_("After your fix, there is no need for it.")], style="small card"))
            ways = [self.opening("stands", _("Yes, it happened"), stands), self._never(mend)]
        return Prompt(title, _("Step {n}", n=mend.place + 1), seat, ICON, parts=[*shown, Grid(ways, 1)])

    def _upset(self, mend: Mend, found: Upset) -> list[Choice]:
        ways = []
        if found.instead:
            label = " · ".join(title_of(mend.state, part) for part in parts(found.instead))
            ways.append(self.opening("instead", label, partial(mend.become, found.instead)))
        if found.now and _is_allowed(mend):
            ways.append(self.opening("stands", _("Yes, it happened"), mend.keep))
        return ways + [way for way in self.ways(mend) if way.name != "add-turn"]

    def _whose(self, mend: Mend, old: Step) -> list[Choice]:
        state, entered = mend.state, seat_in(mend.state, old.before, old.before.turn)
        name = state.players[state.turn].name
        ways = [
            self.opening("stands", _("It was {name}'s", name=name), partial(mend.settle, "whose")),
            self.opening("add-turn", _("{name}'s roll is missing before it", name=name), mend.add_turn),
        ]
        if entered is not None and entered != state.turn and entered in state.seats:
            label = _("It was {name}'s", name=state.players[entered].name)
            jump = self.opening("as-entered", label, partial(mend.add, Set("turn", entered)))
            ways.append(jump._replace(note=_("Someone played out of turn")))
        return [*ways, self._never(mend)]

    def _review(self, view: View, mend: Mend) -> Prompt:
        amendment = mend.amendment()
        rows = [(before, row.old, row.new) for before, row in mend.back() if row.new][::-1]
        whole = Amendment(
            amendment or Amend(mend.start, mend.start),
            mend.steps[mend.start :],
            tuple(mend.played[mend.start :]),
        )
        found, shown = amended(whole, [Mark()] * (len(whole.old) + 1)), list[Part]()
        # A row is named by its place among all the decisions, those that took a step out too.
        numbers = {before: n for n, (before, _row) in enumerate(list(mend.back())[::-1])}
        for (before, old, new), mark in islice(zip(rows, found, strict=False), _MOST_ROWS):
            told = told_step(new, view.state, mark_text(new, mark))
            if old:
                ask = partial(self._reconsider, mend=before, step=new)
                told = told._replace(choice=Choice(f"row-{numbers[before]}", step_name(new), opens=ask))
            shown += [*_gone(mark), told]
        if (more := len(rows) - _MOST_ROWS) > 0:
            shown.append(footnote(ngettext("And {n} more step", "And {n} more steps", more)))
        else:
            shown += _gone(found[-1])
        refusal = None if amendment else _("That changes nothing.")
        done = Choice("put-right", _("Fix it"), amendment, "question", refusal=refusal, weight="primary")
        title, detail = _("What really happened"), _("Tap a step to change it too")
        return Prompt(title, detail, icon=ICON, parts=shown, answers=[[done]])

    def _reconsider(self, view: View, mend: Mend, step: Step) -> Prompt | None:
        shown: list[Part] = [told_step(step, view.state), Grid(self.ways(mend), 1)]
        prompt = Prompt(events(step)[0].title, _("Step {n}", n=mend.place + 1), icon=ICON, parts=shown)
        return _dressed(Halt(mend, "anything"), view, prompt)


def _gone(mark: Mark) -> list[Told]:
    return [struck_step(step, _("Removed")) for step in mark.taken_out[:_MOST_ROWS]]


def _dressed(halt: Halt, view: View, prompt: Prompt) -> Prompt | None:
    if halt.mend.following(view.history) is None:
        return None
    shown = with_todays_seats(prompt, halt.mend.state, view.state)
    return shown._replace(preview=preview(halt.mend, halt.doubt is None), modal=True, lasts="game")


def _is_allowed(mend: Mend) -> bool:
    try:
        mend.again()
    except Refused:
        return False
    return True


def _may_come_first(mend: Mend) -> bool:
    return bool(
        mend.old and not (fitting.is_answer(mend.old) or fitting.is_roll(mend.old)) and _is_allowed(mend)
    )


def _with_player(action: Play, seat: int) -> Play:
    """The same, by another player, where it names one."""
    return together(
        *(
            part if getattr(part, "player", None) is None else replace(part, player=seat)
            for part in parts(action)
        )
    )

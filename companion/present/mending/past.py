"""The prompts of play, put to a game as it stood earlier."""

from collections.abc import Callable
from copy import copy

from companion.engine.comparing import seat_in
from companion.model.actions import Amend, Play, Redo, Undo
from companion.model.state import State
from companion.present.mending.replaying import Mend
from companion.present.prompt import Ask, Choice, Grid, Item, Part, Players, Prompt, View, with_choices
from companion.text.language import _

Tap = Callable[[int], Choice | None]


def in_the_past(
    ask: Ask,
    mend: Mend,
    instead: Callable[[Choice, Play], Choice],
    dress: Callable[[View, Prompt], Prompt | None],
) -> Ask:
    """A prompt of an earlier state, with every prompt that it leads to, each passed through `dress`.

    No choice acts: see `instead`.
    """

    def change(choice: Choice) -> Choice:
        becomes, opens = (
            other and in_the_past(other, mend, instead, dress) for other in (choice.becomes, choice.opens)
        )
        # Closing all down to the open question would throw the amendment away.
        after = "stay" if choice.after == "question" else choice.after
        action = choice.action
        choice = choice._replace(action=None, after=after, becomes=becomes, opens=opens)
        if choice.command or isinstance(action, Undo | Redo | Amend):
            return choice._replace(command="", refusal=_("Finish fixing the mistake first."))
        return choice if action is None else instead(choice, action)

    def changed(tap: Tap | None) -> Tap | None:
        return tap and (lambda index: (choice := tap(index)) and change(choice))

    def past(view: View) -> Prompt | None:
        # The history's state stays today's, which is how a prompt knows that it is put to the past.
        history = copy(view.history)
        history.steps = mend.played
        then = view._replace(history=history, state=mend.state, advises=False)
        prompt: Prompt | None = with_choices(ask(then), change)
        if prompt is None:
            return None
        return dress(
            view, prompt._replace(on_space=changed(prompt.on_space), on_player=changed(prompt.on_player))
        )

    return past


def with_todays_seats(prompt: Prompt, then: State, today: State) -> Prompt:
    """A screen shows today's players, who may sit elsewhere than then, or not be there at all."""
    seats = {seat: seat_in(today, then, seat) for seat in range(len(then.players))}

    def drawn(part: Part) -> Part:
        if isinstance(part, Players) and any(seats.get(seat, seat) != seat for seat in part.choices):
            return Grid(list(part.choices.values()), 2, "small")
        return part._replace(seat=seats.get(part.seat)) if isinstance(part, Item) and part.seat else part

    def on_player(seat: int) -> Choice | None:
        earlier = seat_in(then, today, seat)
        return None if earlier is None or not prompt.on_player else prompt.on_player(earlier)

    return prompt._replace(
        seat=prompt.seat and seats.get(prompt.seat),
        parts=list(map(drawn, prompt.parts)),
        chosen=prompt.chosen and frozenset(s for s in map(seats.get, prompt.chosen) if s is not None),
        on_player=prompt.on_player and on_player,
    )

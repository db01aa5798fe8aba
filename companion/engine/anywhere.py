"""A move that the player chooses, to any space."""

from companion.engine.declarations import Declarations, asked_player
from companion.engine.draft import Draft
from companion.engine.moving import advance, came_to
from companion.model.actions import MoveTo
from companion.model.state import State
from companion.model.tasks import AskAnywhere
from companion.text.events import Event, moved_text
from companion.text.language import _

declare = Declarations()


@declare.question(AskAnywhere, lambda it: _("{name} must first choose where to go.", name=it.name))
def is_free_to_go(state: State, question: AskAnywhere) -> bool:
    return not state.players[question.player].jailed


@declare.action(
    MoveTo,
    "move to SPACE",
    title=came_to,
    event=lambda it, step: Event(it.seat, _("{name} chose where to go", name=it.name), moved_text(step)),
    by=asked_player,
)
def move_to(draft: Draft, action: MoveTo) -> None:
    seat = draft.answer(AskAnywhere).player
    draft.must_be_on_board(action.space)
    draft.game.land(draft, seat, advance(draft, seat, action.space, "roll"))

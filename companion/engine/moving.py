"""Going round the board, and the spaces that act alike in every game."""

from typing import Any

from companion.engine.declarations import About, Declarations
from companion.engine.draft import Draft
from companion.engine.pot import collector
from companion.engine.turns import go_to_jail, pay_salary
from companion.model.effects import How, Moved
from companion.model.state import Reason
from companion.model.tasks import AskCard, AskIdentify
from companion.text.language import _

declare = Declarations()

declare.reason("tax", lambda layout, space: space)


def came_to(it: About[Any]) -> str:
    return _("{name} landed on {space}", name=it.name, space=it.space)


def forward(draft: Draft, seat: int, steps: int, how: How = "roll") -> int:
    """Move a player, with the salary for GO, and say where they are. The space does not act yet."""
    laps, to = divmod(draft.state.players[seat].position + steps, len(draft.state.deeds))
    draft.do(Moved(seat, to, how))
    if laps:
        for _lap in range(laps - (to == 0)):
            pay_salary(draft, seat)
        if to == 0:
            draft.game.land_on_go(draft, seat)
    return to


def walk(draft: Draft, seat: int, steps: int) -> None:
    draft.game.land(draft, seat, forward(draft, seat, steps))


def advance(draft: Draft, seat: int, to: int, how: How) -> int:
    size = len(draft.state.deeds)
    return forward(draft, seat, (to - draft.state.players[seat].position) % size or size, how)


def next_of(spaces: tuple[int, ...], position: int) -> int:
    """The first of these spaces that lies ahead."""
    return next((space for space in spaces if space > position), spaces[0])


def land_on_common(draft: Draft, seat: int, index: int) -> None:
    space = draft.state.layout.spaces[index]
    match space.kind:
        case "chance" | "chest":
            draft.tasks.insert(0, AskCard(seat, space.kind))
        case "tax":
            draft.game.charge(draft, seat, collector(draft.state), space.tax or 0, Reason("tax", index))
        case "go-to-jail":
            go_to_jail(draft, seat)
        case "unknown":
            draft.first(AskIdentify(seat, index))

"""The printed short game: deeds are dealt, a hotel comes sooner, and the first bankruptcy ends it."""

from companion.engine.declarations import About, Declarations, asked_player
from companion.engine.draft import TRIES_IN_JAIL, Draft
from companion.errors import Refused
from companion.games.property.actions import AskDeal, Deal
from companion.games.property.state import Deed, estate
from companion.model.effects import Held
from companion.model.history import Step
from companion.model.layout import HOTEL
from companion.model.state import State
from companion.model.tasks import Task
from companion.text import refusals
from companion.text.events import Event
from companion.text.language import _, ngettext
from companion.text.names import listing, noun, space_name

declare = Declarations()

SHORT_GAME = declare.variant(
    "short-game",
    lambda layout: (
        _("Short game"),
        _(
            "Three deeds each to start, {hotel} after {houses}, and the first bankruptcy ends it.",
            hotel=noun(layout, "hotel").one,
            houses=noun(layout, "house", 3).counted,
        ),
    ),
    place=-1,
)
_HAND = 3


def most_houses(state: State) -> int:
    """How many houses a hotel follows."""
    return 3 if SHORT_GAME in state.options else 4


def height(state: State, space: int) -> int:
    """How many buildings were bought for a street. The state calls a hotel 5, whatever it follows."""
    count = estate(state).buildings(space)
    return most_houses(state) + 1 if count == HOTEL else count


def at_height(state: State, bought: int) -> int:
    """What stands on a street for which so many buildings were bought."""
    return HOTEL if bought > most_houses(state) else bought


def tries_in_jail(state: State) -> int:
    return 1 if SHORT_GAME in state.options else TRIES_IN_JAIL


def first_questions(state: State) -> list[Task]:
    return [AskDeal(seat) for seat in state.seats if SHORT_GAME in state.options]


def undealt(state: State) -> list[int]:
    return [s for s, space in enumerate(state.layout.spaces) if space.is_deed and state.deeds[s] is None]


def hand_size(state: State) -> int:
    return min(_HAND, len(undealt(state)))


@declare.question(AskDeal, lambda it: _("First say which deeds {name} was dealt.", name=it.name))
def has_deeds_left(state: State, question: AskDeal) -> bool:
    return hand_size(state) > 0


def _dealt(it: About[Deal], step: Step) -> Event:
    """Several hands may be dealt in one step, so the deed says whose this is."""
    seat = next(
        e.deed.owner for e in step.effects if isinstance(e, Held) and e.deed and e.space in it.subject.spaces
    )
    deeds = listing([space_name(it.layout, space) for space in it.subject.spaces])
    return Event(seat, _("{name} was dealt {deeds}", name=step.after.players[seat].name, deeds=deeds))


@declare.action(Deal, "deal SPACES", title=lambda it: _("Dealing the deeds"), event=_dealt, by=asked_player)
def deal(draft: Draft, action: Deal) -> None:
    seat, size = draft.answer(AskDeal).player, hand_size(draft.state)
    if len(action.spaces) != size:
        raise Refused(ngettext("Deal {n} deed.", "Deal {n} deeds.", size))
    for space in action.spaces:
        draft.must_be_on_board(space)
        if space not in undealt(draft.state):
            raise Refused(refusals.not_the_banks(draft.state.layout, space))
        draft.do(Held(space, Deed(seat)))

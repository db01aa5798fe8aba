"""Free landings: an owner's promise not to charge a guest's next rents."""

from msgspec.structs import replace

from companion.engine.declarations import Declarations
from companion.engine.draft import Draft
from companion.engine.payments import check_two_players
from companion.engine.tallies import Owing
from companion.errors import Refused
from companion.games.property.actions import Promise
from companion.games.property.state import FreeLandings, Promised, Spared, estate
from companion.model.state import State
from companion.text.events import Event
from companion.text.language import _, ngettext
from companion.text.names import listing, space_name

declare = Declarations()

NO_DEALS = declare.house_rule(
    "no-deals",
    lambda layout: (
        _("No free landings or loans"),
        _("The rule book does not allow either between players."),
    ),
    place=12,
)
MOST_LANDINGS = 999


def must_allow_deals(state: State) -> None:
    if NO_DEALS in state.options:
        raise Refused(_("Free landings and loans are switched off in this game."))


def landings_text(times: int) -> str:
    return ngettext("{n} free landing", "{n} free landings", times)


def promise_text(state: State, promise: Promise | FreeLandings) -> str:
    owner, guest = state.players[promise.owner].name, state.players[promise.guest].name
    landings = landings_text(promise.times)
    if not promise.spaces:
        return _("{name} gives {other} {landings}", name=owner, other=guest, landings=landings)
    deeds = listing([space_name(state.layout, space) for space in promise.spaces])
    return _(
        "{name} gives {other} {landings} on {deeds}", name=owner, other=guest, landings=landings, deeds=deeds
    )


@declare.action(
    Promise,
    "promise PLAYER PLAYER NUMBER on:SPACES",
    title=lambda it: promise_text(it.state, it.subject),
    event=lambda it, step: Event(
        it.subject.owner, promise_text(step.after, it.subject), others=(it.subject.guest,)
    ),
    by=lambda state, seat, action: seat in (action.owner, action.guest),
    aside=True,
    agree=lambda state, action: [action.owner],
)
def promise(draft: Draft, action: Promise) -> None:
    state, spaces = draft.state, tuple(sorted(set(action.spaces)))
    must_allow_deals(state)
    check_two_players(draft, action.owner, action.guest)
    if not 1 <= action.times <= MOST_LANDINGS:
        raise Refused(_("Promise 1 to {most} free landings.", most=MOST_LANDINGS))
    for space in spaces:
        draft.must_hold(action.owner, space)
    times = {(p.owner, p.guest, p.spaces): p.times for p in estate(state).promises}
    terms = (action.owner, action.guest, spaces)
    times[terms] = times.get(terms, 0) + action.times
    draft.do(Promised(tuple(FreeLandings(owner, guest, n, on) for (owner, guest, on), n in times.items())))


def promises_on(state: State, space: int) -> list[FreeLandings]:
    owner = state.owner(space)
    return [p for p in estate(state).promises if p.owner == owner and (not p.spaces or space in p.spaces)]


def promise_for(state: State, guest: int, space: int) -> FreeLandings | None:
    """One on named deeds is used before one that is good anywhere."""
    own = (promise for promise in promises_on(state, space) if promise.guest == guest)
    return min(own, key=lambda promise: not promise.spaces, default=None)


def use_promise(draft: Draft, guest: int, space: int) -> bool:
    """Whether a rent that is due goes uncharged."""
    if (used := promise_for(draft.state, guest, space)) is None:
        return False
    counted = (replace(p, times=p.times - 1) if p == used else p for p in estate(draft.state).promises)
    left = tuple(promise for promise in counted if promise.times)
    draft.do(Promised(left))
    times = sum(p.times for p in left if (p.owner, p.guest) == (used.owner, guest))
    draft.do(Spared(guest, used.owner, space, times))
    return True


@declare.event(Spared)
def _spared(effect: Spared, state: State) -> Event:
    guest, owner = state.players[effect.guest].name, state.players[effect.owner].name
    title = _("{name} lands free on {space}", name=guest, space=space_name(state.layout, effect.space))
    if effect.left:
        left = _("Left from {name}: {landings}", name=owner, landings=landings_text(effect.left))
    else:
        left = _("That was the last free landing from {name}", name=owner)
    return Event(effect.guest, title, left, others=(effect.owner,))


def end_empty_promises(draft: Draft) -> None:
    """A promise on named deeds ends when its owner has none of them."""
    state = estate(draft.state)
    left = tuple(p for p in state.promises if not p.spaces or p.owner in map(state.owner, p.spaces))
    if left != state.promises:
        draft.do(Promised(left))


declare.owed("promises", Owing(lambda state: estate(state).promises, promise_text, "ticket"))

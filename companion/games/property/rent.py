"""What a deed charges, and how it is collected."""

from msgspec import Struct

from companion.engine.declarations import Declarations, Instead, Lately, named_player
from companion.engine.draft import Draft
from companion.engine.lookup import reason_text
from companion.engine.turns import check_dice
from companion.errors import Refused
from companion.games.property.actions import Claim
from companion.games.property.debts import charge
from companion.games.property.promises import use_promise
from companion.games.property.state import Unclaimed, estate
from companion.model.actions import Roll
from companion.model.state import Debt, Reason, State
from companion.model.tasks import AskUtilityRoll
from companion.text.events import Event
from companion.text.language import _
from companion.text.names import buildings_name, figure, money, noun, party_name, space_name

declare = Declarations()

MEAN_ROLL = 7

NO_RENT_IN_JAIL = declare.house_rule(
    "no-rent-in-jail", lambda layout: (_("No rent in jail"), _("An owner in jail collects nothing.")), place=4
)
CLAIM_RENT = declare.house_rule(
    "claim-rent",
    lambda layout: (
        _("Rent must be claimed"),
        _("Ask for your rent before the next player rolls, or lose it."),
    ),
    place=9,
)
DOUBLE_DESPITE_MORTGAGE = declare.house_rule(
    "double-rent-with-mortgage",
    lambda layout: (
        _("Double rent even with a mortgage"),
        _("A full set charges double even if part of it is mortgaged."),
    ),
    place=10,
)
declare.reason(
    "rent-buildings",
    lambda layout, space, count: _(
        "Rent on {space} with {buildings}", space=space, buildings=buildings_name(layout, count)
    ),
    figures=1,
)
declare.reason(
    "rent-station",
    lambda layout, space, count: _(
        "Rent on {space}: the owner has {held}", space=space, held=noun(layout, "station", count).counted
    ),
    figures=1,
)
declare.reason(
    "rent-station-card",
    lambda layout, space, count, base: _(
        "Rent on {space}: {base} for {held}, doubled by the card",
        space=space,
        base=money(layout, base),
        held=noun(layout, "station", count).counted,
    ),
    figures=2,
)
declare.reason(
    "rent-utility",
    lambda layout, space, dice, times: _(
        "Rent on {space}: the roll of {dice} × {times}", space=space, dice=dice, times=figure(layout, times)
    ),
    figures=2,
)


class Rent(Struct, frozen=True, gc=False):
    amount: int
    reason: Reason


def held_with(state: State, space: int, seat: int | None) -> int:
    """How many of a space's group a player holds, mortgaged ones counted."""
    deeds, count = state.deeds, 0
    for other in state.layout.groups[space]:
        deed = deeds[other]
        if deed and deed.owner == seat:
            count += 1
    return count


def has_whole_group(state: State, space: int, seat: int | None) -> bool:
    return held_with(state, space, seat) == len(state.layout.groups[space])


def group_has_mortgage(state: State, space: int) -> bool:
    return any(map(estate(state).is_mortgaged, state.layout.groups[space]))


def earns_double(state: State, space: int) -> bool:
    return has_whole_group(state, space, state.owner(space)) and (
        DOUBLE_DESPITE_MORTGAGE in state.options or not group_has_mortgage(state, space)
    )


def street_rent(state: State, space: int) -> Rent:
    rents, buildings = state.layout.spaces[space].rents, estate(state).buildings(space)
    if buildings:
        return Rent(rents[buildings], Reason("rent-buildings", space, (buildings,)))
    if earns_double(state, space):
        return Rent(2 * rents[0], Reason("rent-group", space, (rents[0],)))
    return Rent(rents[0], Reason("rent", space))


def _by_count(state: State, space: int) -> tuple[int, int]:
    """How many stations or utilities the owner holds, and the figure on the deed for so many."""
    rents, count = state.layout.spaces[space].rents, held_with(state, space, state.owner(space))
    return count, rents[min(count, len(rents)) - 1]


def station_rent(state: State, space: int, by_card: bool) -> Rent:
    count, rent = _by_count(state, space)
    if by_card:
        return Rent(2 * rent, Reason("rent-station-card", space, (count, rent)))
    return Rent(rent, Reason("rent-station", space, (count,)))


def utility_times(state: State, space: int) -> int:
    return _by_count(state, space)[1]


def utility_rent(space: int, dice: int, times: int) -> Rent:
    return Rent(dice * times, Reason("rent-utility", space, (dice, times)))


def rent_now(state: State, space: int, dice: int, by_card: bool = False) -> Rent:
    """What an owned deed charges a visitor who rolled this total. See `collects` for whether it is due."""
    match state.layout.spaces[space].kind:
        case "street":
            return street_rent(state, space)
        case "station":
            return station_rent(state, space, by_card)
    return utility_rent(space, dice, utility_times(state, space))


def collects(state: State, space: int, visitor: int | None) -> bool:
    deed = estate(state).deeds[space]
    if deed is None or deed.mortgaged or deed.owner == visitor:
        return False
    return not (state.players[deed.owner].jailed and NO_RENT_IN_JAIL in state.options)


def collect_rent(draft: Draft, seat: int, space: int, by_card: bool) -> None:
    state = draft.state
    if not collects(state, space, seat) or (estate(state).promises and use_promise(draft, seat, space)):
        return
    if state.layout.spaces[space].kind != "utility" or (state.thrown and not by_card):
        _demand(draft, seat, space, rent_now(state, space, state.thrown, by_card))
    else:
        times = state.layout.amounts.utility_card if by_card else utility_times(state, space)
        draft.first(AskUtilityRoll(seat, space, times))


@declare.question(AskUtilityRoll, lambda it: _("{name} must first roll for the rent.", name=it.name))
def needs_roll(state: State, question: AskUtilityRoll) -> bool:
    return collects(state, question.space, question.player)


def roll_for_utility(draft: Draft, action: Roll) -> int:
    question = draft.answer(AskUtilityRoll)
    check_dice(action)
    rent = utility_rent(question.space, action.total, question.times)
    if not use_promise(draft, question.player, question.space):
        _demand(draft, question.player, question.space, rent)
    return question.player


def _demand(draft: Draft, seat: int, space: int, rent: Rent) -> None:
    deed = draft.state.deeds[space]
    assert deed
    if CLAIM_RENT in draft.state.options:
        draft.do(Unclaimed((*estate(draft.state).claims, Debt(seat, deed.owner, rent.amount, rent.reason))))
    else:
        charge(draft, seat, deed.owner, rent.amount, rent.reason)


def claim_text(state: State, rent: Debt) -> str:
    name, amount = party_name(state, rent.creditor), money(state.layout, rent.amount)
    return _("{name} may claim {amount}", name=name, amount=amount)


@declare.event(Unclaimed)
def _new_claim(effect: Unclaimed, state: State) -> Event | None:
    if len(effect.claims) <= len(estate(state).claims):
        return None
    rent = effect.claims[-1]
    return Event(rent.creditor, claim_text(state, rent), reason_text(state.layout, rent.reason))


@declare.action(Claim, "claim [PLAYER]", title=lambda it: _("Claiming rent"), by=named_player, aside=True)
def claim(draft: Draft, action: Claim) -> None:
    claims = estate(draft.state).claims
    claimed = [waiting for waiting in claims if action.player in (None, waiting.creditor)]
    if not claimed:
        raise Refused(_("No rent is waiting to be claimed."))
    draft.do(Unclaimed(tuple(waiting for waiting in claims if waiting not in claimed)))
    for rent in claimed:
        charge(draft, rent.player, rent.creditor, rent.amount, rent.reason)


def _claimed(lately: Lately, action: Claim) -> str:
    """With no amounts: a claim is for whatever its rents come to."""
    state = lately.state
    rents = (rent for rent in estate(state).claims if action.player in (None, rent.creditor))
    return ", ".join(
        f"{party_name(state, rent.player)} · {space_name(state.layout, rent.reason.space or 0)}"
        for rent in rents
    )


# Any other rent is asked about when it would lapse.
declare.answers(Claim, _claimed, lambda then, now, action: Instead(None, is_sure=True))

"""The hands-free screen: the throw, where to move and what comes of it."""

from collections.abc import Sequence
from typing import NamedTuple

from companion import engine
from companion.devices.referee import Finding, Move, Offer, Outlook
from companion.devices.referee.routes import Routes, roller
from companion.devices.showing.choices import answers, lacks_third_die, offer_answers, only_roll
from companion.devices.showing.wording import finding_text, offer_text, threw
from companion.model.actions import MoveTo, parts
from companion.model.state import State
from companion.model.tasks import AskUtilityRoll
from companion.present.board import cell
from companion.present.prompt import Choice, Lead, View
from companion.present.questions import question
from companion.present.rolling import lead_by
from companion.text.language import _
from companion.text.names import money, space_name


class Showing(NamedTuple):
    title: str
    detail: str
    seat: int
    dice: tuple[int | str, ...]
    caption: str
    # Where to put the token and what comes of it, each with its space's colour.
    places: Sequence[tuple[Lead, str]]
    answers: Sequence[Choice]
    marks: frozenset[int]
    spoken: Sequence[str] = ()
    # What a tap on the dice and the places does.
    counts: Choice | None = None


def showing(view: View, finding: Finding) -> Showing:
    state, roll, choices = view.state, only_roll(finding), answers(view, finding)
    title, detail = finding_text(state, finding)
    if roll and not finding.leads and finding.throw:
        finding = finding._replace(leads=tuple(Routes(state, finding.seat).of(*parts(roll.action))))
    throw, ends = finding.throw, _ends(finding)
    # Less a third die that was thrown where the rules do without it.
    dice = throw.shown[: len(engine.distinct_throws(state)[0].faces)] if throw else ()
    places = [(_lead(state, finding.seat, move), _colour(state, move.space)) for move in ends]
    if finding.kind == "which" and not roll and any(move.rolls[0].faces[2:] for move in ends if move.rolls):
        # What it costs depends on the answer.
        places = [(lead._replace(outcome=""), colour) for lead, colour in places]
    caption = ""
    if lacks_third_die(finding) and (third := engine.third_die(state)):
        caption = third.question
    elif finding.kind in ("move", "ready") and _goes_anywhere(finding):
        caption = _("Move to any space")
    elif len(ends) > 1:
        caption = _("Move to either") if len(ends) == 2 else _("Move to one of these")
    elif ends and ends[0].space is not None and (roll or finding.kind != "which"):
        steps = Routes(state, finding.seat).distance(ends[0].space)
        is_counted = steps in (each.total for each in ends[0].rolls)
        caption = _("Move {n}, to", n=steps) if is_counted else _("Move to")
    spoken = [title, detail]
    if finding.kind in ("move", "held", "ready"):
        opening = threw(state, finding.seat, dice) if throw else title
        spoken = [*filter(None, (opening, caption, *(words for place in places for words in place[0][:2])))]
    marks = frozenset(move.space for move in (ends or finding.moves) if throw and move.space is not None)
    pad = Choice("another-roll", _("A different roll"), opens=question, weight="quiet")
    counts, others = (choices[0], [*choices[1:], pad]) if roll else (None, [*choices, pad])
    return Showing(title, detail, finding.seat, dice, caption, places, others, marks, spoken, counts)


def staged(state: State, outlook: Outlook) -> Finding | None:
    """The finding, if it is about the open roll and so takes the dice pad's place."""
    finding = outlook.finding
    is_roll = finding and (finding.throw or finding.kind in ("which", "ready"))
    return finding if finding and is_roll and finding.seat == roller(state) else None


def is_told_by(offer: Offer | None, finding: Finding) -> bool:
    """An offer says all that there is to say of its token."""
    return offer is not None and offer.rests is not None and offer.seat == finding.seat


def _goes_anywhere(finding: Finding) -> bool:
    return bool(finding.leads) and all(isinstance(move.last, MoveTo) for move in finding.leads)


def _ends(finding: Finding) -> list[Move]:
    """Where the token should go first, for each answer that the player may give."""
    if finding.kind in ("held", "whose") or (finding.kind == "ready" and finding.rests is not None):
        return list(finding.moves[:1])
    if finding.kind == "move" and all(move.space is None for move in finding.leads):
        # The throw says "stay in jail", and the token says otherwise.
        return []
    if finding.kind == "which" and len({move.space for move in finding.moves}) == 1:
        return list(finding.moves[:1])
    if finding.kind == "which" or len({move.rolls for move in finding.leads}) > 1 or _goes_anywhere(finding):
        return []
    first: dict[object, Move] = {}
    for move in finding.leads:
        first.setdefault(move.action, move)
    return list(first.values())[:3]


def _colour(state: State, space: int | None) -> str:
    return "" if space is None else cell(state, space).band


def _lead(state: State, seat: int, move: Move) -> Lead:
    if move.space is not None:
        return lead_by(state, seat, move.action, 0)._replace(place=space_name(state.layout, move.space))
    after = move.outcome.state
    owed = state.players[seat].cash - after.players[seat].cash + sum(debt.amount for debt in after.debts)
    pays = _("Pay {amount}", amount=money(state.layout, owed)) if owed > 0 else ""
    if isinstance(state.pending, AskUtilityRoll):
        return Lead(space_name(state.layout, state.pending.space), pays, "bad")
    place = _("No doubles") if state.players[seat].jailed else _("No move")
    return Lead(place, pays, "bad") if pays else Lead(place, _("Stay in jail") * after.players[seat].jailed)


def showing_offer(state: State, offer: Offer) -> Showing:
    move, marks = offer.moves[0], frozenset([] if offer.rests is None else [offer.rests])
    places = [(Lead(space_name(state.layout, space), ""), _colour(state, space)) for space in marks]
    dice = move.rolls[0].faces if move.throw else ()
    return Showing(*offer_text(state, offer), offer.seat, dice, "", places, offer_answers(offer), marks)

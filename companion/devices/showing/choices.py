"""What the table may tap in answer to the referee."""

from collections.abc import Sequence

from companion.devices.referee import Finding, Move, Offer
from companion.devices.referee.routes import roller
from companion.model.actions import MoveTo, PayFine, Roll, Single, UseCard, parts, together
from companion.model.state import State, asked
from companion.present.prompt import Choice, Grid, View, choices_in
from companion.present.questions import question
from companion.present.rolling import ways_out_of_jail
from companion.text.dice import dice_text, face_name
from companion.text.language import _
from companion.text.names import space_name

# Beyond these, the dice pad is the quicker way.
_MOST_ANSWERS = 7
_MOST_FOLLOWING = 4


def only_roll(finding: Finding) -> Move | None:
    """The one roll that a tap on the whole panel counts."""
    rolls = [move for move in finding.moves if move.rolls or finding.kind == "held"]
    return rolls[0] if len(rolls) == 1 and finding.kind not in ("misplaced", "behind", "rivals") else None


def answers(view: View, finding: Finding) -> list[Choice]:
    """A choice for each move, and a prisoner's ways out. The only roll comes first, with what it asks."""
    state, moves = view.state, finding.moves
    if len(moves) > _MOST_ANSWERS:
        moves = tuple(move for move in moves if move.space is None and finding.kind != "doubt")
    choices = [
        Choice(f"move-{n}", label, move.action, "question", note=_note(state, finding, move))
        for n, (move, label) in enumerate(zip(moves, labels(moves), strict=True))
    ]
    if roll := only_roll(finding):
        count = choices[0]._replace(label=_("Use this roll"), note="", weight="primary")
        # With a tap for every roll, a token in the wrong place is simply put right.
        choices = [count, *_following(view, roll), *choices[1:] * (finding.kind != "ready")]
    elif lacks_third_die(finding):
        faces = [face_name(move.rolls[0].faces[-1]) for move in moves]
        choices = [choice._replace(label=face, note="") for choice, face in zip(choices, faces, strict=True)]
    for move in finding.earlier if len(finding.earlier) == 1 else ():
        what = dice_text(move.rolls[0]) if move.space is None else space_name(state.layout, move.space)
        choices.append(Choice("earlier", _("Before that: {what}", what=what), move.action, "question"))
    if moves and state.players[finding.seat].jailed and finding.seat == roller(state):
        choices += [way._replace(after="stay") for way in ways_out_of_jail(view) if not way.refusal]
    return choices


def _following(view: View, move: Move) -> list[Choice]:
    """The answers to what the roll leads to, if its buttons say it all. Each counts the roll too."""
    after = move.outcome.state
    if roller(after) is not None or after.debts or asked(after.pending) != roller(view.state):
        return []
    prompt = question(View(view.history, after, box=view.box))
    if prompt is None or prompt.form or prompt.field or prompt.on_space:
        return []
    shown = list(choices_in([prompt.answers, [part for part in prompt.parts if isinstance(part, Grid)]]))
    return [
        Choice(f"then-{it.name}", it.label, together(*parts(move.action), it.action), "question")
        for it in (shown if len(shown) <= _MOST_FOLLOWING else ())
        if isinstance(it.action, Single) and not it.refusal
    ]


def offer_answers(offer: Offer) -> list[Choice]:
    moves = offer.moves[:2]
    named = labels(moves) if len(moves) > 1 else [_("Fix it")]
    return [
        Choice(f"amend-{n}", label, offer.amendment(move), "question")
        for n, (move, label) in enumerate(zip(moves, named, strict=True))
    ]


def lacks_third_die(finding: Finding) -> bool:
    return finding.kind == "move" and len(finding.moves) > 1


def _note(state: State, finding: Finding, move: Move) -> str:
    if move.space is None:
        return _("The dice are right") if finding.kind == "misplaced" else ""
    space = space_name(state.layout, move.space)
    if isinstance(move.last, MoveTo):
        # It may have come by way of another space, such as Go to Jail.
        space = space_name(state.layout, move.last.space)
    if not move.rolls:
        return _("Just move to {space}, and pay nothing", space=space)
    if finding.kind == "misplaced":
        return _("The piece is right: land on {space}", space=space)
    return _("Land on {space}", space=space)


def labels(moves: Sequence[Move]) -> list[str]:
    """Each says only what tells its move from the others."""
    short = [_label(move, [s for s in moves if s.rolls and s.space == move.space]) for move in moves]
    return [
        label if short.count(label) == 1 or not move.rolls else _in_full(move)
        for label, move in zip(short, moves, strict=True)
    ]


def _in_full(move: Move) -> str:
    first = parts(move.action)[0]
    if isinstance(move.last, MoveTo):
        return f"{dice_text(move.rolls[0])}, {space_name(move.outcome.state.layout, move.last.space)}"
    before = {PayFine: _("Fine"), UseCard: _("Jail card")}.get(type(first))
    return f"{before}, {dice_text(move.rolls[0])}" if before else dice_text(move.rolls[0])


def _label(move: Move, rivals: list[Move]) -> str:
    rolls = move.rolls
    if not rolls:
        return _("No roll")
    if isinstance(move.last, MoveTo):
        return _("Triples")
    if len(rolls) == 1:
        return _in_full(move)
    if len(rivals) == 1:
        # Not "Use this roll", which on this screen always means the dice.
        totals = {roll.total for roll in rolls}
        return _("A total of {n}", n=rolls[0].total) if len(totals) == 1 else _("Where the piece is")
    if all(roll.is_doubles for roll in rolls):
        return _("Doubles")
    if len({roll.faces[-1] for roll in rolls}) == 1 and isinstance(rolls[0].faces[-1], str):
        return face_name(rolls[0].faces[-1])
    if _all_show_one(rolls):
        return _("With a 1")
    has_one = any(_all_show_one(other.rolls) and not isinstance(other.last, MoveTo) for other in rivals)
    return _("Without a 1") if has_one else _("No doubles")


def _all_show_one(rolls: tuple[Roll, ...]) -> bool:
    return all(1 in (roll.first, roll.second) for roll in rolls)

"""The referee's findings, offers and spare throws, each as a title and a detail."""

from typing import get_args

from companion.devices.referee import Finding, Offer, SetAside, Waiting
from companion.devices.referee.routes import roller
from companion.devices.referee.throws import Face
from companion.model.history import Step
from companion.model.sightings import Doubt
from companion.model.state import State
from companion.model.tasks import AskUtilityRoll
from companion.present.call import step_call
from companion.text.dice import dice_text, face_name
from companion.text.language import _
from companion.text.names import space_name


def finding_text(state: State, finding: Finding) -> tuple[str, str]:
    name = state.players[finding.seat].name
    rests = "" if finding.rests is None else space_name(state.layout, finding.rests)
    match finding.kind:
        case "twice":
            return _("That roll was already counted"), _("The second one was undone.")
        case "doubt":
            return _doubt_text(finding.throw.dice if finding.throw else ())
        case "ready":
            return _("Is this {name}'s roll?", name=name), _("Tap to use it")
        case "move" | "counts" if any(move.space is not None for move in finding.leads):
            rolled = threw(state, finding.seat, finding.throw.dice) if finding.throw else ""
            return _("{name}, move your piece", name=name), rolled
        case "move" | "counts":
            return _("{name}'s piece has left jail", name=name), _("Was the fine paid, or a card used?")
        case "held":
            return _("{name}, is this right?", name=name), _("Playing it in a moment")
        case "early" | "late":
            early, late = _("The dice were rolled early"), _("The piece moved before the dice were rolled")
            return _("Did {name} roll this?", name=name), early if finding.kind == "early" else late
        case "whose":
            return _("Did {name} roll this?", name=name), _("Someone else may have tapped the reader")
        case "rivals":
            where = _("The piece is on {space}.", space=rests) if rests else _("The dice were rolled again")
            return _("Which roll was {name}'s?", name=name), where
        case "which":
            return _("{name}'s piece is on {space}", name=name, space=rests), _("What was the roll?")
    spaces = [move.space for move in finding.leads if move.space is not None]
    places = [space_name(state.layout, space) for space in spaces or [state.players[finding.seat].position]]
    if len({move.rolls for move in finding.leads}) > 1:
        title = _("The piece does not match the roll")
    elif len({move.action for move in finding.leads}) > 1:
        title = _("{name} should be on {space} or {other}", name=name, space=places[0], other=places[-1])
    else:
        title = _("{name} should be on {space}", name=name, space=places[0])
    return title, _("The piece is on {space}.", space=rests)


def _unheard() -> str:
    return _("One die could not be read")


def _doubt_text(dice: tuple[Face, ...]) -> tuple[str, str]:
    if "lost" in dice:
        return _unheard(), _("Tap what the dice show.")
    if "tilted" in dice:
        return _("A die is tilted"), _("Roll it again, or tap what it shows.")
    return _("Was that a roll?"), _("Roll again, or tap what the dice show.")


def _faces(faces: tuple[int | str, ...]) -> str:
    return " + ".join("?" if face in get_args(Doubt) else face_name(face) for face in faces)


def threw(state: State, seat: int, faces: tuple[int | str, ...]) -> str:
    return _("{name} rolled {dice}", name=state.players[seat].name, dice=_faces(faces))


def waiting_text(state: State, waiting: Waiting, mover: int | None) -> tuple[str, str]:
    """`mover` is whoever must move first, if it is a move that holds things up."""
    # Whether a third die counts is not known before the roll is asked for.
    white = waiting.throw.dice
    if waiting.seat is None:
        title = _("Next roll: {dice}", dice=_faces(white))
    else:
        title = threw(state, waiting.seat, white)
    if "tilted" in waiting.throw.dice:
        return title, _("A die is tilted")
    if mover is None or mover == waiting.seat:
        return title, _("Kept for their next roll")
    return title, _("It counts when {name} has moved", name=state.players[mover].name)


def set_aside_text(aside: SetAside) -> tuple[str, str]:
    why = {
        "replaced": _("The dice were rolled again"),
        "entered": _("The roll was tapped in instead"),
        "changed": _("The game was changed after that roll"),
        "half-heard": _unheard(),
        "ignored": _("It was not a real roll"),
    }
    return _("{dice} does not count", dice=_faces(aside.throw.shown)), why[aside.why]


def overtaken_text(step: Step) -> tuple[str, str]:
    """The call of a step that a waiting throw followed at once."""
    main = step_call(step).main
    return _("Before that: {what}", what=main.text), main.hands or main.detail


def offer_text(state: State, offer: Offer) -> tuple[str, str]:
    name = state.players[offer.seat].name
    if offer.rests is not None:
        space = space_name(state.layout, offer.rests)
        return _("Did {name} land on {space}?", name=name, space=space), _("The piece is there")
    title = _("Did {name} roll {dice}?", name=name, dice=dice_text(offer.moves[0].rolls[0]))
    return title, _("The dice showed that too")


def invitation(state: State, playing: frozenset[str]) -> str:
    """What the devices wait for, before they have seen anything of a roll."""
    seat = roller(state)
    if seat is None or not playing:
        return ""
    name = state.players[seat].name
    if "dice" in playing:
        return _("{name}, roll the dice", name=name)
    is_seen = not state.players[seat].jailed and not isinstance(state.pending, AskUtilityRoll)
    return _("{name}, roll and move", name=name) if is_seen else ""

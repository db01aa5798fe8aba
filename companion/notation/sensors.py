"""The `at` lines of a record: what the hardware saw, and when."""

import re
from typing import NamedTuple, get_args

from companion import engine
from companion.errors import BadInput
from companion.model import sightings as seen
from companion.model.actions import Action
from companion.model.history import History
from companion.model.sightings import Sighting
from companion.model.state import State
from companion.notation.reading import read_line
from companion.text.language import _
from companion.text.words import LineReader, quote

_OF_DICE = ("die", "rolling", "turned", "unsure", "ignore")
_OF_TOKENS = ("tag", "found", "lift", "tap")
# Saved reports hold the last two.
_WITHOUT_MEANING = ("none", "early", "patient")


class TimedLine(NamedTuple):
    """A sighting, or an action that was entered at just that time."""

    at: float
    event: Sighting | Action


def read_timed(line: str, history: History, devices: frozenset[str]) -> TimedLine | None:
    """None if this is not an `at` line."""
    words = LineReader(line)
    if not words.skip("at"):
        return None
    if not re.fullmatch(r"[0-9]{1,10}(\.[0-9]*)?|\.[0-9]+", time := words.peek()):
        raise words.expected(_("a time in seconds, such as 12.5"))
    words.skip(time)
    at, keyword = round(float(time), 3), words.peek()
    if keyword not in (*_OF_DICE, *_OF_TOKENS, "using"):
        return TimedLine(at, _action(line.partition(time)[2], words, history))
    needed = "dice" if keyword in _OF_DICE else "tokens"
    if keyword != "using" and needed not in devices:
        raise BadInput(_("The header needs a “{word}” line first.", word=f"devices {needed}"))
    words.skip(keyword)
    sighting = _sighting(keyword, words, history.state)
    words.end()
    return TimedLine(at, sighting)


def _action(line: str, words: LineReader, history: History) -> Action:
    try:
        action = read_line(line, history)
    except BadInput:
        action = None
    if action is None:
        raise words.expected(_("a reading such as die, lift or tag, or a whole action"))
    return action


def _sighting(keyword: str, words: LineReader, state: State) -> Sighting:
    match keyword:
        case "die":
            return seen.Die(_die(words, state), _face(words))
        case "turned":
            return seen.Turned(_die(words, state), _face(words))
        case "rolling":
            return seen.Rolling(_die(words, state))
        case "unsure":
            return seen.Unsure(_die(words, state), words.choice(get_args(seen.Doubt)))
        case "tag":
            return seen.Tag(words.player(state), words.space(state))
        case "found":
            return seen.Found(words.player(state), words.space(state))
        case "lift":
            return seen.Lift(words.player(state))
        case "tap":
            return seen.Tap(words.space(state))
        case "ignore":
            return seen.Ignore(words.number())
    return seen.Using(read_devices(words))


def read_devices(words: LineReader) -> frozenset[str]:
    devices = set()
    while words:
        if not any(map(words.skip, _WITHOUT_MEANING)):
            devices.add(words.choice(seen.USING))
    return frozenset(devices)


def _die(words: LineReader, state: State) -> int:
    if engine.third_die(state) and words.skip(str(seen.THIRD_DIE)):
        return seen.THIRD_DIE
    return int(words.choice(("1", "2"), _("die 1 or die 2")))


def _face(words: LineReader) -> int:
    return int(words.choice(tuple("123456"), _("a face from 1 to 6")))


def write_sighting(sighting: Sighting, state: State) -> str:
    """Its `at` line, without the time."""
    details: list[object]
    match sighting:
        case seen.Die(die, face) | seen.Turned(die, face):
            details = [die, face]
        case seen.Rolling(number) | seen.Tap(number) | seen.Ignore(number):
            details = [number]
        case seen.Unsure(die, why):
            details = [die, why]
        case seen.Tag(seat, space) | seen.Found(seat, space):
            details = [quote(state.players[seat].name), space]
        case seen.Lift(seat):
            details = [quote(state.players[seat].name)]
        case seen.Using(devices):
            details = [word for word in seen.USING if word in devices] or ["none"]
    return f"{sighting.__struct_config__.tag} {' '.join(map(str, details))}"

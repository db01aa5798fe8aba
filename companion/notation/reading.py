"""A line of a record, read as an action."""

import re

from companion import engine
from companion.engine.lookup import line_of
from companion.errors import BadInput, BankerError, Refused
from companion.model import actions as a
from companion.model.effects import Joined, Named
from companion.model.history import History
from companion.model.state import State
from companion.text.language import _
from companion.text.words import LineReader, check_length

_AMEND = re.compile(r"\s*amend\b", re.IGNORECASE)
_STRETCH = re.compile(
    r"\s*amend\s+(?:before\s+(?P<before>[0-9]{1,9})|(?P<first>[0-9]{1,9})(?:\s*[-–]\s*(?P<last>[0-9]{1,9}))?)\s*:",
    re.IGNORECASE,
)


def read_line(line: str, history: History) -> a.Action | None:
    """As `read_action`, and amendments too."""
    return _amendment(line, history) if _AMEND.match(line) else read_action(line, history.state)


def read_action(line: str, state: State) -> a.Play | a.Undo | a.Redo | None:
    """The action on a line; None if it is blank or a comment. Names and spaces are looked up in `state`."""
    words = LineReader(line)
    if not words:
        return None
    if words.peek() not in ("undo", "redo"):
        return read_play(words, state)
    kind = a.Undo if words.choice(("undo", "redo")) == "undo" else a.Redo
    action = kind(words.number() if words else 1)
    words.end()
    return action


def read_play(words: LineReader, state: State) -> a.Play:
    singles = [_single(words, state)]
    while words.skip("&&"):
        state = with_names_after(state, singles[-1])
        singles.append(_single(words, state))
    words.end()
    return a.together(*singles)


def with_names_after(state: State, action: a.Single) -> State:
    """Each part of a line goes by the names that the part before it left."""
    if isinstance(action, a.Join):
        return Joined(action.name, 0).apply(state)
    return Named(action.player, action.name, 0).apply(state) if isinstance(action, a.SetName) else state


def _amendment(line: str, history: History) -> a.Amend:
    check_length(line)
    stretch = _STRETCH.match(line)
    if stretch is None:
        raise BadInput(_("An amendment begins like “amend 5:”, “amend 5-6:” or “amend before 5:”."))
    start = int(stretch["before"] or stretch["first"]) - 1
    stop = start if stretch["before"] else int(stretch["last"] or stretch["first"])
    if stretch["last"] and stop <= start:
        raise BadInput(_("Give the earlier step first."))
    check_stretch(history, start, stop)
    words = LineReader(line[stretch.end() :])
    if start < stop and words.skip("nothing"):
        words.end()
        return a.Amend(start, stop)
    state, plays = history.before(start), list[a.Play]()
    for piece in words.split("then"):
        # Each line is read with the names that the one before it left.
        try:
            play = read_play(piece, state)
            state = engine.perform(state, play).state
        except (BadInput, Refused) as fault:
            raise type(fault)(new_line_refused(start, len(plays), fault)) from None
        plays.append(play)
    return a.Amend(start, stop, tuple(plays))


def check_stretch(history: History, start: int, stop: int) -> None:
    for number in (start + 1, max(start + 1, stop)):
        if not 0 < number <= len(history.steps) or stop < start:
            raise Refused(_("There is no step {step}.", step=str(number)))


def new_line_refused(start: int, place: int, why: BankerError) -> str:
    return _(
        "New line {line} at step {step} is refused: {why}", line=str(place + 1), step=str(start + 1), why=why
    )


def _single(words: LineReader, state: State) -> a.Single:
    keyword = words.peek()
    if keyword in ("layout", "players", "option", "mode", "devices"):
        raise BadInput(_("“{word}” belongs to the header, before the first action.", word=keyword))
    pair = f"{keyword} {words.peek(1)}"
    line = line_of(state, keyword, pair)
    if line is None and words.skip("set"):
        raise words.expected(_("something to set, such as cash, position or owner"))
    if line is None:
        raise words.expected(_("an action such as roll, buy or pay"))
    for word in line.keyword.split():
        words.skip(word)
    action: a.Single = line.read(words, state)
    return action

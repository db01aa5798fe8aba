"""Actions and whole games, written as lines that read back to the same thing."""

from collections.abc import Iterator
from itertools import accumulate

import msgspec
from msgspec.structs import replace

from companion.editions.boxes import is_as_shipped
from companion.engine.keeping import kept
from companion.engine.lookup import rule_of
from companion.model import actions as a
from companion.model.history import Amendment, History, Step
from companion.model.state import Setup, State
from companion.notation.reading import with_names_after
from companion.text.language import _
from companion.text.words import quote


def write_action(action: a.Play | a.Undo | a.Redo, state: State) -> str:
    if isinstance(action, a.Undo | a.Redo):
        keyword = "undo" if isinstance(action, a.Undo) else "redo"
        return keyword if action.steps == 1 else f"{keyword} {action.steps}"
    return write_play(action, state)


def write_play(action: a.Play, state: State) -> str:
    if isinstance(action, a.Together):
        states = accumulate(action.actions, with_names_after, initial=state)
        return " && ".join(map(write_play, action.actions, states))
    line = rule_of(state, action).line
    return " ".join([line.keyword, *map(str, line.write(action, state))])


def _write_done(done: Step | Amendment) -> str:
    if isinstance(done, Step):
        return write_play(done.action, done.before)
    first, last = done.action.start + 1, done.action.stop
    stretch = f"before {first}" if last < first else f"{first}-{last}" if first < last else str(first)
    return f"amend {stretch}: " + (
        " then ".join(map(_write_done, done.new[: len(done.action.plays)])) or "nothing"
    )


def write_last(history: History) -> str:
    """The line of the last commit, whatever its kind."""
    if history.last and isinstance(history.last.action, a.Undo | a.Redo):
        return write_action(history.last.action, history.state)
    return _write_done(history.done[-1])


def write_header(setup: Setup) -> Iterator[str]:
    layout = setup.layout
    if is_as_shipped(layout):
        yield f"layout {layout.id}"
    else:
        # Any other layout travels in the record, which then replays on any device.
        yield "edition " + msgspec.json.encode(replace(layout, spaces=(), chance=(), chest=())).decode()
        for keyword, rows in (("space", layout.spaces), ("chance", layout.chance), ("chest", layout.chest)):
            yield from (f"{keyword} {msgspec.json.encode(row).decode()}" for row in rows)
    yield "players " + ", ".join(map(quote, setup.names))
    for option in sorted({*setup.options, *layout.options}):
        yield f"option {option} {'on' if option in setup.options else 'off'}"
    if setup.mode != "follow":
        yield f"mode {setup.mode}"


def write_record(history: History) -> Iterator[str]:
    """The steps that stand; what was undone is left out. Its only comment says that it is another game."""
    plays, differs_from = kept(history)
    if differs_from:
        yield "# " + _(
            "A rule has been corrected since this game was played. "
            "From step {step} on, this record differs from the save.",
            step=str(differs_from),
        )
    yield from write_header(history.setup)
    yield ""
    yield from (write_play(play, history.before(place)) for place, play in enumerate(plays))


def write_as_entered(history: History) -> Iterator[str]:
    """A record after which undo and redo also do what they would do here."""
    yield from write_header(history.setup)
    yield ""
    yield from map(_write_done, history.done + history.undone[::-1])
    if history.undone:
        yield f"undo {len(history.undone)}"

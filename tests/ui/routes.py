"""The shortest way through a prompt's own choices to what an action would do."""

from collections import deque

import msgspec
from msgspec.structs import replace

from companion import engine
from companion.errors import Refused
from companion.present.prompt import choices_in

_MOST_PROMPTS = 400


def outcome(state, action):
    try:
        after = engine.perform(state, action).state
    except Refused:
        return None
    # Nobody tells the app the faces where their total says all.
    return replace(after, dice=None)


def _numbers(value):
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return [number for part in value for number in _numbers(part)]
    return [value] if isinstance(value, int) else []


def route(view, prompt, action):
    """The names to tap. On the board, only the spaces that the action names are tried."""
    state, wanted = view.state, outcome(view.state, action)
    spaces = [n for n in dict.fromkeys(_numbers(msgspec.to_builtins(action))) if 0 <= n < len(state.deeds)]
    queue = deque([((), lambda view: prompt)])
    for _prompt in range(_MOST_PROMPTS):
        if not queue:
            break
        taps, ask = queue.popleft()
        shown = ask(view)
        on_board = [shown.on_space(space) for space in spaces] if shown and shown.on_space else []
        for choice in (*filter(None, on_board), *choices_in(shown)):
            if choice.refusal or choice.name in (*taps, "pencil"):
                continue
            if choice.action:
                if type(choice.action) is type(action) and outcome(state, choice.action) == wanted:
                    return (*taps, choice.name)
            elif choice.opens or choice.becomes:
                queue.append(((*taps, choice.name), choice.opens or choice.becomes))
    raise AssertionError(f"no choice of {prompt.title!r} does {action}")

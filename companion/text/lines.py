"""An action's line of notation. One pattern, such as "bid PLAYER NUMBER", gives its reader and its writer."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from companion.model.state import State
from companion.text.language import _
from companion.text.typed import tidy
from companion.text.words import LineReader, party_word, quote


class Line(NamedTuple):
    """`read` and `write` deal with the words after the keyword."""

    keyword: str
    read: Callable[[LineReader, State], Any]
    write: Callable[[Any, State], Iterable[object]]
    pattern: str = ""


class _Slot(NamedTuple):
    read: Callable[[LineReader, State], Any]
    write: Callable[[State, Any], object] = lambda state, value: value


_SLOTS = {
    "NUMBER": _Slot(lambda words, state: words.number()),
    "NAME": _Slot(lambda words, state: tidy(words.text(_("a name"))), lambda state, name: quote(name)),
    "NOTE": _Slot(lambda words, state: tidy(words.text(_("a note"))), lambda state, note: quote(note)),
    "SPACE": _Slot(LineReader.space),
    "SPACES": _Slot(
        lambda words, state: words.several(lambda: words.space(state)),
        lambda state, spaces: ", ".join(map(str, spaces)),
    ),
    "PLAYER": _Slot(LineReader.player, party_word),
    "PLAYER-OR-BANK": _Slot(LineReader.player_or_bank, party_word),
    "PARTY": _Slot(LineReader.party, party_word),
    "YES-OR-NO": _Slot(
        lambda words, state: int(words.yes_or_no()), lambda state, yes: "yes" if yes else "no"
    ),
    "TOKENS": _Slot(
        lambda words, state: words.tokens(), lambda state, tokens: " ".join(f"x{n}" for n in tokens) or "none"
    ),
}


def _slot(word: str) -> _Slot:
    if word.startswith("["):
        slot = _slot(word[1:-1])
        return _Slot(lambda words, state: slot.read(words, state) if words.more else None, slot.write)
    if ":" in word:
        lead, slot = word.split(":")[0], _slot(word.split(":")[1])
        return _Slot(
            lambda words, state: slot.read(words, state) if words.skip(lead) else None,
            lambda state, value: f"{lead} {slot.write(state, value)}",
        )
    if "|" in word:
        return _Slot(lambda words, state: words.choice(word.split("|")))
    return _SLOTS[word]


def line_from(pattern: str, make: Callable[..., object], fields: Sequence[str]) -> Line:
    """A keyword, then a slot for each field: one of `_SLOTS`, or `a|b` for a choice.

    `[SLOT]` may be left out, and so may `word:SLOT`, which follows that word.
    """
    parts = pattern.split()
    start = len(parts) - len(fields)
    keyword = " ".join(parts[:start])
    if start < 1 or not keyword.islower():
        raise ValueError(f"“{pattern}” needs a keyword and one slot for each of {fields}")
    written = dict(zip(fields, parts[start:], strict=True))
    slots = {field: _slot(word) for field, word in written.items()}

    def read(words: LineReader, state: State) -> object:
        values = {field: slot.read(words, state) for field, slot in slots.items()}
        return make(**{field: value for field, value in values.items() if value is not None})

    def write(action: object, state: State) -> list[object]:
        values = ((field, getattr(action, field)) for field in slots)
        return [
            slots[field].write(state, value)
            for field, value in values
            if value is not None and (value not in ("", ()) or ":" not in written[field])
        ]

    return Line(keyword, read, write, pattern)

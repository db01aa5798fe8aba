"""What people call the kinds of space and the colours."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

from companion.errors import BadInput
from companion.model import layout
from companion.model.kinds import all_kinds
from companion.text.language import _

T = TypeVar("T")

KINDS = all_kinds()
AMOUNTS = (*layout.AMOUNTS, "value")
# The rents that some kind of space usually has.
USUAL_RENTS = layout.RENTS[: max(field.steps for kind in KINDS.values() for field in kind.fields)]
# Columns that say yes or no to one kind of space.
FLAGS: dict[str, str] = {f"is_{kind}": kind for kind in KINDS}
MEANINGS = ("index", "name", "kind", "group", *AMOUNTS, "presumed", "setting", "ignore", *FLAGS)


@lru_cache(maxsize=4096)
def key(text: str) -> str:
    """A word without its case, accents, spaces and punctuation."""
    letters = "".join(c for c in unicodedata.normalize("NFKD", text[:80]).casefold() if c.isalnum())
    return unicodedata.normalize("NFC", letters)


def words_in(text: str) -> list[str]:
    """Those of "Cost to buy", "costToBuy" and "COST_TO_BUY" are the same."""
    return [key(word) for word in re.split(r"[\W_]+|(?<=[a-z])(?=[A-Z])", text[:80]) if word]


def by_word(table: dict[T, str]) -> dict[str, T]:
    return {word: meaning for meaning, words in table.items() for word in words.split()}


_KINDS = by_word({name: f"{key(name)} {kind.words}" for name, kind in KINDS.items()})
# What programs put round a kind, as in TileGo and SpaceType.PROPERTY.
_AFFIXES = ("tile", "square", "space", "field", "cell", "block", "case", "type", "kind", "feld", "casilla")
_ANSWERS = by_word({True: "yes y true t 1 x ja oui si da 예", False: "no n false f 0 nein non nu 아니오"})
_VAGUE_KINDS = ("", "special", "corner", "card", "cards", "action", "event", "other", "none")

# Translations only: a near-synonym such as "navy" could merge two groups of one board.
_COLOURS = by_word({
    "brown": "brown marron maro braun 갈색",
    "light blue": "lightblue bleuclair albastrudeschis hellblau 하늘색",
    "pink": "pink rose roz 분홍 분홍색",
    "orange": "orange portocaliu 주황 주황색",
    "red": "red rouge rosu rot 빨강 빨간색",
    "yellow": "yellow jaune galben gelb 노랑 노란색",
    "green": "green vert verde grun 초록 초록색",
    "dark blue": "darkblue bleufonce albastruinchis dunkelblau 남색",
})  # fmt: skip


def kind_of(word: str) -> str | None:
    return _KINDS.get(key(word)) or _KINDS.get(_without_affixes(word))


def _without_affixes(word: str) -> str:
    return "".join(part for part in words_in(word.rpartition(".")[2]) if part not in _AFFIXES)


def flag_of(header: str) -> str | None:
    bare = re.sub(r"(?i)^(ist?|est|es|has)(?=[\W_]|(?-i:[A-Z]))", "", header)
    kind = kind_of(bare) or kind_of(key(header).removeprefix("is"))
    return kind and f"is_{kind}"


def yes_or_no(cell: str) -> bool | None:
    return _ANSWERS.get(key(cell))


def explained_kinds(said: Mapping[str, str]) -> dict[str, str]:
    """What the user has said that words or codes mean, ready for looking up."""
    explained = {}
    for word, meaning in said.items():
        if (kind := kind_of(meaning)) is None:
            choice = ", ".join(KINDS)
            raise BadInput(_("“{text}” is not one of these: {choice}.", text=meaning[:24], choice=choice))
        explained[key(word) or word] = kind
    return explained


def is_vague_kind(word: str) -> bool:
    return key(word) in _VAGUE_KINDS or (len(words_in(word)) > 1 and _without_affixes(word) in _VAGUE_KINDS)


def colour_of(word: str) -> str | None:
    return _COLOURS.get(key(word))


def is_empty(cell: str) -> bool:
    return cell.casefold() in ("", "-", "--", "–", "—", "none", "null", "nan", "n/a", "na")


def is_total(cell: str) -> bool:
    return key(cell) in ("total", "totals", "sum", "grandtotal", "average", "합계", "총계")

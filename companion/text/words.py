"""Splits a line into words, and reads them one by one as numbers, players and spaces."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import asdict

from companion.errors import BadInput
from companion.model.limits import MOST_AMOUNT, MOST_LINE
from companion.model.state import BANK, POT, State
from companion.text.language import _
from companion.text.names import space_name
from companion.text.typed import fold, tidy

T = TypeVar("T")
S = TypeVar("S", bound=str)

_WORD = re.compile(
    r"""(?:\s+|\#[^\n]*)*+(?:
        (?P<end>\Z)
      | "(?P<quoted>(?:[^"\\]|\\.)*)"
      | “(?P<curly>[^”]*)”
      | (?P<plain>[,;]|&&|(?:[^\s"“,;\#&]|&(?!&))+)
    )""",
    re.VERBOSE | re.DOTALL,
)


class Word(NamedTuple):
    text: str
    quoted: bool


def quote(name: str) -> str:
    """A name as one word of one line."""
    name = tidy(name)
    if re.fullmatch(r"[^\W\d]\w*", name) and name.lower() != "then":
        return name
    return '"' + name.replace("\\", "\\\\").replace('"', '\\"') + '"'


def record_name(state: State, party: int | None) -> str | None:
    """A player, the bank or the pot, as records and JSON name them in every language."""
    if party is None:
        return None
    return "bank" if party == BANK else "pot" if party == POT else state.players[party].name


def party_word(state: State, party: int) -> str:
    return quote(record_name(state, party) or "")


_SEAT_FIELDS = ("player", "creditor", "bidder", "owner", "lender", "borrower")


def named_fields(state: State, question: Struct) -> dict[str, object]:
    """The fields of a question, a debt or a deed for JSON, with names in place of seats.

    A question lists as `untold` what its player may not see yet.
    """
    return {
        field: record_name(state, value) if field in _SEAT_FIELDS else value
        for field, value in asdict(question).items()
        if field not in getattr(question, "untold", ("reason",))
    }


def check_length(line: str) -> None:
    """Refuse a line that is too long, or holds undecodable bytes or half a character."""
    if len(line) > MOST_LINE:
        raise BadInput(_("The line is longer than {most} characters.", most=MOST_LINE))
    if re.search("[\ud800-\udfff]", line):
        raise BadInput(_("This is not UTF-8 text."))


def _split(line: str) -> list[Word]:
    check_length(line)
    words: list[Word] = []
    place = 0
    while match := _WORD.match(line, place):
        if match["end"] is not None:
            return words
        if match["quoted"] is not None:
            words.append(Word(re.sub(r'\\(["\\])', r"\1", match["quoted"]), True))
        else:
            words.append(Word(match["plain"] or match["curly"], not match["plain"]))
        place = match.end()
    raise BadInput(_("A quote is opened and never closed."))


def _shown(text: str) -> str:
    text = "".join(c if c.isprintable() else "?" for c in text[:41])
    return text if len(text) <= 40 else text[:40] + "…"


class LineReader:
    def __init__(self, line: str) -> None:
        self._words = _split(line)[::-1]

    def __bool__(self) -> bool:
        return bool(self._words)

    def split(self, keyword: str) -> list["LineReader"]:
        """The words that are left, cut at each `keyword`."""
        pieces = [LineReader("")]
        while self:
            if self.skip(keyword):
                pieces.append(LineReader(""))
            else:
                pieces[-1]._words.insert(0, self._words.pop())
        return pieces

    def peek(self, ahead: int = 0) -> str:
        """The next word as a keyword; nothing if it is quoted or the line has ended."""
        word = self._words[-1 - ahead] if ahead < len(self._words) else None
        return "" if word is None or word.quoted else word.text.lower()

    @property
    def more(self) -> bool:
        """Whether this action has words left."""
        return bool(self._words) and self.peek() != "&&"

    def skip(self, keyword: str) -> bool:
        found = self.peek() == keyword
        if found:
            self._words.pop()
        return found

    def several(self, read: Callable[[], T], separator: str = ",") -> tuple[T, ...]:
        """One or more."""
        found = [read()]
        while self.skip(separator):
            found.append(read())
        return tuple(found)

    def expected(self, wanted: str) -> BadInput:
        if not self._words:
            return BadInput(_("The line ends too early: expected {wanted}.", wanted=wanted))
        return BadInput(
            _("Expected {wanted}, not “{word}”.", wanted=wanted, word=_shown(self._words[-1].text))
        )

    def end(self) -> None:
        if self._words:
            raise self.expected(_("the end of the line"))

    def text(self, wanted: str) -> str:
        if not self.more or self.peek() in (",", ";"):
            raise self.expected(wanted)
        return self._words.pop().text

    def choice(self, keywords: Sequence[S], wanted: str = "") -> S:
        for keyword in keywords:
            if self.skip(keyword):
                return keyword
        raise self.expected(wanted or " | ".join(keywords))

    def number(self) -> int:
        digits = self.peek()
        if not re.fullmatch(r"[0-9]{1,13}", digits) or int(digits) > MOST_AMOUNT:
            raise self.expected(_("a whole number from 0 to {most}", most=MOST_AMOUNT))
        self._words.pop()
        return int(digits)

    def yes_or_no(self) -> bool:
        return self.choice(("yes", "no", "on", "off")) in ("yes", "on")

    def token(self) -> int:
        """The multiplier of a Circle token such as `x2`, or 0 if none comes next."""
        if not re.fullmatch(r"[x×][1-9]", self.peek()):
            return 0
        return int(self._words.pop().text[1:])

    def tokens(self) -> tuple[int, ...]:
        return () if self.skip("none") else tuple(iter(self.token, 0))

    def player(self, state: State) -> int:
        name = self.text(_("a player"))
        for seat, player in enumerate(state.players):
            if fold(player.name) == fold(name):
                return seat
        raise BadInput(_("Nobody at this table is called “{name}”.", name=_shown(name)))

    def player_or_bank(self, state: State) -> int:
        return BANK if self._skip_name("bank") else self.player(state)

    def party(self, state: State) -> int:
        return POT if self._skip_name("pot") else self.player_or_bank(state)

    def _skip_name(self, name: str) -> bool:
        """No player may have this name, so quotes around it change nothing."""
        found = bool(self._words) and self._words[-1].text.lower() == name
        if found:
            self._words.pop()
        return found

    def space(self, state: State) -> int:
        layout, is_number = state.layout, re.fullmatch(r"[0-9]{1,6}", self.peek())
        name = self.text(_("a space"))
        if is_number and int(name) < len(layout.spaces):
            return int(name)
        wanted = fold(name)
        found = [index for index, space in enumerate(layout.spaces) if fold(space.name) == wanted]
        found = found or [i for i in range(len(layout.spaces)) if fold(space_name(layout, i)) == wanted]
        if not found:
            raise BadInput(_("The board has no space {space}.", space=f"“{_shown(name)}”"))
        if len(found) > 1:
            numbers = ", ".join(map(str, found))
            raise BadInput(
                _("Several spaces are called “{name}”: use {numbers}.", name=name, numbers=numbers)
            )
        return found[0]

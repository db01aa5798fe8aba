"""The lines before a record's first action: the layout, the players and the house rules."""

import re
from pathlib import Path
from typing import get_args

import msgspec
from msgspec.structs import replace

from companion.editions.boxes import find_layout
from companion.editions.layout_file import decode_layout
from companion.engine.checks import check_names, check_new_names, check_setup, option_fault
from companion.errors import BadInput
from companion.model.layout import Card, Layout, Space
from companion.model.limits import MOST_CARDS, MOST_HEADER_LINES, MOST_PATH, MOST_PLAYERS, MOST_SPACES
from companion.model.state import Mode, Setup
from companion.notation.sensors import read_devices
from companion.text.language import _
from companion.text.typed import tidy
from companion.text.words import LineReader, check_length

_DATA = ("edition", "space", "chance", "chest")
_KEYWORDS = ("layout", "players", "option", "mode", "devices", *_DATA)


class Header:
    """Fed line by line. A refused line changes nothing, so it can be typed again."""

    def __init__(self, folder: Path, *, learned: bool = False) -> None:
        self._folder = folder
        self._learned = learned
        self._layout: Layout | None = None
        self._spelled_out = False
        self._lines = 0
        self._names: tuple[str, ...] = ()
        self._options: dict[str, bool] = {}
        self._mode: Mode = "follow"
        self.devices: frozenset[str] = frozenset()

    def read(self, line: str) -> bool:
        """Take a line; False if it is an action, which ends the header."""
        check_length(line)
        keyword, rest = (*line.split(maxsplit=1), "", "")[:2]
        keyword = keyword.lower()
        if keyword not in _KEYWORDS:
            return not LineReader(line)
        if self._lines == MOST_HEADER_LINES:
            raise BadInput(_("The header is longer than {most} lines.", most=MOST_HEADER_LINES))
        if keyword in _DATA:
            self._read_data(keyword, rest.encode())
        elif keyword == "layout":
            self._choose(self._find(_path_in(rest)))
        else:
            self._read_words(keyword, LineReader(rest))
        self._lines += 1
        return True

    def _find(self, name: str) -> Layout:
        if len(name) > MOST_PATH:
            raise BadInput(_("The layout's path is longer than {most} characters.", most=MOST_PATH))
        return find_layout(name, self._folder, learned=self._learned)

    def _choose(self, layout: Layout) -> None:
        if self._layout:
            raise BadInput(_("The header already has this line."))
        if self._names:
            check_names(self._names, layout.most_players)
        for option in self._options:
            if fault := option_fault(layout, option):
                raise BadInput(fault)
        self._layout = layout

    def _read_data(self, keyword: str, data: bytes) -> None:
        if keyword == "edition":
            self._choose(decode_layout(data))
            self._spelled_out = True
            return
        if self._layout is None or not self._spelled_out:
            raise BadInput(_("The header needs a “{word}” line first.", word="edition"))
        field, kind, most = (
            ("spaces", Space, MOST_SPACES) if keyword == "space" else (keyword, Card, MOST_CARDS)
        )
        rows = getattr(self._layout, field)
        if len(rows) >= most:
            raise BadInput(_("Enter a number from 0 to {most}.", most=most))
        try:
            self._layout = replace(self._layout, **{field: (*rows, msgspec.json.decode(data, type=kind))})
        except (msgspec.DecodeError, RecursionError) as error:
            raise BadInput(str(error)[:200]) from None

    def _read_words(self, keyword: str, words: LineReader) -> None:
        if keyword == "players":
            self._read_players(words)
        elif keyword == "option":
            option, on = words.text(_("a house rule")).lower(), words.yes_or_no()
            words.end()
            if fault := option_fault(self._layout, option):
                raise BadInput(fault)
            self._options[option] = on
        elif keyword == "mode":
            mode: Mode = words.choice(get_args(Mode))
            words.end()
            self._mode = mode
        else:
            self.devices = frozenset({words.choice(("dice", "tokens"))}) | read_devices(words)

    def _read_players(self, words: LineReader) -> None:
        if self._names:
            raise BadInput(_("The header already has this line."))
        names = words.several(lambda: tidy(words.text(_("a name"))))
        if words:
            raise words.expected(_("a comma (a name with a space takes double quotes)"))
        check_names(names, self._layout.most_players if self._layout else MOST_PLAYERS)
        if self._learned:
            # A game is being started. A mere record may be the export of an old save.
            check_new_names(names)
        self._names = names

    def setup(self) -> Setup:
        if self._layout is None or not self._names:
            raise BadInput(
                _("The header needs a “{word}” line first.", word="players" if self._layout else "layout")
            )
        chosen = dict.fromkeys(self._layout.options, True) | self._options
        setup = Setup(self._layout, self._names, tuple(sorted(o for o in chosen if chosen[o])), self._mode)
        check_setup(setup)
        return setup


def _path_in(rest: str) -> str:
    """Quotes around a path are optional, even if it holds spaces."""
    if re.match(r'\s*["“]', rest):
        words = LineReader(rest)
        path = words.text(_("a layout"))
        words.end()
        return path
    return rest.partition("#")[0].strip() or LineReader("").text(_("a layout"))

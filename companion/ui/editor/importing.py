"""What was understood of a board file, before it is kept. The user can say what a column means."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from companion.editions import boxes
from companion.editions.editing.changes import imported
from companion.editions.sheets.importing import read_draft
from companion.editions.sheets.reading import Column, Reading
from companion.errors import BadInput
from companion.model.kinds import all_kinds, kind_named
from companion.model.layout import AMOUNTS, Layout, Space
from companion.present.learning import column_name
from companion.present.palette import group_colour
from companion.text.language import _, ngettext
from companion.text.names import colour_name, space_name
from companion.text.typed import tidy
from companion.ui import theme
from companion.ui.editor.form import say
from companion.ui.editor.page import EditorPage
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, button, buttons, caption, one_of, row, two_lines
from companion.ui.kit.pen import Pen
from companion.ui.kit.scroller import Scroll
from companion.ui.page import App, Page
from companion.ui.theme import colours

_MOST_TOLD = 12
_Answer = Callable[[str], None]


def _kind_titles(layout: Layout) -> dict[str, str]:
    return {name: kind.title(layout) for name, kind in all_kinds().items()}


def _meanings(layout: Layout) -> dict[str, str]:
    # Of two kinds with one column, the first names it.
    kinds = {c: kind for kind in reversed(all_kinds().values()) for f in kind.fields for c in f.columns}
    named = {"name": _("Name"), "kind": _("Type")}
    named |= {c: column_name(layout, kinds[c], c) for c in ("group", *AMOUNTS) if c in kinds}
    return {"index": _("Place on the board")} | named | {"ignore": _("Leave it out")}


def _encodings() -> dict[str, str]:
    return {
        "": _("Detect automatically"), "utf-8": "UTF-8", "utf-16": "UTF-16", "cp1252": _("Western European"),
        "cp1250": _("Central European"), "cp949": _("Korean"), "cp1251": _("Cyrillic"), "cp1253": _("Greek"),
        "cp1254": _("Turkish"), "cp1257": _("Baltic"), "cp932": _("Japanese"), "gb18030": _("Chinese"),
    }  # fmt: skip


def _sample(reading: Reading, column: Column) -> str:
    cells = (cell for line in reading.rows[:60] for cell in line.cells[column.number - 1 : column.number])
    return _examples(tidy(cell)[:14] for cell in cells)


def _examples(texts: Iterable[str]) -> str:
    return " · ".join(list(dict.fromkeys(filter(None, texts)))[:3])


class ImportPage(Page):
    def __init__(self, app: App, path: Path) -> None:
        super().__init__(app)
        self._path, self._encoding = path, ""
        self._columns: dict[int, str] = {}
        self._kinds: dict[str, str] = {}
        self._columns_scroll = Scroll()
        self._read()

    def _read(self) -> None:
        self._reading: Reading | None = None
        try:
            self._reading = read_draft(self._path, self._columns, self._encoding or None, self._kinds)
            self._refusal = ""
        except BadInput as error:
            self._refusal = str(error).removeprefix(f"{self._path}: ")

    def _ask_encoding(self) -> None:
        def chosen(encoding: str) -> None:
            self._encoding = encoding
            self._read()

        heading = _("Which alphabet is it written in?"), _("Try another if the names look wrong")
        self.app.open_page(_ChoicePage(self.app, heading, _encodings(), self._encoding, chosen))

    def _ask_meaning(self, reading: Reading, column: Column) -> None:
        def chosen(meaning: str) -> None:
            # Two columns cannot mean the same.
            rivals = {other.number: "ignore" for other in reading.columns if other.meaning == meaning}
            self._columns |= rivals | {column.number: meaning}
            self._read()

        heading = _("What is in column {n}?", n=column.number), _sample(reading, column)
        self.app.open_page(_ChoicePage(self.app, heading, _meanings(reading.layout), column.meaning, chosen))

    def _ask_kind(self, reading: Reading, word: str) -> None:
        def chosen(kind: str) -> None:
            self._kinds[word] = kind
            self._read()
            if self._reading and self._reading.unknown_kinds:
                self._ask_kind(self._reading, next(iter(self._reading.unknown_kinds)))

        kinds = _kind_titles(reading.layout)
        heading = _("What is “{text}”?", text=word[:24]), _examples(reading.unknown_kinds.get(word, []))
        self.app.open_page(_ChoicePage(self.app, heading, kinds, self._kinds.get(word), chosen))

    def _keep(self) -> None:
        assert self._reading
        layout = imported(self._reading.layout)
        boxes.store(layout)
        self.app.close_page()
        self.app.open_page(EditorPage(self.app, layout))

    def draw(self, pen: Pen, box: Box) -> None:
        reading = self._reading
        letters = Button("encoding", _("Alphabet"), self._ask_encoding, icon="text-aa")
        box = self.heading(pen, box, tidy(self._path.name), _("What the app understood"), letters)
        foot, box = self.foot(pen, box)
        label = _("Keep it and fill in the rest") if reading and reading.faults else _("Keep this box")
        button(pen, foot, Button("keep", label, self._keep, "primary", refusal=self._refusal or None))
        if reading is None:
            say(pen, Stack(box), self._refusal, "warning-circle", colours.bad)
            return
        if reading.columns:
            tall = min(box.h * 0.4, 26 + 60 * -(-len(reading.columns) // 2))
            left, box = box.columns(2, theme.MARGIN) if box.w > box.h else box.cut_top(tall, 12)
            pen.scroll(left, self._columns_scroll, partial(self._draw_columns, reading))
        pen.scroll(box, self.scroll, partial(_draw_result, reading))

    def _draw_columns(self, reading: Reading, pen: Pen, stack: Stack) -> None:
        if words := [*reading.unknown_kinds, *self._kinds]:
            caption(pen, stack, _("Types of space: tap one to say what it means"))
        kinds = _kind_titles(reading.layout)
        for word in words:
            box, kind = stack.take(theme.ROW, 4), self._kinds.get(word)
            meaning = kinds[kind] if kind else _("Not understood")
            ask, spaces = partial(self._ask_kind, reading, word), reading.unknown_kinds.get(word, [])
            row(pen, box, Button(f"kind-{word}", word[:24], ask, note=_examples(spaces)), meaning)
            if kind is None:
                pen.fill(box, colours.amber, 12, stroke=2.5)
        caption(pen, stack, _("Columns: tap one to say what it means"))
        names = _meanings(reading.layout)
        cells = stack.cells(len(reading.columns), 1 + (stack.box.w > 700), theme.ROW, 4)
        for box, column in zip(cells, reading.columns, strict=True):
            meaning = names.get(column.meaning, _("Understood")) if column.meaning else _("Not understood")
            title = f"{column.number}  {tidy(column.header)[:24]}"
            ask, sample = partial(self._ask_meaning, reading, column), _sample(reading, column)
            row(pen, box, Button(f"column-{column.number}", title, ask, note=sample), meaning)
            if column.meaning is None:
                pen.fill(box, colours.amber, 12, stroke=2.5)


def _draw_result(reading: Reading, pen: Pen, stack: Stack) -> None:
    told = [(text, "warning-circle", colours.bad) for text in reading.faults]
    told += [(text, "warning", colours.amber) for text in reading.warnings]
    if told:
        caption(pen, stack, _("To check"))
    for text, icon, colour in told[:_MOST_TOLD]:
        say(pen, stack, text, icon, colour)
    if more := len(told[_MOST_TOLD:]):
        say(pen, stack, ngettext("There is {n} more problem.", "There are {n} more problems.", more))
    layout = reading.layout
    caption(pen, stack, ngettext("{n} space", "{n} spaces", len(layout.spaces)))
    kinds = _kind_titles(layout)
    for index, space in enumerate(layout.spaces):
        box = stack.take(theme.BUTTON if space.rents[1:] else theme.TOUCH, 4)
        pen.fill(box, colours.card, 12)
        strip, inner = box.inset(10, 3).cut_left(8, 10)
        pen.disc(strip.inset(0, 5), group_colour(space) if space.group else colours.line)
        parts = [kinds[space.kind], colour_name(space.group), *_amounts(layout, space)]
        two_lines(pen, inner, space_name(layout, index) or "–", " · ".join(filter(None, parts)), 16)


def _amounts(layout: Layout, space: Space) -> Iterator[str]:
    for field in kind_named(layout, space.kind).fields:
        if field.steps:
            yield f"{field.label(layout)} {'/'.join(map(str, space.rents)) or '–'}"
        elif isinstance(amount := getattr(space, field.name), int):
            yield f"{field.label(layout)} {amount}"


class _ChoicePage(Page):
    """`heading` is its title and the line under it."""

    widest = 1100

    def __init__(
        self, app: App, heading: tuple[str, str], choices: dict[str, str], now: str | None, chosen: _Answer
    ) -> None:
        super().__init__(app)
        self._heading, self._chosen = heading, chosen
        self._choices = one_of("choice", choices, now, self._choose)

    def _choose(self, value: str) -> None:
        self.app.close_page()
        self._chosen(value)

    def draw(self, pen: Pen, box: Box) -> None:
        draw = partial(buttons, specs=self._choices, across=3 if box.w > 480 else 2)
        pen.scroll(self.heading(pen, box, *self._heading), self.scroll, draw)

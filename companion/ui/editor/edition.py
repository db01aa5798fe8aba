"""What concerns the box as a whole: its name and look, its words, and passing it on."""

from functools import partial

from msgspec.structs import replace

from companion.editions.editing.changes import set_edition
from companion.engine.box import box_of
from companion.errors import BadInput
from companion.model.layout import Layout, Nouns
from companion.model.limits import MOST_PLAYERS
from companion.present.looks import look_for
from companion.present.options import option_texts
from companion.text.language import _
from companion.text.names import Role, noun, stock_name
from companion.ui import theme
from companion.ui.editor.section import Blank, Pickable, Section
from companion.ui.kit.box import Stack
from companion.ui.kit.controls import Button, caption, row, row_height, switch
from companion.ui.kit.pen import Pen
from companion.ui.pages.files import export_box


class BoxSection(Section):
    tab = "box"

    def title(self) -> tuple[str, str]:
        return _("The box"), _("Its name, colour and house rules")

    def entries(self) -> list[Blank]:
        layout = self.layout
        accents = {
            "#157a42": _("Green"), "#c8102e": _("Red"), "#c81e6e": _("Pink"),
            "#1b60d1": _("Dark blue"), "#b45309": _("Orange"), "#6d47d6": _("Purple"),
        }  # fmt: skip
        counts = tuple(Pickable(str(n), str(n)) for n in range(2, MOST_PLAYERS + 1))
        swatches = tuple(Pickable(colour, name, colour) for colour, name in accents.items())
        name = Blank("name", _("Name"), stock_name(layout.name), lambda text: set_edition(layout, name=text))
        accent = Blank("accent", _("Colour"), layout.accent, lambda text: set_edition(layout, accent=text))
        most = Blank("most_players", _("Maximum players"), str(layout.most_players), self._with_most_players)
        names = {"soft": _("Soft"), "bright": _("Bright"), "bold": _("Bold"), "night": _("Night")}
        now = look_for(layout.accent, layout.look)
        look = Blank("look", _("Theme"), now, lambda text: set_edition(layout, look=text))
        looks = tuple(Pickable(*each) for each in names.items())
        return [name, accent.picked_from(swatches), look.picked_from(looks), most.picked_from(counts)]

    def _with_most_players(self, count: str) -> Layout:
        return set_edition(self.layout, most_players=int(count))

    def _flip(self, option: str) -> None:
        self.editor.act(partial(flipped, option=option))
        # Otherwise what was chosen for the last game would outrank this.
        app = self.editor.app
        chosen = app.settings.house_rules
        app.change_settings(house_rules={box: chosen[box] for box in chosen if box != self.layout.id})

    def draw_more(self, pen: Pen, stack: Stack) -> None:
        if rules := option_texts(self.layout):
            caption(pen, stack, _("House rules that are on at the start"))
        for option, (title, note) in rules.items():
            box = stack.take(row_height(pen, stack.box.w, note, theme.BUTTON), 4)
            flip = Button(f"option-{option}", title, partial(self._flip, option), note=note)
            switch(pen, box, flip, option in self.layout.options)


def flipped(layout: Layout, option: str) -> Layout:
    return set_edition(layout, options=tuple(sorted(set(layout.options) ^ {option})))


class WordsSection(Section):
    tab = "words"

    def title(self) -> tuple[str, str]:
        return _("Names of things"), _("What your box calls things")

    def _enter(self, role: Role, plural: bool, word: str) -> Layout:
        if not word:
            raise BadInput(_("It needs a name."))
        now = noun(self.layout, role)
        return set_edition(self.layout, **{role: (now.bare, word) if plural else (word, now.many)})

    def entries(self) -> list[Blank]:
        plain = replace(self.layout, words=Nouns())
        entries = []
        for role in box_of(self.layout).words:
            usual, own = noun(plain, role), noun(self.layout, role)
            for plural, word, text in ((False, usual.bare, own.bare), (True, usual.many, own.many)):
                name = f"{role}-plural" if plural else role
                entries.append(
                    Blank(name, _("For “{word}”", word=word), text, partial(self._enter, role, plural))
                )
        return entries


class ExportSection(Section):
    tab = "export"

    def title(self) -> tuple[str, str]:
        return _("Export"), _("Each file holds the whole box")

    def draw_more(self, pen: Pen, stack: Stack) -> None:
        formats = {
            "json": (_("For another tablet"), "share-network"),
            "xlsx": (_("For Excel or LibreOffice"), "table"),
            "csv": (_("A sheet with commas"), "file-text"),
            "tsv": (_("A sheet with tabs"), "file-text"),
        }
        cells = stack.cells(len(formats), 1 + (stack.box.w > 600), theme.BUTTON)
        for box, (ending, (title, icon)) in zip(cells, formats.items(), strict=True):
            write = partial(export_box, self.editor.app, self.layout, ending)
            row(pen, box, Button(f"export-{ending}", title, write, icon=icon), ending.upper())

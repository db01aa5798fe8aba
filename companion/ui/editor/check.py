"""All that is missing, looks like a slip or is still presumed, each a tap away from its place."""

from functools import partial, reduce

from companion.editions.editing import walk
from companion.editions.editing.changes import presumed
from companion.editions.editing.slips import slips
from companion.editions.editing.walk import Spot
from companion.engine.checks import card_fault, layout_faults, option_fault
from companion.model.layout import Layout
from companion.text.language import _
from companion.text.names import space_name
from companion.ui import theme
from companion.ui.editor.decks import DECKS, CardSection
from companion.ui.editor.edition import flipped
from companion.ui.editor.form import say
from companion.ui.editor.section import Section
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Act, Button, button, buttons, caption, row
from companion.ui.kit.pen import Pen
from companion.ui.theme import colours

Finding = tuple[str, str, Act]


def _all_accepted(layout: Layout) -> Layout:
    return reduce(walk.accept, range(len(layout.spaces)), layout)


class CheckSection(Section):
    tab = "check"

    def title(self) -> tuple[str, str]:
        return _("Check"), _("Every change is saved")

    def draw_fixed(self, pen: Pen, box: Box) -> Box:
        foot, box = box.cut_bottom(theme.BUTTON)
        refusal = next(iter(layout_faults(self.layout)), None)
        button(pen, foot, Button("play", _("Play with this box"), self._play, "primary", refusal=refusal))
        return box

    def _play(self) -> None:
        # Set-up can teach the box, and an editor left open would store its older copy over that.
        self.editor.app.close_page()
        self.editor.app.lobby.set_up(self.layout)

    def _at(self, spot: Spot, text: str) -> Finding:
        name = space_name(self.layout, spot.space) or _("Space {n}", n=spot.space + 1)
        return name, text, partial(self.editor.walk_to, spot)

    def _faults(self) -> list[Finding]:
        layout, editor = self.layout, self.editor
        found = [self._at(spot, fault) for spot, fault in walk.faults(layout)]
        for deck in DECKS:
            for place, card in enumerate(layout.deck(deck)):
                if fault := card_fault(layout, card):
                    mend = partial(editor.show_section, CardSection(editor, deck, place, "effect"))
                    found.append((card.label or _("A card"), fault, mend))
        for option in layout.options:
            if fault := option_fault(layout, option):
                drop = partial(editor.act, partial(flipped, option=option))
                found.append((_("Tap to remove a house rule"), fault, drop))
        return found

    def draw_more(self, pen: Pen, stack: Stack) -> None:
        layout, faults, odd = self.layout, self._faults(), slips(self.layout)
        if faults:
            caption(pen, stack, _("Needed before you can play"))
            _draw_findings(pen, stack, "fault", faults)
        if unchecked := presumed(layout) or any(space.is_unread for space in layout.spaces):
            caption(pen, stack, _("Not checked against your box"))
            told = _("Values with this mark are a guess. You can also edit them during a game.")
            say(pen, stack, told, "question")
            go_through = partial(self.editor.walk_to, walk.next_spot(layout))
            tools = [Button("walk", _("Go through them"), go_through, icon="arrow-right")]
            if _all_accepted(layout) != layout:
                accept = partial(self.editor.act, _all_accepted)
                tools.append(Button("match-all", _("They all match my box"), accept, icon="check"))
            buttons(pen, stack, tools, 1 + (stack.box.w > 600))
        if odd:
            caption(pen, stack, _("These look like typos. Check your box"))
            placed = []
            for slip in odd:
                if slip.space is None:
                    say(pen, stack, slip.text, "warning", colours.amber)
                else:
                    placed.append(self._at(Spot(slip.space, slip.field.replace("rents", "rent0")), slip.text))
            _draw_findings(pen, stack, "slip", placed)
        if not (faults or odd or unchecked):
            mark = stack.take(120, 0)
            pen.icon("seal-check", mark, 72, colours.good)
            pen.text(
                _("Nothing is missing, and nothing looks odd."), stack.take(56), 20, align="centre", lines=2
            )


def _draw_findings(pen: Pen, stack: Stack, kind: str, findings: list[Finding]) -> None:
    cells = stack.cells(len(findings), 1 + (stack.box.w > 600), theme.BUTTON, 4)
    for n, (box, (title, detail, mend)) in enumerate(zip(cells, findings, strict=True)):
        icon = "warning" if kind == "slip" else "pencil-simple"
        row(pen, box, Button(f"{kind}-{n}", title, mend, icon=icon, note=detail))
    stack.take(0)

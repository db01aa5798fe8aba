"""Every box with how far along it is; a new one from the nearest; and the bin."""

from functools import partial
from pathlib import Path

from companion.editions.editing.changes import presumed
from companion.editions.places import SHIPPED
from companion.engine.checks import layout_faults
from companion.model.layout import Layout
from companion.model.limits import MOST_NAME
from companion.present.lobby.host import Host, only_in_the_app
from companion.present.lobby.screen import (
    PICK_FILE,
    Entries,
    Entry,
    Field,
    News,
    Page,
    Part,
    Screen,
    new_key,
    quiet,
)
from companion.present.lobby.summaries import cover_of
from companion.present.looks import scheme
from companion.present.prompt import Choice, Tone, caption, footnote
from companion.text.language import _, ngettext
from companion.text.typed import tidy


def readiness(layout: Layout) -> tuple[str, Tone]:
    """How far along a box is, in one line."""
    if n := len(layout_faults(layout)):
        return ngettext(
            "Half finished: {n} thing to fill in", "Half finished: {n} things to fill in", n
        ), "bad"
    if n := len({index for index, _field in presumed(layout)}):
        return ngettext(
            "{n} space to check against your board", "{n} spaces to check against your board", n
        ), "plain"
    if n := sum(space.is_unread for space in layout.spaces):
        return ngettext("{n} item to fill in", "{n} items to fill in", n), "plain"
    return _("Nothing left to check"), "good"


def _entry(layout: Layout, choice: Choice | None, *tools: Choice) -> Entry:
    cover, size = cover_of(layout), ngettext("{n} space", "{n} spaces", len(layout.spaces))
    status, tone = readiness(layout)
    return Entry(
        cover.name,
        cover.icon,
        scheme(cover.accent, cover.look).cover,
        f"{cover.tagline} · {size}",
        status,
        tone,
        choice=choice,
        tools=tools,
    )


class Boxes(Page):
    def __init__(self, host: Host, endings: tuple[str, ...]) -> None:
        self._host, self.endings = host, endings
        self._news: News | None = None

    def bring_in(self, file: Path) -> None:
        self._host.import_box(file)

    def _forget(self, layout: Layout) -> None:
        self._host.archive.forget(layout)
        self._news = News(_("Deleted. You can restore it at the end of this list."))

    def _bring_back(self, path: Path) -> None:
        self._host.archive.bring_back(path)
        self._news = None

    def _own(self, layout: Layout) -> Entry:
        host, tools = self._host, []
        # In the app, the editor exports it.
        if host.is_site:
            tools.append(quiet(f"export-{layout.id}", _("Export"), partial(host.export_box, layout)))
        if host.archive.can_forget(layout):
            label, icon = (_("Reset"), "") if layout.id in SHIPPED else (_("Delete"), "trash")
            tools.append(quiet(f"forget-{layout.id}", label, partial(self._forget, layout), icon))
        return _entry(layout, Choice(f"edit-{layout.id}", "", does=partial(host.edit_box, layout)), *tools)

    def _binned(self, path: Path, layout: Layout) -> Entry:
        back = quiet(f"restore-{path.stem}", _("Restore"), partial(self._bring_back, path))
        return _entry(layout, None, back)

    def describe(self) -> Screen:
        host = self._host
        parts: list[Part] = [Entries(list(map(self._own, host.archive.boxes())))]
        if binned := host.archive.forgotten():
            parts += [caption(_("Deleted")), Entries([self._binned(*box) for box in binned])]
        detail = _("Tap one to edit or export it")
        if host.is_site:
            detail = _("Tap one to check it against your board")
            parts.append(footnote(only_in_the_app()))
        answers = [
            Choice("import", _("Import a box"), command=PICK_FILE, icon="download-simple"),
            Choice(
                "new-box",
                _("Add a box"),
                does=lambda: host.open(NewBox(host)),
                weight="primary",
                icon="plus",
            ),
        ]
        return Screen(_("My boxes"), detail, columns=[parts], news=self._news, answers=answers)


class NewBox(Page):
    def __init__(self, host: Host) -> None:
        self._host, self._name, self._key = host, "", new_key()
        self._boxes = sorted(host.archive.boxes(), key=lambda layout: not layout.id.startswith("classic"))

    def _write(self, name: str) -> None:
        self._name = tidy(name)[:MOST_NAME]

    def _start(self, nearest: Layout) -> None:
        layout = self._host.archive.new_box(nearest, self._name or _("My box"))
        self._host.close()
        self._host.edit_box(layout, is_new=True)

    def describe(self) -> Screen:
        name = Field(
            "box-name", self._key, self._name, _("The name on the lid"), MOST_NAME, self._write, True
        )
        likes = [
            _entry(box, Choice(f"like-{box.id}", "", does=partial(self._start, box))) for box in self._boxes
        ]
        detail = _("Most boxes differ from the classic one only in their names")
        parts: list[Part] = [name, caption(_("Which box is it most like?")), Entries(likes)]
        return Screen(_("Add a box"), detail, columns=[parts])

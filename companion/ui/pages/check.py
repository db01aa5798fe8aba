"""“Check this device”: runs the checks, and asks the user for the rest."""

import threading
import unicodedata
from collections.abc import Callable
from functools import partial

from kivy.core.window import Window
from kivy.graphics.opengl import GL_RENDERER, GL_VERSION, glGetString
from kivy.metrics import Metrics

from companion.devices.threads import DeviceThread
from companion.text.language import _
from companion.ui import theme
from companion.ui.android import screen, system
from companion.ui.checkup import trials
from companion.ui.checkup.findings import Checked, Part, save_report, titles, verdict_text
from companion.ui.exports import export_folder
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, button, buttons_in
from companion.ui.kit.field import TypingBox
from companion.ui.kit.pen import Pen
from companion.ui.page import App, Page
from companion.ui.pages.files import hand_over
from companion.ui.pages.touch_check import TouchPage
from companion.ui.theme import colours

_WITHOUT_GRAPHICS = ("llvmpipe", "softpipe", "swiftshader", "gdi generic", "basic render")
_ICONS = {"works": "check-circle", "limited": "warning", "fails": "x-circle", "untried": "question"}


def _screen() -> Checked:
    renderer, version = (glGetString(name).decode(errors="replace") for name in (GL_RENDERER, GL_VERSION))
    size = f"{Window.width}x{Window.height}"
    facts = f"{size} at density {Metrics.density:g}, edges {tuple(screen.edges())}, {renderer}, {version}"
    if any(name in renderer.lower() for name in _WITHOUT_GRAPHICS):
        advice = _("It draws without a graphics driver, which is slower. Install the maker's driver.")
        return Checked("limited", advice, facts)
    return Checked("works", _("It draws at {size} pixels.", size=size), facts)


class CheckPage(Page):
    """`on_tried` is called once the checks that need nobody have ended."""

    widest = 860

    def __init__(
        self, app: App, host: str | None = None, on_tried: Callable[[], object] | None = None
    ) -> None:
        super().__init__(app)
        self.findings: dict[Part, Checked] = {"screen": trials.attempt(_screen)}
        self._on_tried, self._spoke = on_tried, False
        self._field = TypingBox("typing", hint=_("A name"), on_change=self._typed)
        self._running = trials.unattended(app.speaker.engine, host)
        system.ask_for_bluetooth(lambda granted: app.later(self._begin))

    def _begin(self) -> None:
        def run(part: Part, trial: trials.Trial) -> None:
            self.app.later(partial(self._tried, part, trials.attempt(trial)))

        for part, trial in self._running.items():
            if part == "bluetooth":
                DeviceThread(partial(run, part, trial), partial(run, part, trials.no_device_thread)).start()
            else:
                threading.Thread(target=run, args=(part, trial), daemon=True).start()

    def _tried(self, part: Part, finding: Checked) -> None:
        del self._running[part]
        self._note(part, finding)
        if not self._running and self._on_tried:
            self._on_tried()

    def _note(self, part: Part, finding: Checked) -> None:
        self.findings[part] = finding
        self.refresh()

    def _typed(self) -> None:
        letters = filter(str.isalpha, self._field.value)
        if alphabets := sorted({unicodedata.name(letter, "other").split()[0].lower() for letter in letters}):
            self._note("typing", Checked("works", _("Typing works."), ", ".join(alphabets)))

    def _cannot_type(self) -> None:
        advice = _(
            "Turn on the on-screen keyboard and your language in the system's settings, or plug one in."
        )
        self._note("typing", Checked("fails", advice, "the user says so"))

    def _speak(self) -> None:
        self.app.speaker.look_again()
        self.app.speaker.say([_("The bank is open.")], afresh=True)
        self._spoke = True

    def _heard(self, heard: bool) -> None:
        self._spoke, voices = False, self.findings["voice"].facts.partition(";")[0]
        if heard:
            self._note("voice", Checked("works", _("You heard the voice."), f"{voices}; heard"))
        else:
            advice = _("Turn the media volume up, and check where the sound is going.")
            self._note("voice", Checked("limited", advice, f"{voices}; not heard"))

    def _try_touch(self) -> None:
        self.app.open_page(TouchPage(self.app, partial(self._note, "touch")))

    def _save(self) -> None:
        hand_over(self.app, save_report(self.findings, export_folder()))

    def _tools(self, part: Part) -> list[Button]:
        if part == "touch":
            return [Button("try-touch", _("Try it"), self._try_touch, "quiet")]
        if part == "typing":
            return [Button("cannot-type", _("I cannot type"), self._cannot_type, "quiet")]
        if part == "voice" and self._spoke:
            return [
                Button("heard", _("I heard it"), partial(self._heard, True), "quiet"),
                Button("not-heard", _("I heard nothing"), partial(self._heard, False), "quiet"),
            ]
        if part == "voice" and part in self.findings and self.findings[part].verdict != "fails":
            return [Button("listen", _("Listen"), self._speak, "quiet", "speaker-high")]
        return []

    def _finding(self, part: Part) -> Checked:
        asked = {
            "touch": _("Tap five marks."),
            "typing": _("Type a name in each alphabet that your players use."),
        }
        waiting = _("Checking…") if part in self._running else asked.get(part, "")
        return self.findings.get(part, Checked("untried", waiting))

    def draw(self, pen: Pen, box: Box) -> None:
        box = self.heading(pen, box, _("Check this device"), _("The report has no names or games in it."))
        foot, box = box.cut_bottom(theme.ROW)
        button(pen, foot, Button("save-report", _("Save the report"), self._save, "chosen", "file-text"))
        pen.scroll(box, self.scroll, self._draw_parts)

    def _draw_parts(self, pen: Pen, stack: Stack) -> None:
        for part, title in titles().items():
            finding, tools = self._finding(part), self._tools(part)
            cells = len(tools) + (part == "typing")
            # The controls stand beside the words, or below them where there is no room.
            beside = 180 * cells if stack.box.w > 720 else 0
            below = theme.TOUCH + theme.GAP if cells and not beside else 0
            words_h = pen.height_of(finding.advice, stack.box.w - 76 - beside, 16)
            card = stack.take(46 + words_h + below)
            pen.fill(card, colours.card, 12)
            mark, inner = card.inset(14, 10).cut_left(28, 12)
            ink = {"works": colours.good, "fails": colours.bad}.get(finding.verdict, colours.muted)
            pen.icon(_ICONS[finding.verdict], mark, 28, ink)
            controls, inner = (
                inner.cut_right(beside) if beside else inner.cut_bottom(theme.TOUCH * bool(cells), 0)
            )
            top, words = inner.cut_top(24, 2)
            written = pen.text(title, top, bold=True)
            pen.text(verdict_text(finding.verdict), top.cut_left(written.w, 12)[1], 16, ink)
            pen.text(finding.advice, words._replace(h=words_h), 16, colours.muted, lines=20)
            places = controls.middle(controls.w, theme.TOUCH).columns(cells)
            if part == "typing":
                pen.field(places.pop(0), self._field)
            buttons_in(pen, places, tools, 16)

"""Language, the voice, look, sounds, advice and hints."""

from functools import partial

from companion.text.language import LANGUAGES, _
from companion.ui import theme
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, buttons, caption, one_of, row, row_height, switch
from companion.ui.kit.pen import Pen
from companion.ui.page import Page
from companion.ui.theme import colours
from companion.ui.voice_offer import speech_buttons


class SettingsPage(Page):
    widest = 720

    def draw(self, pen: Pen, box: Box) -> None:
        pen.scroll(self.heading(pen, box, _("Settings")), self.scroll, self._draw_settings)

    def _draw_settings(self, pen: Pen, stack: Stack) -> None:
        settings, change = self.app.settings, self.app.change_settings
        caption(pen, stack, _("Language"))
        names = {"": _("As the device"), **LANGUAGES}
        languages = one_of("language", names, settings.language, lambda code: change(language=code))
        buttons(pen, stack, languages, 4 if stack.box.w > 480 else 2)
        caption(pen, stack, _("Call each turn out loud"))
        buttons(pen, stack, speech_buttons(self.app), 3)

        def setting(name: str, title: str, note: str, on: bool, **flipped: object) -> None:
            box = stack.take(row_height(pen, stack.box.w, note, theme.BUTTON + 4))
            switch(pen, box, Button(name, title, partial(change, **flipped), note=note), on)

        note, dark = _("Easier on the eyes in the evening."), settings.theme == "dark"
        setting("dark", _("Dark look"), note, dark, theme="light" if dark else "dark")
        note = _("Wherever there is room for it.")
        setting("large-text", _("Larger text"), note, settings.large_text, large_text=not settings.large_text)
        note = _("A short tone for each payment.")
        setting("sounds", _("Sounds"), note, settings.sounds, sounds=not settings.sounds)
        note = _("Odds and what a move is worth. The rescue plan and the best checkout always stay.")
        setting("advice", _("Advice"), note, settings.advice, advice=not settings.advice)
        note = _("One line the first time that each question comes up.")
        setting("hints", _("Hints"), note, settings.hints, hints=not settings.hints, hints_seen=())
        note = _("Screen, touch, typing, saving, voice, Bluetooth and network")
        check = Button("check", _("Check this device"), self._check, icon="check-circle", note=note)
        row(pen, stack.take(theme.BUTTON + 4), check)
        pen.paragraph(
            _("This app is unofficial, and needs the real game."), stack, theme.SMALL, colours.muted
        )

    def _check(self) -> None:
        from companion.ui.pages.check import CheckPage

        self.app.open_page(CheckPage(self.app))

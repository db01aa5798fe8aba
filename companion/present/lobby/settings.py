"""Language, the voice, look, animations, sounds, advice and hints."""

from functools import partial

from companion.present.call import Speech
from companion.present.lobby.host import Host, only_in_the_app
from companion.present.lobby.screen import Page, Part, Screen, one_of
from companion.present.prompt import Choice, Grid, Row, Rows, caption, footnote
from companion.storage.settings import with_shade
from companion.text.language import LANGUAGES, _, pgettext


def speech_labels() -> dict[Speech, str]:
    return {"off": pgettext("the voice", "Off"), "money": _("Money only"), "all": _("Everything")}


class Preferences(Page):
    widest = 720

    def __init__(self, host: Host) -> None:
        self._host = host

    def describe(self) -> Screen:
        host, names = self._host, {"": _("Same as device"), **LANGUAGES}
        languages = one_of(
            "language", names, host.settings.language, lambda code: host.change_settings(language=code)
        )
        shades = {
            "box": _("Match the box"),
            "light": pgettext("the look", "Light"),
            "dark": pgettext("the look", "Dark"),
        }
        themes = one_of(
            "theme", shades, host.settings.shade, lambda shade: host.change_settings(**with_shade(shade))
        )
        parts: list[Part] = [
            caption(_("Language")),
            Grid(languages, 4),
            caption(_("Read turns aloud")),
            Grid(one_of("voice", speech_labels(), host.speech, host.choose_speech), 3),
            caption(_("Theme")),
            Grid(themes, 3),
            Rows(self._rows()),
            *[footnote(only_in_the_app())] * host.is_site,
            footnote(_("This app is unofficial, and needs the real game.")),
        ]
        return Screen(_("Settings"), columns=[parts])

    def _rows(self) -> list[Row]:
        host, now = self._host, self._host.settings

        def switch(setting: str, title: str, note: str, **also: object) -> Row:
            on = getattr(now, setting)
            flip = partial(host.change_settings, **{setting: not on}, **also)
            return Row(Choice(setting.replace("_", "-"), title, does=flip, note=note), on)

        advice = _("Offer the odds, and whether a deal is good. Help with debts and checkouts is always on.")
        rows = [
            switch("large_text", _("Larger text"), _("Wherever there is room for it.")),
            switch("advice", _("Advice"), advice),
            switch("animations", _("Animations"), _("Show pieces moving and money changing hands.")),
            switch("sounds", _("Sounds"), _("Coins clink for each payment.")),
        ]
        if host.is_site:
            return rows
        note = _("A short tip the first time you see each question.")
        rows.append(switch("hints", _("Hints"), note, hints_seen=()))
        note = _("Screen, touch, typing, saving, voice, Bluetooth and network")
        check = Choice(
            "check", _("Check this device"), does=host.check_device, icon="check-circle", note=note
        )
        return [*rows, Row(check)]

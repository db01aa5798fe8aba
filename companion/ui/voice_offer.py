"""The voice is offered as a game begins, until the table has answered."""

from companion.present.call import Speech
from companion.text.language import _, pgettext
from companion.ui.add_on import AddOn, Notice
from companion.ui.kit.controls import Button, one_of
from companion.ui.page import App

_OPENING_STEPS = 6


def speech_buttons(app: App) -> list[Button]:
    labels: dict[Speech, str] = {
        "off": pgettext("the voice", "Off"),
        "money": _("Money only"),
        "all": _("Everything"),
    }
    return one_of("voice", labels, app.speech, app.choose_speech)


class VoiceOffer(AddOn):
    def notices(self) -> list[Notice]:
        if self.app.settings.voice_offered or len(self.app.shown.steps) > _OPENING_STEPS:
            return []
        buttons = tuple(spec._replace(style="plain") for spec in speech_buttons(self.app))
        return [Notice("voice", _("Call each turn out loud"), icon="speaker-high", buttons=buttons)]

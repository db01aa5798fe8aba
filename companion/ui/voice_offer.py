"""The voice is offered as a game begins, until the table has answered."""

from companion.present.lobby.settings import speech_labels
from companion.text.language import _
from companion.ui.add_on import AddOn, Notice
from companion.ui.kit.controls import one_of
from companion.ui.kit.pen import Pen

_OPENING_STEPS = 6


class VoiceOffer(AddOn):
    def notices(self) -> list[Notice]:
        if self.app.settings.voice_offered or len(self.app.shown.steps) > _OPENING_STEPS:
            return []
        labels = speech_labels()
        if Pen.compact:
            # A phone has one row for it. Settings has the rest.
            labels = {"off": _("No"), "all": _("Yes")}
        buttons = tuple(one_of("voice", labels, None, self.app.choose_speech))
        return [Notice("voice", _("Read turns aloud"), icon="speaker-high", buttons=buttons)]

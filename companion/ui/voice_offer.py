"""The voice is offered as a game begins, until the table has answered."""

from companion.present.lobby.settings import speech_labels
from companion.text.language import _
from companion.ui.add_on import AddOn, Notice
from companion.ui.kit.controls import one_of

_OPENING_STEPS = 6


class VoiceOffer(AddOn):
    def notices(self) -> list[Notice]:
        if self.app.settings.voice_offered or len(self.app.shown.steps) > _OPENING_STEPS:
            return []
        buttons = tuple(one_of("voice", speech_labels(), None, self.app.choose_speech))
        return [Notice("voice", _("Read turns aloud"), icon="speaker-high", buttons=buttons)]

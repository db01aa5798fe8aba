"""Pausing a timed game's clock, and starting it again."""

from companion.present.prompt import Choice
from companion.present.screens import Shortcut
from companion.text.language import _

GO, PAUSE = "clock-go", "clock-pause"


def clock_switch(is_paused: bool) -> Choice:
    if is_paused:
        return Choice(GO, _("Start the clock"), after="question", command=GO, icon="play")
    return Choice(PAUSE, _("Pause the clock"), after="question", command=PAUSE, icon="pause")


def paused_notice() -> Shortcut:
    resume = clock_switch(is_paused=True)._replace(name="clock-resume", icon="")
    return Shortcut(_("The clock is paused"), "", "pause", [resume])

"""Every colour, size and space of the app. Sizes are in dp at a 1280x800 tablet."""

from companion.model.layout import DEFAULT_ACCENT
from companion.present.looks import Scheme, scheme

TOUCH = 48
GAP = 8
MARGIN = 16
# On a phone.
SLIM_MARGIN = 8
LEAST_TEXT = 10
RADIUS = 16
BUTTON = 64
ROW = 56

TITLE = 26
HEADING = 20
BODY = 17
SMALL = 14
CASH = 48
LEAST_CASH = 28
LARGER_TEXT = 1.3
# Text and icons take the next of these, since each size is a font in memory and Kivy keeps only 64.
TYPE_SIZES = (96, 64, 48, 34, 28, 26, 22, 20, 17, 16, 14, 12, 11, 10, 8)
ICON_SIZES = (56, 48, 36, 32, 28, 24, 20, 17, 14, 12, 10)


class Colours:
    """Those of the box that is on the screen. `present.looks.Scheme` says what each is for."""

    def __init__(self) -> None:
        self.choose(scheme(DEFAULT_ACCENT))

    def choose(self, chosen: Scheme) -> None:
        self.scheme, self.dark = chosen, chosen.dark
        self.ground, self.card, self.sunken, self.line = (
            chosen.ground,
            chosen.card,
            chosen.sunken,
            chosen.line,
        )
        self.ink, self.muted, self.accent, self.on_accent = (
            chosen.ink,
            chosen.muted,
            chosen.accent,
            chosen.on_accent,
        )
        self.good, self.bad, self.amber = chosen.good, chosen.bad, chosen.amber

    def of_tone(self, tone: str, plain: str) -> str:
        return {"plain": plain, "good": self.good, "bad": self.bad}[tone]


colours = Colours()

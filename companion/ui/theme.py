"""Every colour, size and space of the app. Sizes are in dp at a 1280x800 tablet."""

from companion.present.palette import ink_on, lightened, readable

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

DEFAULT_ACCENT = "#157a42"


class Colours:
    def __init__(self) -> None:
        self._chosen: tuple[bool, str] | None = None
        self.choose(dark=False, accent=DEFAULT_ACCENT)

    def choose(self, *, dark: bool, accent: str) -> None:
        if self._chosen == (dark, accent):
            return
        self._chosen = (dark, accent)
        self.dark = dark
        self.ground = "#131216" if dark else "#f3f0eb"
        self.card = "#252329" if dark else "#ffffff"
        self.sunken = "#35323b" if dark else "#e9e5de"
        self.line = "#403d47" if dark else "#dcd8d2"
        self.ink = "#f4f2f6" if dark else "#1b1a1f"
        self.muted = "#aeaab6" if dark else "#625f69"
        self.good = "#62d698" if dark else "#11733c"
        self.bad = "#ff8f87" if dark else "#b91c2c"
        self.amber = self.tint("#b45309")
        self.accent = self.tint(accent)
        self.on_accent = ink_on(self.accent)

    def of_tone(self, tone: str, plain: str) -> str:
        return {"plain": plain, "good": self.good, "bad": self.bad}[tone]

    def tint(self, colour: str) -> str:
        """A colour made fit to be text on any of our grounds."""
        return readable(lightened(colour, 0.72) if self.dark else colour, self.sunken)


colours = Colours()

"""The whole story as a PNG, the same on every screen."""

from io import BytesIO

from kivy.graphics import Color, Rectangle
from kivy.uix.widget import Widget

from companion.present.palette import channels
from companion.story.telling import GameStory
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import two_lines
from companion.ui.kit.pen import Pen
from companion.ui.story.poster import draw_poster, headline
from companion.ui.theme import colours

# At this scale a picture stays under 2,048 pixels a side, which every tablet can draw.
_WIDTH, _MARGIN, _SCALE = 1280, 24, 1.5


def picture(story: GameStory) -> bytes:
    sheet, stack = Widget(), Stack(Box(_MARGIN, _MARGIN, _WIDTH - 2 * _MARGIN, 0))
    screen = Pen.scale, Pen.height, Pen.compact
    # The height is not known yet, so the sheet hangs down from zero.
    Pen.scale, Pen.height, Pen.compact = _SCALE, 0, False
    try:
        pen = Pen(sheet)
        two_lines(pen, stack.take(64, 16).inset(8, 0), *headline(story), 34)
        draw_poster(pen, stack, story)
        place = Pen.pixels(Box(0, 0, _WIDTH, stack.end + _MARGIN))
    finally:
        Pen.scale, Pen.height, Pen.compact = screen
    sheet.pos, sheet.size = place["pos"], place["size"]
    sheet.canvas.before.add(Color(*channels(colours.ground)))
    sheet.canvas.before.add(Rectangle(**place))
    png = BytesIO()
    sheet.export_as_image().save(png, flipped=False, fmt="png")
    return png.getvalue()

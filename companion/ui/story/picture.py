"""The whole story as a PNG, the same on every screen."""

from io import BytesIO

from kivy.core.image import Image
from kivy.graphics import ClearBuffers, ClearColor, Fbo, Scale

from companion.present.palette import channels
from companion.story.telling import GameStory
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import two_lines
from companion.ui.kit.pen import Pen
from companion.ui.kit.shader import SHADER
from companion.ui.kit.sheet import Sheet
from companion.ui.story.poster import draw_poster, headline
from companion.ui.theme import colours

# At this scale a picture stays under 2,048 pixels a side, which every tablet can draw.
_WIDTH, _MARGIN, _SCALE = 1280, 24, 1.5


def picture(story: GameStory) -> bytes:
    sheet, stack = Sheet(), Stack(Box(_MARGIN, _MARGIN, _WIDTH - 2 * _MARGIN, 0))
    screen = Pen.scale, Pen.height, Pen.compact
    # The height is not known yet, so the sheet hangs down from zero.
    Pen.scale, Pen.height, Pen.compact = _SCALE, 0, False
    try:
        with Pen(sheet) as pen:
            two_lines(pen, stack.take(64, 16).inset(8, 0), *headline(story), 34)
            draw_poster(pen, stack, story)
        place = Pen.pixels(Box(0, 0, _WIDTH, stack.end + _MARGIN))
    finally:
        Pen.scale, Pen.height, Pen.compact = screen
    buffer = Fbo(size=place["size"], **SHADER)
    # A PNG begins with its top row.
    for instruction in (
        ClearColor(*channels(colours.ground), 1),
        ClearBuffers(),
        Scale(1, -1, 1),
        sheet.canvas,
    ):
        buffer.add(instruction)
    buffer.draw()
    png = BytesIO()
    Image(buffer.texture).save(png, flipped=False, fmt="png")
    return png.getvalue()

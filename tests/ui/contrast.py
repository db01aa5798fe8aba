"""Text that is hard to read, going by the screen's own pixels."""

from functools import cache

from companion.present.palette import contrast
from tests.sights import SIGHTS, seen
from tests.ui.driver import Window
from tests.ui.faults import _box_of, _inside, _list_of

from companion.ui.kit.pen import Pen  # isort: skip

_LEAST, _LEAST_COLOUR_BLIND = 4.5, 3


@cache
def _hex(pixel):
    return "#" + bytes(pixel).hex()


def _pixels():
    from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels
    from PIL import Image

    Window.dispatch("on_draw")
    data = glReadPixels(0, 0, *Window.size, GL_RGBA, GL_UNSIGNED_BYTE)
    return Image.frombytes("RGBA", tuple(Window.size), data).convert("RGB").transpose(Image.FLIP_TOP_BOTTOM)


def faint_text(banker):
    """A toast is read first, and then what it covers."""
    banker.settle()
    if message := banker.said:
        yield from _faint([each for each in banker.written() if each[0] is banker.app.toast])
        banker.app.say("")
        banker.frame()
    yield from _faint(banker.written())
    if message:
        banker.app.say(message)


def _faint(written):
    """A text's ground is the commonest colour in its box. What a list has scrolled away is not judged."""
    screen = _pixels()
    for widget, text in written:
        scroller, box = _list_of(widget), text.box
        if scroller and (scroller.offset or not _inside(box, _box_of(scroller))):
            continue
        edges = [round(side * Pen.scale) for side in (box.x, box.y, box.right, box.bottom)]
        counts = sorted(screen.crop(edges).getcolors(1 << 20), reverse=True)
        # Bold figures can cover more than their ground does.
        ground = next((shade for _count, pixel in counts[:2] if (shade := _hex(pixel)) != text.colour), None)
        if ground is None:
            yield f"unseen: {text.text!r}"
        elif contrast(text.colour, ground) < _LEAST:
            yield f"faint: {text.text!r}, {text.colour} on {ground}"
        for sight in SIGHTS if ground else ():
            if contrast(seen(text.colour, sight), seen(ground, sight)) < _LEAST_COLOUR_BLIND:
                yield f"faint with {sight}: {text.text!r}, {text.colour} on {ground}"

"""Text that is hard to read, going by the screen's own pixels."""

from functools import cache

from companion.present.palette import contrast
from tests.sights import SIGHTS, seen
from tests.ui.driver import Window
from tests.ui.faults import _box_of, _inside, _list_of, _overlap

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
    """A text's ground is the commonest colour in its box. Text that is out of sight is not judged."""
    banker.settle()
    screen = _pixels()
    toasts = [text.box for widget, text in banker.written() if widget is banker.app.toast]
    for widget, text in banker.written():
        scroller, box = _list_of(widget), text.box
        if scroller and (scroller.offset or not _inside(box, _box_of(scroller))):
            continue
        if widget is not banker.app.toast and any(_overlap(box, toast, 0) for toast in toasts):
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

"""Finds what is clipped, overlapping or too small on every screen: python -m tests.ui.audit LANGUAGE..."""

import itertools
import os
import sys
import tempfile

from tests.ui.driver import Scroller, Window
from tests.ui.scenes import all_scenes, stage

from companion.ui.kit.box import Box  # isort: skip
from companion.ui.kit.pen import Pen  # isort: skip

# Only a name may end in an ellipsis, where it is too long for its place.
_LONG_NAMES = ("Alexandru", "Bartholomew")


def _visible(widget, box):
    """The part of a box that a list's window lets through."""
    scroller = next((w for w in (widget.parent, widget.parent.parent) if isinstance(w, Scroller)), None)
    if scroller is None:
        return box
    top, bottom = ((Pen.height - y) / Pen.scale for y in (scroller.top, scroller.y))
    top, bottom = max(top, box.y), min(bottom, box.bottom)
    return box._replace(y=top, h=bottom - top)


def _overlap(one, other, slack):
    across = min(one.right, other.right) - max(one.x, other.x)
    down = min(one.bottom, other.bottom) - max(one.y, other.y)
    return across > slack and down > slack


def _inside(inner, outer):
    return (
        outer.x <= inner.x + 1
        and outer.y <= inner.y + 1
        and inner.right <= outer.right + 1
        and inner.bottom <= outer.bottom + 1
    )


def faults(banker):
    window = Box(0, 0, Window.width / Pen.scale, Window.height / Pen.scale)
    texts = [(text, _visible(w, text.box)) for w, text in banker.written() if w is not banker.app.toast]
    for text, box in texts:
        if text.cut and not any(name in text.text for name in _LONG_NAMES):
            yield f"cut: {text.text!r}"
        if box.h > 0 and not _inside(box, window):
            yield f"off screen: {text.text!r}"
    for (one, box), (other, other_box) in itertools.combinations(texts, 2):
        if _overlap(box, other_box, 3):
            yield f"{one.text!r} overlaps {other.text!r}"
    targets = []
    for name, target in banker.targets().items():
        box = Box(*(n / Pen.scale for n in (target.x, Pen.height - target.top, target.width, target.height)))
        targets.append((name, _visible(target, box)))
        if min(box.w, box.h) < 47:
            yield f"small: {name} is {box.w:.0f}x{box.h:.0f}"
        if targets[-1][1].h > 0 and not _inside(targets[-1][1], window):
            yield f"off screen: {name}"
    for (one, box), (other, other_box) in itertools.combinations(targets, 2):
        if _overlap(box, other_box, 1.5) and not _inside(other_box, box):
            yield f"target {one} overlaps {other}"


def main():
    found = 0
    for language, name in itertools.product(sys.argv[1:], all_scenes()):
        with tempfile.TemporaryDirectory() as home:
            os.environ["BANKER_HOME"] = home
            with stage(name, language) as banker:
                for fault in faults(banker):
                    found += 1
                    print(f"{language} {name}: {fault}")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())

"""What is clipped, overlapping or too small on the screen as it stands."""

from tests.ui.driver import Scroller, Window, dp
from tests.ui.fold import next_taps

from companion.ui.kit.box import Box  # isort: skip
from companion.ui.kit.pen import Pen  # isort: skip

# Only a name may end in an ellipsis, where it is too long for its place.
_LONG_NAMES = ("Alexandru", "Bartholomew")
_LEAST_TARGET, _LEAST_PHONE_TEXT = 47, 10


def _box_of(widget):
    return Box(*(n / Pen.scale for n in (widget.x, Pen.height - widget.top, widget.width, widget.height)))


def _in_real_dp(length):
    """The app's own dp grow and shrink with the window; a finger does not."""
    return length * Pen.scale / dp(1)


def _list_of(widget):
    return next((w for w in (widget.parent, widget.parent.parent) if isinstance(w, Scroller)), None)


def _visible(scroller, box):
    """The part of a box that a list's window lets through, before it is scrolled."""
    if scroller is None:
        return box
    window = _box_of(scroller)
    top, bottom = max(window.y, box.y), min(window.bottom, box.bottom)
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


def _overlapping(things, slack):
    """Pairs of (name, list, box), as they were drawn. Within one list, what is out of sight counts too."""
    from_the_top = sorted(range(len(things)), key=lambda n: things[n][2].y)
    for place, n in enumerate(from_the_top):
        bottom = things[n][2].bottom
        for m in from_the_top[place + 1 :]:
            if things[m][2].y >= bottom:
                break
            pair = things[min(n, m)], things[max(n, m)]
            if _overlap(pair[0][2], pair[1][2], slack) and (
                pair[0][1] is pair[1][1] or _overlap(*(_visible(*thing[1:]) for thing in pair), slack)
            ):
                yield pair


def _below_the_fold(banker):
    """What must be tapped next, and cannot be seen without scrolling."""
    targets, panel = banker.targets(), getattr(banker.app.page, "panel", None)
    wanted = {name for name, target in targets.items() if getattr(target, "key", "") == "enter"}
    for name in sorted((wanted | set(next_taps(panel.prompt) if panel else ())) & targets.keys()):
        box, scroller = _box_of(targets[name]), _list_of(targets[name])
        if (
            scroller
            and _visible(scroller, box._replace(y=box.y - scroller.offset / Pen.scale)).h < min(box.h, 48) - 4
        ):
            yield f"below the fold: {name}"


def faults(banker):
    if Pen.compact:
        yield from _below_the_fold(banker)
    window = Box(0, 0, Window.width / Pen.scale, Window.height / Pen.scale)
    written = [(w, text) for w, text in banker.written() if w is not banker.app.toast]
    for _widget, text in written:
        if text.cut and not any(name in text.text for name in _LONG_NAMES):
            yield f"cut: {text.text!r}"
        if Pen.compact and _in_real_dp(text.size) < _LEAST_PHONE_TEXT - 0.5:
            yield f"tiny: {text.text!r}"
    texts = [(repr(text.text), _list_of(w), text.box) for w, text in written]
    targets = [(name, _list_of(target), _box_of(target)) for name, target in banker.targets().items()]
    for name, scroller, box in (*texts, *targets):
        seen = box._replace(y=0, h=0) if scroller else box
        if not _inside(seen, window):
            yield f"off screen: {name}"
    for one, other in _overlapping(texts, 3):
        yield f"{one[0]} overlaps {other[0]}"
    for name, _scroller, box in targets:
        if _in_real_dp(min(box.w, box.h)) < _LEAST_TARGET:
            yield f"small: {name} is {_in_real_dp(box.w):.0f}x{_in_real_dp(box.h):.0f}"
    for one, other in _overlapping(targets, 1.5):
        if not _inside(other[2], one[2]):
            yield f"target {one[0]} overlaps {other[0]}"
    for box in (_box_of(widget) for widget in banker.widgets() if isinstance(widget, Scroller)):
        if _in_real_dp(box.h) < _LEAST_TARGET or not _inside(box, window):
            yield f"a list has no room: {box.w:.0f}x{box.h:.0f}"

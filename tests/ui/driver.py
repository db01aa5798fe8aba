"""Drives the real app, off screen, with real touches. Tests, benchmarks and screenshots all use it."""

import itertools
import os
import re
import time

from companion.errors import BankerError
from companion.present.call import call_of
from companion.ui.launch import open_window
from companion.ui.voice.engines import Engine

os.environ.setdefault("SDL_VIDEODRIVER", "offscreen")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
# A window cannot be resized off screen, so each size needs a process of its own. It is pixels@density.
_size, _at, _density = os.environ.get("BANKER_TEST_SIZE", "1280x800").partition("@")
os.environ["KIVY_METRICS_DENSITY"] = _density or "1"
open_window(tuple(map(int, _size.split("x"))))

from kivy.animation import Animation  # noqa: E402
from kivy.base import EventLoop, ExceptionManager  # noqa: E402
from kivy.clock import Clock  # noqa: E402
from kivy.core.window import Window  # noqa: E402
from kivy.input.motionevent import MotionEvent  # noqa: E402
from kivy.lang import Builder  # noqa: E402
from kivy.metrics import dp  # noqa: E402

from companion.ui.app import BankerApp  # noqa: E402
from companion.ui.kit.scroller import Scroller  # noqa: E402
from companion.ui.kit.target import Target  # noqa: E402

Clock._max_fps = 0
# Touches carry their own time, two seconds apart unless a test wants them closer.
_seconds = itertools.count(int(time.time()), 2)
_ids = itertools.count()


class Finger(MotionEvent):
    def __init__(self, x, y, at=None):
        super().__init__("finger", next(_ids), (x, y), is_touch=True, type_id="touch")
        self.profile = ["pos"]
        self.time_start = next(_seconds) if at is None else at

    def depack(self, place):
        self.sx, self.sy = place[0] / (Window.width - 1), place[1] / (Window.height - 1)
        super().depack(place)

    def down(self):
        EventLoop.post_dispatch_input("begin", self)
        return self

    def slide(self, x, y):
        self.move((x, y))
        EventLoop.post_dispatch_input("update", self)

    def up(self):
        EventLoop.post_dispatch_input("end", self)


class Ear(Engine):
    """Stands in for the voice, so that no test speaks out loud."""

    def __init__(self):
        self.heard = []

    def has_voice(self, language):
        return True

    def speak(self, text, language):
        self.heard.append(text)


class Banker:
    """The person at the tablet. An unexpected error fails the test instead of being coped with."""

    def __init__(self, table=None, prepare=None, *, paint=False):
        self.taps, self.paint = 0, paint
        # The last test's finger is long gone.
        Target._last = Target._last._replace(at=0)
        self.app = BankerApp(table)
        self.app.speaker.engine = self.ear = Ear()
        if prepare:
            prepare(self.app)
        self.app.root = self.app.build()
        ExceptionManager.remove_handler(self.app)
        Window.add_widget(self.app.root)
        if Window not in EventLoop.event_listeners:
            EventLoop.add_event_listener(Window)
        self.frame()

    def close(self):
        self.app.on_stop()
        Window.release_all_keyboards()
        Window.remove_widget(self.app.root)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    @property
    def state(self):
        return self.app.table.state

    @property
    def said(self):
        return self.app.toast.message

    def safely(self, act):
        try:
            act()
        except BankerError as error:
            self.app.cope_with(error)

    def frame(self):
        """One turn of the event loop. Pixels are painted only on request, as that is most of the time."""
        self.safely(
            EventLoop.idle if self.paint else lambda: (Clock.tick(), Clock.tick_draw(), Builder.sync())
        )

    def wait_until(self, holds, seconds=30):
        deadline = time.monotonic() + seconds
        while not holds():
            assert time.monotonic() < deadline, f"still waiting; the screen says {self.texts()}"
            time.sleep(0.005)
            self.frame()
        self.frame()

    def settle(self):
        """Let pieces arrive and cash finish counting."""
        self.wait_until(lambda: not Animation._instances)

    def widgets(self):
        return list(self.app.root.walk(restrict=True))

    def targets(self):
        """Everything that can be tapped, by name; the topmost of a name wins."""
        return {widget.name: widget for widget in self.widgets() if hasattr(widget, "name")}

    def written(self):
        return [
            (widget, text)
            for widget in self.widgets()
            for text in getattr(widget, "written", ())
            if text.text
        ]

    def texts(self):
        return [text.text for _widget, text in self.written()]

    def sees(self, words):
        return any(words in text for text in self.texts())

    def called(self, words):
        """Whether the call says this. Its headline may be drawn as a picture."""
        return any(words in sentence for sentence in call_of(self.app.shown).sentences)

    def hears(self):
        """All that was spoken since this was last asked."""
        self.wait_until(lambda: not self.app.speaker.is_busy)
        heard, self.ear.heard = self.ear.heard, []
        return heard

    def place_of(self, name):
        """Where a target is, after scrolling it into view. Any throw, as "roll-34", stands for its key."""
        if throw := re.fullmatch(r"roll-(\d)(\d)", name):
            name = self.key_for(*map(int, throw.groups()))
        targets = self.targets()
        assert name in targets, f"no {name!r} among {sorted(targets)}; said {self.said!r}"
        target = targets[name]
        # A card's own button may lie on its lower half.
        x, y = target.center_x, target.top - min(target.height / 2, dp(40))
        scroller = target.parent.parent
        if isinstance(scroller, Scroller) and not scroller.collide_point(*target.to_window(x, y)):
            scroller.scroll_to(scroller.center_y - y)
        return target.to_window(x, y)

    def touch(self, x, y, at=None):
        finger = Finger(x, y, at)
        self.safely(lambda: finger.down().up())
        self.taps += 1
        self.frame()
        return finger

    def tap(self, *names):
        for name in names:
            if name.startswith(("space-", "tab-")) and name not in self.targets():
                # On a phone the board is a tap away, and that tap counts.
                self.tap(*{"show-board"} & self.targets().keys())
            self.touch(*self.place_of(name))

    def drag(self, start, end):
        """It counts as one tap."""
        goal, finger = self.place_of(end), Finger(*self.place_of(start)).down()
        finger.slide(*goal)
        self.frame()
        self.safely(finger.up)
        self.taps += 1
        self.frame()

    def digits(self, number):
        self.tap(*(f"key-{digits}" for digits in re.findall(r"00|.", str(number))))

    def roll(self, first, second):
        self.tap(self.key_for(first, second))

    def key_for(self, first, second):
        """As a person would: the dice under the total if theirs look so, or else the total."""
        faces = "roll-" + "".join(str(face) for face in sorted((first, second)) if face)
        return faces if faces in self.targets() else f"total-{first + second}"

    def type(self, letters):
        """Letters are not counted as taps."""
        Window.dispatch("on_textinput", letters)
        self.frame()

    def press(self, code, *modifiers):
        """A key. Enter, 13, is counted as a tap, since it is one on a tablet's keyboard."""
        text = chr(code) if code > 32 else None
        self.safely(
            lambda: (
                Window.dispatch("on_key_down", code, 0, text, list(modifiers))
                or Window.dispatch("on_keyboard", code, 0, text, list(modifiers))
            )
        )
        Window.dispatch("on_key_up", code, 0)
        self.taps += code == 13
        self.frame()

    def screenshot(self, path):
        from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels
        from PIL import Image

        self.settle()
        Window.dispatch("on_draw")
        pixels = glReadPixels(0, 0, *Window.size, GL_RGBA, GL_UNSIGNED_BYTE)
        Image.frombytes("RGBA", tuple(Window.size), pixels).convert("RGB").transpose(
            Image.FLIP_TOP_BOTTOM
        ).save(path)

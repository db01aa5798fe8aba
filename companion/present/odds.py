"""Works a board's odds out on another thread, so that advice never holds up a frame."""

import logging
import threading
from collections.abc import Callable

from companion.advice.odds import landing_odds
from companion.model.layout import Layout

log = logging.getLogger(__name__)


Job = Callable[[], None]


def on_a_thread(job: Job) -> None:
    threading.Thread(target=job, name="odds", daemon=True).start()


class OddsWorker:
    def __init__(self, on_ready: Callable[[], None], start: Callable[[Job], None] = on_a_thread) -> None:
        """A browser has no threads, and gives its own way to `start` the work."""
        self._on_ready, self._start = on_ready, start
        self._ready: Layout | None = None
        # Trying the same board again would only fail again.
        self.failed: Layout | None = None
        self._working = False

    def ready(self, layout: Layout) -> bool:
        """Whether advice that needs this board's odds will now be quick. If not, the work begins."""
        if self._ready is not layout and self.failed is not layout and not self._working:
            self._working = True
            self._start(lambda: self._work(layout))
        return self._ready is layout

    def _work(self, layout: Layout) -> None:
        try:
            landing_odds(layout, "short")
            landing_odds(layout, "long")
            self._ready = layout
        except Exception:
            log.exception("The odds could not be worked out")
            self.failed = layout
        self._working = False
        self._on_ready()

"""What all decoders share: the state of the link, of a throw, and of requests to the device."""

import math
from abc import ABC, abstractmethod
from typing import ClassVar

from firmware_bridge.problems import problem
from firmware_bridge.readings import Die, Link, Problem, ProblemCode, Reading, Rest, Rolling, Unsure


class Throw:
    """Follows one die, so that each throw ends in exactly one result or question."""

    def __init__(self) -> None:
        self.tumbling = False
        self._asked = False

    def start(self) -> list[Reading]:
        news: list[Reading] = [] if self.tumbling else [Rolling()]
        self.tumbling, self._asked = True, False
        return news

    def end(self, result: Die | Unsure | Rest) -> list[Reading]:
        asked, self._asked, self.tumbling = self._asked, False, False
        if asked:  # The players may have typed this throw in by now, so its late end is only a hint.
            return [Rest(result.face)] if result.face else []
        return [result]

    def abandon(self, question: Unsure) -> list[Reading]:
        """The end of the throw under way, if there is one, cannot be known."""
        if not self.tumbling:
            return []
        self.tumbling, self._asked = False, True
        return [question]


class Decoder(ABC):
    # Seconds of silence after which the device is lost. Without a limit, an open link is a live one.
    patience: ClassVar[float | None] = None
    blink_request: ClassVar[bytes] = b""
    battery_request: ClassVar[bytes] = b""

    def __init__(self) -> None:
        self._throw = Throw()
        self._buffer = b""
        self._requests: list[bytes] = []
        self._open = False
        self._up = False
        self._problem: Problem | None = None
        self._heard_at = 0.0
        self._asked_at = -math.inf

    @abstractmethod
    def feed(self, data: bytes, now: float) -> list[Reading]:
        """Takes what the device sent."""

    def connected(self, now: float) -> list[Reading]:
        self._open, self._heard_at, self._asked_at = True, now, -math.inf
        self._problem = None
        self._requests.clear()
        return self._heard(now) if self.patience is None else []

    def dropped(self, now: float) -> list[Reading]:
        self._open, self._buffer = False, b""
        return self._lost()

    def tick(self, now: float) -> list[Reading]:
        """Notices silence. Feed whatever has arrived first, so that a slow caller loses no device."""
        if self._open and self.patience is not None and now - self._heard_at > self.patience:
            asleep = self._problem is not None and self._problem.code == "asleep"
            return self._lost() + ([] if asleep else self._report("silent"))
        return []

    def outgoing(self, now: float) -> list[bytes]:
        """The frames that are due to be written, each on its own."""
        frames, self._requests = self._requests, []
        interval, routine = self._routine()
        if now - self._asked_at >= interval:
            self._asked_at = now
            frames = routine + frames
        return frames

    def blink(self) -> None:
        self._request(self.blink_request)

    def ask_battery(self) -> None:
        """Batteries are also read after each connect, and about once a minute."""
        self._request(self.battery_request)

    def _routine(self) -> tuple[float, list[bytes]]:
        """How often to write to the device unasked, and what."""
        return 60, [self.battery_request] if self.battery_request else []

    def _request(self, frame: bytes) -> None:
        if frame and frame not in self._requests:
            self._requests.append(frame)

    def _heard(self, now: float) -> list[Reading]:
        """The device is there and works."""
        self._heard_at = now
        news = self._open and (not self._up or self._problem is not None)
        self._up, self._problem = self._open, None
        return [Link(up=True)] if news else []

    def _lost(self) -> list[Reading]:
        readings = self._throw.abandon(Unsure("link-lost"))
        was_up, self._up = self._up, False
        return [*readings, Link(up=False)] if was_up else readings

    def _report(self, code: ProblemCode, detail: str = "") -> list[Reading]:
        before, self._problem = self._problem, problem(code, detail)
        return [] if before == self._problem else [self._problem]

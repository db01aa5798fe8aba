"""What a base says and when it sleeps. It knows no pins, so it runs anywhere."""

import settings
from battery import Battery
from lines import Listener, Writer
from watcher import NO_TAG, Watcher

TYPE_CHECKING = False
if TYPE_CHECKING:
    from parts import Clock, Link, Output

VERSION = "1.0"
_HEARTBEAT_MS = 2_000
_BATTERY_MS = 60_000
_FLAT_READINGS = 2
_BLINK_STEPS = 12


class Base:
    """Without a battery it is a wired reader, and never sleeps."""

    def __init__(
        self,
        watcher: Watcher,
        battery: Battery | None,
        light: "Output",
        writer: Writer,
        links: "list[Link]",
        clock: "Clock",
    ) -> None:
        self._watcher = watcher
        self._battery = battery
        self._light = light
        self._writer = writer
        self._links = [(link, Listener()) for link in links]
        self._clock = clock
        self._moved_at = self._beat_at = self._measured_at = clock.ticks_ms()
        self._owes_status = True
        self._flat_readings = 0
        self._blink_steps = _BLINK_STEPS

    def step(self) -> bool:
        """Looks once and says what is due. False when it is time to power down."""
        watcher = self._watcher
        before, was_faulty = watcher.tag, watcher.faulty
        watcher.look()
        if watcher.faulty != was_faulty and not self._owes_status:
            self._heartbeat()
        elif before and watcher.tag and watcher.tag != before:
            self._moved_at = self._clock.ticks_ms()
            self._say("lift" if watcher.tag == NO_TAG else "tag " + watcher.tag)
        self._listen()
        self._blink()
        # Until the first looks agree, "here -" would pass a restart off as a lift.
        if watcher.tag or watcher.faulty:
            self._report()
        if self._is_sleepy():
            self._say("sleep")
            self._light(1)
            return False
        return True

    def _listen(self) -> None:
        for link, listener in self._links:
            for request in listener.requests(link.receive()):
                link.attended = True
                if request == "status":
                    self._owes_status = True
                else:
                    self._blink_steps = _BLINK_STEPS

    def _blink(self) -> None:
        if self._blink_steps:
            self._blink_steps -= 1
            self._light(0 if self._blink_steps & 2 else 1)

    def _report(self) -> None:
        status, self._owes_status = self._owes_status, False
        if status:
            self._say(f"hello {settings.KIND} {VERSION}")
        if status or self._since(self._beat_at) >= _HEARTBEAT_MS:
            self._heartbeat()
        if status or self._since(self._measured_at) >= _BATTERY_MS:
            self._measured_at = self._clock.ticks_ms()
            percent = self._battery.percent() if self._battery else None
            self._flat_readings = self._flat_readings + 1 if percent == 0 else 0
            if percent is not None:
                self._say(f"battery {percent}")

    def _heartbeat(self) -> None:
        self._beat_at = self._clock.ticks_ms()
        self._say("fault reader" if self._watcher.faulty else f"here {self._watcher.tag}")

    def _is_sleepy(self) -> bool:
        if not self._battery:
            return False
        attended = any(link.attended for link, _ in self._links)
        patience = settings.SLEEP_ATTENDED_MS if attended else settings.SLEEP_ALONE_MS
        return self._flat_readings >= _FLAT_READINGS or self._since(self._moved_at) >= patience

    def _say(self, message: str) -> None:
        line = self._writer.line(message)
        for link, _ in self._links:
            link.send(line)

    def _since(self, then: int) -> int:
        return self._clock.ticks_diff(self._clock.ticks_ms(), then)

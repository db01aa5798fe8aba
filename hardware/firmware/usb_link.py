"""Lines over the USB console. The board drops what no computer is reading."""

import select
import sys

_MOST_AT_ONCE = 64  # A flood of input must not keep the reader from its looks.


class UsbLink:
    def __init__(self) -> None:
        # The console cannot tell when the cable is pulled, so this stays set until the next start.
        self.attended = False
        self._input = select.poll()
        self._input.register(sys.stdin, select.POLLIN)

    def send(self, line: bytes) -> None:
        try:
            sys.stdout.buffer.write(line)
        except OSError:
            pass  # The next heartbeat repairs a lost line.

    def receive(self) -> bytes:
        data = b""
        while len(data) < _MOST_AT_ONCE and self._input.poll(0):
            byte = sys.stdin.buffer.read(1)
            if not byte:
                break
            data += byte
        return data

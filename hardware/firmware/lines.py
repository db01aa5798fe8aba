"""The device's side of docs/line-protocol.md."""

_LONGEST = 96


def _framed(body: str) -> bytes:
    crc = 0xFFFF
    for byte in body.encode():
        mixed = crc >> 8 ^ byte
        mixed ^= mixed >> 4
        crc = (crc << 8 ^ mixed << 12 ^ mixed << 5 ^ mixed) & 0xFFFF
    return f"${body}*{crc:04X}".encode()


_REQUESTS = {_framed("TB1 " + word): word for word in ("status", "blink")}


class Writer:
    def __init__(self, device_id: str, boot: str) -> None:
        self._head = f"TB1 {device_id} {boot}"
        self._sequence = -1

    def line(self, message: str) -> bytes:
        self._sequence += 1
        return _framed(f"{self._head} {self._sequence} {message}") + b"\n"


class Listener:
    """Joins the pieces from one link, and skips whatever is not a request."""

    def __init__(self) -> None:
        self._unfinished = b""

    def requests(self, data: bytes) -> list[str]:
        lines = (self._unfinished + data).split(b"\n")
        self._unfinished = lines.pop()[-_LONGEST:]
        frames = [line[line.rfind(b"$") :].strip() for line in lines]
        return [_REQUESTS[frame] for frame in frames if frame in _REQUESTS]

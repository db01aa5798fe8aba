"""Ports and radios. pyserial, bleak and usb4a are imported only when one is used."""

from typing import Protocol

# Seconds that a read waits for data, and so how often decoders look at the clock.
READ_WAIT = 0.05


class Connection(Protocol):
    """An open link. Either method raises once it is lost."""

    async def read(self) -> list[bytes]:
        """All that has arrived, as soon as there is any; nothing after `READ_WAIT`."""

    async def write(self, frame: bytes) -> None: ...

"""Turns electronic dice, token bases and tag readers into readings. It knows no game.

Live devices, on any one asyncio loop (from another thread, use `run_coroutine_threadsafe`):

    async with Bridge(lambda device_id, reading: ...) as bridge:
        devices = list_ports() + await bridge.scan(5)  # opens nothing; scan may raise Unavailable
        await bridge.connect(devices[0])               # returns at once, and reconnects for ever
        bridge.blink(devices[0].id)
        await bridge.disconnect(devices[0].id)

A `Device` is safe to store with msgspec. `readings` lists what a device can say.

Without I/O, as the transports do it, with any clock in seconds. Each call returns readings:

    decoder = decoder_for("pixels")
    decoder.connected(now)
    decoder.feed(data, now)  # one notification of a die, or any piece of a stream
    decoder.tick(now)        # several times a second: notices silence
    decoder.dropped(now)

Keep one decoder for a device across reconnects. `decoder.outgoing(now)` gives the frames to write to it.
`encoders` makes the bytes that a device sends, for simulated ones.
"""

from firmware_bridge import encoders, readings
from firmware_bridge.bridge import Bridge
from firmware_bridge.device import Device
from firmware_bridge.problems import Unavailable
from firmware_bridge.protocols import Decoder, decoder_for
from firmware_bridge.readings import Reading
from firmware_bridge.transports.serial_port import list_ports

__all__ = [
    "Bridge",
    "Decoder",
    "Device",
    "Reading",
    "Unavailable",
    "decoder_for",
    "encoders",
    "list_ports",
    "readings",
]

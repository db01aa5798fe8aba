"""`banker devices`: find dice and readers, watch them, and decode captured frames."""

import argparse
import math
import sys
from typing import TYPE_CHECKING

from companion.cli import stickers
from companion.errors import BadInput

if TYPE_CHECKING:
    from firmware_bridge import Device, Reading

PROTOCOLS = ("godice", "pixels", "line", "rdm6300", "pn532")


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    devices = commands.add_parser("devices", help="find and test electronic dice, token bases and readers")
    actions = devices.add_subparsers(required=True, metavar="ACTION")

    listing = actions.add_parser("list", help="list serial ports, and Bluetooth dice and bases in reach")
    listing.add_argument("--seconds", type=float, default=5, help="how long to scan (5); 0 lists only ports")
    listing.add_argument("--json", action="store_true", help="print one JSON device a line")
    listing.set_defaults(run=run_list)

    watch = actions.add_parser("watch", help="print a device's readings until Ctrl+C")
    where = watch.add_mutually_exclusive_group(required=True)
    where.add_argument("--serial", metavar="PORT")
    where.add_argument("--ble", metavar="ADDRESS")
    watch.add_argument("--protocol", choices=PROTOCOLS, default="line", help="what it speaks (line)")
    watch.add_argument("--json", action="store_true", help="print one JSON reading a line")
    watch.set_defaults(run=run_watch)

    decode = actions.add_parser("decode", help="decode captured frames, one JSON reading a line")
    decode.add_argument("protocol", choices=PROTOCOLS)
    decode.add_argument("frames", nargs="+", metavar="HEX", help='one frame, such as "03 01 05" or 030105')
    decode.add_argument("--json", action="store_true", help="the output is JSON with or without this")
    decode.set_defaults(run=run_decode)

    stickers.add_command(actions)


def run_decode(args: argparse.Namespace) -> int:
    from firmware_bridge import decoder_for

    frames = []
    for number, text in enumerate(args.frames, 1):
        try:
            frames.append(bytes.fromhex(text))
        except ValueError:
            raise BadInput(f'Frame {number}, {text!r}, is not bytes in hex, such as "03 01 05".') from None
    decoder = decoder_for(args.protocol)
    readings = [reading for frame in frames for reading in decoder.feed(frame, 0)]
    for reading in readings:
        print(_json(reading))
    if not readings:
        print("These frames hold no reading. Give each whole frame as one argument.", file=sys.stderr)
    return 0


def run_watch(args: argparse.Namespace) -> int:
    import asyncio
    from contextlib import suppress

    from firmware_bridge import Bridge, Device

    try:
        if args.ble is None:
            device = Device("serial", args.serial, args.protocol)
        else:
            device = Device("ble", args.ble, args.protocol)
    except ValueError as error:
        raise BadInput(f"Cannot watch that: {error}.") from None

    async def watch() -> None:
        # Printing outside the callback lets a closed pipe end the command.
        readings: asyncio.Queue[Reading] = asyncio.Queue()
        async with Bridge(lambda _, reading: readings.put_nowait(reading)) as bridge:
            await bridge.connect(device)
            while True:
                reading = await readings.get()
                print(_json(reading) if args.json else _words(reading), flush=True)

    with suppress(KeyboardInterrupt):
        asyncio.run(watch())
    return 0


def run_list(args: argparse.Namespace) -> int:
    import asyncio

    from firmware_bridge import Bridge, Unavailable, list_ports

    if not 0 <= args.seconds < math.inf:
        raise BadInput(f"--seconds must be 0 or more, not {args.seconds:g}.")
    devices = list_ports()
    if args.seconds:
        try:
            devices += asyncio.run(Bridge(lambda *_: None).scan(args.seconds))
        except Unavailable as error:
            print(error, file=sys.stderr)
    for device in devices:
        print(_json(device) if args.json else _options(device))
    if not devices:
        print("No device was found. Shake the dice to wake them, and check the cables.", file=sys.stderr)
    return 0


def _json(value: "Reading | Device") -> str:
    import json

    import msgspec

    return json.dumps(msgspec.to_builtins(value))


def _options(device: "Device") -> str:
    """What to give `watch`. A port's protocol cannot be known without opening it."""
    protocol = f" --protocol {device.protocol}" if device.transport == "ble" else ""
    name = "".join(filter(str.isprintable, device.name))  # Anyone in radio range can choose this text.
    return f"{name:<28} --{device.transport} {device.address}{protocol}"


def _words(reading: "Reading") -> str:
    import msgspec

    fields = msgspec.to_builtins(reading)
    kind = fields.pop("kind")
    return "  ".join([f"{kind:<8}", *(f"{name}: {value}" for name, value in fields.items() if value != "")])

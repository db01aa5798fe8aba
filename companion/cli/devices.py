"""`banker devices`: find dice and readers, watch them, and decode captured frames."""

import argparse
import asyncio
import json
import math
import sys
from contextlib import suppress
from pathlib import Path

import msgspec

from companion.cli.commands import COMMANDS, Commands, add
from companion.editions.boxes import find_layout
from companion.errors import BadInput
from companion.storage.files import write_bytes
from companion.text.language import _, ngettext
from firmware_bridge import Bridge, Device, Reading, Unavailable, decoder_for, list_ports

PROTOCOLS = ("godice", "pixels", "line", "rdm6300", "pn532")


def add_commands(commands: Commands) -> None:
    devices = commands.add_parser("devices", help=COMMANDS["devices"][1])
    actions = devices.add_subparsers(required=True, metavar="ACTION")

    summary = "list serial ports, and Bluetooth dice and bases in reach"
    listing = add(actions, "list", run_list, json="one JSON device a line", summary=summary)
    listing.add_argument("--seconds", type=float, default=5, help="how long to scan (5); 0 lists only ports")

    readings = "one JSON reading a line"
    watch = add(actions, "watch", run_watch, json=readings, summary="print a device's readings until Ctrl+C")
    where = watch.add_mutually_exclusive_group(required=True)
    where.add_argument("--serial", metavar="PORT")
    where.add_argument("--ble", metavar="ADDRESS")
    watch.add_argument("--protocol", choices=PROTOCOLS, default="line", help="what it speaks (line)")

    decode = add(
        actions, "decode", run_decode, json=f"{readings}, as without it", summary="decode captured frames"
    )
    decode.add_argument("protocol", choices=PROTOCOLS)
    decode.add_argument("frames", nargs="+", metavar="HEX", help='one frame, such as "03 01 05" or 030105')

    guide = add(
        actions, "stickers", run_stickers, summary="write a printable guide to placing the board's tags"
    )
    guide.add_argument("layout", metavar="LAYOUT", help="an edition's id, or a board file")
    guide.add_argument("--out", metavar="FILE.pdf", type=Path, required=True, help="the PDF to write")


def run_stickers(args: argparse.Namespace) -> None:
    from companion.devices.stickers import font_warning, sticker_guide

    # This also keeps a slip of the hand from writing over a board file or a save.
    if args.out.suffix.lower() != ".pdf":
        raise BadInput(_("{file}: the name must end in .pdf.", file=args.out))
    layout = find_layout(args.layout, Path.cwd(), learned=True)
    write_bytes(args.out, sticker_guide(layout))
    if warning := font_warning(layout):
        print(warning, file=sys.stderr)
    n = len(layout.spaces)
    print(ngettext("Wrote {file}, for {n} sticker.", "Wrote {file}, for {n} stickers.", n, file=args.out))


def run_decode(args: argparse.Namespace) -> None:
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


def run_watch(args: argparse.Namespace) -> None:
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


def run_list(args: argparse.Namespace) -> None:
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


def _json(value: Reading | Device) -> str:
    return json.dumps(msgspec.to_builtins(value))


def _options(device: Device) -> str:
    """What to give `watch`. A port's protocol cannot be known without opening it."""
    protocol = f" --protocol {device.protocol}" if device.transport == "ble" else ""
    name = "".join(filter(str.isprintable, device.name))  # Anyone in radio range can choose this text.
    return f"{name:<28} --{device.transport} {device.address}{protocol}"


def _words(reading: Reading) -> str:
    fields = msgspec.to_builtins(reading)
    kind = fields.pop("kind")
    return "  ".join([f"{kind:<8}", *(f"{name}: {value}" for name, value in fields.items() if value != "")])

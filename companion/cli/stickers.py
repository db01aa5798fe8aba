"""`banker devices stickers`: the printable guide to placing a board's tags."""

import argparse
import sys
from pathlib import Path

from companion.cli.commands import Commands, add
from companion.editions.boxes import find_layout
from companion.errors import BadInput
from companion.storage.files import write_bytes
from companion.text.language import _, ngettext


def add_command(commands: Commands) -> None:
    parser = add(commands, "stickers", "write a printable guide to placing the board's tags", run)
    parser.add_argument("layout", metavar="LAYOUT", help="an edition's id, or a board file")
    parser.add_argument("--out", metavar="FILE.pdf", type=Path, required=True, help="the PDF to write")


def run(args: argparse.Namespace) -> None:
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

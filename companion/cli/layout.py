"""`banker layout`: check, list, import and export editions."""

import argparse
import json
import shlex
import sys
from pathlib import Path

from msgspec import to_builtins

from companion.cli.commands import COMMANDS, Commands, add
from companion.editions.boxes import box, boxes, find_layout, store
from companion.editions.editing.changes import imported, presumed, set_edition
from companion.editions.editing.slips import slips
from companion.editions.sheets.exporting import write_board
from companion.editions.sheets.importing import read_draft
from companion.editions.sheets.reading import Reading
from companion.engine.checks import layout_faults
from companion.errors import BadInput
from companion.model.actions import AMOUNT_COLUMNS
from companion.model.kinds import kind_at, kind_named
from companion.model.layout import Layout, Space

_EXAMPLES = {
    "check": """banker layout check board.xlsx
banker layout check board.csv --column 5=price --column 6=rent0 --json
banker layout check board.csv --kind P=street --kind R=station""",
    "list": "banker layout list",
    "import": """banker layout import board.csv --name "Our town"
banker layout import deeds-only.csv --draft""",
    "export": """banker layout export classic board.xlsx
banker layout export our-town our-town.json""",
}


def add_commands(commands: Commands) -> None:
    layout = commands.add_parser(
        "layout",
        help=COMMANDS["layout"][1],
        epilog="examples:\n  " + "\n".join(_EXAMPLES.values()).replace("\n", "\n  "),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    actions = layout.add_subparsers(required=True, metavar="ACTION")
    lines = "one JSON value a line"

    summary = "read a board file and print what was understood"
    check = add(actions, "check", _check, _EXAMPLES["check"], lines, summary)
    _add_reading_arguments(check, "print an incomplete board too, as far as it was understood")
    add(actions, "list", _list, _EXAMPLES["list"], lines, "list the shipped editions and your own")
    taking = add(actions, "import", _import, _EXAMPLES["import"], lines, "keep a board file as a new edition")
    _add_reading_arguments(taking, "keep an incomplete board too, to be finished in the app")
    taking.add_argument("--name", help="what to call the edition")
    summary = "write an edition as a layout file or a board sheet"
    giving = add(actions, "export", _export, _EXAMPLES["export"], summary=summary)
    giving.add_argument("edition", metavar="ID", help="an edition's id, or a board file to convert")
    giving.add_argument("file", metavar="FILE", type=Path, help="ends in .json, .csv, .tsv or .xlsx")
    giving.add_argument("--force", action="store_true", help="replace FILE if it exists")


def _add_reading_arguments(parser: argparse.ArgumentParser, draft: str) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a CSV, TSV, XLSX or JSON file")
    parser.add_argument(
        "--column",
        action="append",
        default=[],
        type=_column,
        metavar="N=MEANING",
        help="say what column N (from 1) means: index, name, kind, group, "
        f"{', '.join(AMOUNT_COLUMNS)} or ignore",
    )
    parser.add_argument(
        "--kind",
        action="append",
        default=[],
        type=_kind,
        metavar="WORD=KIND",
        help="say what a word or code for a kind of space means, such as R=station",
    )
    parser.add_argument("--encoding", help="the text's encoding, such as cp1251, if it is not recognised")
    parser.add_argument("--draft", action="store_true", help=draft)


def _column(text: str) -> tuple[int, str]:
    number, _equals, meaning = text.partition("=")
    if not (number.isdecimal() and len(number) < 5 and meaning):
        raise argparse.ArgumentTypeError("give a column's number and its meaning, such as 5=price")
    return int(number), meaning.strip().casefold()


def _kind(text: str) -> tuple[str, str]:
    word, _equals, kind = text.rpartition("=")
    if not (word and kind):
        raise argparse.ArgumentTypeError("give the word or code and its kind, such as R=station")
    return word.strip(), kind


def _playable(reading: Reading) -> Layout:
    """A refusal names the flags that could mend it."""
    try:
        return reading.playable()
    except BadInput as error:
        flags = [f"--kind {shlex.quote(word[:24] + '=KIND')}" for word in list(reading.unknown_kinds)[:12]]
        flags += [f"--column {column.number}=MEANING" for column in reading.helpful_columns[:12]]
        raise BadInput(
            f"{error} Say what they mean with {' '.join(flags)}." if flags else str(error)
        ) from None


def _read(args: argparse.Namespace) -> tuple[Layout, list[str]]:
    """The layout and what it still lacks. Warnings go to standard error."""
    reading = read_draft(args.file, dict(args.column), args.encoding, dict(args.kind))
    layout = reading.layout if args.draft else _playable(reading)
    likely = [
        slip.text
        if slip.space is None
        else f"Space {slip.space} ({layout.spaces[slip.space].name}): {slip.text}"
        for slip in slips(layout)
    ]
    for level, lines in (("problem", reading.faults), ("warning", reading.warnings + likely)):
        for line in lines:
            print(f"{args.file}: {level}: {line}", file=sys.stderr)
    return layout, reading.faults


def _facts(layout: Layout, space: Space) -> dict[str, object]:
    facts: dict[str, object] = to_builtins(space)
    for field in kind_named(layout, space.kind).fields:
        if field.default and space.price:
            facts.setdefault(field.name, field.default(space))
    return facts


def _line(layout: Layout, index: int, space: Space) -> str:
    facts = _facts(layout, space)
    told = [space.group] if space.group else []
    for field in kind_at(layout, index).field_names:
        if field != "group":
            value = "/".join(map(str, space.rents)) or "?" if field == "rents" else facts.get(field, "?")
            told.append(f"{field} {value}")
    presumed = f"  (presumed: {', '.join(space.presumed)})" if space.presumed else ""
    return f"{index:3}  {space.kind:10}  {space.name:24}  {', '.join(told)}{presumed}".rstrip()


def _check(args: argparse.Namespace) -> int:
    layout, faults = _read(args)
    if args.json:
        print(json.dumps({"rules": layout.rules, "spaces": [_facts(layout, s) for s in layout.spaces]}))
    else:
        print(f"{layout.name}: {len(layout.spaces)} spaces, {layout.rules} rules")
        for index, space in enumerate(layout.spaces):
            print(_line(layout, index, space))
    return 2 if faults else 0


def _print_edition(layout: Layout, as_json: bool) -> None:
    playable, unchecked, count = not layout_faults(layout), len(presumed(layout)), len(layout.spaces)
    if as_json:
        facts = {"id": layout.id, "name": layout.name, "rules": layout.rules, "spaces": count}
        print(json.dumps(facts | {"playable": playable, "presumed": unchecked}))
    else:
        notes = [f"{unchecked} values presumed"] * bool(unchecked) + ["half finished"] * (not playable)
        told = ", ".join([f"{layout.rules} rules", f"{count} spaces", *notes])
        print(f"{layout.id:16}  {layout.name}: {told}")


def _list(args: argparse.Namespace) -> None:
    for layout in boxes():
        _print_edition(layout, args.json)


def _import(args: argparse.Namespace) -> None:
    layout, _faults = _read(args)
    layout = imported(layout if args.name is None else set_edition(layout, name=args.name, id=""))
    store(layout)
    _print_edition(layout, args.json)


def _export(args: argparse.Namespace) -> None:
    layout = box(args.edition.casefold()) or find_layout(args.edition, Path())
    if args.file.exists() and not args.force:
        raise BadInput(f"{args.file}: the file exists. Add --force to replace it.")
    write_board(layout, args.file)

"""`banker games` and `banker recover`: looking after saved games."""

import argparse
import sys
import time
from pathlib import Path

from companion.cli.commands import Commands, add
from companion.cli.printing import print_json
from companion.errors import BankerError
from companion.lobby.shelves import Shelves
from companion.storage.games import bring_in, copy_out, delete, deleted_games, restore, saved_games
from companion.storage.recovery import recover
from companion.text.language import _, ngettext

_EXAMPLES = """\
banker games                             list the saved games, the last played first
banker games list --deleted              list the games in the bin
banker games delete 2026-03-14-193000    move a game to the bin
banker games restore 2026-03-14-193000   bring it back
banker games copy 2026-03-14-193000 .    write it as one file, for another device
banker games import friday.banker        put such a file among the saved games"""


def add_commands(commands: Commands) -> None:
    games = add(commands, "games", _list, _EXAMPLES)
    games.set_defaults(deleted=False, json=False)
    jobs = games.add_subparsers(title="jobs", metavar="JOB")

    for listing in (games, add(jobs, "list", _list, summary="list the saved games")):
        # No defaults, so that a flag given before `list` survives it.
        for flag, does in (("--deleted", "list the bin"), ("--json", "list one JSON value a line")):
            listing.add_argument(flag, action="store_true", default=argparse.SUPPRESS, help=does)
    named = "its name in the list, or its file"
    deleting = add(jobs, "delete", _delete, summary="move a game to the bin")
    restoring = add(jobs, "restore", _restore, summary="bring a game back from the bin")
    copy = add(jobs, "copy", _copy, summary="write a game as one file, for another device")
    for job in (deleting, restoring, copy):
        job.add_argument("game", metavar="GAME", help=named)
    copy.add_argument("folder", type=Path, metavar="FOLDER")
    bring = add(jobs, "import", _import, summary="put a copy of a save among the saved games")
    bring.add_argument("file", type=Path, metavar="SAVE")

    recover = add(commands, "recover", _recover, "banker recover friday.banker", "one JSON value")
    recover.add_argument("game", metavar="SAVE", help=named)


def _find(game: str, among: list[Path]) -> Path:
    return next((path for path in among if game in (path.stem, path.name)), Path(game))


def _list(args: argparse.Namespace) -> None:
    shelved = Shelves().games(deleted=args.deleted)
    if not shelved:
        print(_("There are no games here."), file=sys.stderr)
    for file, game in shelved:
        path = Path(file)
        facts: dict[str, object]
        if isinstance(game, BankerError):
            facts, line = {"fault": str(game)}, str(game)
        else:
            box, actions, names, over = game.box_name, game.actions, game.names, game.is_over
            played = time.strftime("%Y-%m-%d %H:%M", time.localtime(game.played_at))
            facts = {"played": played, "box": box, "players": names, "actions": actions, "over": over}
            length = _("Finished") if over else ngettext("{n} action", "{n} actions", actions)
            line = "  ".join((played, box, ", ".join(names), length))
        if args.json:
            print_json({"name": path.stem, "file": str(path)} | facts)
        else:
            print(f"{path.stem}  {line}")


def _delete(args: argparse.Namespace) -> None:
    print(delete(_find(args.game, saved_games())))


def _restore(args: argparse.Namespace) -> None:
    print(restore(_find(args.game, deleted_games())))


def _copy(args: argparse.Namespace) -> None:
    print(copy_out(_find(args.game, saved_games()), args.folder))


def _import(args: argparse.Namespace) -> None:
    print(bring_in(args.file))


def _recover(args: argparse.Namespace) -> None:
    recovery = recover(_find(args.game, saved_games()))
    if args.json:
        print_json({"file": str(recovery.path), "actions": recovery.actions, "lost": recovery.lost})
    else:
        print(recovery.sentence, recovery.path, sep="\n")

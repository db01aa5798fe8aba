"""Everything that docs/reference.md promises is there, and nothing is there that it does not list."""

import argparse
import inspect
import pkgutil
import re
from pathlib import Path

import pytest

from companion import api
from companion.cli.program import parser
from companion.wallet.phones import Phones
from tests.playing import game
from tests.wallet.calling import request

ROOT = Path(__file__).parents[1]
REFERENCE = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")


def commands(command, name="banker"):
    flags = {flag for action in command._actions for flag in action.option_strings} - {"-h", "--help"}
    if command.get_default("run"):
        yield name, flags
    for action in command._actions:
        if isinstance(action, argparse._SubParsersAction):
            for word, subcommand in action.choices.items():
                yield from commands(subcommand, f"{name} {word}")


def test_commands_and_flags():
    rows = re.findall(r"^\| `(banker[a-z ]*)` \|(.*?)\|", REFERENCE, re.MULTILINE)
    assert dict(commands(parser())) == {name: set(re.findall(r"--[a-z-]+", flags)) for name, flags in rows}


def test_python_names_and_their_arguments():
    names = re.findall(r"`((?:companion|firmware_bridge)\.[\w.]+)(\(.*?\))?`", REFERENCE)
    assert len(names) >= 17
    for name, arguments in names:
        found = pkgutil.resolve_name(name)
        if arguments:
            real = [argument for argument in inspect.signature(found).parameters if argument != "self"]
            promised = re.findall(r"\w+", arguments)
            assert real[: len(promised)] == promised, name


def test_routes():
    routes = re.findall(r"`(GET|POST) (/api/[\w-]+)`", REFERENCE)
    assert len(routes) == 4
    phones = Phones(game(), host="127.0.0.1", announce=False)
    phones.start()
    try:
        statuses = {
            request(phones.url, path, body={} if verb == "POST" else None).status for verb, path in routes
        }
        assert (statuses, request(phones.url, "/api/gone").status) == ({401}, 404)
    finally:
        phones.stop()


def test_the_example_runs():
    exec(re.search(r"```python\n(.*?)```", REFERENCE, re.DOTALL)[1])


def test_a_game_is_saved_opened_and_replayed(tmp_path):
    with api.Game.start("blackpink", ["Ana", "민지"], tmp_path / "game.banker") as started:
        started.play("roll 1 3")
        with pytest.raises(api.Refused, match="it is 민지's roll"):
            started.play("buy")
    with api.Game.open(str(tmp_path / "game.banker")) as opened:
        (tmp_path / "game.txt").write_text(opened.record(), encoding="utf-8")
        assert opened.state["players"]["Ana"]["cash"] == 1300
        assert api.Game.replay(tmp_path / "game.txt").state == opened.state

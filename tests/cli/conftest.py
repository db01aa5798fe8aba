import io
import json
import sys
from typing import NamedTuple

import pytest

from companion.cli import main


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def values(self):
        assert (self.code, self.err) == (0, "")
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def banker(capsys, monkeypatch, tmp_path):
    """Runs a command in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(command, typed=""):
        data = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        return Result(main(command.split()), *capsys.readouterr())

    return run

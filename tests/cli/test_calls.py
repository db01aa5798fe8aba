import json

from companion.cli import main

RECORD = """\
layout classic
players Ana, Bo
devices dice
at 1.0 die 1 1
at 1.1 die 2 2
at 8.0 die 1 1
at 8.1 die 2 3
at 14.0 buy
"""


def test_each_line_calls_all_that_it_caused_and_nothing_older(tmp_path, capsys):
    (record := tmp_path / "early.game").write_text(RECORD + "at 15.0 rolling 1\n", encoding="utf-8")
    assert main(["replay", str(record), "--json", "--each"]) == 0
    calls = {
        state["line"]: " ".join(state["call"])
        for state in map(json.loads, capsys.readouterr().out.splitlines())
    }
    assert "Ana paid 60" in calls[8] and "Bo paid 200" in calls[8]
    assert calls[4] == calls[7] == calls[9] == ""

"""`banker replay`, `play`, `show` and `export`."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from companion.cli.printing import print_step
from tests.playing import BOARDS, SET_UP, STORE, game

ROOT = Path(__file__).parents[2]
HEADER = "layout classic\nplayers Ana, 지수\n"
RECORD = HEADER + "\nroll 1 2\n# she wants it\nbuy\nundo\n"
TARGET = f"layout target\nplayers Ana, Bo\n{SET_UP}\nroll 2 4\n"
LESSON = "learn 6 name Soap price 20 savings 2\n"


def record(text):
    Path("friday.game").write_text(text, encoding="utf-8")


def kinds(result):
    return ["refused" if "refused" in value else value["pending"]["kind"] for value in result.values]


def test_replay_prints_the_last_state_or_each_with_its_line(banker):
    record(RECORD)
    each = banker("replay friday.game --json --each").values
    assert [(state.pop("line"), state["players"]["Ana"]["cash"]) for state in each] == [
        (4, 1500),
        (6, 1440),
        (7, 1500),
    ]
    assert all(state.pop("call") for state in each)
    assert banker("replay friday.game --json").values == each[-1:]


def test_people_get_each_event_once_and_the_open_question(banker):
    record(RECORD)
    out = banker("replay friday.game --each").out
    assert (out.count("* Ana rolled 1 + 2"), out.count("* Ana paid 60")) == (1, 1)
    assert "Line 6" in out and "1,440" in out
    assert banker("replay friday.game").out.splitlines()[-1].startswith("> Ana")


def test_a_refused_line_stops_a_replay_with_file_line_and_cause(banker):
    record(RECORD + "roll 1 2\n")
    message = "banker: friday.game, line 8: Ana must first decide whether to buy Baltic Avenue.\n"
    assert banker("replay friday.game --json") == (2, "", message)


def test_play_answers_each_action_and_goes_on_after_a_refusal(banker):
    typed = HEADER.encode() + b"\n# go\nroll 1 2\nstop\nwhat\nlearn 3 name \xff\n" + b"x" * 50_000 + b"\nbuy"
    assert kinds(banker("play a.banker --json", typed)) == ["buy", *["refused"] * 4, "roll"]
    assert "Refused: There is nothing to redo." in banker("play a.banker", "redo").out


def test_a_bad_header_line_can_be_typed_again(banker):
    typed = "layout clasic\nlayout classic\nplayers Ana\nplayers Ana, Bo\noptoin\noption no-auctions on\n"
    assert kinds(banker("play a.banker --json", typed + "roll 1 2\ndecline")) == [
        *["refused"] * 3,
        "buy",
        "roll",
    ]


def test_a_header_alone_makes_a_save_and_half_a_header_none(banker):
    assert banker("play a.banker --json", "\ufeff" + HEADER.replace("\n", "\r\n")).values == []
    assert kinds(banker("show a.banker --json")) == ["roll"]
    code, _out, err = banker("play b.banker", "layout classic")
    assert code == 2 and "b.banker" in err and not Path("b.banker").exists()


def test_a_game_resumes_with_its_undo_and_redo_and_is_never_overwritten(banker):
    last = banker("play a.banker --json", RECORD).values[-1]
    assert banker("show a.banker --json").values == [last]
    again = banker("play a.banker --json", "layout target\nredo\nundo 2")
    assert kinds(again) == ["refused", "roll", "roll"]
    assert [state["players"]["Ana"]["cash"] for state in again.values[1:]] == [1440, 1500]


def test_an_export_replays_to_the_same_state_without_its_sheet(banker):
    Path("shop.csv").write_bytes((BOARDS / STORE).read_bytes())
    played = banker("play a.banker --json", f'layout shop.csv\nplayers "A #1", Bo\n{SET_UP}\nroll 1 2').values
    Path("shop.csv").unlink()
    record(banker("export a.banker").out)
    assert banker("replay friday.game --json").values == played[-1:]


def test_play_remembers_what_target_learns_and_replay_does_not_use_it(banker):
    assert kinds(banker("play a.banker --json", TARGET + LESSON))[-2:] == ["read", "roll"]
    second = banker("play b.banker --json", TARGET)
    assert kinds(second)[-1] == "roll"
    record(TARGET)
    assert kinds(banker("replay friday.game --json")) == ["read"]
    record(banker("export b.banker").out)
    assert banker("replay friday.game --json").values == second.values[-1:]


def test_what_was_undone_is_not_remembered(banker):
    banker("play a.banker", TARGET + LESSON + "undo")
    assert kinds(banker("play b.banker --json", TARGET))[-1] == "read"


def test_replay_stores_nothing(banker, home):
    record(TARGET + LESSON)
    assert kinds(banker("replay friday.game --json")) == ["roll"]
    assert not home.exists()


def test_a_throw_at_the_end_of_the_input_still_counts(banker):
    answers = banker("play a.banker --json", HEADER + "devices dice\nat 1 die 1 1\nat 1.2 die 2 2")
    assert kinds(answers) == ["roll", "roll", "buy"]


@pytest.mark.parametrize("command", ["replay", "show", "export", "play"])
@pytest.mark.parametrize("name", ["no/such.file", ".", "x" * 300], ids=["missing", "folder", "long"])
def test_a_file_that_cannot_be_opened_is_named(banker, command, name):
    code, out, err = banker(f"{command} {name}", HEADER)
    assert (code, out, err.count("\n")) == (2, "", 1) and str(Path(name)) in err


def test_records_and_saves_are_not_mistaken_for_each_other(banker):
    record(RECORD)
    banker("play a.banker", RECORD)
    assert "this is a save" in banker("replay a.banker").err
    assert banker("play friday.game", "buy").code == 2
    assert Path("friday.game").read_text(encoding="utf-8") == RECORD


def test_play_answers_at_once_and_what_it_answered_outlives_a_kill(banker, tmp_path):
    command = [sys.executable, "-m", "companion", "play", str(tmp_path / "a.banker"), "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=ROOT) as player:
        player.stdin.write(f"{HEADER}roll 1 2\n".encode())
        player.stdin.flush()
        answer = json.loads(player.stdout.readline())
        second_writer = banker("play a.banker", "buy")
        player.kill()
    assert second_writer.code == 2
    assert banker("show a.banker --json").values == [answer]


def test_no_command_without_a_window_imports_kivy(tmp_path):
    source, save = tmp_path / "friday.game", tmp_path / "a.banker"
    source.write_text(RECORD, encoding="utf-8")
    script = """if True:
        import sys
        from companion.cli import main
        source, save, sheet = sys.argv[1:]
        for args in (["play", save], ["replay", source], ["show", save], ["export", save]):
            assert main(args) == 0
        assert main(["layout", "check", sheet]) == 0
        assert "kivy" not in sys.modules
    """
    command = [sys.executable, "-c", script, source, save, BOARDS / STORE]
    done = subprocess.run(command, input=RECORD.encode(), capture_output=True, cwd=ROOT, timeout=120)
    assert done.returncode == 0, done.stderr


def test_a_step_printed_alone_tells_only_its_own_events(capsys):
    print_step(game("roll 1 2\nbuy"), as_json=False, told=1)
    out = capsys.readouterr().out
    assert "* Ana paid 60" in out and "rolled" not in out and "Deeds: Baltic Avenue" in out

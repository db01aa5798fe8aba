import json
import os
import shlex
import shutil

import pytest

from companion.cli import main
from companion.errors import BadInput, Damaged, SaveError
from companion.model.actions import Roll
from companion.storage.games import bring_in, copy_out, delete, deleted_games, new_path, restore, saved_games
from companion.storage.reading import load
from companion.table import Table
from companion.wallet.seating import Seating
from tests.playing import game, play
from tests.storage import endless
from tests.storage.disks import closed_save, crashed_save, flip, torn_save


def test_the_order_of_games_outlives_a_clock_that_is_set_back(monkeypatch):
    def order():
        # Each file looks older than the one played before it.
        for seconds, path in enumerate(saved_games(), 1):
            os.utime(path, (seconds, seconds))
        return saved_games()

    first, second, third = (closed_save(new_path().with_stem(name), 3) for name in "bca")
    assert order() == [third, second, first]
    monkeypatch.setattr("time.time", lambda: 1000.0)
    with Table.open(first) as table:
        assert order() == [third, second, first]
        endless.play_to(table, 4)
        assert order() == [first, third, second]
    restore(delete(third))
    assert order() == [first, third, second]
    copy = bring_in(second)
    assert order() == [copy, first, third, second]


@pytest.mark.parametrize("listed", [b"", b"\xff\0\n../..\ngames/gone.banker"])
def test_games_that_the_list_lacks_go_by_their_files_times(home, listed):
    later, earlier = closed_save(new_path(), 3), closed_save(new_path(), 3)
    (home / "played.txt").write_bytes(listed)
    for seconds, path in enumerate((earlier, later), 1):
        os.utime(path, (seconds, seconds))
    assert saved_games() == [later, earlier]


@pytest.mark.parametrize("make", [closed_save, crashed_save, torn_save])
def test_a_deleted_game_comes_back_whole(make):
    path = make(new_path(), 20)
    binned = delete(path)
    assert (list(path.parent.iterdir()), deleted_games()) == ([], [binned])
    newcomer = closed_save(path, 2)
    back = restore(binned)
    assert deleted_games() == []
    assert {path: load(path).history.revision for path in saved_games()} == {back: 20, newcomer: 2}


def test_a_damaged_game_goes_to_the_bin_as_it_is():
    path = crashed_save(new_path(), 3)
    flip(path, 0)
    before = {file.name: file.read_bytes() for file in path.parent.iterdir()}
    assert {file.name: file.read_bytes() for file in delete(path).parent.iterdir()} == before
    assert list(path.parent.iterdir()) == []


def test_an_open_game_cannot_be_deleted():
    path = new_path()
    with game(path=path), pytest.raises(SaveError, match="open in another window"):
        delete(path)
    assert saved_games() == [path]


def test_an_open_game_moves_to_another_device_as_one_file(tmp_path):
    path, stick = new_path(), tmp_path / "stick"
    with game(path=path) as table:
        table.submit(Roll(1, 2), "a phone's request")
        play(table, "buy\nundo")
        copies = [copy_out(path, stick) for _ in range(2)]
    assert set(stick.iterdir()) == set(copies)
    assert len(set(copies)) == 2
    assert b"a phone's request" not in copies[0].read_bytes()
    with Table.open(bring_in(copies[0])) as moved:
        assert endless.same_game(moved.history, table.history)
        assert play(moved, "redo").state.owner(3) == 0
    assert len(saved_games()) == 2


def test_a_bad_file_is_not_brought_in(tmp_path):
    flip(closed_save(tmp_path / "damaged.banker", 3), 0)
    with pytest.raises(Damaged):
        bring_in(tmp_path / "damaged.banker")
    with pytest.raises(BadInput):
        bring_in(tmp_path)
    assert saved_games() == []


def test_the_commands_look_after_games_by_their_listed_names(tmp_path, capsys):
    def run(*words):
        assert main([str(word) for word in words]) == 0
        return capsys.readouterr().out.splitlines()

    path = closed_save(new_path(), 4)
    (line,) = run("games")
    assert line.startswith(path.stem)
    assert line.endswith("Ana, Bo, Cy, Di  4 actions")
    run("games", "delete", path.stem)
    assert run("games", "list") == []
    assert run("games", "--deleted", "list") == [line]
    assert run("games", "restore", path.stem) == [str(path)]
    (copy,) = run("games", "copy", path.stem, tmp_path)
    run("games", "import", copy)
    flip(shutil.copy(copy, path), 0)
    listed = {row["name"]: row for row in map(json.loads, run("games", "list", "--json"))}
    assert "damaged" in listed.pop(path.stem)["fault"]
    assert [row["actions"] for row in listed.values()] == [4]
    sentence, recovered = run("recover", path.stem)
    assert sentence.startswith("Recovered 4 steps")
    assert run("show", recovered) == run("show", copy)
    assert main(["games", "delete", "no-such-game"]) == 2


def test_the_phones_seats_go_with_the_last_copy_of_a_game(home):
    path, other = new_path(), home / "other.banker"
    for save in (path, other):
        with game(path=save) as table:
            Seating(table).change(on=True)
    copy = bring_in(path)
    delete(path)
    with Table.open(copy) as table:
        assert Seating(table).kept.on
    delete(copy)
    assert [file.stem for file in (home / "phones").iterdir()] == [load(other).game]


@pytest.mark.parametrize("command", ["show", "export", "play", "ledger", "games import"])
def test_a_damaged_save_points_to_recovery(command, tmp_path, capsys):
    path = closed_save(tmp_path / "friday.banker", 3)
    flip(path, 0)
    assert main([*command.split(), str(path)]) == 2
    assert f"banker recover {shlex.quote(str(path))}" in capsys.readouterr().err


def test_a_failed_recovery_does_not_point_to_itself(tmp_path, capsys):
    path = closed_save(tmp_path / "friday.banker", 3)
    path.write_bytes(path.read_bytes()[:100])
    assert main(["recover", str(path)]) == 2
    assert capsys.readouterr().err.endswith("nothing can be recovered from this file.\n")

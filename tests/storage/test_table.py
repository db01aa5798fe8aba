import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from companion.errors import Damaged, Outdated, Refused, SaveError
from companion.games.property.actions import Buy
from companion.model.actions import Pay, Redo, Roll, Undo
from companion.storage.log import Entry
from companion.storage.reading import load
from companion.table import Table
from tests.playing import cash, game, play, seen, shop
from tests.rigs import posix_only


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.banker"


@pytest.fixture(params=["saved", "in memory"])
def table(request, path):
    with game(path=path if request.param == "saved" else None) as table:
        yield table


@pytest.mark.parametrize("how", ["hardlink_to", "symlink_to"])
def test_a_save_has_one_writer_under_any_name(path, how):
    game("roll 1 2", path=path).close()
    if os.name == "nt" and how == "symlink_to":
        # Windows lets few users make these, but ignores case.
        link = path.with_name("GAME.banker")
    else:
        getattr(link := path.with_name("link.banker"), how)(path)
    with Table.open(path):
        for name in (path, link):
            with pytest.raises(SaveError, match="open in another window") as caught:
                Table.open(name)
            assert not isinstance(caught.value, Damaged)
        command = [sys.executable, "-m", "companion", "play", link]
        other = subprocess.run(command, input="buy\n", capture_output=True, text=True)
        assert other.returncode == 2
        assert "open in another window" in other.stderr
        assert load(link).history.revision == 1
    with Table.open(link) as table:
        assert table.revision == 1


def test_a_closed_save_is_one_file(path):
    game("roll 1 2", path=path).close()
    assert list(path.parent.iterdir()) == [path]


@posix_only("only there does closing a file drop the process's locks on it")
def test_a_writer_that_lost_its_lock_never_writes_over_another(path):
    with game("roll 1 2", path=path) as table:
        path.read_bytes()
        subprocess.run([sys.executable, "-m", "companion", "play", path], input=b"buy\n", check=True)
        with pytest.raises(SaveError, match="another window"):
            table.submit(Pay(0, 1, 5))
    with Table.open(path) as table:
        assert cash(table) == [1440, 1500]


def test_a_new_game_never_overwrites_a_file(path):
    path.write_text("mine")
    with pytest.raises(SaveError, match="already exists"):
        game(path=path)
    assert path.read_text() == "mine"


@pytest.mark.parametrize(
    "name", ["what? 100% #1.banker", "100%25 #1.banker", "블랙핑크.banker", "file:x?mode=memory"]
)
def test_a_save_may_have_any_name(tmp_path, monkeypatch, name):
    if os.name == "nt" and "?" in name:
        pytest.skip("Windows forbids this name")
    monkeypatch.chdir(tmp_path)
    game("roll 1 2", path=(tmp_path / name).relative_to(tmp_path)).close()
    assert load(tmp_path / name).history.revision == 1


def test_undo_and_redo_go_on_across_restarts(path):
    game("roll 1 2\nbuy\nroll 1 2", path=path).close()
    for line, expected in [
        ("undo", [1440, 1500]),
        ("undo", [1500, 1500]),
        ("redo", [1440, 1500]),
        ("redo", [1444, 1496]),
        ("undo\npay Bo bank 7", [1440, 1493]),
    ]:
        with Table.open(path) as table:
            assert cash(play(table, line)) == expected
    with Table.open(path) as table, pytest.raises(Refused, match="nothing to redo"):
        table.submit(Redo())


def test_a_game_saved_later_can_still_redo(path):
    Table.save_as(game("roll 1 2\nbuy\nroll 1 2\nundo\nundo").history, path).close()
    with Table.open(path) as table:
        assert cash(table) == [1500, 1500]
        assert cash(play(table, "redo\nredo")) == [1444, 1496]


def test_a_shopping_game_resumes_at_the_same_question(path):
    with shop("roll 1 2", path=path) as before:
        pass
    with Table.open(path) as after:
        assert (seen(after), after.state) == (seen(before), before.state)


@pytest.mark.parametrize("steps", [0, -1, 2])
def test_undo_cannot_reach_beyond_the_game(table, steps):
    table.submit(Roll(1, 2))
    with pytest.raises(Refused, match="nothing to undo"):
        table.submit(Undo(steps))


def test_a_repeated_request_acts_once(table):
    assert [table.submit(Pay(0, 1, 10), "a") for _ in range(3)] == [1, 1, 1]
    table.refuse("a", "too late")
    table.submit(Undo())
    assert table.submit(Pay(0, 1, 10), "a") == 1
    assert cash(table) == [1500, 1500]


def test_a_refused_request_stays_refused_when_its_moment_comes(table):
    with pytest.raises(Refused):
        table.submit(Buy(), "early")
    table.submit(Roll(1, 2))
    with pytest.raises(Refused):
        table.submit(Buy(), "early")
    assert table.submit(Buy(), "now") == 2


def test_requests_are_remembered_across_a_restart(path):
    with game(path=path) as table:
        with pytest.raises(Refused):
            table.submit(Buy(), "early")
        table.submit(Roll(1, 2), "roll")
    with Table.open(path) as table:
        assert table.submit(Roll(1, 2), "roll") == table.revision == 1
        with pytest.raises(Refused):
            table.submit(Buy(), "early")


def test_an_action_for_an_earlier_moment_is_refused_even_after_undo(table):
    play(table, "roll 1 2\nundo")
    with pytest.raises(Outdated):
        table.submit(Roll(1, 2), revision=0)
    assert table.submit(Roll(1, 2), revision=2) == 3


def test_threads_take_turns(table):
    with ThreadPoolExecutor(4) as pool:
        revisions = set(pool.map(lambda n: table.submit(Pay(0, 1, 1), str(n % 20)), range(60)))
    assert revisions == set(range(1, 21))
    assert cash(table) == [1480, 1520]


def test_nothing_is_told_before_it_is_stored(path):
    with game(path=path) as table:
        heard = []
        table.listen(lambda: heard.append((table.revision, load(path).history.revision)))
        play(table, "roll 1 2\nbuy\nundo")
    assert heard == [(1, 1), (2, 2), (3, 3)]


def test_a_failing_listener_stops_neither_the_action_nor_the_others(table):
    heard = []
    table.listen(lambda: 1 / 0)
    stop = table.listen(lambda: heard.append(table.revision))
    assert table.submit(Roll(1, 2)) == 1
    stop()
    stop()
    table.submit(Buy())
    assert heard == [1]


def test_what_could_not_be_read_back_is_never_stored(path):
    with game(path=path) as table:
        with pytest.raises(SaveError):
            table.save.append(Entry(Pay(0, 1, 2.5)), "property", None)
        table.submit(Roll(1, 2))
    assert load(path).history.revision == 1


def test_a_closed_table_refuses_cleanly(table):
    table.close()
    for attempt in (
        lambda: table.submit(Roll(1, 2)),
        lambda: table.answer("a"),
        lambda: table.refuse("a", ""),
    ):
        with pytest.raises(SaveError, match="has been closed"):
            attempt()
    assert table.revision == 0

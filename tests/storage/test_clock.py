from companion.devices.timer import Timer
from companion.storage.clocks import read_clock
from tests.playing import game


def test_a_crash_gives_a_timed_game_no_second_back(tmp_path):
    with game("set minutes 30", path=tmp_path / "game.banker") as table:
        timer = Timer(table, 0, print)
        for second in range(1, 17):
            timer.tick(second)
            assert read_clock(table.save.game).seconds == second


def test_a_clock_that_cannot_be_kept_says_so_once(tmp_path, monkeypatch):
    with game("set minutes 30", path=(path := tmp_path / "game.banker")) as table:
        monkeypatch.setenv("BANKER_HOME", str(path / "no folder"))
        timer = Timer(table, 0, (faults := []).append)
        for second in range(1, 40):
            timer.tick(second)
    assert len(faults) == 1

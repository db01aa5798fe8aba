"""A game that grows too large. The limits are lowered, so that it does so quickly."""

import pytest

from companion.cli import main
from companion.errors import BadInput, SaveError
from companion.model.actions import Pay, Redo, Undo
from companion.replay import replay
from companion.storage import save
from companion.table import Table
from tests.playing import cash, game, play, refused

PAYMENTS = "pay Ana Bo 1\npay Bo Ana 1\n"


def test_a_full_save_says_so_and_can_be_undone_and_exported(tmp_path, monkeypatch, capsys):
    path = tmp_path / "game.banker"
    with game(PAYMENTS * 30, path=path) as table:
        monkeypatch.setattr(save, "MOST_GAME_BYTES", most := path.stat().st_size)
        with pytest.raises(SaveError, match="reached its limit"):
            for _ in range(100):
                table.submit(Pay(0, 1, 1))
        assert path.stat().st_size == most
        full = cash(table)
        for action in (Undo(), Redo()) * 40 + (Undo(),):
            table.submit(action)
        assert path.stat().st_size > most
    assert main(["export", str(path)]) == 0
    (record := tmp_path / "game.game").write_text(capsys.readouterr().out, encoding="utf-8")
    assert cash(replay(record)) == [full[0] + 1, full[1] - 1]


def test_a_game_too_large_to_be_read_back_is_not_saved(tmp_path, monkeypatch):
    monkeypatch.setattr(save, "MOST_SAVE_BYTES", 40_000)
    with pytest.raises(BadInput, match="larger than"):
        Table.save_as(game(PAYMENTS * 200).history, tmp_path / "game.banker")
    assert not list(tmp_path.glob("*.banker"))


def test_amendments_stop_at_their_limit_and_play_goes_on(tmp_path, monkeypatch):
    monkeypatch.setattr("companion.table.MOST_REPLAYED_STEPS", 20)
    game(PAYMENTS * 5 + "amend 1: pay Ana Bo 2\nundo\n" * 2, path=(path := tmp_path / "game.banker")).close()
    with Table.open(path) as table:
        assert "at most 20 steps" in refused(table, "amend 10: pay Bo Ana 2")
        assert cash(play(table, "redo\npay Ana Bo 9")) == [1490, 1510]


def test_a_small_record_of_endless_amendments_is_refused_early(tmp_path):
    record = tmp_path / "game.game"
    record.write_text("layout classic\nplayers Ana, Bo\n" + PAYMENTS * 2500 + "amend 2: pay Bo Ana 1\n" * 25)
    with pytest.raises(BadInput, match=r"line 5023: .* at most 100,000 steps"):
        replay(record)

"""The shelf of games, the bin, and the file picker, by touch."""

import os
import shutil

from companion.storage import games
from companion.storage.files import write_bytes
from companion.storage.reading import load
from tests.playing import game
from tests.ui.driver import Banker
from tests.ui.editor_scenes import damage, exports, some_games


def saved(lines="roll 1 2\nbuy"):
    path = games.new_path()
    game(lines, path=path).close()
    return path


def test_a_game_is_listed_and_resumed():
    saved("roll 1 2")
    with Banker() as banker:
        banker.tap("past")
        assert all(map(banker.sees, ("Classic", "Ana and Bo", "will you buy?")))
        banker.tap("open-0", "buy")
        assert banker.state.players[0].cash == 1440


def test_a_deleted_game_comes_back_at_once_or_from_the_bin():
    path = saved()
    with Banker() as banker:
        for way_back in (["undo"], ["tab-bin", "restore-0"]):
            banker.tap(*["past"] * (len(banker.app.pages) == 1), "delete-0")
            assert not games.saved_games()
            banker.tap(*way_back)
            assert (games.saved_games(), games.deleted_games()) == ([path], [])


def test_a_game_is_copied_out_and_brought_in():
    path = saved()
    with Banker() as banker:
        banker.tap("past", "copy-0")
        assert banker.sees(path.name)
        banker.tap("bring-in", f"file-{path.name}")
        assert banker.sees("2 games")
    first, second = (load(path).history.state for path in games.saved_games())
    assert first == second


def test_a_bad_record_is_refused_and_a_good_one_becomes_a_game():
    write_bytes(exports() / "bad.game", b"layout classic\nplayers Ana, Bo\nroll 9 9\n")
    write_bytes(exports() / "old" / "good.GAME", b"layout classic\nplayers Ana, Bo\nroll 1 2\nbuy\n")
    write_bytes(exports() / "photo.png", b"")
    with Banker() as banker:
        banker.tap("past", "bring-in", "file-bad.game")
        assert "bad.game" in banker.said
        assert not games.saved_games()
        assert not banker.sees("photo.png")
        banker.tap("file-old", "file-good.GAME", "open-0")
        assert banker.state.players[0].cash == 1440


def test_a_damaged_save_is_recovered_into_a_copy():
    path = saved()
    damage(path)
    before = path.read_bytes()
    with Banker() as banker:
        banker.tap("past")
        assert banker.sees("This save is damaged")
        banker.tap("recover-0")
        assert banker.sees("Recovered 1 of at least 2 steps into a copy")
        banker.tap("open-0")
        assert banker.state.players[0].position == 3
    assert path.read_bytes() == before


def test_a_newer_save_says_so_and_offers_no_recovery():
    path = saved()
    data = path.read_bytes()
    path.write_bytes(data[:60] + (99).to_bytes(4) + data[64:])
    with Banker() as banker:
        banker.tap("past")
        assert banker.sees("newer version")
        assert not {"open-0", "recover-0"} & banker.targets().keys()


def test_of_hundreds_of_games_only_a_screenful_is_loaded(monkeypatch):
    path, loaded = saved(), []
    for n in range(300):
        shutil.copy(path, path.with_stem(f"game-{n}"))
    monkeypatch.setattr("companion.ui.lobby.host.TabletLobby.patience", 0)
    with Banker() as banker:
        monkeypatch.setattr("companion.storage.reading.load", lambda p: loaded.append(p) or load(p))
        banker.tap("past")
        assert banker.sees("301 games")
        assert 0 < len(loaded) < 15
        banker.tap("page-previous")
        assert loaded[-1] == games.saved_games()[-1]
        assert len(loaded) < 30


def test_the_wins_are_shown():
    some_games()
    with Banker() as banker:
        banker.tap("past", "tab-wins")
        assert banker.sees("Ana: 3 wins · 3 games")


def test_home_lists_every_unfinished_game():
    saved("roll 1 2")
    saved("abandon")
    saved("roll 1 3")
    with Banker() as banker:
        assert {name for name in banker.targets() if name.startswith("resume")} == {"resume", "resume-1"}
        banker.tap("resume-1")
        assert banker.state.players[0].position == 3


def test_more_unfinished_games_than_fit_on_home_are_a_tap_away(monkeypatch):
    saved("abandon")
    path = saved()
    for n in range(8):
        shutil.copy(path, path.with_stem(f"game-{n}"))
    monkeypatch.setattr("companion.ui.lobby.host.TabletLobby.patience", 0)
    with Banker() as banker:
        banker.wait_until(lambda: "unfinished" in banker.targets())
        banker.tap("unfinished")
        assert banker.sees("9 unfinished games")
        banker.tap("tab-games")
        assert banker.sees("10 games")


def test_the_picker_copes_with_a_huge_folder_and_an_unreadable_one(monkeypatch):
    def refuse(folder):
        raise PermissionError(13, "Permission denied")

    exports().mkdir(parents=True)
    for n in range(60):
        (exports() / f"{n}.game").touch()
    with Banker() as banker:
        monkeypatch.setattr("companion.ui.pages.files._MOST_ENTRIES", 50)
        banker.tap("past", "bring-in")
        assert banker.sees("too many files")
        assert "page-next" in banker.targets()
        with monkeypatch.context() as patch:
            patch.setattr(os, "scandir", refuse)
            banker.tap("up")
        assert banker.sees("cannot be read (Permission denied)")


def test_a_damaged_file_that_is_brought_in_is_recovered():
    path = saved()
    file = games.copy_out(path, exports())
    damage(file)
    with Banker() as banker:
        banker.tap("past", "bring-in", f"file-{file.name}")
        assert banker.sees("Recovered 1 of at least 2 steps into a copy")
        assert banker.sees("2 games")


def test_on_android_files_go_to_the_shared_folder(monkeypatch, tmp_path):
    path = saved()
    with Banker() as banker:
        monkeypatch.setattr("companion.ui.android.system.shared_folder", lambda: str(tmp_path / "shared"))
        banker.tap("past", "copy-0", "bring-in")
        assert banker.sees("Shared folder")
        assert banker.sees(path.name)
    assert (tmp_path / "shared" / path.name).exists()

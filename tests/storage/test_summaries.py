"""The summaries are a cache: whatever happens to them or to the saves, the lists tell the truth."""

import os
import shutil

import pytest
from msgspec.structs import replace

from companion.editions import boxes
from companion.editions.places import JUST_THE_MONEY, SHIPPED, shipped_path
from companion.errors import Damaged
from companion.lobby.shelves import Shelves
from companion.model.actions import Abandon
from companion.storage import reading
from companion.storage.games import new_path
from companion.storage.notices import take_notices
from companion.table import Table
from companion.text.language import speaking
from tests.playing import game


@pytest.fixture
def save():
    game("roll 1 2", "classic", "Ana, Bo", (), path := new_path()).close()
    return path


@pytest.fixture
def loads(monkeypatch):
    loaded, load = [], reading.load
    monkeypatch.setattr(reading, "load", lambda path: loaded.append(path) or load(path))
    return loaded


def listed():
    return [shelved.summary for shelved in Shelves().games()]


def test_a_save_is_read_once_until_it_changes(save, loads):
    first = listed()
    assert listed() == first
    assert (first[0].names, first[0].actions, first[0].is_over, loads) == (("Ana", "Bo"), 1, False, [save])
    with Table.open(save) as table:
        table.submit(Abandon())
    assert listed()[0].is_over


@pytest.mark.parametrize(
    "spoil", [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"Ana", b"Eve")]
)
def test_a_damaged_cache_is_made_again(save, home, spoil):
    truth, cache = listed(), home / "summaries" / "games"
    cache.write_bytes(spoil(sound := cache.read_bytes()))
    assert listed() == truth
    assert cache.read_bytes() == sound


def test_a_cache_that_cannot_be_written_costs_only_time(save, home):
    (home / "summaries").write_text("in the way")
    assert listed()[0].names == ("Ana", "Bo")


def test_a_save_that_is_spoilt_behind_its_date_is_found_out_on_opening(save):
    listed()
    was = save.stat()
    save.write_bytes(save.read_bytes().replace(b"Ana", b"Eve"))
    os.utime(save, ns=(was.st_atime_ns, was.st_mtime_ns))
    with pytest.raises(Damaged):
        Shelves().open(str(save))
    assert isinstance(listed()[0], Damaged)


def test_in_a_hurry_one_save_is_read_at_a_time(save):
    for n in range(2):
        shutil.copy(save, save.with_stem(f"copy-{n}"))
    shelves = Shelves()
    steps = [(len(shelves.games(seconds=0)), shelves.is_behind) for _step in range(3)]
    assert steps == [(1, True), (2, True), (3, False)]


def test_words_follow_the_language(save):
    english = Shelves().summary(str(save)).stands, Shelves().covers()[3].name
    with speaking("ko"):
        korean = Shelves().summary(str(save)).stands, Shelves().covers()[3].name
    assert all(one != other for one, other in zip(english, korean, strict=True))


def test_a_cover_follows_its_box():
    Shelves().covers()
    boxes.store(replace(boxes.shipped("target"), name="Ours"))
    assert Shelves().covers()[2].name == "Ours"


def test_an_unreadable_box_is_not_hidden_by_its_cover(home):
    (home / "editions").mkdir(parents=True)
    (home / "editions" / "target.json").write_text("{")
    take_notices()
    assert Shelves().covers()[2].name == boxes.shipped("target").name
    assert "could not be opened" in take_notices()[0]
    assert b"target" not in (home / "summaries" / "boxes").read_bytes()


@pytest.mark.parametrize("edition", [*SHIPPED, JUST_THE_MONEY])
def test_a_shipped_box_needs_no_tidying(edition):
    assert boxes.shipped(edition) == boxes.read_edition(shipped_path(edition))

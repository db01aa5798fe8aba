"""Settings."""

import pytest

from companion.storage.formats import NEWEST_FORMAT
from companion.storage.notices import take_notices
from companion.storage.settings import Settings, load_settings, store_settings

BAD = [b"", b"\xff\xfe", b"[" * 100_000, b'{"format": 1, "theme": 7', b'{"format": 1, "theme": 7}']
NEWER = b'{"format": 99, "theme": "sepia"}'
bad_files = pytest.mark.parametrize("data", [*BAD, NEWER], ids=range(len(BAD) + 1))


@pytest.fixture(autouse=True)
def no_old_notices():
    take_notices()


def test_settings_come_back_as_stored():
    assert load_settings() == Settings()
    chosen = Settings(
        NEWEST_FORMAT, language="ko", names=("지수", "Bo"), house_rules={"classic": ("double-go",)}
    )
    store_settings(chosen)
    assert load_settings() == chosen
    assert take_notices() == []


@bad_files
@pytest.mark.parametrize("loaded_first", [True, False])
def test_bad_settings_are_kept_and_told_of(home, data, loaded_first):
    home.mkdir()
    (home / "settings.json").write_bytes(data)
    if loaded_first:
        assert load_settings() == Settings()
    store_settings(Settings(theme="dark"))
    assert load_settings().theme == "dark"
    assert (home / "settings.json.unreadable").read_bytes() == data
    (notice,) = take_notices()
    assert "settings.json.unreadable" in notice
    assert ("newer version" in notice) == (data == NEWER)


def test_a_second_bad_file_does_not_replace_the_first(home):
    home.mkdir()
    for data in (b"one", b"two"):
        (home / "settings.json").write_bytes(data)
        load_settings()
    assert {path.read_bytes() for path in home.iterdir()} == {b"one", b"two"}

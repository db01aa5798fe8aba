"""The scripts that inspect an APK and play on it, against a made-up APK and a stand-in for `adb`."""

import io
import shutil
import struct
import tarfile
import zipfile
from contextlib import nullcontext

import pytest

from companion.storage.order import shelf
from tests.ui.driver import Banker
from tools import apk, emulator
from tools.bundle.contents import data_files, modules


def archive(files):
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w:gz") as tar:
        for name, data in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            tar.addfile(member, io.BytesIO(data))
    return packed.getvalue()


def library(alignment):
    return struct.pack("<32sQ14xHH6xI44xQ", b"\x7fELF\x02", 64, 56, 1, 1, alignment)


def test_an_apk_is_faulted_for_what_it_lacks_and_for_small_pages(tmp_path):
    names = {path.as_posix() for path in data_files()} | {f"{one.replace('.', '/')}.pyc" for one in modules()}
    names -= {"layouts/classic.json", "companion/games/shopping/bot.pyc"}
    with zipfile.ZipFile(tmp_path / "a.apk", "w") as made:
        made.writestr("assets/private.tar", archive(dict.fromkeys(names, b"")))
        made.writestr("lib/arm64-v8a/libmain.so", library(16384))
        made.writestr("lib/arm64-v8a/libpybundle.so", archive({"old.so": library(4096)}))
    assert apk.faults(tmp_path / "a.apk") == [
        "layouts/classic.json is missing",
        "companion.games.shopping.bot is missing",
        "old.so is not aligned for 16 KB pages",
    ]


@pytest.mark.parametrize("deaf_to", [None, "KEYCODE_2"])
def test_the_emulators_keys_play_a_turn_and_a_lost_one_is_noticed(deaf_to):
    apps = []

    def adb(*words):
        match words:
            case "push", file, _:
                shelf().mkdir(parents=True)
                shutil.copy(file, shelf())
            case "pull", _, folder:
                shutil.copytree(shelf(), f"{folder}/games")
            case "shell", "am", *_:
                apps.append(Banker())
            case "shell", "input", _, key if key != deaf_to:
                apps[0].press(13 if key == "KEYCODE_ENTER" else ord(key[-1]))
            case "shell", "ls", *_:
                return " ".join(file.name for file in shelf().iterdir())
        return ""

    try:
        with pytest.raises(SystemExit, match="should have rolled") if deaf_to else nullcontext():
            emulator.play_a_turn(adb, "banker.apk", pause=0)
        assert apps[0].state.players[0].cash == (1500 if deaf_to else 1440)
    finally:
        apps[0].close()

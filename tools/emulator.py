"""Installs an APK in the running emulator, and plays a turn by its keys: python -m tools.emulator APK

The emulator must allow `adb root`, as the images without the Play Store do.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from companion.api import Game
from companion.errors import BankerError
from companion.storage.reading import load

PACKAGE = "org.tabletopbanker.banker"
GAMES = f"/data/data/{PACKAGE}/files/tabletop-banker/games"
TRIES = 40
Adb = Callable[..., str]


def real_adb(*words: str) -> str:
    return subprocess.run(["adb", *words], check=True, stdout=subprocess.PIPE, text=True, timeout=300).stdout


def _revision_and_cash(adb: Adb) -> tuple[int, int]:
    with tempfile.TemporaryDirectory() as folder:
        adb("pull", GAMES, folder)
        try:
            history = load(Path(folder, "games/friday.banker")).history
        except BankerError:
            # It was copied in the middle of a write.
            return 0, 0
    return history.revision, history.state.players[0].cash


def play_a_turn(adb: Adb, apk: str, pause: float = 3) -> None:
    def press(*keys: str) -> None:
        for key in keys:
            adb("shell", "input", "keyevent", f"KEYCODE_{key}")
            time.sleep(pause)

    adb("root")
    adb("wait-for-device")
    adb("install", "-r", apk)
    # This notice would take the first key.
    adb("shell", "settings", "put", "secure", "immersive_mode_confirmations", "confirmed")
    with tempfile.TemporaryDirectory() as folder:
        with Game.start("classic", ["Ana", "민지"], Path(folder, "friday.banker")):
            pass
        adb("shell", "mkdir", "-p", GAMES)
        adb("push", str(Path(folder, "friday.banker")), GAMES)
    own = f"/data/data/{PACKAGE}"
    adb("shell", f"chown -R $(stat -c %u:%g {own}) {own}/files && chcon -R $(stat -c %C {own}) {own}/files")
    adb("shell", "am", "start", "-W", "-n", f"{PACKAGE}/org.kivy.android.PythonActivity")
    # Enter resumes the game, and the lock beside it shows that it has. The first start unpacks Python.
    for _try in range(TRIES):
        press("ENTER")
        if ".lock" in adb("shell", "ls", "-a", GAMES):
            break
    time.sleep(pause)
    press("1", "2", "ENTER")
    if (found := _revision_and_cash(adb)) != (2, 1440):
        log = adb("logcat", "-d", "-s", "python", "AndroidRuntime", "DEBUG")
        sys.exit(f"{log}\nAna should have rolled and bought, but the revision and her cash are {found}.")


if __name__ == "__main__":
    play_a_turn(real_adb, sys.argv[1])
    print("The APK resumed a game, took a roll and sold a deed.")

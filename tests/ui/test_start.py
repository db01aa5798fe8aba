"""What the first frame waits for."""

import re
import subprocess
import sys
from pathlib import Path

from companion.storage.games import new_path
from tests.playing import game

_IMPORTED = "import sys; print(*sys.modules, file=sys.stderr)"
_FIRST_FRAME = """
from companion.ui.launch import open_window
open_window()
from companion.ui.app import BankerApp
app = BankerApp()
app.build()
app._render()
assert "resume" in [getattr(widget, "name", "") for widget in app.page.walk()]
"""


def imported_by(program):
    run = subprocess.run([sys.executable, "-c", f"{program}\n{_IMPORTED}"], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return set(run.stderr.split())


def test_home_offers_the_last_game_without_a_rule_or_a_save(sit):
    sit(game("roll 1 2", "classic", "Ana, Bo", (), new_path())).app.on_pause()
    modules = imported_by(_FIRST_FRAME)
    assert "companion.lobby.shelves" in modules
    assert not modules & {"companion.engine", "companion.games", "sqlite3", "kivy.uix.textinput"}


def test_the_help_imports_no_command():
    modules = imported_by("from companion.cli.program import parser; parser(['--help']).format_help()")
    assert {name for name in modules if name.startswith("companion.cli.")} == {
        f"companion.cli.{name}" for name in ("app", "commands", "program")
    }


def test_our_style_sheet_has_a_rule_for_each_kivy_widget_that_needs_one(sit):
    import kivy

    def styled(sheet):
        return set(re.findall(r"\w+", " ".join(re.findall(r"^<(.*)>", sheet.read_text(), re.MULTILINE))))

    ui = Path(__file__).parents[2] / "companion" / "ui"
    source = "".join(file.read_text(encoding="utf-8") for file in ui.rglob("*.py"))
    used = set(re.findall(r"\w+", " ".join(re.findall(r"from kivy\.uix\.\w+ import (.*)", source))))
    needed = used & styled(Path(kivy.kivy_data_dir, "style.kv"))
    assert "TextInput" in needed
    assert needed <= styled(ui / "style.kv")

"""Installs a wheel and a git URL of this checkout, and plays a game with each from an empty folder."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
GAME = "layout blackpink\nplayers Ana, Bo\nroll 1 2\nbuy\nroll 2 1\nfinish\n"
# Opens the window on the save, in Korean, and stops after its first frame.
APP = """
from pathlib import Path
from companion.table import Table
from companion.ui.launch import run_app

def prepare(app):
    from kivy.core.window import Window

    def look(window):
        print(*(text.text for widget in app.root.walk() for text in getattr(widget, "written", ())))
        app.stop()

    Window.bind(on_flip=look)

run_app(Table.open(Path("game.banker")), prepare=prepare)
"""
# Prints the files of the installed packages.
FILES = """
import companion, json, pathlib
top = pathlib.Path(companion.__file__).parents[1]
files = [*(top / "companion").rglob("*"), *(top / "firmware_bridge").rglob("*")]
print(json.dumps([file.relative_to(top).as_posix() for file in files]))
"""


def run(*command: str | Path, folder: Path, text: str = "", language: str = "en") -> str:
    settings = {"BANKER_HOME": str(folder / "home"), "SDL_VIDEODRIVER": "offscreen", "LANGUAGE": language}
    done = subprocess.run(
        command, cwd=folder, env=os.environ | settings, input=text, capture_output=True, encoding="utf-8"
    )
    if done.returncode:
        sys.exit(f"{command[:4]} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    return done.stdout


def check(name: str, python: str, source: str | Path, scratch: Path) -> None:
    folder, programs = scratch / f"{name}-folder", scratch / name / "bin"
    folder.mkdir()
    run(python, "-m", "venv", scratch / name, folder=folder)
    run(programs / "python", "-m", "pip", "install", "-c", ROOT / "constraints.txt", source, folder=folder)
    answers = run(programs / "banker", "play", "game.banker", "--json", folder=folder, text=GAME)
    end = json.loads(answers.splitlines()[-1])
    tracked = run("git", "ls-files", "companion", "firmware_bridge", "layouts", folder=ROOT).split()
    installed = set(json.loads(run(programs / "python", "-c", FILES, folder=folder)))
    missing = [file for file in tracked if file not in installed and f"companion/{file}" not in installed]
    screen = run(programs / "python", "-c", APP, folder=folder, language="ko")
    if end["winners"] != ["Ana"] or missing or "Ana 승리" not in screen:
        sys.exit(f"{name}: winners {end['winners']}, missing files {missing}, the screen says {screen}")
    print(f"{name}: installed, played a game and opened the app in Korean")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wheel-python", default=sys.executable, help="the Python to install the wheel on")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", scratch, ROOT, folder=scratch)
        check("wheel", args.wheel_python, next(scratch.glob("*.whl")), scratch)
        check("git", sys.executable, f"git+{ROOT.as_uri()}", scratch)


if __name__ == "__main__":
    main()

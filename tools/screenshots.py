"""Screenshots of every screen, in each language and size: python -m tools.screenshots FOLDER [SCENE...]"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

SIZES = ("1280x800", "1024x600", "800x1280")
LANGUAGES = ("en", "ko", "ro")


def shoot(folder: Path, size: str, languages: list[str], theme: str, names: list[str]) -> None:
    os.environ["BANKER_TEST_SIZE"] = size
    from tests.ui.scenes import all_scenes, stage

    for language in languages:
        for name in names or all_scenes():
            with tempfile.TemporaryDirectory() as home:
                os.environ["BANKER_HOME"] = home
                with stage(name, language, theme) as banker:
                    banker.screenshot(folder / f"{size}-{language}-{name}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("scenes", nargs="*")
    parser.add_argument("--size")
    parser.add_argument("--language", action="append", choices=LANGUAGES)
    parser.add_argument("--theme", default="box", choices=("box", "light", "dark"))
    args = parser.parse_intermixed_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    if args.size:
        shoot(args.folder, args.size, args.language or list(LANGUAGES), args.theme, args.scenes)
        return
    # A window has one size for the life of its process.
    for size in SIZES:
        subprocess.run([sys.executable, "-m", "tools.screenshots", *sys.argv[1:], "--size", size], check=True)


if __name__ == "__main__":
    main()

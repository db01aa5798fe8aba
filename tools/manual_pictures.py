"""Retakes docs/pictures from the tests' scenes: python -m tools.manual_pictures"""

import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "pictures"
TABLET, PHONE = "1280x800", "412x915"
ON_A_TABLET = {
    "call": "call",
    "checkout": "checkout",
    "dice": "one-tap-buy",
    "fix": "amend-review",
    "junior": "junior",
    "phones": "phones-seat",
    "set-up": "set-up-family",
    "winner": "winner",
}
ON_A_PHONE = ("call", "buy", "board")
GAP = 30


def take(scenes: list[str], size: str) -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as folder:
        shoot = [sys.executable, "-m", "tools.screenshots", folder, *scenes]
        subprocess.run([*shoot, "--size", size, "--language", "en"], check=True)
        return [Image.open(Path(folder, f"{size}-en-{scene}.png")).convert("RGB") for scene in scenes]


def side_by_side(shots: list[Image.Image]) -> Image.Image:
    step = shots[0].width + GAP
    row = Image.new("RGB", (step * len(shots) - GAP, shots[0].height), "white")
    for place, shot in enumerate(shots):
        row.paste(shot, (place * step, 0))
    return row


def main() -> None:
    pictures = dict(zip(ON_A_TABLET, take(list(ON_A_TABLET.values()), TABLET), strict=True))
    pictures["phone"] = side_by_side(take(list(ON_A_PHONE), PHONE))
    for name, picture in pictures.items():
        # A palette keeps each retake small in the repository's history.
        picture.quantize(method=Image.Quantize.FASTOCTREE).save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()

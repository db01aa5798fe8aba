"""A picture has a file for each size. Its colours are multiplied by their alpha, to scale cleanly."""

from pathlib import Path

FOLDER = Path(__file__).parents[1] / "pictures"
SIDES = (16, 32, 64, 128, 256)


def picture_path(name: str, side: int) -> Path:
    return FOLDER / str(side) / f"{name}.png"

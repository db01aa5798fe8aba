"""A picture's file holds it in five sizes. Its colours are multiplied by their alpha, to scale cleanly."""

from pathlib import Path

FOLDER = Path(__file__).parents[1] / "pictures"
# Where each size lies in a file.
PLACES = {16: (224, 256), 32: (192, 256), 64: (128, 256), 128: (0, 256), 256: (0, 0)}

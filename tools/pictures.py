"""Makes the colour pictures from Microsoft's Fluent Emoji: python -m tools.pictures icons.json

That file is in npm's @iconify-json/fluent-emoji-flat (1.2.6). Chromium draws the tablet's copies.
"""

import argparse
import json
import shutil
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from companion.ui.kit.picture_files import FOLDER, SIDES, picture_path

_SIDE, _ACROSS = max(SIDES), 10
# A picture has the name of the icon that it stands in for. An icon with no picture is drawn as it is.
EMOJI = {
    # Pieces.
    "cat": "cat-face", "dog": "dog-face", "car": "automobile", "sailboat": "sailboat",
    "rabbit": "rabbit-face", "bird": "bird", "rocket": "rocket", "horse": "horse-face",
    # Spaces.
    "arrow-fat-left": "left-arrow", "arrow-fat-up": "up-arrow", "arrow-fat-right": "right-arrow",
    "arrow-fat-down": "down-arrow", "lock": "locked", "lock-open": "unlocked", "letter-circle-p": "p-button",
    "siren": "police-car-light", "star": "glowing-star", "heart": "sparkling-heart", "receipt": "receipt",
    "train": "locomotive", "lightbulb": "light-bulb", "image": "framed-picture",
    "vinyl-record": "optical-disk", "coffee": "hot-beverage", "target": "bullseye",
    "lightning": "high-voltage", "tag": "label",
    # Junior's.
    "hamburger": "hamburger", "pizza": "pizza", "cookie": "lollipop", "ice-cream": "soft-ice-cream",
    "books": "books", "sneaker-move": "ice-skate", "swimming-pool": "person-swimming",
    "game-controller": "video-game", "popcorn": "popcorn", "robot": "teddy-bear", "paw-print": "hamster",
    "bowling-ball": "bowling", "butterfly": "butterfly", "tree": "deciduous-tree",
    "island": "beach-with-umbrella", "castle-turret": "sauropod",
    # Money, and what happens in a game.
    "bank": "bank", "coin": "coin", "coins": "money-bag", "hand-coins": "money-with-wings",
    "money": "dollar-banknote", "piggy-bank": "pig-face", "credit-card": "credit-card",
    "shopping-cart": "shopping-cart", "basket": "basket", "shopping-bag": "shopping-bags",
    "house": "house", "building": "hotel", "buildings": "stadium", "hammer": "hammer-and-wrench",
    "microphone-stage": "microphone", "cube": "game-die", "cards": "scroll", "key": "key",
    "handshake": "handshake", "gavel": "bell", "footprints": "person-walking", "wrench": "wrench",
    "cake": "birthday-cake", "gift": "wrapped-gift", "hand-heart": "heart-with-ribbon", "ticket": "ticket",
    "sparkle": "sparkles", "hourglass": "hourglass-not-done", "sign-out": "waving-hand",
    "users": "busts-in-silhouette", "balloon": "balloon", "calculator": "abacus",
    # The ending.
    "crown": "crown", "trophy": "trophy", "trend-up": "chart-increasing", "storefront": "circus-tent",
    "users-three": "partying-face", "flag-checkered": "chequered-flag", "flag": "triangular-flag",
}  # fmt: skip


# The only card in any game is red, and lies on red.
_REPAINTED = {"credit-card": ('"#00a6ed"', '"#e0182d" stroke="#fff" stroke-width="2"')}
# Our own: which of the nine places on each face have a pip.
_FACES = {"one": "4", "two": "26", "three": "246", "four": "0268", "five": "02468", "six": "023568"}
NAMES = (*EMOJI, *(f"dice-{face}" for face in _FACES))


def _face(pips: str) -> str:
    dots = (f'<circle cx="{9 + 7 * (int(n) % 3)}" cy="{9 + 7 * (int(n) // 3)}" r="2.7"/>' for n in pips)
    return f'<rect x="2" y="2" width="28" height="28" rx="6" fill="#fff" stroke="#56606e"/>{"".join(dots)}'


def sprite(icons: dict[str, dict[str, str]]) -> str:
    """For browsers: all in one file."""
    bodies = [icons[emoji]["body"].replace(*_REPAINTED.get(emoji, ("", ""))) for emoji in EMOJI.values()]
    bodies += map(_face, _FACES.values())
    symbols = "".join(
        f'<symbol id="picture-{name}" viewBox="0 0 32 32">{body}</symbol>\n'
        for name, body in zip(NAMES, bodies, strict=True)
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="0" height="0">\n{symbols}</svg>\n'


def drawn(svg: str) -> Image.Image:
    uses = "".join(
        f'<svg width="{_SIDE}" height="{_SIDE}"><use href="#picture-{name}"/></svg>' for name in NAMES
    )
    grid = f"margin: 0; display: grid; grid-template-columns: repeat({_ACROSS}, {_SIDE}px)"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": _ACROSS * _SIDE, "height": _SIDE})
        page.set_content(f'<body style="{grid}">{uses}{svg}</body>')
        return Image.open(BytesIO(page.screenshot(full_page=True, omit_background=True)))


def in_size(picture: Image.Image, side: int) -> Image.Image:
    multiplied = picture.convert("RGBa").resize((side, side), Image.Resampling.HAMMING)
    plain = Image.frombytes("RGBA", multiplied.size, multiplied.tobytes())
    # SDL_image leaks the pixels of a file with a palette each time that it reads one.
    return plain.quantize(256, Image.Quantize.FASTOCTREE).convert("RGBA")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("icons", type=Path)
    svg = sprite(json.loads(parser.parse_args().icons.read_bytes())["icons"])
    sheet = drawn(svg)
    for old in FOLDER.glob("*/*.png"):
        old.unlink()
    (FOLDER / "pictures.svg").write_text(svg, encoding="utf-8", newline="\n")
    for n, name in enumerate(NAMES):
        left, top = n % _ACROSS * _SIDE, n // _ACROSS * _SIDE
        picture = sheet.crop((left, top, left + _SIDE, top + _SIDE))
        for side in SIDES:
            in_size(picture, side).save(picture_path(name, side), optimize=True)


if __name__ == "__main__":
    main()

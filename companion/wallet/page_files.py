"""The page's files, for the server and for the site's build."""

from pathlib import Path

PAGE = Path(__file__).with_name("page")
_FONTS = PAGE.parents[1] / "ui" / "fonts"
# What it shares with the tablet, by the name that the page asks for, each with its kind.
LASTING = {
    "hangul.otf": (_FONTS / "Pretendard-Regular.otf", "font/otf"),
    "icons.ttf": (_FONTS / "Phosphor-Fill.ttf", "font/ttf"),
    "line-icons.ttf": (_FONTS / "Phosphor-Bold.ttf", "font/ttf"),
    "icons.txt": (_FONTS / "Phosphor-names.txt", "text/plain"),
    "pictures.svg": (_FONTS.with_name("pictures") / "pictures.svg", "image/svg+xml"),
}

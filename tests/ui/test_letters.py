"""A line that is put together from letters looks as it does when it is rendered whole."""

import struct

import pytest
from PIL import Image

LINES = ("Rent 24 to Bo", "AVATAR Toy", "jiffy", "Ștefan Î Ă Â ț", "1,470", "민지님이 파란 도시")


def ink(line):
    """What its quads show of their patches."""
    image = Image.new("L", (line.w, line.h))
    for _page, vertices, patches in line.shapes:
        patches = patches if isinstance(patches, list) else [patches]
        for patch, (left,) in zip(patches, struct.iter_unpack("24xf100x", vertices), strict=True):
            letter = Image.frombytes("L", (patch.w, patch.full), patch.cover())
            image.paste(255, (int(left), 0), letter)
    return image.crop(image.getbbox())


def rows(image):
    return [sum(image.crop((0, y, image.width, y + 1)).tobytes()) for y in range(image.height)]


@pytest.mark.parametrize("size", [10, 14, 17, 26, 51])
@pytest.mark.parametrize("text", LINES)
def test_letters_make_the_line(sit, text, size, monkeypatch):
    from companion.ui.kit import lettering, letters

    monkeypatch.setattr(letters, "is_plain", lambda text: False)
    for font in (lettering.REGULAR, lettering.BOLD):
        ours = ink(letters.line_of(text, font, size))
        whole = ink(lettering.rendered.__wrapped__(text, font, size))
        assert (ours.width, ours.height) == (pytest.approx(whole.width, abs=1), whole.height)
        # Rounding may put a letter one pixel aside, and where two touch, their edges add up.
        assert rows(ours) == pytest.approx(rows(whole), rel=0.04)
        assert ours == whole or text != LINES[0] or size == 10


@pytest.mark.parametrize("text", ["e\u0301", "Иван", "\u1106\u1175\u11ab", "two\nlines"])
def test_other_text_is_rendered_whole(sit, text):
    from companion.ui.kit import lettering

    ((_page, _vertices, patch),) = lettering.rendered(text, lettering.BOLD, 17).shapes
    assert patch.cover.func is lettering._cover


@pytest.mark.parametrize("text", ["i", " ", "\u20d7"])
def test_a_text_with_no_width_can_be_rendered(sit, text):
    from companion.ui.kit import lettering

    assert lettering.rendered(text, lettering.REGULAR, 1).w == 2

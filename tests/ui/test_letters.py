"""A line that is put together from letters looks as it does when it is rendered whole."""

import pytest
from PIL import Image

LINES = ("Rent 24 to Bo", "AVATAR Toy", "jiffy", "Ștefan Î Ă Â ț", "1,470", "민지님이 파란 도시")


def ink(cover, text, font, size, room):
    image = Image.frombytes("L", room, cover(text, font, size, room))
    return image.crop(image.getbbox())


def rows(image):
    return [sum(image.crop((0, y, image.width, y + 1)).tobytes()) for y in range(image.height)]


@pytest.mark.parametrize("size", [10, 14, 17, 26, 51])
@pytest.mark.parametrize("text", LINES)
def test_letters_make_the_line(sit, text, size):
    from companion.ui.kit import lettering, letters

    for font in (lettering.REGULAR, lettering.BOLD):
        ours = ink(letters.cover, text, font, size, letters.room_for(text, font, size))
        whole = ink(lettering._cover, text, font, size, lettering._extents(text, font, size))
        assert (ours.width, ours.height) == (pytest.approx(whole.width, abs=1), whole.height)
        # Rounding may put a letter one pixel aside.
        assert rows(ours) == pytest.approx(rows(whole), rel=0.02)
        assert ours == whole or text != LINES[0]


@pytest.mark.parametrize("text", ["e\u0301", "Иван", "\u1106\u1175\u11ab", "two\nlines"])
def test_other_text_is_rendered_whole(sit, text):
    from companion.ui.kit import lettering

    assert lettering.rendered(text, lettering.BOLD, 17).cover.func is lettering._cover


@pytest.mark.parametrize("text", ["i", " ", "\u20d7"])
def test_a_text_with_no_width_can_be_rendered(sit, text):
    from companion.ui.kit import lettering

    assert lettering.rendered(text, lettering.REGULAR, 1).w == 2

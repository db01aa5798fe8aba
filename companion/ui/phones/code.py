"""A QR code that a camera can read: dark on white in either look, on whole pixels."""

from itertools import groupby

from companion.present.palette import BLACK, WHITE
from companion.ui.kit.box import Box
from companion.ui.kit.pen import Pen
from companion.wallet.phones import qr_matrix


def draw_code(pen: Pen, box: Box, link: str) -> None:
    rows = qr_matrix(link)
    module = max(1, int(min(box.w, box.h) * pen.scale / len(rows))) / pen.scale
    square = box.middle(module * len(rows))
    left, top = (round(edge * pen.scale) / pen.scale for edge in (square.x, square.y))
    pen.fill(square._replace(x=left, y=top), WHITE, 12)
    for down, row in enumerate(rows):
        across = 0
        for is_dark, run in groupby(row):
            length = len(list(run))
            if is_dark:
                pen.fill(Box(left + across * module, top + down * module, length * module, module), BLACK, 0)
            across += length

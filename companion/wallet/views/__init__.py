"""What a phone shows, as plain data in its language. The page adds no word and no rule."""

from companion.notation.state_json import Json
from companion.wallet.desk import Scene
from companion.wallet.seating import TELEVISION
from companion.wallet.views.buttons import preview
from companion.wallet.views.news import history
from companion.wallet.views.table import board, table
from companion.wallet.views.wallet import wallet
from companion.wallet.views.words import words

__all__ = ["history", "preview", "screen", "words"]


def screen(scene: Scene, seat: int) -> Json:
    return table(scene) | ({"board": board(scene.state)} if seat == TELEVISION else wallet(scene, seat))

"""What a phone shows, as plain data in its language. The page adds no word and no rule."""

from companion.notation.state_json import Json
from companion.text.language import current_language
from companion.wallet.desk import Scene
from companion.wallet.seating import TELEVISION
from companion.wallet.views.buttons import preview
from companion.wallet.views.news import history
from companion.wallet.views.table import board, table
from companion.wallet.views.wallet import wallet
from companion.wallet.views.words import words

__all__ = ["history", "preview", "screen", "words"]


def screen(scene: Scene, seat: int) -> Json:
    language = current_language()
    if language not in scene.tables:
        scene.tables[language] = table(scene)
    own = {"board": board(scene.state)} if seat == TELEVISION else wallet(scene, seat)
    return scene.tables[language] | own

"""A seat's code and the banker's link on the phones page, staged."""

from companion.storage.games import new_path
from tests.playing import game
from tests.ui.scenes import midgame
from tests.ui.story_scenes import FOUR, PHONES_ON


def _seated():
    return game("set away Bo yes\njoin Di", players=FOUR, path=new_path())


SCENES = {
    "phones-seat": (midgame, (*PHONES_ON, "seat-0")),
    "phones-banker": (_seated, (*PHONES_ON, "banker", "show-banker", "hide", "banker")),
    "phones-banker-code": (_seated, (*PHONES_ON, "banker", "show-banker")),
}

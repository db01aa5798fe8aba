"""Set-up, the calculator and the first game with a box."""

from msgspec.structs import replace

from companion.editions import boxes
from companion.storage.games import new_path
from companion.storage.settings import Settings, store_settings
from tests.playing import game, shop
from tests.ui.scenes import FOUR, midgame, store, target


def known_store():
    """The Target box, taught the made-up items."""
    boxes.store(replace(boxes.shipped("target"), spaces=shop().state.layout.spaces))


def nearly_known_store():
    known_store()
    box = boxes.box("target")
    boxes.store(box.with_space(2, replace(box.spaces[2], presumed=("kind",))))


def named_cities():
    box = boxes.shipped("blackpink")
    spaces = (replace(s, presumed=tuple({*s.presumed} - {"name", "kind", "group"})) for s in box.spaces)
    boxes.store(replace(box, spaces=tuple(spaces)))


def family():
    store_settings(Settings(earlier_names=("Grandma", "Alexandru-Constantin", "남궁민수")))
    midgame().close()


def unfinished():
    for box in ("junior", "classic", "target", "classic-uk") * 2:
        game("", box, FOUR, path=new_path()).close()
    midgame().close()


COPY = ("new-target", "copy-board")
EXAMPLE = ("item-1", "item-14", "item-26", "item-27", "add-2", "red-card")
SCENES = {
    "home-unfinished": (unfinished, ()),
    "set-up-family": (family, ("new-blackpink", "roll-off", "length-timed")),
    "set-up-rules": (lambda: None, ("new-classic", "length-short", "more-rules", "option-parking-pot")),
    "set-up-cash": (lambda: None, ("new-target", "start-cash", "key-3", "key-00")),
    "calculator-first": (lambda: None, ("calculator-target",)),
    "calculator-read": (lambda: None, ("calculator-target", "item-6")),
    "calculator": (known_store, ("calculator-target", *EXAMPLE)),
    "calculator-budget": (
        known_store,
        ("calculator-target", *EXAMPLE, "budget", "key-1", "key-5", "key-0", "enter"),
    ),
    "item-savings": (lambda: target("roll 2 4"), ("price-20",)),
    "item-alike": (lambda: target("learn 8 price 20 savings 1\nroll 2 4"), ()),
    "copy-item": (lambda: None, (*COPY, "enter", "enter", "accept")),
    "copy-kind": (lambda: None, (*COPY, "enter", "enter", "accept", "alike")),
    "copy-name": (lambda: None, ("new-blackpink", "copy-board")),
    "copy-cards": (named_cities, ("new-blackpink", "copy-board", "accept", "accept")),
    "copy-picture": (nearly_known_store, (*COPY, "accept")),
    "checkout-unnamed": (
        lambda: target("learn 6 price 30 savings 2 && set owner 6 Ana && set mode bank\ntill Ana"),
        (),
    ),
    "third-token": (
        lambda: game("circle 3 x3\ncircle 11 x3", "target", FOUR, path=new_path()),
        ("circle-3",),
    ),
    "stop-or-take": (lambda: store("set position Ana 38\nroll 3 5"), ()),
    "city-name": (lambda: midgame("roll 1 2"), ("name-it",)),
}

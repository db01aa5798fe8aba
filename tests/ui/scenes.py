"""Every screen, staged for screenshots and for the checks of its layout."""

from importlib import import_module
from pathlib import Path

from msgspec.structs import replace

from companion.editions.boxes import shipped
from companion.simulate.bots import Bots
from companion.storage.games import new_path
from companion.storage.settings import with_shade
from companion.table import Table
from companion.text.language import choose_language
from tests.playing import SET_UP, STORE, game, new_setup, play

FOUR = "Ana, Bo, 민지, Ștefan"
EIGHT = (
    '"Alexandru-Constantin Popescu", "Bartholomew the Magnificent", 남궁민수, "[b]Bo", Ștefan, Di, Ed, Flo'
)
_OWNERS = {
    0: (1, 16, 18, 19, 28),
    1: (11, 13, 15, 21, 23, 5),
    2: (6, 8, 9, 12, 26),
    3: (25, 31, 37, 39),
}
_BUILT = {6: 4, 8: 4, 9: 5, 16: 2, 18: 2, 19: 2, 37: 1, 39: 1}


def midgame(lines="", layout="blackpink", players=FOUR, header=()):
    table = game("", layout, players, header, new_path())
    names = [f'"{player.name}"' for player in table.state.players]
    play(table, " && ".join(f"set owner {s} {names[seat]}" for seat, own in _OWNERS.items() for s in own))
    play(table, " && ".join(f"set buildings {s} {n}" for s, n in sorted(_BUILT.items(), key=lambda b: -b[1])))
    for name, cash, space in zip(names, (785, 1120, 342, 96), (0, 11, 26, 33), strict=False):
        play(table, f"set cash {name} {cash} && set position {name} {space}")
    return play(table, "mortgage 25\nroll 5 3\n" + lines.format(*names))


def store(lines=""):
    """Made-up items, in the Target edition's colours."""
    setup = new_setup(STORE, FOUR)
    table = Table.start(
        replace(setup, layout=replace(setup.layout, accent=shipped("target").accent)), new_path()
    )
    play(table, SET_UP)
    play(table, " && ".join(f"set owner {space} Ana" for space in (1, 24, 26, 27, 14, 39)))
    play(
        table,
        "set owner 6 Bo && set owner 8 Bo && set owner 34 민지 && set circles Ana x2 && set red-card Ana",
    )
    play(table, "set savings Ana 9 && set savings Bo 22 && set savings 민지 17 && set cash Ana 215")
    return play(table, "set position Ana 36 && set position Bo 13 && set position 민지 23\n" + lines)


def target(lines):
    return game(
        "circle 3 x2\ncircle 11 x2\ncircle 21 x2\ncircle 31 x3\n" + lines, "target", FOUR, path=new_path()
    )


def finished(table, seed=3):
    bots = Bots(seed)
    while table.state.pending:
        table.submit(bots.next_action(table.state))
    return table


def at_home(table):
    table.close()


DEBT = "set cash {1} 60 && set position {1} 13\nroll 1 2"
CHECKOUT = "roll 4 5\nstop"
FULL_CART = " && ".join(
    f"set owner {n} Ana" for n in (3, 6, 8, 9, 11, 13, 16, 18, 19, 21, 23, 29, 31, 32, 34, 37)
)

# Each is the game to open, if any, and the taps that lead to the screen.
SCENES = {
    "home-first": (lambda: None, ()),
    "home": (lambda: at_home(midgame()), ()),
    "set-up": (lambda: None, ("new-blackpink",)),
    "settings": (lambda: None, ("settings",)),
    "table": (midgame, ()),
    "table-eight": (lambda: midgame("", "classic", EIGHT), ()),
    "buy": (lambda: midgame("roll 1 2"), ()),
    "jail": (lambda: midgame("set jailed {1} yes"), ()),
    "card-classic": (lambda: midgame("roll 5 6", "classic"), ()),
    "card": (lambda: midgame("roll 5 6"), ()),
    "card-amount": (lambda: midgame("roll 5 6"), ("effect-collect",)),
    "utility": (lambda: midgame("roll 5 6\ncard nearest utility", "classic"), ()),
    "auction": (lambda: midgame("roll 1 2\ndecline"), ("pick-0", "key-1", "key-4", "key-0")),
    "auction-open": (lambda: midgame("roll 1 2\ndecline"), ()),
    "auction-eight": (lambda: midgame("roll 1 2\ndecline", "classic", EIGHT), ("pick-0", "key-9")),
    "debt": (lambda: midgame(DEBT), ()),
    "bankrupt": (lambda: midgame(DEBT), ("bankrupt",)),
    "deed": (midgame, ("space-18",)),
    "correct-deed": (
        lambda: midgame("roll 1 2\nbuy"),
        ("space-14", "pencil", "column-price", "key-1", "key-8", "key-0", "enter"),
    ),
    "player": (midgame, ("player-1",)),
    "pay": (midgame, ("player-1", "pays", "pick-2", "key-5", "key-0")),
    "trade": (midgame, ("space-26", "trade", "space-21")),
    "history": (lambda: midgame("roll 1 2\nbuy\nroll 3 4\ncard collect 50"), ("history",)),
    "step": (lambda: midgame("roll 1 2\nbuy"), ("history", "step-7")),
    "match": (midgame, ("menu", "match")),
    "match-space": (midgame, ("menu", "match", "space-18")),
    "menu": (midgame, ("menu",)),
    "menu-more": (midgame, ("menu", "more")),
    "players": (lambda: midgame("set away {2} yes"), ("menu", "more", "players")),
    "change-player": (midgame, ("player-1", "seat")),
    "latecomer": (midgame, ("menu", "more", "players", "join")),
    "seats": (midgame, ("menu", "more", "players", "seats", "pick-2")),
    "house-rules": (midgame, ("menu", "more", "ways")),
    "rule": (lambda: midgame("roll 1 2"), ("rule",)),
    "odds": (lambda: midgame("", "classic"), ("menu", "more", "odds")),
    "bank-only": (lambda: midgame("set mode bank"), ("player-1",)),
    "paper": (lambda: midgame("set mode paper\nroll 5 4\nset turn {1} && set position {1} 22\nroll 1 3"), ()),
    "shortcut": (lambda: midgame("set turn {2} && set cash {2} 900 && set buildings 9 4"), ()),
    "change-roll": (
        lambda: midgame("roll 1 2\nbuy\nroll 3 4\ncard none"),
        ("history", "step-8", "change-roll", "total-4"),
    ),
    "bank-only-shop": (lambda: store("set mode bank && set jailed Ana yes"), ("player-0",)),
    "colour": (lambda: target("roll 2 4"), ("colour",)),
    "devices": (midgame, ("menu", "devices")),
    "claim": (lambda: midgame(header=["option claim-rent on"]), ()),
    "winner": (lambda: finished(midgame()), ()),
    "circle": (lambda: game("circle 3 x2", "target", FOUR, path=new_path()), ()),
    "read": (lambda: target("roll 2 4"), ()),
    "identify": (lambda: target("roll 2 3"), ()),
    "shop": (store, ()),
    "stop": (lambda: store("roll 4 5"), ()),
    "take": (lambda: store("set position Ana 3\nroll 1 2"), ()),
    "checkout": (lambda: store(CHECKOUT), ()),
    "checkout-full": (
        lambda: store(f"{FULL_CART} && set cash Ana 700 && set circles Ana x2 x2 x3\n{CHECKOUT}"),
        (),
    ),
    "shop-winner": (lambda: finished(store()), ()),
}


def all_scenes():
    """These, and those of every `*_scenes.py` beside this file."""
    scenes = dict(SCENES)
    for file in sorted(Path(__file__).parent.glob("*_scenes.py")):
        scenes |= import_module(f"tests.ui.{file.stem}").SCENES
    return scenes


def stage(name, language="en", theme="box"):
    """The app, standing at a scene. BANKER_HOME should be empty."""
    from tests.ui.driver import Banker

    def prepare(app):
        is_first = name in ("circle", "read")
        app.settings = replace(
            app.settings, language=language, hints=is_first, voice_offered=not is_first, **with_shade(theme)
        )
        choose_language(language)

    make, steps = all_scenes()[name]
    banker = Banker(make(), prepare)
    try:
        if banker.app.table:
            banker.wait_until(lambda: not banker.app.page.view.advises or banker.app.page.view.has_odds)
        for step in steps:
            banker.tap(step) if isinstance(step, str) else step(banker)
    except AssertionError:
        banker.close()
        raise
    return banker

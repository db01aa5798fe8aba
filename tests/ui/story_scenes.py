"""The story and the phones, staged. A step is a target's name, or a function of the banker."""

from companion.simulate.bots import Bots
from companion.storage.games import new_path
from tests.playing import game, shop
from tests.wallet.calling import call, send

FOUR = "Ana, Bo, 민지, Ștefan"
EIGHT = (
    '"Alexandru-Constantin Popescu", "Bartholomew the Magnificent", 남궁민수, "[b]Bo", Ștefan, Di, Ed, Flo'
)


def played(table, most=1500, seed=3):
    """Bots play on in memory, which is quicker, and the game is then saved."""
    bots = Bots(seed)
    while table.state.pending and table.revision < most:
        table.submit(bots.next_action(table.state))
    return table.save_as(table.history, new_path())


def phones_of(app):
    from companion.ui.phones.add_on import PhonesAddOn

    return next(add_on for add_on in app.add_ons if isinstance(add_on, PhonesAddOn))


def on_loopback(app):
    phones = phones_of(app)
    phones.host, phones.announce = "127.0.0.1", False


def beat(banker, seat):
    """What a phone's page does every second."""
    served = phones_of(banker.app).served
    assert call(served.url, "/api/here", served.token(seat), {})[0] == 200


def _joins(banker):
    beat(banker, 1)
    banker.wait_until(lambda: phones_of(banker.app)._page._arrived)


def _offers_and_is_lost(banker):
    served = phones_of(banker.app).served
    assert send(served, 0, "trade Ana gives 1; Bo gives cash 100")[0] == 200
    beat(banker, 1)
    served._links.forget()
    beat(banker, 0)
    banker.app.refresh()
    banker.frame()


def _seated(players=FOUR):
    return game("set owner 1 Ana" if players == FOUR else "", "classic", players, path=new_path())


STORY = ("menu", "more", "story")
PHONES_ON = (lambda banker: on_loopback(banker.app), "menu", "phones", "phones-switch")

SCENES = {
    "story": (lambda: played(game("", "classic", FOUR)), STORY),
    "story-eight": (lambda: played(game("", "classic-uk", EIGHT, ["option parking-pot on"]), 600), STORY),
    "story-shop": (lambda: played(shop("", FOUR)), STORY),
    "story-empty": (lambda: game("", "blackpink", path=new_path()), STORY),
    "phones-off": (_seated, PHONES_ON[:-1]),
    "phones": (_seated, PHONES_ON),
    "phones-code": (lambda: _seated(EIGHT), (*PHONES_ON, "seat-0")),
    "phones-linked": (_seated, (*PHONES_ON, "seat-1", _joins)),
    "phones-television": (_seated, (*PHONES_ON, "television")),
    "phones-table": (_seated, (*PHONES_ON, "back", _offers_and_is_lost)),
}

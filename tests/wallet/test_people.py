"""A token, an offer and a base belong to a person, whichever seat that person has."""

import json
from contextlib import suppress
from random import Random
from types import SimpleNamespace

import pytest

from companion.devices.router import Router
from companion.errors import BadInput, Refused
from companion.notation.writing import write_play
from companion.storage.pairings import Pairings
from companion.table import Table
from companion.wallet import views
from companion.wallet.limits import Limits
from companion.wallet.served_table import BrowserTap
from firmware_bridge import Device
from tests.devices.bench import Bench
from tests.playing import cash, game, play
from tests.wallet.calling import call, screens, send
from tests.wallet.paging import Page, served

LATE = "join Di\njoin Ed"
SWAP = "amend 1-2: join Ed then join Di"


def opens(phones, *tokens):
    return [call(phones.url, "/api/state", token)[1].get("seat") for token in tokens]


def bases(router, table):
    held = (each for each in router.status().connections if each.role == "base")
    return {table.state.players[each.number].name: each.device for each in held}


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("amend 1: nothing", [None, "Ed"]),
        ("amend 1: nothing\nundo\nredo\nundo", ["Di", "Ed"]),
        ("amend 1: join Fay", [None, "Ed"]),
        (SWAP, ["Di", "Ed"]),
        ("amend before 1: join Fay\nundo", ["Di", "Ed"]),
        ("set name Di Dee\njoin Di\namend 1-3: join Ed", [None, "Ed"]),
        ("set name Di Dee\namend 1-3: join Ed then join Dee", ["Dee", "Ed"]),
        ("set name Di X\nset name Ed Di\nset name X Ed\namend 1-2: join Ed then join Di", ["Ed", "Di"]),
    ],
)
def test_tokens_and_bases_follow_their_people(serve, lines, expected):
    table = game(LATE)
    phones, router = serve(table), Bench(table).router
    tokens, paired = [phones.token(2), phones.token(3)], bases(router, table)
    for line in lines.splitlines():
        play(table, line)
        now = bases(router, table)
    assert opens(phones, *tokens) == expected
    owners = {base.id: name for name, base in now.items()}
    assert [owners.get(paired[name].id) for name in ("Di", "Ed")] == expected


def test_an_offer_follows_its_people_or_lapses_and_says_why(serve):
    table = game(f"{LATE}\nset owner 1 Ed")
    phones = serve(table)
    ana, ed = phones.token(0), phones.token(3)
    send(phones, 0, "loan Ana Di 100")
    offer = send(phones, 0, line := "trade Ana gives cash 9; Ed gives 1")[1]["offer"]
    play(table, "amend 1: nothing")
    assert call(phones.url, "/api/state", ed)[1]["offers"] == [{"offer": offer, "line": line}]
    lapsed = next(screens(phones.url, ana))["offers"][1]
    assert (lapsed["terms"], lapsed["notes"], "again" in lapsed) == (
        ["Ana lends Di 100, and will get 100 back"],
        ["Di is out of the game."],
        False,
    )
    assert call(phones.url, "/api/actions", ed, {"line": line, "id": "1", "offer": offer})[0] == 200
    assert (cash(table), table.state.owner(1)) == ([1491, 1500, 1509], 0)


def test_a_repeated_tap_acts_once_though_its_seat_has_moved():
    table = game(LATE)
    phones, tap = served(table), BrowserTap("pay Ed bank 5", "1")
    first = phones.tap(3, tap)
    play(table, SWAP)
    assert (phones.tap(3, tap), cash(table)) == (first, [1500, 1500, 1495, 1500])


def test_a_form_does_not_come_to_name_somebody_else():
    table = game(LATE)
    ana = Page(served(table), 0, "pay")
    ana.tap("pick-2")
    assert "Di" in ana.choices["pay"]["label"]
    play(table, SWAP)
    assert "Ed" not in ana.choices["pay"]["label"]


def test_a_move_to_another_seat_is_no_gain():
    table = game(f"{LATE}\npay Ed bank 5")
    phones = served(table)
    play(table, "amend 1: nothing")
    screen = views.screen(phones.snapshot, 2)
    assert (screen["players"][2]["gain"], screen["change"]["amount"]) == ("", "−5")
    assert screen["change"]["reason"] == "To the bank"


def test_released_seats_that_leave_out_an_undone_latecomer_open_for_the_right_people(serve, tmp_path, home):
    table = game("join Fay\nundo\njoin Di\njoin Ed", path=tmp_path / "game.banker")
    loan = {"do": "loan", "lender": 3, "borrower": 2, "amount": 5}
    kept = {"format": 3, "tokens": [*"abde"], "television": "tv", "latecomers": ["Di", "Ed"], "joined": [3]}
    offers = [{"id": "o", "trade": loan, "deeds": [], "parties": [3, 2]}]
    (home / "phones").mkdir(parents=True)
    (home / "phones" / f"{table.save.game}.json").write_text(json.dumps(kept | {"offers": offers}))
    phones = serve(table)
    assert [phones.link(2), phones.link(3)] == ["never", "lost"]
    assert opens(phones, *"abde") == ["Ana", "Bo", "Di", "Ed"]
    assert call(phones.url, "/api/state", "d")[1]["offers"] == [{"offer": "o", "line": "loan Ed Di 5"}]


class Evening:
    """Each guest joins with their own number of thousands in cash, which tells who really has a seat."""

    NAMES = ("Di", "Ed", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit", "Lu", "Max", "Ned", "Oz")

    def __init__(self, seed, serve, path):
        self.luck, self._serve, self._path = Random(seed), serve, path
        self.table, self.pairings = game("set cash Ana 1000\nset cash Bo 2000", path=path), Pairings()
        self.guest_of, self.first_bearer, self.passed_on = {}, {}, set()
        self._open()

    def _open(self):
        self.phones = self._serve(self.table, limits=Limits(stranger_rate=Limits().seat_rate))
        for guest, name in self.names.items():
            self.pairings = self.pairings.with_base(name, Device("serial", str(guest), "line"))
        links = SimpleNamespace(use=lambda devices: None)
        self.router = Router(self.table, self.pairings, links, lambda kept: setattr(self, "pairings", kept))

    @property
    def names(self):
        return {round(player.cash / 1000): player.name for player in self.table.state.players}

    @property
    def tokens(self):
        return {guest: self.phones.token(seat) for seat, guest in enumerate(self.names)}

    def _joining(self):
        """Nothing tells two guests apart who join under one name, unless one of them has changed it."""
        guest, name = self.luck.choice([n for n in range(3, 10) if n not in self.names]), self._name()
        if self.first_bearer.setdefault(name, guest) != guest and name not in self.passed_on:
            name = f"Guest{guest}"
        return f"join {name} && set cash {name} {guest}000"

    def _name(self):
        return self.luck.choice(self.NAMES)

    def _step(self):
        return self.luck.randint(3, max(3, len(self.table.history.steps)))

    def join(self):
        play(self.table, self._joining())

    def join_earlier(self):
        play(self.table, f"amend before {self._step()}: {self._joining()}")

    def rename(self):
        old, new = self.luck.choice(list(self.names.values())), self._name()
        play(self.table, f"set name {old} {new}")
        self.passed_on |= {old, new} if old != new else set()

    def take_out(self):
        play(self.table, f"amend {self._step()}: nothing")

    def rewrite(self):
        steps = self.table.history.steps[(first := self._step()) - 1 :][:4]
        lines = [write_play(step.action, step.before) for step in steps if self.luck.random() < 0.9]
        self.luck.shuffle(lines)
        play(self.table, f"amend {first}-{first + len(steps) - 1}: {' then '.join(lines)}")

    def undo(self):
        play(self.table, f"undo {min(self.luck.randint(1, 3), len(self.table.history.done) - 2)}")

    def redo(self):
        play(self.table, "redo")

    def offer(self):
        (lender, name), (borrower, other) = self.luck.sample(list(self.names.items()), 2)
        assert (
            send(self.phones, list(self.names).index(lender), f"loan {name} {other} {lender}{borrower}")[0]
            == 200
        )

    def restart(self):
        self.phones.stop()
        self.table.close()
        self.table = Table.open(self._path)
        self._open()

    def check(self):
        names, guests = self.names, list(self.names)
        for guest, token in self.tokens.items():
            assert self.guest_of.setdefault(token, guest) == guest
        for token, guest in self.guest_of.items():
            assert opens(self.phones, token) == [names[guest] if self.tokens.get(guest) == token else None]
        for offer in self.phones.offers:
            loan = offer.action
            assert [guests[seat] for seat in offer.seats] == [*divmod(loan.amount, 10)]
            assert offer.seats == (loan.lender, loan.borrower)
        for each in self.router.status().connections:
            assert guests[each.number] == int(each.device.address)


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(n, marks=pytest.mark.sweep) for n in range(4, 60))]
)
def test_nothing_ever_acts_for_another_person(serve, tmp_path, seed):
    evening, moved = Evening(seed, serve, tmp_path / "game.banker"), 0
    kinds = ["join", "join_earlier", "rename", "take_out", "rewrite", "undo", "redo", "offer", "restart"]
    for kind in evening.luck.choices(kinds, [4, 3, 3, 5, 6, 2, 2, 3, 1], k=120):
        seats, tokens = list(evening.names), evening.tokens
        with suppress(Refused, BadInput):
            getattr(evening, kind)()
        evening.check()
        moved += any(seats.index(guest) != at for at, guest in enumerate(evening.names) if guest in seats)
        if kind not in ("rewrite", "undo", "redo"):
            assert all(tokens.get(guest, token) == token for guest, token in evening.tokens.items())
    assert moved

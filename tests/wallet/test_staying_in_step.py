from concurrent.futures import ThreadPoolExecutor

import pytest

from companion.errors import SaveError
from companion.table import Table
from companion.text.language import current_language
from companion.wallet.holders import BANKER
from companion.wallet.links import Links
from companion.wallet.seating import Seating
from tests.playing import cash, game, play
from tests.wallet.calling import call, screens, send, status

TRADE = "trade Ana gives 1, 3; Bo gives cash 100"
BROWNS = "set owner 1 Ana\nset owner 3 Ana"


def test_a_request_gets_the_same_answer_across_a_restart(serve, tmp_path):
    table = game(BROWNS, path=tmp_path / "game.banker")
    phones = serve(table)
    taps = [(0, "pay Ana Bo 5"), (0, "buy"), (1, "roll 1 2"), (0, TRADE), (0, "roll 2 4")]
    first = [send(phones, seat, line, id=line) for seat, line in taps]
    assert [code for code, _body in first] == [200, 409, 403, 200, 200]
    phones.stop()
    table.close()

    table = Table.open(tmp_path / "game.banker")
    phones, before = serve(table), table.revision
    # Ana could buy now, but that tap was not for this question.
    assert [send(phones, seat, line, id=line) for seat, line in taps] == first
    assert (table.revision, cash(table)) == (before, [1495, 1505])
    assert [offer.id for offer in phones.offers] == [first[3][1]["offer"]]


def test_seats_do_not_share_request_ids(serve):
    table = game()
    phones = serve(table)
    with ThreadPoolExecutor(8) as pool:
        taps = [(0, "pay Ana bank 5"), (1, "pay Bo bank 7")] * 8
        assert set(pool.map(lambda tap: status(phones, *tap, id="1"), taps)) == {200}
    assert cash(table) == [1495, 1493]


@pytest.mark.parametrize(
    ("before", "meanwhile", "line", "expected"),
    [
        ("roll 1 2", "pay Bo bank 5", "buy", 200),
        ("roll 1 2", "pay Bo Ana 5", "buy", 200),
        ("set owner 39 Bo", "mortgage 39", "roll 1 2", 200),
        ("roll 1 2\ndecline", "bid Bo 10", "bid Ana 20", 200),
        ("roll 1 2\ndecline", "bid Bo 30", "bid Ana 20", 409),
        ("", "roll 5 5", "roll 5 5", 409),
        ("roll 3 3", "buy\nroll 1 1", "buy", 409),
        ("roll 1 2", "undo\nroll 2 4", "buy", 409),
        ("roll 1 2", "learn 3 price 900", "buy", 409),
        ("roll 1 2\ndecline", "sold\nroll 2 4\ndecline", "bid Ana 20", 409),
        ("", "pay Ana Bo 5", "pay Ana Bo 5", 409),
        (f"{BROWNS}\nset buildings 1 1\nset buildings 3 1", "sell 1", "sell 3", 409),
    ],
)
def test_a_tap_holds_until_its_question_or_its_own_affairs_change(serve, before, meanwhile, line, expected):
    table = game(before)
    phones, seen = serve(table), table.revision
    play(table, meanwhile)
    assert status(phones, 0, line, revision=seen) == expected


def test_a_screen_from_before_a_restart_or_from_the_future_is_outdated(serve):
    phones = serve(game("roll 5 5"))
    assert [status(phones, 0, "roll 1 2", revision=seen) for seen in (0, 2, 1)] == [409, 409, 200]


def test_only_what_was_stored_is_pushed(serve, tmp_path, monkeypatch):
    def full_disk(*entry):
        raise SaveError("full")

    table = game(path=tmp_path / "game.banker")
    phones = serve(table)
    pushed = screens(phones.url, phones.token(1))
    assert next(pushed)["players"][1]["cash"] == "1,500"
    with monkeypatch.context() as patched:
        patched.setattr(table.save, "append", full_disk)
        assert status(phones, 0, "pay Ana Bo 5") == 507
    play(table, "pay Ana Bo 7")
    assert next(pushed)["players"][1]["cash"] == "1,507"


def test_the_tablets_listeners_keep_the_tablets_language(serve):
    table, heard = game(), []
    phones = serve(table)
    table.listen(lambda: heard.append(current_language()))
    call(
        phones.url,
        "/api/actions",
        phones.token(0),
        {"line": "roll 1 2", "id": "1"},
        {"Accept-Language": "ko"},
    )
    assert heard == ["en"]


def test_a_silent_phone_is_lost_within_five_seconds():
    now, told = [0.0], []
    links = Links(Seating(game()), lambda: told.append(links.of(0)), lambda: now[0])
    for moment, speaks in ((0, False), (1, True), (3, False), (5.7, False), (6, False), (7, True)):
        now[0] = moment
        if speaks:
            links.hear(0)
        links.check()
    assert told == ["linked", "lost", "linked"]
    assert links.of(1) == "never"


@pytest.mark.parametrize("acceptance", [TRADE, "trade Bo gives cash 100; Ana gives 3, 1"])
def test_a_trade_waits_for_exactly_its_acceptance(serve, acceptance):
    table = game(BROWNS)
    phones = serve(table)
    for seat, line in ((0, TRADE), (0, TRADE), (1, "trade Ana gives 1, 3; Bo gives cash 99")):
        assert status(phones, seat, line) == 200
    assert (cash(table), len(phones.offers)) == ([1500, 1500], 2)
    assert status(phones, 1, acceptance) == 200
    assert (cash(table), table.state.holdings(1), phones.offers) == ([1600, 1400], [1, 3], ())


@pytest.mark.parametrize("how", ["withdrawn", "declined", "mortgaged", "replaced", "revoked"])
def test_accepting_an_offer_that_has_gone_does_nothing(serve, how):
    table = game(BROWNS)
    phones = serve(table)
    offer = send(phones, 0, TRADE)[1]["offer"]
    {
        "withdrawn": lambda: call(phones.url, "/api/drop-offer", phones.token(0), {"offer": offer}),
        "declined": lambda: call(phones.url, "/api/drop-offer", phones.token(1), {"offer": offer}),
        "mortgaged": lambda: play(table, "mortgage 1"),
        "replaced": lambda: send(phones, 0, "trade Ana gives 1; Bo gives cash 100"),
        "revoked": lambda: phones.revoke(0),
    }[how]()
    assert status(phones, 1, TRADE, offer=offer) == 409
    assert table.state.holdings(1) == []
    assert len(phones.offers) == (how == "replaced")


def test_an_offer_is_between_its_two_sides(serve):
    phones = serve(game(BROWNS, players="Ana, Bo, Cy"))
    offer = send(phones, 0, TRADE)[1]["offer"]
    call(phones.url, "/api/drop-offer", phones.token(2), {"offer": offer})
    seen = [len(call(phones.url, "/api/state", phones.token(seat))[1]["offers"]) for seat in range(3)]
    assert seen == [1, 1, 0]


@pytest.mark.parametrize("seats_too", [False, True])
def test_an_offer_outlasts_a_save_that_fails(serve, tmp_path, monkeypatch, seats_too):
    def full_disk(*entry):
        if seats_too:
            patched.setattr("companion.wallet.seating.write_json", full_disk)
        raise SaveError("full")

    table = game(BROWNS, path=tmp_path / "game.banker")
    phones = serve(table)
    offer = send(phones, 0, TRADE)[1]["offer"]
    with monkeypatch.context() as patched:
        patched.setattr(table.save, "append", full_disk)
        assert status(phones, 1, TRADE, offer=offer, id="1") == 507
    assert status(phones, 1, TRADE, offer=offer, id="1") == 200
    assert (cash(table), phones.offers) == ([1600, 1400], ())


def test_a_settlement_lapses_with_its_debt(serve):
    table = game("set owner 39 Bo\nset cash Ana 10\nset position Ana 34\nroll 2 3")
    phones = serve(table)
    assert "offer" in send(phones, 0, "settle 5")[1]
    play(table, "pay bank Ana 100")
    assert phones.offers == ()


def test_any_change_spoils_the_bankers_screen_and_a_refusal_is_repeated(serve):
    table = game("roll 1 2\ndecline\nbid Ana 5")
    phones, seen = serve(table), table.revision
    play(table, "bid Bo 9")
    assert status(phones, BANKER, "sold", revision=seen) == 409
    refusal = send(phones, BANKER, "redo", id="1")
    play(table, "undo")
    assert send(phones, BANKER, "redo", id="1") == refusal == (409, {"refused": "There is nothing to redo."})

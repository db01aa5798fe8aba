import json
import re
import socket
import stat
import subprocess
import sys
from contextlib import closing
from urllib.parse import urlsplit

import ifaddr
import pytest
import zeroconf

from companion.cli import main
from companion.devices.timer import Timer
from companion.editions import boxes
from companion.errors import BadInput
from companion.model.layout import Card
from companion.notation.writing import write_record
from companion.storage.clocks import Elapsed, keep_clock
from companion.table import Table
from companion.wallet.discovery import FoundTable, Lookout
from companion.wallet.holders import BANKER
from companion.wallet.network import Address, lan_address
from companion.wallet.phones import Phones, qr_matrix
from tests.playing import cash, game, play
from tests.wallet.calling import call, connect, screens, status, until


def test_links_and_the_switch_survive_a_restart(serve, tmp_path):
    table = game(path=tmp_path / "game.banker")
    phones = serve(table)
    assert not phones.were_on
    phones.turn_on()
    links = [phones.join_link(0), phones.join_link(1), phones.television_link]
    status(phones, 0, "roll 1 2")
    phones.stop()
    table.close()
    assert (phones.url, phones.join_link(0)) == (None, None)

    table = Table.open(tmp_path / "game.banker")
    phones = serve(table, port=None)
    assert phones.were_on
    assert [phones.join_link(0), phones.join_link(1), phones.television_link] == links
    assert [phones.link(0), phones.link(1)] == ["lost", "never"]
    url = phones.url
    phones.turn_off()
    assert not Phones(table).were_on
    with pytest.raises(ConnectionRefusedError):
        connect(url)


def test_a_taken_port_is_left_unless_it_was_asked_for(serve):
    table = game()
    phones = serve(table)
    port = urlsplit(phones.url).port
    with pytest.raises(BadInput, match=f"127.0.0.1:{port}"):
        serve(game(), port=port)
    phones = serve(table, port=None)
    port = urlsplit(phones.url).port
    phones.stop()
    with socket.create_server(("127.0.0.1", port)):
        phones.start()
    assert urlsplit(phones.url).port != port


def test_a_revoked_phone_is_cut_off(serve):
    changes = []
    phones = serve(game(), on_change=lambda: changes.append(1))
    old = phones.token(0)
    pushed = screens(phones.url, old)
    next(pushed)
    until(lambda: len(changes) >= 2)
    phones.revoke(0)
    assert list(pushed) == []
    assert (call(phones.url, "/api/state", old)[0], phones.link(0)) == (401, "never")
    assert status(phones, 0, "roll 1 2") == 200


def test_a_latecomer_keeps_a_seat_through_undo_and_restart_and_nobody_inherits_it(serve, tmp_path):
    table = game("join Di", path=tmp_path / "game.banker")
    phones = serve(table)
    di = phones.token(2)
    pushed = screens(phones.url, di)
    next(pushed)

    def seat_of(token):
        return call(phones.url, "/api/state", token)[1].get("seat")

    assert status(phones, 2, "trade Di gives cash 1; Bo gives cash 2") == 200
    play(table, "undo")
    assert all(len(screen["players"]) == 3 for screen in pushed)
    assert (seat_of(di), status(phones, 0, "pay Ana Bo 1")) == (None, 200)
    play(table, "join Di\nset name Di Dee")
    phones.stop()
    table.close()
    table = Table.open(tmp_path / "game.banker")
    phones = serve(table)
    assert seat_of(di) == "Dee"
    play(table, "undo 2\njoin Ed")
    assert [seat_of(di), seat_of(phones.token(2)), phones.link(2)] == [None, "Ed", "linked"]


def test_the_bankers_link_exists_only_on_request_and_reaches_nobody_else(serve):
    phones = serve(game())
    assert not phones.has_banker and call(phones.url, "/api/state", " ")[0] == 401
    banker = phones.token(BANKER)
    for token in (phones.token(0), phones.television_link.partition("#")[2]):
        assert banker not in str([next(screens(phones.url, token)), call(phones.url, "/api/state", token)])
    phones.revoke(BANKER)
    assert (phones.has_banker, call(phones.url, "/api/state", banker)[0]) == (False, 401)


def test_the_chosen_address_is_served_on_and_remembered(tmp_path, monkeypatch):
    found = [Address(ip, "wlan0", True) for ip in ("127.0.0.1", "127.0.0.2")]
    monkeypatch.setattr("companion.wallet.network.addresses", lambda: found)
    if sys.platform == "darwin":
        pytest.skip("macOS has one loopback address")
    with game(path=tmp_path / "game.banker") as table:
        for begin in (lambda phones: phones.use_address("127.0.0.2"), Phones.start):
            begin(phones := Phones(table, port=0, announce=False))
            host = urlsplit(phones.url).hostname
            phones.stop()
            assert host == "127.0.0.2"


@pytest.mark.parametrize("holder", [0, BANKER])
def test_tokens_are_private(serve, tmp_path, home, capfd, caplog, holder):
    table = game(path=tmp_path / "game.banker")
    phones = serve(table)
    token = phones.token(holder)
    status(phones, holder, "roll 1 2")
    with connect(phones.url) as client:
        client.sendall(f"GET / HTTP/1.0\r\nContent-Length: {token}\r\n\r\n".encode())
        assert b" 400 " in client.recv(100)
    phones.stop()
    table.close()
    shared = [*capfd.readouterr(), caplog.text, *write_record(table.history)]
    assert token not in "".join(shared) + (tmp_path / "game.banker").read_text("latin-1")
    (kept,) = (home / "phones").iterdir()
    assert token in kept.read_text()
    assert sys.platform == "win32" or stat.S_IMODE(kept.stat().st_mode) == 0o600


def test_the_first_format_of_seats_stays_readable(serve, tmp_path, home):
    table = game("set owner 1 Ana", path=tmp_path / "game.banker")
    trade = {"do": "trade", "first": {"player": 0, "spaces": [1]}, "second": {"player": 1, "cash": 9}}
    kept = {"format": 1, "tokens": ["a", "b"], "television": "c", "on": True, "port": 1, "joined": [0]}
    (home / "phones").mkdir(parents=True)
    offers = [{"id": "d", "trade": trade, "deeds": [{"owner": 0}]}]
    (home / "phones" / f"{table.save.game}.json").write_text(json.dumps(kept | {"offers": offers}))
    phones = serve(table)
    tap = {"line": "trade Ana gives 1; Bo gives cash 9", "id": "1", "offer": "d"}
    assert call(phones.url, "/api/actions", "b", tap)[0] == 200
    assert (phones.were_on, cash(table)) == (True, [1509, 1491])


def test_a_qr_code_has_its_border_and_its_finder():
    matrix = qr_matrix("http://192.168.1.20:8470/#" + "a" * 24)
    assert {len(row) for row in matrix} == {len(matrix)}
    assert not any(map(any, matrix[:4]))
    assert matrix[4][3:12] == [False, *[True] * 7, False]


def test_the_address_is_the_home_networks(monkeypatch):
    def have(**addresses):
        adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    have(lo="127.0.0.1", rmnet0="10.0.0.2", docker0="172.17.0.1", eth0="10.1.1.1", wlan0="192.168.1.20")
    assert lan_address() == "192.168.1.20"
    have(lo="127.0.0.1", rmnet0="10.0.0.2")
    with pytest.raises(BadInput, match="Wi-Fi"):
        lan_address()


def test_a_table_is_found_and_seen_to_go(serve, capsys):
    with closing(Lookout("127.0.0.1")) as lookout:
        phones = serve(game(), announce=True)
        ours = FoundTable(phones.url, "Classic")
        until(lambda: ours in lookout.tables)

        def listed():
            assert main(["tables", "--host", "127.0.0.1", "--seconds", "1", "--json"]) == 0
            return ours._asdict() in map(json.loads, capsys.readouterr().out.splitlines())

        until(listed)
        phones.stop()
        until(lambda: ours not in lookout.tables)


def test_the_announcement_holds_no_players_name(serve, monkeypatch):
    announced = []
    monkeypatch.setattr(
        zeroconf.Zeroconf, "register_service", lambda self, service: announced.append(service)
    )
    serve(game(players="Anastasia, Bogdan"), announce=True)
    (service,) = until(lambda: announced)
    assert service.properties == {b"edition": b"Classic"}
    assert not re.search("anastasia|bogdan", repr(service), re.IGNORECASE)


def test_phones_work_without_multicast(serve, monkeypatch, caplog):
    def no_multicast(**options):
        raise OSError("no multicast")

    monkeypatch.setattr(zeroconf, "Zeroconf", no_multicast)
    phones = serve(game(), announce=True)
    until(lambda: "no multicast" in caplog.text)
    assert status(phones, 0, "roll 1 2") == 200


def start_serving(path, more="--json"):
    options = ["--host", "127.0.0.1", "--port", "0", "--no-announce", more]
    command = [sys.executable, "-m", "companion", "serve", path, *options]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def test_the_serve_command(tmp_path):
    game(path=tmp_path / "game.banker").close()
    with start_serving(tmp_path / "game.banker") as server:
        try:
            first = json.loads(server.stdout.readline())
            url, ana = first["url"], first["seats"]["Ana"]
            server.stdin.write("roll 1 2\n")
            server.stdin.write("join Di\n")
            server.stdin.close()
            assert json.loads(server.stdout.readline())["pending"]["kind"] == "buy"
            di = json.loads(server.stdout.readline())["seats"]["Di"]
            assert call(url, "/api/state", di)[1]["seat"] == "Di"
            assert call(url, "/api/actions", first["banker"], {"line": "join Ed", "id": "1"})[0] == 200
            assert list(json.loads(server.stdout.readline())["seats"]) == ["Ana", "Bo", "Di", "Ed"]
            assert call(url, "/api/actions", ana, {"line": "buy", "id": "1"})[0] == 200
            assert call(url, "/api/state", ana)[1]["players"]["Ana"]["cash"] == 1440
        finally:
            server.terminate()
    assert server.returncode == 0 or sys.platform == "win32"


def test_serve_prints_each_call_what_it_waits_for_and_a_latecomers_link(tmp_path):
    game("roll 1 2", path=tmp_path / "game.banker").close()
    with start_serving(tmp_path / "game.banker", "--banker") as server:

        def printed():
            lines = [server.stdout.readline()]
            while lines[-1] and not lines[-1].startswith(">"):
                lines.append(server.stdout.readline())
            return "".join(lines)

        try:
            url, banker = re.search(r"Banker's link: (\S+)/#(\S+)", printed()).groups()
            call(url, "/api/actions", banker, {"line": "decline", "id": "1"})
            assert "> Auction: Baltic Avenue" in printed()
            call(url, "/api/actions", banker, {"line": "join Di", "id": "2"})
            told = printed()
            assert "* Di joined the game" in told and f"Di: {url}/#" in told and banker not in told
        finally:
            server.terminate()


def test_a_timed_games_clock_is_pushed_each_minute(serve):
    table = game("set minutes 2")
    timer = Timer(table, 0, print)
    phones = serve(table, clock=timer.gauges)
    pushed = (screen["gauges"][0]["text"] for screen in screens(phones.url, phones.token(BANKER)))
    assert next(pushed) == "2 min left"
    timer.tick(61)
    assert next(pushed) == "1 min left"


def test_serve_calls_the_last_round_when_time_is_up(tmp_path):
    with game("set minutes 1", path=tmp_path / "game.banker") as table:
        keep_clock(table.save.game, Elapsed(59))
    with start_serving(tmp_path / "game.banker") as server:
        try:
            first = json.loads(server.stdout.readline())
            until(lambda: call(first["url"], "/api/state", first["banker"])[1]["last_round"])
        finally:
            server.terminate()


def test_serve_remembers_a_card_that_a_phone_entered(tmp_path):
    game("roll 3 4", "blackpink", path=tmp_path / "game.banker").close()
    with start_serving(tmp_path / "game.banker") as server:
        try:
            first = json.loads(server.stdout.readline())
            tap = {"line": "card collect 77", "id": "1"}
            assert call(first["url"], "/api/actions", first["seats"]["Ana"], tap)[0] == 200
            until(lambda: Card("collect", 77) in boxes.box("blackpink").deck("chance"))
        finally:
            server.terminate()

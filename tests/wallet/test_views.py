import json
import re
from itertools import pairwise
from typing import get_args

import msgspec
import pytest

from companion.editions import boxes
from companion.notation.reading import read_line
from companion.present.prompt import Part
from companion.simulate.bots import Bots
from companion.wallet import views
from companion.wallet.holders import BANKER, TELEVISION
from companion.wallet.page_files import PAGE
from companion.wallet.paths import Path, PathTap
from companion.wallet.served_table import BrowserTap
from companion.wallet.views.news import history
from companion.wallet.views.prompts import prompt_at
from companion.wallet.words import words
from tests.playing import game, play, shop
from tests.wallet.calling import call, screens
from tests.wallet.paging import Page, buttons, served


def test_history_is_ones_own_with_reasons_and_what_was_left():
    table = game("roll 1 2\nbuy\nroll 1 2\npay Bo bank 9\ntrade Bo gives cash 10; Ana gives 3")
    snapshot = served(table).snapshot
    entries = history(snapshot, 0, 50)["entries"]
    assert [(entry["detail"], entry.get("amount"), entry.get("left")) for entry in entries] == [
        ("Part of a trade", "+10", "1,454"),
        ("Bo gives 10. Ana gives Baltic Avenue.", None, None),
        ("Rent on Baltic Avenue", "+4", "1,444"),
        ("Bought Baltic Avenue", "−60", "1,440"),
        ("Moved to Baltic Avenue", None, None),
        ("Starting cash", "+1,500", "1,500"),
    ]
    assert history(snapshot, 0, 2) == {"entries": entries[:2], "has_more": True}


def test_the_phones_language_is_spoken(serve):
    phones = serve(game())
    wishes = {"Accept-Language": "de-DE,ro-RO;q=0.9,en;q=0.8"}
    assert call(phones.url, "/api/words", headers=wishes)[1]["language"] == "ro"
    history = call(phones.url, "/api/history", phones.token(0), {}, wishes)[1]
    assert history["entries"][0]["left"] == "1.500"


def test_the_page_and_the_server_agree_on_the_words():
    scripts = "".join(file.read_text("utf-8") for file in PAGE.glob("*.js"))
    tabs = {"wallet", "pay", "trade", "history", "table"}
    assert set(re.findall(r"words\.(\w+)", scripts)) | tabs == set(words())


def test_the_page_draws_every_kind_of_part():
    drawn = re.search(r"PARTS = \{(.*?)\}", (PAGE / "prompt.js").read_text("utf-8"))[1]
    assert set(re.findall(r"\w+", drawn)) == {kind.__name__ for kind in get_args(Part)}


@pytest.mark.parametrize("edition", boxes.SHIPPED)
def test_every_screen_and_what_it_opens_can_be_sent_throughout_a_game(edition):
    table = game(layout=edition) if edition != "target" else shop()
    phones, bots, seen = served(table), Bots(1), set()
    while table.state.pending and table.revision < 150:
        if type(table.state.pending) not in seen:
            seen.add(type(table.state.pending))
            for holder in (BANKER, TELEVISION, 0, 1):
                screen = json.loads(msgspec.json.encode(views.screen(phones.snapshot, holder)))
                for name in [shown["name"] for shown in buttons(screen) if not shown["line"]]:
                    path = Path("question", (PathTap(name, table.revision),))
                    assert msgspec.json.encode(prompt_at(phones.snapshot, holder, path))
        table.submit(bots.next_action(table.state))
    assert len(seen) > 1


def change(phones, seat):
    shown = views.screen(phones.snapshot, seat)["change"]
    return shown["amount"], shown["reason"]


def test_the_purse_tells_of_an_undo_and_an_amendment_and_not_of_an_older_payment():
    table = game("pay Ana bank 300\nroll 1 3")
    phones = served(table)
    play(table, "undo")
    amount, reason = change(phones, 0)
    assert amount == "+200" and reason == "Undone: Ana's roll of 1 + 3"
    assert history(phones.snapshot, 0, 1)["entries"][0]["title"] == reason
    play(table, "pay Bo bank 1")
    assert change(phones, 0) == (amount, reason)
    table.submit(read_line("amend 1: pay Ana bank 30", table.history))
    amount, reason = change(phones, 0)
    assert amount == "+270" and reason == "Fixed"
    assert change(phones, 1)[0] == "−1"


def test_paper_money_names_its_notes():
    phones = served(game("set mode paper\nroll 1 2\nbuy"))
    assert "50 + 10" in views.screen(phones.snapshot, 0)["change"]["notes"]


def test_a_second_debtor_sees_their_own_debt():
    table = game("set cash Bo 5\nset cash Cy 10\nroll 3 4\ncard collect-each 50", players="Ana, Bo, Cy")
    cy = views.screen(served(table).snapshot, 2)
    assert (cy["short"], [debt["title"] for debt in cy["debts"]]) == ("You are 40 short", ["Cy owes Ana 50"])


def test_an_heir_is_told_which_deeds_came_and_the_bankrupt_has_no_dealings():
    lines = "set owner 39 Bo\nset owner 1 Ana\nset owner 3 Ana\nset cash Ana 0\nset position Ana 34\nroll 2 3"
    phones = served(game(f"{lines}\nbankrupt", players="Ana, Bo, Cy"))
    told = "Bo gets Mediterranean Avenue and Baltic Avenue"
    assert told in change(phones, 1)[1]
    assert history(phones.snapshot, 1, 1)["entries"][0]["title"] == told
    assert [views.screen(phones.snapshot, seat)["dealings"] for seat in (0, 1)] == [[], ["pay", "trade"]]
    assert Page(phones, 0, "pay").prompt is None


def test_the_end_shows_the_worth_that_decided_it(serve):
    phones = serve(game("set owner 39 Bo\nfinish"))
    television = next(screens(phones.url, phones.television_link.partition("#")[2]))
    for screen in (television, next(screens(phones.url, phones.token(0)))):
        assert [place["figure"] for place in screen["ending"]["podium"]] == ["1,900", "1,500"]


def test_savings_from_a_card_are_in_the_history():
    phones = served(shop("roll 3 4\ncard savings 3"))
    assert history(phones.snapshot, 0, 1)["entries"][0]["points"] == "3"


def test_bank_only_offers_no_checkout_for_an_empty_cart():
    assert Page(served(shop("set mode bank")), 0).choices == {}


def test_spaces_of_one_name_are_told_apart():
    ana = Page(served(game("roll 3 4")), 0)
    ana.tap("effect-advance")
    listed = [(shown["space"]["name"], shown["note"]) for shown in ana.prompt["spaces"]]
    assert len(set(listed)) == len(listed) > len(dict(listed))


def test_a_lapsed_offer_is_told_to_both_until_each_puts_it_away():
    table = game("set owner 1 Ana")
    phones = served(table)
    offer = phones.tap(0, BrowserTap("trade Ana gives 1; Bo gives cash 9", "1")).body["offer"]
    play(table, "mortgage 1")

    def told():
        return [
            [each["title"] for each in views.screen(phones.snapshot, seat)["offers"]]
            for seat in (0, 1, BANKER)
        ]

    assert told() == [["The offer has expired"], ["The offer has expired"], []]
    phones.drop_offer(1, offer)
    assert told() == [["The offer has expired"], [], []]


def test_with_paper_money_only_the_payer_is_told_to_hand_over():
    phones = served(game("set mode paper\nset owner 5 Bo\nroll 2 3"))
    payer, payee = (views.screen(phones.snapshot, seat)["change"]["notes"] for seat in (0, 1))
    assert (payer, payee) == ("Hand over 20 + 5.", "Ana hands you 20 + 5.")


def test_several_payments_are_shown_as_the_terms_of_their_sum():
    phones = served(game("set owner 3 Bo\nset position Ana 38\nroll 2 3"))
    assert change(phones, 0) == ("+196", "+200 Salary for GO · −4 Rent on Baltic Avenue")
    phones = served(
        game("pay bank Ana 9 for A && pay Ana Bo 1 for B && pay Ana Bo 5 for C && pay Ana Bo 2 for D")
    )
    assert change(phones, 0) == ("+1", "+9 A · −5 C · −3 for other things")


@pytest.mark.parametrize(
    ("lines", "told", "seats"),
    [
        (
            "trade Ana gives 3 to Cy; Bo gives cash 5 to Ana; Cy gives cash 7 to Bo",
            "Baltic Avenue",
            [0, 1, 2],
        ),
        ("promise Ana Bo 2", "Ana gives Bo 2 free landings", [0, 1]),
        ("promise Ana Bo 2\nset turn Bo\nroll 1 2", "Bo lands free", [0, 1]),
        ("set cash Bo 0\nset turn Bo\nroll 1 2", "Bo owes Ana 4", [0, 1]),
    ],
)
def test_what_is_between_players_is_in_the_history_of_each(lines, told, seats):
    snapshot = served(game(f"set owner 3 Ana\n{lines}", players="Ana, Bo, Cy, Di")).snapshot
    assert [seat for seat in range(4) if told in str(history(snapshot, seat, 50))] == seats


def test_a_latecomer_takes_the_chair_and_piece_of_a_player_who_has_gone():
    phones = served(table := game(players="A, B, C, D, E, F, G, H"))
    assert phones.tap(BANKER, BrowserTap("join I", "1")).body["refused"] == "No more players can join."
    play(table, "leave C\nleave B")
    assert phones.tap(BANKER, BrowserTap("join I", "2")).status == 200
    screen = views.screen(phones.snapshot, 8)
    assert "".join(screen["players"][seat]["name"] for seat in screen["order"]) == "ABDEFGHI"
    assert screen["players"][8]["piece"] == screen["players"][2]["piece"]
    play(table, "join J\n" + "\n".join(f"leave {old}\njoin {new}" for old, new in pairwise("JKLMNOP")))
    assert sorted(table.state.players[seat].look for seat in table.state.seats) == [*range(8)]
    play(table, "leave P")
    assert "16 players in all" in phones.tap(BANKER, BrowserTap("join Q", "3")).body["refused"]

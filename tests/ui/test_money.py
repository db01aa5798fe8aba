"""Just the money and Bank only, by touch: whole games, on a tablet and on a phone."""

import os
import subprocess
import sys

from companion.model.history import Amendment
from tests.playing import cash, game, play
from tests.ui.faults import faults
from tests.ui.money_scenes import money


def tap(banker, *names):
    """Every screen on the way is checked for overlaps and small targets."""
    for name in names:
        banker.tap(name)
        assert not list(faults(banker)), name


def test_a_whole_game_of_just_the_money(sit):
    banker = sit()
    tap(banker, "new-money", "add", "start", "salary-2")
    table = banker.app.table
    places = [banker.place_of(name) for name in ("player-0", "player-2", "pick-pot", "salary-1")]
    banker.drag("player-0", "player-1")
    tap(banker, "amount-150", "player-1", "pick-pot", "key-7", "key-5", "pay")
    tap(banker, "pick-everyone", "player-0", "amount-50", "pick-pot", "player-2", "amount-75")
    assert (cash(table), table.state.pot) == ([1450, 1525, 1725], 0)
    tap(banker, "player-0", "pick-bank", "key-1", "key-5", "key-00", "pay", "from-the-bank")
    assert cash(table) == [0, 1525, 1725]
    tap(banker, "undo", "player-1", "player-0", "key-9", "key-9", "key-00", "pay", "bankrupt-1")
    assert cash(table) == [2975, 0, 1725]
    assert places[:3] == [banker.place_of(name) for name in ("player-0", "player-2", "pick-pot")]
    tap(banker, "menu", "bankrupt", "pick-2", "pick-bank", "bankrupt-2")
    assert banker.sees("Cat wins!")
    banker.tap("story")
    assert banker.sees("Cash over the game") and not banker.sees("Were the dice fair?")


def test_a_payment_waits_while_its_money_is_raised_in_parts(sit):
    banker = sit(game("set cash Ana 30", "money"))
    tap(banker, "player-0", "player-1", "amount-500", "pick-bank", "player-0", "salary-0")
    assert banker.sees("Ana is 270 short") and banker.sees("Ana pays Bo: 500")
    tap(banker, "raise", "key-7", "key-0", "enter")
    assert banker.sees("Ana is 200 short")
    tap(banker, "raise", "key-3", "key-00", "enter", "pay")
    assert cash(banker.app.table) == [100, 2000]
    tap(banker, "player-0", "player-1", "amount-150", "from-the-bank")
    assert banker.sees("Undo: The payment of 150")
    tap(banker, "undo", "history")
    assert banker.sees("Ana collected 50") and banker.sees("Ana paid Bo 150")


def test_a_whole_game_of_bank_only(sit):
    banker = sit(game(players="Ana, Bo, Cy", header=["mode bank"]))
    table = banker.app.table
    tap(banker, "player-0", "space-39", "buy", "salary-1", "player-1", "space-39", "space-39", "mortgage")
    assert cash(table) == [1350, 1650, 1500]
    banker.drag("player-2", "pick-bank")
    tap(banker, "amount-100", "pick-everyone", "player-2", "amount-50")
    assert cash(table) == [1300, 1600, 1500]
    tap(banker, "player-0", "player-1", "key-2", "key-0", "key-00", "pay")
    assert banker.sees("Ana owes Bo 2,000")
    tap(banker, "bankrupt", "confirm")
    assert (table.state.owner(39), cash(table)) == (1, [0, 2880, 1500])
    while "pick-bank" not in banker.targets():
        banker.press(13)
    tap(banker, "player-2")
    assert not any("tap" in text.lower() and "board" in text for text in banker.texts())
    tap(banker, "player-1", "key-9", "key-0", "key-00", "pay", "bankrupt", "confirm")
    assert banker.sees("Bo wins!")


def test_eight_players_still_get_the_call(sit):
    banker = sit(money("", "Ana, Bo, Cy, Di, Eve, Flo, Gus, Hal"))
    tap(banker, "player-7", "player-0", "amount-150")
    assert "call" in banker.targets()
    tap(banker, "player-1")
    assert banker.sees("Pays")


def test_both_games_on_a_phone():
    command = [sys.executable, "-m", "pytest", "-q", __file__, "-k", "a_whole_game or amended or eight"]
    run = subprocess.run(
        command, env=os.environ | {"BANKER_TEST_SIZE": "360x740"}, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stdout


def test_set_up_takes_millions(sit):
    banker = sit()
    banker.tap(
        "new-money", "start-cash", "key-1", "key-5", "key-m", "enter", "salary", "key-2", "key-m", "enter"
    )
    tap(banker, "start", "salary-0", "player-0", "player-1", "amount-500000")
    tap(banker, "player-1", "pick-bank", "key-3", "key-k", "pay")
    assert cash(banker.app.table) == [16_500_000, 15_497_000]
    assert banker.sees("16.5M")


def test_a_salary_leaves_a_half_entered_payment(sit):
    banker = sit(money("", "Ana, Bo, Cy"))
    banker.tap("player-2", "salary-0", "player-1", "key-1", "key-4", "salary-1", "key-0", "pay")
    assert cash(banker.app.table) == [1700, 1840, 1360]


def test_a_forgotten_salary_pays_a_debt(sit):
    banker = sit(game("set cash Ana 32\nland Ana 4", header=["mode bank"]))
    assert banker.app.table.state.debts
    banker.tap("salary-0")
    assert (cash(banker.app.table), banker.app.table.state.debts) == ([32, 1500], ())


def test_nothing_chosen_or_typed_outlives_the_payment_or_salary_that_it_was_for(sit):
    banker = sit(money("", "Ana, Bo"))
    for taps in (
        ("player-0", "player-1", "key-7", "amount-50"),
        ("player-0", "key-7", "salary-0"),
        ("pick-bank", "player-1", "key-7", "salary-1"),
    ):
        banker.tap(*taps)
        assert banker.sees("Who pays?") and banker.sees("Pay 0") and not banker.sees("Pays")
    assert cash(banker.app.table) == [1650, 1750]


def test_a_second_tap_pays_nothing_more_and_takes_no_way_on(sit):
    banker = sit(money("set cash Ana 60", "Ana, Bo"))
    for _payment in range(2):
        banker.tap("player-0", "player-1")
        place = banker.place_of("amount-50")
        banker.touch(*place)
        banker.touch(*place)
        assert cash(banker.app.table) == [10, 1550]
    assert banker.sees("Ana is 40 short")


def test_a_phones_payment_moves_no_key_of_an_open_form(sit):
    banker = sit(money("pay Ana Bo 33", "Ana, Bo, Cy"))
    banker.tap("player-0", "player-1")
    place = banker.place_of("amount-33")
    play(banker.app.table, "pay Cy bank 44")
    banker.frame()
    assert banker.place_of("amount-33") == place and banker.sees("Ana pays Bo")


def test_a_payment_is_amended_with_the_same_tiles(sit):
    banker = sit(money("pay Ana Bo 150\nsalary Cy", "Ana, Bo, Cy"))
    tap(banker, "history", "step-0", "change")
    banker.drag("player-0", "player-2")
    tap(banker, "amount-100")
    assert {"1,400", "1,800"} <= set(banker.texts())
    tap(banker, "put-right")
    assert cash(banker.app.table) == [1400, 1500, 1800]
    assert isinstance(banker.app.table.history.done[-1], Amendment)


def test_every_entry_of_the_menu_and_a_players_card_opens(sit):
    banker = sit(money())
    for taps in (["match", "player-1", "set-cash"], ["players", "join"], ["finish"], ["more", "abandon"]):
        tap(banker, "menu", *taps, "close")
    tap(banker, "history", "player-1", "pays", "close", "rule", "done", "menu", "more")
    assert not {"ways", "devices", "turn-board", "odds"} & banker.targets().keys()
    assert not banker.said

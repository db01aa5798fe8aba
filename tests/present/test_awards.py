"""Every award is true: its figure is worked out again from the ledger's text and from the table's states."""

import csv
import io
import re
from collections import Counter

import pytest

from companion.model.actions import Roll
from companion.present.awards import jury_of
from companion.present.ending import awards, ending
from companion.simulate.bots import Bots
from companion.story.ledger import ledger_csv
from companion.text.language import LANGUAGES, speaking
from tests.playing import game, play, shop

THREE = "Ana, Bo, Cy"
BLUES = "set owner 37 Bo && set owner 39 Bo\n"
VISIT = "set turn Ana && set position Ana 36\nroll 1 2\n"
MONEY = """salary Ana\nsalary Ana\nsalary Bo\npay Ana Bo 1850\npay Bo bank 300\npay Bo Cy 70\npay-each Cy 25
pay Bo Ana 900\nundo\npay Cy Ana 400\nset cash Cy 9000\nbankrupt Cy to Ana\nfinish"""


def by_bots(table, seed):
    bots = Bots(seed)
    while table.state.pending and table.revision < 500:
        table.submit(bots.next_action(table.state))
    return play(table, "finish") if table.state.pending else table


GAMES = {
    "classic": lambda: by_bots(game("", "classic", THREE), 1),
    "blackpink": lambda: by_bots(game("", "blackpink", "Ana, Bo", ["option double-go on"]), 2),
    "let off": lambda: game(f"{BLUES}{VISIT}let-off Bo Ana 100 39\n{VISIT}let-off Bo Ana 30 39\nfinish"),
    "comeback": lambda: game("pay Ana Bo 1490\npay Bo Ana 2000\nfinish"),
    "shop": lambda: by_bots(shop("", THREE), 1),
    "another shop": lambda: by_bots(shop("", THREE), 5),
    "junior": lambda: by_bots(game("", "junior", THREE), 1),
    "another junior": lambda: by_bots(game("", "junior"), 2),
    "money": lambda: game(MONEY, "money", THREE),
}


class Facts:
    """One method for each award, giving every player's figure by name."""

    def __init__(self, history):
        self.steps, self.state = history.steps, history.state
        self.names = [player.name for player in self.state.players]
        self.ledger = list(csv.DictReader(io.StringIO(ledger_csv(history).decode("utf-8-sig"))))
        self.is_junior = self.state.layout.rules == "junior"

    def rows(self, reason):
        return [row for row in self.ledger if re.match(reason, row["Reason"]) and int(row["Amount"])]

    def add(self, rows, side, figure=lambda row: int(row["Amount"])):
        return {name: sum(figure(row) for row in rows if row[side] == name) for name in self.names}

    def count(self, rows, side):
        return self.add(rows, side, lambda row: 1)

    def most(self, rows, side, column="Amount"):
        return {n: max((int(row[column]) for row in rows if row[side] == n), default=0) for n in self.names}

    def in_play(self):
        return self.rows("(?!Starting|Correct|Returned|All that)")

    def called(self):
        return self.in_play() + self.rows("All that")

    def rents(self):
        rents = []
        for row in self.rows("Rent|Let off"):
            if row["Reason"].startswith("Rent"):
                rents.append(dict(row))
            else:
                rents[-1]["Amount"] = int(rents[-1]["Amount"]) - int(row["Amount"])
        return rents

    def thrown(self, counts):
        rolls = (step for step in self.steps if isinstance(step.action, Roll) and counts(step.action))
        return Counter(self.names[step.before.turn] for step in rolls)

    def biggest_rent(self):
        return self.most(self.rents(), "To")

    def guest(self):
        return (self.count if self.is_junior else self.add)(self.rents(), "From")

    def host(self):
        return self.count(self.rents(), "To")

    def builder(self):
        return self.add(self.rows("Built on"), "From")

    def collector(self):
        return self.count(self.rows("Bought|Won .* auction"), "From")

    def laps(self):
        return self.count(self.rows("Salary"), "To")

    def earner(self):
        return self.add([row for row in self.called() if row["From"] in self.names], "To")

    def biggest_payment(self):
        return self.most(self.called(), "From")

    def spender(self):
        return self.add(self.rows("Checkout") or self.called(), "From")

    def best_checkout(self):
        return self.most([row for row in self.ledger if "from a card" not in row["Reason"]], "To", "Savings")

    def full_bags(self):
        return self.add(self.rows("Checkout"), "From", lambda row: int(row["Reason"].split()[2]))

    def comeback(self):
        winner = self.names[self.state.winners[0]]
        after_each_step = {row["Step"]: int(row[f"Cash of {winner}"]) for row in self.ledger}
        assert min(after_each_step.values()) <= after_each_step["0"] / 10
        return {winner: min(after_each_step.values())}

    def doubles(self):
        return self.thrown(lambda roll: roll.first == roll.second)

    def sixes(self):
        return self.thrown(lambda roll: roll.first == 6)

    def jailbird(self):
        pairs = (pair for s in self.steps for pair in zip(s.before.players, s.after.players, strict=True))
        return Counter(now.name for was, now in pairs if now.jailed and not was.jailed)

    def red_card(self):
        held = (step.after.red_card for step in self.steps if step.after.turn != step.before.turn)
        return Counter(self.names[seat] for seat in held if seat is not None)

    def good_sport(self):
        (name,) = (player.name for player in self.state.players if player.out)
        assert self.ledger[-1][f"Cash of {name}"] == "0"
        return {name: None}


@pytest.fixture(scope="module")
def histories():
    return {name: make().history for name, make in GAMES.items()}


@pytest.mark.parametrize("name", GAMES)
def test_every_award_names_a_leader_and_their_figure(histories, name):
    facts = Facts(histories[name])
    for award in awards(histories[name], most=99):
        figures, player = getattr(facts, award.name.replace("-", "_"))(), facts.names[award.seat]
        told = [int(figure.replace(",", "")) for figure in re.findall(r"\d[\d,]*", award.detail)]
        assert award.detail.startswith(player)
        level = [name for name in facts.names if name != player and figures.get(name, -1) == figures[player]]
        assert not told or re.findall(r"[A-Z]\w+", award.detail.partition("tied with")[2]) == level, award
        assert told == ([] if figures[player] is None else [figures[player]]), award
        assert not told or told == [max(figures.values())], award


def test_those_games_give_every_award_of_every_game(histories):
    declared, given = set(), set()
    for history in histories.values():
        layout = history.state.layout
        declared |= {(layout.rules, contest.name) for contest in jury_of(layout).contests(history)}
        given |= {(layout.rules, award.name) for award in awards(history, most=99)}
    assert given == declared


@pytest.mark.parametrize("name", ["classic", "blackpink", "shop", "junior", "another junior", "money"])
def test_a_whole_game_has_three_or_four_and_shares_them_out(histories, name):
    history = histories[name]
    given = ending(history).awards
    assert len(given) in (3, 4)
    assert {award.seat for award in given} >= {award.seat for award in awards(history, most=99)}
    for language in LANGUAGES:
        with speaking(language):
            assert [award.name for award in ending(history).awards] == [award.name for award in given]


def test_what_was_handed_back_is_no_rent(histories):
    assert ending(histories["let off"]).awards[0].detail == "Bo collected 70 in one go"


def test_a_game_in_which_nothing_happened_has_none():
    assert (
        ending(
            game("set cash Ana 1600\nset jailed Bo yes\nset jailed Bo no\nset jailed Bo yes\nfinish").history
        ).awards
        == []
    )


def test_the_podium_has_the_winner_between_the_next_two():
    lines = "set cash Bo 1700 && set cash Di 1600\nleave Cy\nfinish"
    told = ending(game(lines, players="Ana, Bo, Cy, Di, Ed").history)
    assert [place[:3] for place in told.podium] == [
        (3, 1, "1,600"),
        (1, 0, "1,700"),
        (0, 2, "1,500"),
        (4, 2, "1,500"),
    ]
    assert [place[:4] for place in told.others] == [(2, 3, "5th", "went out")]


def test_cash_is_named_where_it_breaks_a_tie_of_savings():
    told = ending(shop("set savings Ana 7 && set savings Bo 7\npay Ana Bo 5\nfinish", THREE).history)
    assert [(place.rank, "in cash" in place.measure) for place in told.podium] == [
        (1, True),
        (0, True),
        (2, False),
    ]


@pytest.mark.parametrize("coins", [0, 1])
def test_junior_is_kind_to_whoever_ran_out(coins):
    told = ending(game(f"set cash Ana {coins} && set position Ana 18\nroll 4", "junior").history)
    assert (told.title, told.note) == ("Bo wins!", "Ana spent the last coin. Well played, everyone!")
    assert (told.awards[0].title, told.awards[0].seat, told.podium[1].figure) == ("Good sport", 0, "Bravo!")


def test_a_child_who_left_did_not_run_out():
    told = ending(game("leave Ana", "junior").history)
    assert (told.note, told.awards) == ("Well played, everyone!", [])


@pytest.mark.parametrize(("to_beat", "is_record"), [(None, False), (1599, True), (1600, False)])
def test_a_record_needs_an_earlier_score_to_beat(to_beat, is_record):
    told = ending(game("set cash Ana 1600\nfinish").history, to_beat)
    assert [award.detail for award in told.awards] == ["Ana has 1,600. The old record was 1,599"] * is_record


def test_it_says_what_ended_the_game():
    told = ending(game(f"{BLUES}set cash Ana 5\n{VISIT}bankrupt").history)
    assert (told.title, told.note) == ("Bo wins!", "Ana is bankrupt")


def test_a_bankrupts_last_cash_is_a_payment():
    table = game("pay Ana Bo 100\nbankrupt Cy to Bo\nfinish", "money", "Ana, Bo, Cy")
    told = {award.detail for award in ending(table.history).awards}
    assert {"Cy paid 1,500 in one go", "Bo got 1,600 from the others"} <= told

"""One line of a record, read and written."""

import random
from contextlib import suppress

import pytest

from companion.errors import BadInput, Refused
from companion.games.property.actions import Bid, Build, Buy, Mortgage, SellAll
from companion.games.shopping.actions import Checkout
from companion.model import actions as a
from companion.model.state import BANK
from companion.notation.header import Header
from companion.notation.reading import read_action
from companion.notation.writing import write_action, write_header, write_record
from companion.table import Table
from tests.playing import BOARDS, game, play, refused, shop
from tests.random_play import play_randomly

PLAYERS = r'Ana, "Mary Jo", "a \"b\" \\ #c", Ștefan'


def read(line):
    return read_action(line, game(players=PLAYERS).state)


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("  # only a comment", None),
        ("\tROLL  3\u00a04# a comment", a.Roll(3, 4)),
        ('bid "MARY JO" 55', Bid(1, 55)),
        ("bid “Mary Jo” 55", Bid(1, 55)),
        (r'leave "a \"b\" \\ #c" # not the name', a.Leave(2)),
        ("leave s\u0326tefan", a.Leave(3)),
        ('pay "Bank" ana 5', a.Pay(BANK, 0, 5)),
        ('build "b. & o. railroad"', Build(25)),
        ("sell-all boardwalk", SellAll(39)),
        ("checkout 1 X2,3", Checkout(((1, 2), (3, 0)))),
        ("learn 1 House-Cost 5 NAME Seoul", a.Learn(1, (("house_cost", 5), ("name", "Seoul")))),
        ("buy&&mortgage 3", a.Together((Buy(), Mortgage(3)))),
        ("undo 3", a.Undo(3)),
        (
            'trade Ana gives cash 100, "Baltic Avenue"; "Mary Jo" gives 39, jail-card',
            a.Trade(a.Side(0, 100, (3,)), a.Side(1, 0, (39,), 1)),
        ),
    ],
)
def test_a_line_is_read(line, action):
    assert read(line) == action


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("rol 1 2", "not “rol”"),
        ("roll 1", "ends too early"),
        ("roll 1 2 3", "just two dice"),
        ("roll 1 2 3 1", "end of the line"),
        ("pay Ana bank -5", "not “-5”"),
        ("pay Ana bank 1.5", "not “1.5”"),
        ("pay Ana bank 1,500", "end of the line"),
        ("pay Ana bank " + "9" * 5000, "whole number"),
        ("leave Zed", "called “Zed”"),
        ("leave Mary Jo", "called “Mary”"),
        ('leave "Mary Jo', "never closed"),
        ("build 40", "no space “40”"),
        ("card advance Chance", "use 7, 22, 36"),
        ("buy && undo", "not “undo”"),
        ("players Cy, Di", "belongs to the header"),
        ("learn 1 name \ud800", "not UTF-8"),
        ("buy " + " " * 20_000, "longer than"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_a_bad_line_says_briefly_what_is_wrong(line, cause):
    why = refused(game(players=PLAYERS), line)
    assert cause in why and len(why) < 120


@pytest.mark.parametrize(
    "line",
    [
        "card nearest station",
        "card repairs 25 100",
        "sold 0",
        "bankrupt Ana",
        'claim "Mary Jo"',
        'circle 3 x2 pink "light blue"',
        "circle 3 x2 pink",
        "checkout none",
        "checkout best",
        "auction hotel",
        "pay pot bank 5",
        "set owner 3 bank",
        "set circles-at 3 x2 x3",
        "set option double-go off",
        "land Ana 3 && till Ana",
        "redo 2",
    ],
)
def test_a_line_is_written_as_it_was_read(line):
    assert write_action(read(line), game(players=PLAYERS).state) == line


def test_a_name_typed_over_two_lines_is_written_on_one():
    assert write_action(a.Learn(1, (("name", "New\nYork"),)), game().state) == 'learn 1 name "New York"'


def test_a_space_whose_name_is_a_number_or_a_keyword_is_reached_in_quotes():
    state = play(shop(), 'learn 1 name "3"\nlearn 6 name best').state
    assert read_action('checkout "best", "3", 3', state) == Checkout(((6, 0), (1, 0), (3, 0)))


def garble(rng, line, lines):
    words = line.split(" ")
    for _ in range(rng.randint(1, 3)):
        junk = (
            '"',
            "“",
            "\\",
            "#",
            ",",
            ";",
            "&&",
            "-1",
            "0",
            "9" * 13,
            "x9",
            "\0",
            "\ud800",
            "²",
            "[",
            "{x}",
        )
        new = rng.choice((rng.choice(junk), rng.choice(rng.choice(lines).split(" "))))
        place = rng.randrange(len(words))
        words[place] = rng.choice(
            (new, "", f"{words[place]} {new}", words[place][: rng.randint(0, 30)] + new)
        )
    return " ".join(words)


@pytest.mark.parametrize("start", [game, shop])
def test_garbled_actions_are_played_or_refused_and_nothing_else(start):
    rng, table, outcomes = random.Random(1), start(), set()
    list(play_randomly(table, 1, 300, wild=0.7))
    lines = list(write_record(table.history))[-300:]
    for _ in range(3000):
        table = table if table.state.pending else start()
        try:
            play(table, garble(rng, rng.choice(lines), lines))
            outcomes.add("played")
        except (BadInput, Refused) as error:
            outcomes.add(type(error))
    assert outcomes == {"played", BadInput, Refused}


def test_garbled_headers_start_a_game_or_are_refused_and_nothing_else():
    rng, outcomes = random.Random(1), set()
    headers = [
        list(write_header(shop().history.setup)),
        ["layout classic", "players Ana, Bo", "option double-go on", "mode bank", "devices dice tokens"],
    ]
    for _ in range(400):
        lines, header = list(rng.choice(headers)), Header(BOARDS)
        place = rng.choice((0, rng.randrange(len(lines))))
        lines[place] = garble(rng, lines[place], lines)
        for line in lines:
            with suppress(BadInput):
                header.read(line)
        try:
            outcomes.add(type(Table.start(header.setup())))
        except BadInput:
            outcomes.add(BadInput)
    assert outcomes == {Table, BadInput}


def test_a_comment_does_not_swallow_a_second_line():
    state = game().state
    assert read_action("roll 1 2 # then buy\n", state) == read_action("roll 1 2", state)
    with pytest.raises(BadInput, match="buy"):
        read_action("roll 1 2 # and then\nbuy", state)

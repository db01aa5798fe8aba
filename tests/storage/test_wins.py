from companion.records import result_of
from companion.storage.wins import store_result
from tests.playing import game, play, shop, standings


def record_result(name, table):
    store_result(name, result_of(table.history))


def test_a_game_counts_once_and_only_while_it_is_won():
    table = game("pay Bo Ana 5\nfinish")
    record_result("one", table)
    record_result("one", table)
    assert standings() == [("Ana", 1, 1), ("Bo", 1, 0)]
    record_result("one", play(table, "undo"))
    assert standings() == []
    record_result("one", play(table, "pay Ana Bo 50\nfinish"))
    assert standings() == [("Bo", 1, 1), ("Ana", 1, 0)]


def test_regulars_are_known_in_any_case_and_share_a_tie():
    record_result("one", game("pay Bo Ana 5\nfinish"))
    record_result("two", shop("leave Di\nfinish", players="ANA, Cy, Di"))
    assert standings() == [("ANA", 2, 2), ("Cy", 1, 1), ("Bo", 1, 0), ("Di", 1, 0)]
    assert standings("classic") == [("Ana", 1, 1), ("Bo", 1, 0)]


def test_an_unfinished_game_writes_nothing(home):
    record_result("one", game())
    assert not (home / "wins.json").exists()


def test_format_1_stays_readable(home):
    home.mkdir()
    stored = '{"format":1,"games":{"x":{"box":"target","players":["Ana","Bo"],"winners":["Bo"]}}}'
    (home / "wins.json").write_text(stored)
    assert standings() == [("Bo", 1, 1), ("Ana", 1, 0)]


def test_a_damaged_file_is_kept_aside(home):
    home.mkdir()
    (home / "wins.json").write_text("{")
    record_result("one", game("pay Bo Ana 5\nfinish"))
    assert (home / "wins.json.unreadable").read_text() == "{"
    assert standings()[0] == ("Ana", 1, 1)

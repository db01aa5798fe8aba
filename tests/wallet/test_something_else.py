"""Something else, and Junior, from a phone."""

from tests.playing import cash, game
from tests.tables import asks, visit
from tests.wallet.paging import Page, served


def test_a_card_is_put_together_on_a_phone():
    table = game(visit("Ana", 7), "blackpink")
    ana = Page(served(table), 0)
    ana.tap("something-else", "add-collect", "amount-50", "add-gain", "space:39", "do-it")
    assert (cash(table), table.state.owner(39)) == ([1550, 1500], 0)


def test_what_a_space_remembers_is_offered_to_its_visitor_only():
    table = game("printed Bo 20 collect 10 and gain chosen 1\n" + visit("Ana", 20))
    phones = served(table)
    assert [set(Page(phones, seat).choices) for seat in (0, 1)] == [{"as-printed", "skip"}, set()]
    Page(phones, 0).tap("as-printed", "space:39")
    assert (cash(table), table.state.owner(39)) == ([1510, 1510], 0)


def test_junior_is_played_from_phones():
    table = game("", "junior")
    phones = served(table)
    Page(phones, 0).tap("roll-3", "card-pass", "pass-1", "free-2", "picture-13")
    Page(phones, 1).tap("picture-22")
    assert (cash(table), asks(table)) == ([20, 15], ("roll", "Ana"))

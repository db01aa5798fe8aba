"""The referee's questions in browsers, on loopback."""

import pytest

from companion.devices.referee import Outlook
from companion.wallet.holders import BANKER
from tests.devices.refereeing import LIVE, Match
from tests.wallet.browsing import IPAD
from tests.wallet.calling import call, status, until

ANA, BO = 0, 1


class Served:
    """As the hub does, it hands over an outlook that was made for one revision."""

    def __init__(self, serve, match):
        self.match = match
        self.publish()
        self.phones = serve(match.table, referee=self)

    def publish(self):
        self.made = {self.match.table.revision: self.match.outlook}

    def outlook_at(self, revision):
        return self.made.get(revision, Outlook())

    def dismiss(self, what):
        self.match.refereed.dismiss(what)
        self.publish()

    def asked(self, seat):
        """With no seat, on the television."""
        phones = self.phones
        token = phones.television_link.partition("#")[2] if seat is None else phones.token(seat)
        return call(phones.url, "/api/here", token, {"screen": ""})[1]["referee"]

    def answer(self, seat, question, place=0):
        choice = choices(question)[place]
        return status(self.phones, seat, choice["line"], asking=question["asking"], choice=choice["name"])


def choices(question):
    return [choice for part in question["parts"] for choice in part.get("choices", ())]


def two_throws():
    match = Match(LIVE).see("tag Ana 0", then=1).throw(2, 4).see("lift Ana", then=1)
    return match.throw(1, 2).see("tag Ana 3", then=2)


def offered():
    return Match("dice").throw(2, 4).throw(2, 3)


@pytest.mark.parametrize("seat", [ANA, BANKER])
def test_all_read_the_question_and_its_player_or_the_banker_answers(serve, seat):
    served = Served(serve, two_throws())
    question, waiting = served.asked(seat)
    assert question["title"] == "Which roll was Ana's?"
    for reader in (BO, None):
        assert [(it["title"], choices(it)) for it in served.asked(reader)] == [
            (question["title"], []),
            (waiting["title"], []),
        ]
    assert served.answer(BO, question) == 403
    assert served.answer(seat, question) == 200
    assert served.match.played == [choices(question)[0]["line"]]
    assert served.asked(seat) == []
    assert served.answer(seat, question) == 409


def test_a_tap_does_not_answer_the_next_question_of_the_same_revision(serve):
    served = Served(serve, Match(LIVE).see("tag Ana 0", then=1).throw(2, 4))
    [first] = served.asked(ANA)
    served.match.throw(1, 2)
    served.publish()
    assert served.answer(ANA, first) == 409
    until(lambda: served.asked(ANA) != [first])
    assert served.answer(ANA, first) == 409
    assert served.answer(ANA, served.asked(ANA)[0]) == 200
    assert served.match.played == ["roll 1 2"]


def test_only_the_banker_accepts_an_amendment(serve):
    served = Served(serve, offered())
    [question] = served.asked(BANKER)
    assert [(it["title"], choices(it)) for it in served.asked(ANA)] == [(question["title"], [])]
    assert served.answer(ANA, question) == 403
    assert served.answer(BANKER, question) == 200
    assert served.match.table.state.players[ANA].position == 5


def test_only_the_banker_declines_an_amendment(serve):
    served = Served(serve, offered())
    [question] = served.asked(BANKER)
    assert [choice["label"] for choice in choices(question)] == ["Fix it", "No"]
    assert (served.answer(ANA, question, 1), served.answer(BANKER, question, 1)) == (403, 200)
    until(lambda: served.asked(BANKER) == [])
    assert served.match.played == ["roll 2 4", "roll 2 3"]


def test_all_see_a_throw_that_waits_and_the_banker_may_ignore_it(serve):
    served = Served(serve, Match("dice").throw(1, 2, then=9).throw(2, 3))
    [waiting] = served.asked(BANKER)
    assert [(it["title"], choices(it)) for it in served.asked(BO)] == [("Bo rolled 2 + 3", [])]
    assert (served.answer(BO, waiting), served.answer(BANKER, waiting)) == (403, 200)
    until(lambda: [it["title"] for it in served.asked(BO)] == ["2 + 3 does not count"])
    assert served.match.enter("buy", then=9).played == ["roll 1 2", "buy"]


def test_a_throw_that_begins_to_wait_does_not_spoil_a_tap(serve):
    served = Served(serve, Match(LIVE).see("tag Ana 0", then=1).throw(2, 4).see("lift Ana", then=1))
    [question] = served.asked(ANA)
    served.match.throw(1, 2)
    served.publish()
    assert (served.answer(ANA, question), served.match.played) == (200, ["roll 2 4"])


@pytest.mark.parametrize("seat", [ANA, BANKER])
def test_an_answer_counts_its_roll_from_the_rollers_phone_or_the_bankers_link(serve, seat):
    served = Served(serve, Match("dice confirm").throw(1, 2))
    [question] = served.asked(seat)
    assert [choice["label"] for choice in choices(question)] == ["Use this roll", "Buy for 60", "Auction it"]
    assert (served.answer(BO, question, 1), served.answer(seat, question, 1)) == (403, 200)
    assert served.match.played == ["roll 1 2 && buy"]


def test_the_whole_card_of_a_roll_counts_it(serve, join):
    served = Served(serve, Match("dice confirm").throw(2, 3))
    ana = join(served.phones.join_link(ANA))
    ana.page.locator(".referee").get_by_text("Rent 25 to Bo").click()
    until(lambda: served.match.played == ["roll 2 3"])


def test_a_browser_ignores_a_throw_and_a_phone_answers_the_rest(serve, join):
    served = Served(serve, two_throws())
    banker, ana = join(served.phones.join_link(BANKER), **IPAD), join(served.phones.join_link(ANA))
    banker.sees("Which roll was Ana's?")
    banker.tap("Ignore")
    ana.sees("1 + 2 does not count")
    ana.sees("Ana should be on Oriental Avenue")
    ana.tap("move-0")
    assert served.match.played == ["roll 2 4"]

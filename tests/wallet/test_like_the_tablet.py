"""Whole games, with the real tablet and the asked player's phone side by side."""

import random

import pytest

from companion.editions import boxes
from companion.errors import Refused
from companion.games.property.actions import AskBuy, Auction
from companion.games.shopping.actions import AskCheckout, AskCircle, AskTake
from companion.model import tasks
from companion.model.layout import Card
from companion.model.state import Debt, asked
from companion.notation.writing import write_action
from companion.simulate.bots import Bots
from tests.playing import game, play, shop
from tests.wallet.paging import Page, served

SEED = 32
PLAYERS = 'Ana, "Mary Jo", 민지'
# The panel's own buttons, the keypad that a phone has built in, and what only the banker may do.
TABLET_ONLY = (
    "menu",
    "rule",
    "close",
    "back",
    "board",
    "key-",
    "roll-for-us",
    "pencil",
    "not-a-circle",
    "name-it",
    "checkout-all",
)


@pytest.fixture
def tablet():
    from tests.ui.driver import Banker

    bankers = []

    def open_app(table):
        bankers.append(Banker(table))
        return bankers[-1]

    yield open_app
    for banker in bankers:
        banker.close()


def drawn_choices(banker):
    page = banker.app.page
    widgets = [widget for region in (page._side, page._cover) for widget in region.walk(restrict=True)]
    return {w.name: w for w in widgets if hasattr(w, "act") and not w.name.startswith(TABLET_ONLY)}


def words_on(target):
    from companion.ui.kit.pen import Pen

    def is_inside(box):
        (x, y), (w, h) = Pen.pixels(box)["pos"], Pen.pixels(box)["size"]
        return target.collide_point(x + w / 2, y + h / 2)

    return [written.text for written in target.parent.written if is_inside(written.box)]


def outcome_of(banker, target):
    """The line that a tap sends and the refusal that it shows, with the screen then put back."""
    page, sent = banker.app.page, []
    opened, panel, ask = list(page.opened), page.panel, page.panel.ask
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(page, "act", lambda action: sent.append(write_action(action, banker.state)))
        try:
            target.act()
        except Refused as refused:
            return None, str(refused)
    page.opened, panel.ask, panel.is_spent = opened, ask, False
    return (sent or [None])[0], None


def outcome(choice):
    return None if choice["refusal"] else choice["line"], choice["refusal"]


def compare(banker, phone):
    """Returns the phone's choices."""
    banker.frame()
    prompt, drawn = phone.prompt, drawn_choices(banker)
    offered = {name: choice for name, choice in phone.choices.items() if "space" not in choice}
    if "checkout-all" in banker.targets():
        # At the last checkouts it stands in the place of "pass", which is refused by then.
        assert offered.pop("pass")["refusal"]
    assert banker.sees(prompt["title"]) and banker.sees(prompt["note"])
    assert set(drawn) == set(offered)
    for name, choice in offered.items():
        # A throw is drawn as dice on both.
        assert len(choice.get("told", ())) == 2 or choice["label"] in words_on(drawn[name])
        assert outcome_of(banker, drawn[name]) == outcome(choice)
    return phone.choices


def compare_bids(banker, phone, seat, amount):
    """Nobody is asked. A phone bids in its own name, and the banker notes a bid in anyone's."""
    banker.frame()
    banker.tap(f"pick-{seat}", *["key-erase"] * 3)
    banker.digits(amount)
    phone.type(amount=amount)
    bid = phone.choices["bid"]
    assert banker.sees(phone.prompt["title"])
    assert outcome_of(banker, drawn_choices(banker)["bid"]) == outcome(bid)


# Little cash keeps the property game short.
POOR = "\n".join(f"set cash {name} 120" for name in PLAYERS.split(", "))
UTILITY = "set owner 12 민지\nroll 3 4\ncard nearest utility"
PROPERTY = {tasks.AskUtilityRoll, tasks.AskRoll, tasks.AskCard, AskBuy, Auction, Debt}
SHOPPING = {tasks.AskRoll, tasks.AskCard, tasks.AskStop, AskTake, AskCircle, AskCheckout}


@pytest.mark.parametrize(
    ("start", "lines", "questions"),
    [(game, f"{POOR}\n{UTILITY}", PROPERTY), (shop, "", SHOPPING)],
    ids=["property", "shop"],
)
def test_every_question_has_the_same_choices_labels_and_refusals(tablet, start, lines, questions):
    table, bots, rng = start(lines, players=PLAYERS), Bots(SEED), random.Random(SEED)
    banker, phones, met, refusals = tablet(table), served(table, advises=True), set(), 0
    pages = {}
    while question := table.state.pending:
        met.add(type(question))
        if isinstance(question, Auction):
            seat = rng.choice(table.state.seats)
            compare_bids(banker, Page(phones, seat), seat, rng.randint(1, 200))
        else:
            seat = asked(question)
            phone = pages.setdefault(phones.snapshot.question, Page(phones, seat))
            choices = compare(banker, phone)
            refusals += sum(bool(choice["refusal"]) for choice in choices.values())
            # One step into what the question opens. A trade is an offer on a phone, and so is worded apart.
            onward = [name for name, choice in choices.items() if not (choice["line"] or choice["refusal"])]
            if onward := [name for name in onward if name != "trade"]:
                name = rng.choice(onward)
                phone.tap(name)
                banker.tap(name.replace("space:", "space-"))
                compare(banker, phone)
                if phone.back:
                    phone.path = phone.back
                    banker.tap("close")
        table.submit(bots.next_action(table.state))
        assert table.revision < 600
    banker.frame()
    assert banker.sees(Page(phones, 0).prompt["title"])
    assert met >= questions
    assert refusals > 0


def test_a_card_named_on_a_phone_is_remembered_and_offered_on_the_tablet(tablet):
    table = game("roll 3 4", "blackpink")
    banker, ana = tablet(table), Page(served(table), 0)
    deck = table.state.pending.deck
    ana.tap("effect-collect")
    ana.type(text="Encore")
    ana.tap("amount-75")
    play(table, "roll 3 4")
    banker.frame()
    assert "Encore" in words_on(banker.targets()["card-collect-75"])
    banker.app.go_home()
    assert Card("collect", 75, label="Encore") in boxes.box("blackpink").deck(deck)


def test_a_card_named_on_the_tablet_is_offered_on_a_phone(tablet):
    table = game("roll 3 4", "blackpink")
    banker, phones = tablet(table), served(table)
    banker.tap("effect-pay", "card-label")
    banker.type("Costume")
    banker.tap("amount-40")
    play(table, "roll 3 4")
    card = Page(phones, 1).choices["card-pay-40"]
    assert (card["label"], card["note"]) == ("Costume", "Pay 40")

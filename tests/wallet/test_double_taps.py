"""Every button of the page is tapped, and the same spot again when the answer has been drawn."""

import pytest

from companion.model.actions import Redo, Undo
from companion.wallet.holders import BANKER
from tests.playing import game, shop
from tests.wallet.browsing import IPAD
from tests.wallet.calling import call, send

SLOW_MS = 550
BUILT = "set owner 1 Ana\nset owner 3 Ana\nset buildings 1 2\nset buildings 3 2\nset owner 5 Ana"
CART = "set owner 1 Ana\nset owner 13 Ana\nset circles Ana x3\nset position Ana 15\nroll 2 3"
JAILED = "set position Ana 10\nset jailed Ana yes\nset jail-cards Ana 1"
BOUGHT = "roll 1 2\nbuy"
OFFER = "trade Bo gives cash 5; Ana gives 5"

# The holder, the game, the taps that lead to the screen, and the part of it that no other scene has.
SCENES = {
    "rolls, deeds and tabs": (0, game, BUILT, [], "body"),
    "jail": (0, game, JAILED, [], ".of-DicePad > .pair"),
    "buying": (0, game, "roll 1 2", [], ".prompt"),
    "bidding": (0, game, "roll 1 2\ndecline", [], ".prompt"),
    "cards": (0, game, "roll 3 4", [], ".prompt"),
    "a debt": (0, game, f"{BUILT}\nset cash Ana 150\nroll 1 3", [], ".prompt"),
    "a street": (0, game, BUILT, ["Baltic Avenue"], ".prompt"),
    "a station": (0, game, BUILT, ["Reading Railroad"], ".prompt"),
    "a trade": (0, game, BUILT, ["Trade", "Reading Railroad"], ".prompt"),
    "an offer": (0, game, BUILT, [], ".offer"),
    "a checkout": (0, shop, CART, [], ".prompt"),
    "the banker's table": (
        BANKER,
        game,
        f"{BUILT}\nroll 5 5\nroll 1 2\nundo",
        [],
        ".middle, .foot-tools, .heading",
    ),
    "the banker's rolls": (BANKER, game, "", [], ".spare, .total:first-child"),
    "the banker's street": (BANKER, game, BUILT, ["space:3"], ".prompt"),
    "the banker's payment": (BANKER, game, "", ["player:0", "pays", "5"], ".answers"),
    "the banker's auction": (BANKER, game, "roll 1 2\ndecline", ["pick-1", "5"], ".answers"),
    "bank only": (BANKER, game, "set mode bank", ["player:0"], ".prompt, .salary, .side-0:nth-child(-n + 5)"),
    "the banker's matching": (BANKER, game, "", ["Menu", "match"], ".prompt"),
    "the banker's menu": (BANKER, game, "", ["Menu"], ".prompt"),
    "the banker's history": (BANKER, game, BOUGHT, ["History"], ".prompt"),
    "the banker's amending": (BANKER, game, BOUGHT, ["History", "change-0"], ".prompt"),
    "the banker's player": (BANKER, game, f"{BUILT}\nloan Bo Ana 50", ["player:0"], ".prompt"),
    "a loan": (BANKER, game, "", ["player:0", "loan-0", "5"], ".answers"),
    "settling": (BANKER, game, "set owner 3 Bo\nset cash Ana 1\nroll 1 2", ["settle", "1"], ".prompt"),
}
# Their buttons only open other screens, where the second tap must do nothing.
ONLY_OPENING = ("the banker's menu", "the banker's history", "the banker's amending", "the banker's player")
_NAMES = """(within) => [...document.querySelectorAll(`:is(${within}) button, button:is(${within})`)]
  .filter((button) => button.checkVisibility())
  .map((button) => button.dataset.name ?? button.ariaLabel ?? button.innerText.trim().split("\\n")[0])"""
# Each tap on Undo or Build is meant.
_REPEATS = "(x, y) => Boolean(document.elementFromPoint(x, y).closest('button').props.repeats)"
_AFRESH = """() => import("./store.js")
  .then(({ change }) => change({ places: {}, tab: "wallet", openSpace: null }))"""


@pytest.mark.sweep
@pytest.mark.parametrize("scene", SCENES)
def test_no_button_acts_twice(serve, join, scene):
    holder, start, lines, taps, within = SCENES[scene]
    table = start(lines)
    phones, done = serve(table), len(table.history.done)
    finger = join(phones.join_link(holder), **IPAD if holder == BANKER else {})
    sent = []
    finger.page.on("request", lambda it: it.url.endswith(("/actions", "/drop-offer")) and sent.append(it.url))

    def stage():
        for offer in phones.offers:
            for seat in offer.seats:
                call(phones.url, "/api/drop-offer", phones.token(seat), {"offer": offer.id})
        if more := len(table.history.done) - done:
            table.submit(Undo(more) if more > 0 else Redo(-more))
        if scene == "an offer":
            send(phones, 1, OFFER)
            finger.sees("Accept")
        finger.catch_up(table)
        finger.run(_AFRESH)
        finger.tap(*taps)

    stage()
    acted = 0
    # Redo first, as it lasts only until the next step.
    for name in sorted(finger.run(_NAMES, within), key=lambda name: name != "beside:redo"):
        sent.clear()
        spot = finger.find(name)
        repeats = finger.run(_REPEATS, *spot)
        finger.touch(spot)
        finger.tap_again(spot, after=SLOW_MS)
        assert len(sent) <= 1 + repeats, name
        acted += len(sent)
        stage()
    assert bool(acted) == (scene not in ONLY_OPENING)


def test_a_tap_that_is_meant_counts_again(serve, join):
    table = game()
    ana = join(serve(table).join_link(0))
    spot = ana.find("5 + 5")
    ana.touch(spot)
    ana.tap_again(spot, after=SLOW_MS)
    assert len(table.history.steps) == 1
    ana.tap_again(spot, after=1000)
    assert len(table.history.steps) == 2


def test_a_held_enter_does_not_roll_for_the_next_player_too(serve, join):
    table = game("")
    ipad = join(serve(table).join_link(BANKER), **IPAD)
    ipad.find("total-10")
    ipad.run("() => new Promise((done) => setTimeout(done, 500))")
    ipad.page.focus('[data-name="total-10"]')
    ipad.page.keyboard.press("Enter")
    ipad.sees("Bo, what did you roll?")
    assert ipad.run("() => document.activeElement.localName") == "body"


def test_buildings_are_not_offered_where_say_it_again_stood(serve, join):
    table = game("set owner 1 Bo\nset owner 3 Bo")
    ipad = join(serve(table).join_link(BANKER), **IPAD)
    spot = ipad.find("Say it again")
    ipad.tap("total-10")
    assert ipad.find("beside:quick-build-1") != spot == ipad.find("Say it again")

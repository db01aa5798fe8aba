"""Money moves in browsers: on the television, the banker's link and a wallet."""

import pytest

from companion.wallet.holders import BANKER
from tests.playing import cash, game, play
from tests.wallet.browsing import IPAD
from tests.wallet.calling import until

# Every animation waits at its start, so that a busy machine cannot finish it unseen.
HOLD = """() => {
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...given) {
    const animation = animate.apply(this, given);
    animation.pause();
    return animation;
  };
}"""
WIND = """async (share) => {
  for (const each of document.getAnimations()) each.currentTime = share * each.effect.getTiming().duration;
  await new Promise(requestAnimationFrame);
}"""
NEAREST = """(one, among) => {
  const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
  const centre = (node) => middle(node.getBoundingClientRect());
  const [x, y] = centre(document.querySelector(one));
  const places = [...document.querySelectorAll(among)].map(centre);
  const apart = places.map(([toX, toY]) => Math.hypot(toX - x, toY - y));
  return apart.indexOf(Math.min(...apart));
}"""
# The line of each strip that is in sight.
COUNTING = """() => [...document.querySelectorAll("[data-counting]")].map((node) => {
  const { translate, lineHeight } = getComputedStyle(node, "::after");
  const moved = -parseFloat(translate.split(" ")[1] ?? 0);
  return node.dataset.counting.split("\\n")[Math.round(moved / parseFloat(lineHeight))];
})"""
MOVING = "() => document.querySelectorAll('.flight, [data-counting]').length"
LISTEN = """() => {
  window.struck = 0;
  OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => struck++;
}"""
BEFORE_RENT = "set position Ana 36\nroll 1 2\nbuy\nset position Bo 35"


def held(finger):
    finger.wait()
    finger.run(HOLD)
    return finger


def test_rent_walks_travels_and_counts_and_then_all_stops(serve, join):
    table = game(BEFORE_RENT)
    phones = serve(table)
    television, wallet = held(join(phones.television_link, **IPAD)), held(join(phones.join_link(0)))
    play(table, "roll 1 3")
    for screen in (television, wallet):
        screen.catch_up(table)
        screen.run(WIND, 0.25)
        screen.sees("1,150")
    assert (television.run(COUNTING), wallet.run(COUNTING)) == (["1,122", "1,478"], ["1,122"])
    assert television.run(NEAREST, '.visitors [data-seat="1"]', ".visitors") == 36
    assert (
        television.run(NEAREST, ".flight", "[data-cash]"),
        wallet.run(NEAREST, ".flight", ".purse, nav"),
    ) == (1, 1)
    for screen, places in ((television, "[data-cash]"), (wallet, ".purse, nav")):
        screen.run(WIND, 0.9)
        assert screen.run(NEAREST, ".flight", places) == 0
        screen.run("() => document.getAnimations().forEach((each) => each.finish())")
        until(lambda screen=screen: not screen.run(MOVING))
        assert screen.run("() => document.getAnimations().length") == 0


def test_a_tap_counts_in_mid_motion(serve, join):
    table = game("", "money", "Ana, Bo")
    ipad = held(join(serve(table).join_link(BANKER), **IPAD))
    ipad.tap("salary-0")
    ipad.run(WIND, 0.5)
    assert ipad.run(COUNTING) == ["1,650"]
    ipad.tap("salary-1")
    assert (cash(table), ipad.run(COUNTING)) == ([1700, 1700], ["1,500"])


@pytest.mark.parametrize("by", ["the device", "the setting"])
def test_it_can_be_switched_off_and_still_sounds(serve, join, by):
    table = game(BEFORE_RENT)
    motion = "reduce" if by == "the device" else "no-preference"
    television = held(join(serve(table).television_link, **IPAD, reduced_motion=motion))
    television.run(LISTEN)
    television.page.click(".call")
    television.page.get_by_label("Animations and sounds").select_option(
        "animations sounds" if by == "the device" else "sounds"
    )
    television.page.click(".call")
    play(table, "roll 1 3")
    television.catch_up(table)
    assert television.run(MOVING) == 0
    assert television.run("() => struck") > 0

"""No page cuts its words off, or breaks one in two."""

import pytest

from tests.playing import game, play

SIX = "Alexandrina, Bartholomew, Christopher, Dominique, Evangeline, Ferdinand"
# Words that reach out of a box that hides the rest, or out of the screen.
_CUT = """(within) => {
  const cut = [];
  for (const root of document.querySelectorAll(within)) {
    for (const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); texts.nextNode(); ) {
      const text = texts.currentNode, range = new Range();
      range.selectNode(text);
      const { left, right, top, bottom, height } = range.getBoundingClientRect();
      const slack = parseFloat(getComputedStyle(text.parentNode).fontSize) / 4;
      for (let node = text.parentNode; height && node !== document; node = node.parentNode) {
        const isScreen = node === document.documentElement;
        if (!isScreen && getComputedStyle(node).overflow === "visible") continue;
        const box = isScreen ? new DOMRect(0, 0, innerWidth, innerHeight) : node.getBoundingClientRect();
        const isWider = left < box.left - 2 || right > box.right + 2;
        if (isWider || top < box.top - slack || bottom > box.bottom + slack) cut.push(text.data);
      }
    }
  }
  return cut;
}"""
_BROKEN = """() => [...document.querySelectorAll("button")].flatMap((button) => {
  const broken = [], box = button.getBoundingClientRect();
  for (const texts = document.createTreeWalker(button, NodeFilter.SHOW_TEXT); texts.nextNode(); ) {
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      const pieces = [...range.getClientRects()];
      const spills = pieces.some(({ left, right }) => left < box.left - 1 || right > box.right + 1);
      if (spills || new Set(pieces.map(({ top }) => top)).size > 1) broken.push(word);
    }
  }
  return broken;
})"""
_FONTS = "() => document.fonts.ready.then(() => new Promise(requestAnimationFrame))"
RENTS = "\n".join(f"set owner {space} Bartholomew" for space in (1, 3))
LONG_CALL = f"{RENTS}\nset position Alexandrina 39\nset cash Alexandrina 0\nset buildings 3 5\nroll 1 3"
# The box, its players, what is played, and words that the screen must hold.
SHOWS = {
    "a long call": ("classic", SIX, LONG_CALL, "Baltic Avenue"),
    "six standings": ("classic", SIX, "roll 1 2\nbuy\nfinish", "Ferdinand"),
    "Junior's names": ("junior", "Alexandrina, Bartholomew, Christopher, Dominique", "", "Dominique"),
}


@pytest.mark.parametrize("show", SHOWS)
def test_the_television_cuts_nothing_off(serve, join, show):
    layout, players, lines, words = SHOWS[show]
    link = serve(game(lines, layout, players)).television_link
    television = join(link, viewport={"width": 1280, "height": 720}, is_mobile=False)
    television.sees(words, ":is(.middle, .ending)")
    television.run(_FONTS)
    assert television.run(_CUT, ".television, .ending") == []


def test_no_romanian_button_breaks_a_word_on_a_narrow_phone(serve, join):
    table = game("set owner 1 Ana\nset owner 3 Ana\nset owner 5 Ana\nset jail-cards Ana 1")
    ana = join(serve(table).join_link(0), locale="ro-RO", viewport={"width": 360, "height": 740})

    def broken_after(*taps):
        ana.tap(*taps)
        ana.run(_FONTS)
        return ana.run(_BROKEN)

    assert broken_after("total-7") == []
    for tab in range(1, 5):
        ana.page.locator("nav button").nth(tab).tap()
        assert broken_after() == []
    ana.page.locator("nav button").first.tap()
    for lines in ("undo\nroll 2 4", "decline", "sold\nset turn Ana\nset position Ana 10\nset jailed Ana yes"):
        ana.catch_up(play(table, lines))
        assert broken_after() == []
    ana.page.locator(".holding").first.tap()
    assert broken_after() == []

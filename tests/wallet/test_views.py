import random
import re

import pytest

from companion.errors import Refused
from companion.notation.reading import read_action
from companion.wallet import views
from companion.wallet.desk import Desk, Tap
from companion.wallet.routes import PAGE
from companion.wallet.seating import TELEVISION, Seating
from tests.playing import game, play, shop
from tests.wallet.calling import call


def desk_of(table):
    return Desk(table, Seating(table), lambda: None, lambda: None)


def buttons(shown):
    if isinstance(shown, dict) and "line" in shown:
        yield shown
    elif isinstance(shown, dict | list):
        for part in shown.values() if isinstance(shown, dict) else shown:
            yield from buttons(part)


@pytest.mark.parametrize("start", [game, shop])
def test_a_game_can_be_played_by_the_phones_buttons(start):
    table, rng, tapped = start(players='Ana, "Mary Jo", 민지'), random.Random(4), set()
    desk = desk_of(table)
    for n in range(250):
        scene = desk.scene
        assert len(views.screen(scene, TELEVISION)["board"]) == 40
        offered = [(seat, button) for seat in range(3) for button in buttons(views.screen(scene, seat))]
        if not offered or rng.random() < 0.2:
            # What the banker or a form would enter.
            for line in ("sold", "checkout best", "circle 1 x2"):
                try:
                    table.submit(read_action(line, table.state))
                except Refused:
                    continue
        else:
            seat, button = rng.choice(offered)
            reply = desk.tap(seat, Tap(button["line"], str(n), scene.revision))
            assert (reply.status, reply.body.get("refused")) == (
                409 if button["refusal"] else 200,
                button["refusal"],
            )
            tapped.add(button["line"].split()[0])
    assert {"roll", "card"} < tapped


def test_history_is_ones_own_with_reasons_and_what_was_left():
    table = game("roll 1 2\nbuy\nroll 1 2\npay Bo bank 9\ntrade Bo gives cash 10; Ana gives 3")
    desk = desk_of(table)
    entries = views.history(desk.scene, desk.steps(), 0, 50)["entries"]
    assert [(entry["detail"], entry.get("amount"), entry.get("left")) for entry in entries] == [
        ("Part of a trade", "+10", "1,454"),
        ("Bo gives 10. Ana gives Baltic Avenue.", None, None),
        ("Rent on Baltic Avenue", "+4", "1,444"),
        ("Bought Baltic Avenue", "−60", "1,440"),
        ("Moved to Baltic Avenue", None, None),
        ("Starting cash", "+1,500", "1,500"),
    ]
    assert views.history(desk.scene, desk.steps(), 0, 2) == {"entries": entries[:2], "has_more": True}


def test_a_preview_changes_nothing_and_says_why_not():
    state = play(shop("set owner 1 Ana\nset position Ana 15"), "roll 2 3").state
    assert views.preview(state, 0, "checkout 1")["label"] == "Pay 5 and save 1"
    for seat, line in ((1, "checkout 1"), (0, "checkout 2"), (0, "checkout 1 x3"), (0, "undo"), (0, "?")):
        assert views.preview(state, seat, line)["refusal"]


def test_the_phones_language_is_spoken(serve):
    phones = serve(game())
    wishes = {"Accept-Language": "de-DE,ro-RO;q=0.9,en;q=0.8"}
    assert call(phones.url, "/api/words", headers=wishes)[1]["language"] == "ro"
    history = call(phones.url, "/api/history", phones.token(0), {}, wishes)[1]
    assert history["entries"][0]["left"] == "1.500"


def test_the_page_and_the_server_agree_on_the_words():
    scripts = "".join(file.read_text("utf-8") for file in PAGE.glob("*.js"))
    tabs = {"wallet", "pay", "trade", "history", "table"}
    assert set(re.findall(r"words\.(\w+)", scripts)) | tabs == set(views.words())

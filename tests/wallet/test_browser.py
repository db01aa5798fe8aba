"""The wallet, in Chromium at a phone's size."""

from playwright.sync_api import expect

from companion.table import Table
from tests.playing import cash, game, play, shop
from tests.wallet.browsing import Finger, Relay
from tests.wallet.calling import send, until

expect.set_options(timeout=30_000)
BROWNS = "set owner 1 Ana\nset owner 3 Ana"
MANY = "\n".join(f"set owner {space} Ana" for space in (1, 3, 5, 6, 8, 9, 11, 13, 14, 16, 18, 19, 37, 39))


def has_cash(phone, amount):
    expect(phone.page.locator(".cash")).to_have_text(amount)


def in_view(phone, words):
    """Whole, and with nothing lying over it."""
    found = phone.page.get_by_text(words).first
    expect(found).to_be_in_viewport(ratio=1)
    assert found.evaluate(
        """(node) => {
          const { x, y, width, height } = node.getBoundingClientRect();
          return node.parentNode.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }"""
    )


def test_buying_bidding_and_trading(serve, join):
    table = game()
    phones = serve(table)
    ana, bo = join(phones.join_link(0)), join(phones.join_link(1))
    ana.sees("Your turn")
    ana.tap("total-3", "Buy for 60")
    has_cash(ana, "1,440")

    play(table, "roll 2 4")
    bo.tap("Auction it")
    ana.tap("7")
    bo.tap("Bid 50")
    ana.sees("A bid must be above 50.")
    # The rival's bid did not take the digit away, and Enter does not wait for the button's label.
    ana.keys("5\n")
    bo.tap("Bid 85")
    ana.sees("Bo bid 85")
    play(table, "sold")
    has_cash(bo, "1,415")

    ana.tap("Trade", "Oriental Avenue")
    ana.tap("cash-0")
    ana.type("1,000\n")
    ana.tap("Send the offer")
    bo.sees("Ana gives 1,000")
    assert cash(table) == [1440, 1415]
    bo.tap("Accept")
    has_cash(ana, "440")
    assert table.state.holdings(0) == [3, 6]
    bo.tap("History")
    bo.sees("Won Oriental Avenue at auction")


def test_a_declined_offer_is_told_and_can_be_changed_or_sent_again(serve, join):
    table = game(BROWNS)
    phones = serve(table)
    ana, bo = join(phones.join_link(0)), join(phones.join_link(1))
    ana.tap("Trade", "Baltic Avenue", "cash-1")
    ana.type("90\n")
    ana.tap("Send the offer")
    bo.tap("Decline")
    ana.sees("Declined by Bo")
    ana.tap("Offer it again")
    bo.tap("Decline")
    ana.tap("Change offer")
    ana.sees("Bo gives 90")
    ana.tap("cash-1")
    ana.type("80\n")
    ana.tap("Send the offer")
    bo.tap("Accept")
    assert (cash(table), table.state.holdings(1)) == ([1580, 1420], [3])


def test_what_matters_stays_in_view_however_far_the_page_is_scrolled(serve, join):
    table = game(f"{MANY}\nset owner 24 Bo\nset turn Bo")
    phones = serve(table)
    ana = join(phones.join_link(0))
    ana.wait()
    ana.run("() => scrollTo(0, 900)")
    assert ana.run("() => scrollY") > 500
    play(table, "roll 1 2")
    for words in ("1,508", "Rent on Baltic Avenue", "Your turn"):
        in_view(ana, words)
    play(table, "set cash Ana 160\nroll 1 3")
    send(phones, 1, "trade Bo gives cash 5; Ana gives 5")
    ana.sees("Bo gives 5")
    ana.run("() => scrollTo(0, 9000)")
    for words in ("You are 40 short", "Bo offers a trade"):
        in_view(ana, words)


def test_a_deed_opens_at_the_top_and_back_closes_one_thing_at_a_time(serve, join):
    ana = join(serve(game(MANY)).join_link(0))
    ana.tap("Boardwalk")
    for words in ("Boardwalk", "Build for 200"):
        in_view(ana, words)
    ana.tap("trade")
    for words in ("Build for 200", "Your deeds"):
        ana.run("() => history.back()")
        ana.sees(words)
    in_view(ana, "Boardwalk")
    ana.tap("History")
    ana.run("() => history.back()")
    ana.sees("Your deeds")


def test_a_checkout_whose_button_hides_no_item(serve, join):
    cart = "set owner 1 Ana\nset owner 13 Ana\nset owner 21 Ana\nset circles Ana x3"
    table = shop(f"{cart}\nset position Ana 15\nroll 2 3")
    ana = join(serve(table).join_link(0), viewport={"width": 375, "height": 560})
    ana.sees("Pay 75 and save 8")
    pay, last = (ana.page.locator(part).last.bounding_box() for part in (".answers .main", ".item"))
    assert last["y"] + last["height"] <= pay["y"]
    ana.tap("Tea", ana.page.locator(".item", has_text="Bowl").locator(".toggle").get_attribute("data-name"))
    ana.tap("Pay 70 and save 5")
    has_cash(ana, "180")
    expect(ana.page.locator(".purse .points .figure")).to_have_text("5")


def test_a_named_card_and_the_way_back(serve, join):
    table = game(f"{BROWNS}\nroll 3 4")
    ana = join(serve(table).join_link(0), viewport={"width": 375, "height": 560})
    for words in ("Collect…", "Pay…"):
        in_view(ana, words)
    ana.tap("Repairs…", "Back", "Collect…")
    ana.type("Encore")
    ana.tap("Other")
    ana.type("1.")
    ana.tap("Enter 0")
    ana.sees("Enter a whole number.")
    ana.tap("Erase", "2")
    ana.tap("Enter 12")
    has_cash(ana, "1,512")
    assert table.history.steps[-1].action.card.label == "Encore"


def test_seven_tabs_all_follow_the_game_and_can_act(serve, join):
    table = game()
    link = serve(table).join_link(0)
    tabs = [join(link)]
    for _more in range(6):
        tabs.append(Finger(tabs[0].page.context.new_page()))
        tabs[-1].page.goto(link)
        tabs[-1].wait()
    tabs[0].tap("total-3")
    tabs[-1].tap("Buy for 60")
    for tab in tabs:
        has_cash(tab, "1,440")


def test_a_dropped_link_and_a_restart(serve, join, tmp_path):
    table = game(path=tmp_path / "game.banker")
    phones = serve(table)
    with Relay(phones.url) as relay:
        ana = join(f"{relay.url}/#{phones.token(0)}")
        ana.tap("Pay")
        ana.tap("Bo")
        ana.type("50")
        # The tap arrives, but its answer is lost; then the link goes altogether.
        ana.page.route(
            "**/api/actions", lambda route: (relay.passes.discard("down"), route.continue_()), times=1
        )
        ana.touch(ana.find("Pay Bo 50"))
        until(lambda: ana.page.title() and cash(table) == [1450, 1550])
        relay.passes.clear()
        expect(ana.page.get_by_role("alert")).to_contain_text("Connection lost")
        until(lambda: phones.link(0) == "lost")

        play(table, "pay bank Ana 7")
        phones.stop()
        table.close()
        relay.passes.update(("up", "down"))
        table = Table.open(tmp_path / "game.banker")
        phones = serve(table, port=None)
        expect(ana.page.get_by_role("heading", name="Ana, what did you roll?")).to_be_visible()
        has_cash(ana, "1,457")
        expect(ana.page.get_by_role("alert")).to_have_count(0)
        until(lambda: phones.link(0) == "linked")
        assert cash(table) == [1457, 1550]

        phones.revoke(0)
        expect(ana.page.get_by_role("heading", name="Join the game")).to_be_visible()


def test_names_stay_text_in_any_language_and_on_the_television(serve, join):
    name = "<img src=x onerror=alert(1)>"
    table = game(players=f'"{name}", Bo')
    phones = serve(table)
    phone = join(phones.join_link(0), locale="ro-RO")
    has_cash(phone, "1.500")
    phone.tap("Masă")
    phone.page.get_by_label("Limbă").select_option("en")
    has_cash(phone, "1,500")
    television = join(phones.television_link, viewport={"width": 1280, "height": 720}, is_mobile=False)
    play(table, "roll 1 2\nbuy")
    expect(television.page.locator(".call")).to_contain_text(name)
    expect(phone.page.get_by_role("heading", level=1)).to_have_text(name)
    assert television.page.locator("img, .button").count() + phone.page.locator("img").count() == 0


def test_korean_letters_come_from_the_tablet_and_only_when_needed(serve, join):
    phones = serve(game())
    english, korean = join(phones.join_link(0)), join(phones.join_link(1), locale="ko-KR")
    status = "() => [...document.fonts].find((font) => font.family === 'Hangul').status"
    has_cash(english, "1,500")
    until(lambda: korean.page.evaluate(status) == "loaded")
    assert english.page.evaluate(status) == "unloaded"

"""Nothing that was shown is lost: to a kill, a second tab, a full device or an update."""

import json
import re

import pytest

from companion.storage.reading import load
from tests.rigs import posix_only
from tests.site.killing import kill_browsers
from tests.site.visiting import (
    in_module,
    is_kept_offline,
    new_game,
    purses,
    started,
    tablet,
    take_out,
    view,
    visit,
)
from tests.wallet.browsing import Finger
from tests.wallet.calling import until

pytestmark = pytest.mark.site
_HOLD_THE_STORE = """({ transaction, result }) =>
void transaction("readwrite", "relaxed", async ({ notes }) => {
  for (window.isHeld = true; window.isHeld; ) await result(notes.get("mark"));
})"""
_TOO_MUCH = """({ writeNote }) =>
  writeNote("noise", new Uint8Array(3e6).map(() => Math.random() * 256)).catch(() => {})"""
_ANOTHER_TAB_WRITES = "({ writeNote }) => writeNote('mark', 'another tab')"
_WAITING = "() => navigator.serviceWorker.getRegistration().then((known) => Boolean(known.waiting))"
_UPDATE = """async () => {
  const known = await navigator.serviceWorker.getRegistration();
  const worker = (await known.update()).installing;
  while (worker.state === "installing") await new Promise((resume) => (worker.onstatechange = resume));
  return worker.state;
}"""


@pytest.fixture
def browser(playwright, chromium, tmp_path):
    with tablet(playwright, chromium, tmp_path / "profile") as browser:
        yield browser


def test_an_action_waits_for_the_store_and_one_tab_writes(browser, host):
    first = visit(browser, host.url)
    new_game(first, "classic")
    first.tap("total-3")
    buy = first.find("buy")
    in_module(first, "database.js", _HOLD_THE_STORE)
    until(lambda: first.run("() => window.isHeld"))
    first.touch(buy)
    first.page.wait_for_timeout(500)
    assert "1,440" not in first.text(".panels")
    first.run("() => void (window.isHeld = false)")
    first.sees("1,440", ".panels")
    kept = "({ readNote }) => readNote('screen').then((note) => JSON.parse(note?.screen ?? '{}').revision)"
    until(lambda: in_module(first, "database.js", kept) == 2)

    # The game is in sight while Python is still on its way.
    second, held = Finger(browser.new_page()), []
    browser.route("**/banker.pack", lambda route: held.append(route))
    first.run("() => navigator.serviceWorker.ready.then((known) => known.unregister())")
    second.page.goto(host.url)
    second.sees("1,440", ".panels")
    second.sees("Opening the bank…")
    until(lambda: second.text() and held)[0].continue_()
    started(second).tap("total-5")
    first.sees("The app is open in another tab.")

    # A tab that slept through that news is stopped by the store itself.
    in_module(second, "database.js", _ANOTHER_TAB_WRITES)
    second.touch(second.find("buy"))
    second.sees("The app is open in another tab.")
    browser.unroute_all()
    with first.page.expect_navigation():
        first.page.get_by_text("Use it here").click()
    assert (view(started(first))["revision"], purses(first)) == (3, ["1,440", "1,500"])


def test_a_full_device_refuses_the_action_and_lets_the_game_out(browser, host, tmp_path):
    page = browser.new_page()
    quota, origin = browser.new_cdp_session(page), {"origin": re.match(r"http://[^/]*", host.url)[0]}
    quota.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 2_000_000})
    page.goto(host.url)
    ipad = started(Finger(page))
    new_game(ipad, "classic")
    ipad.tap("total-3")
    quota.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    # Chromium looks at the quota again only when it thinks that a write will not fit.
    in_module(ipad, "database.js", _TOO_MUCH)
    ipad.tap("buy")
    assert "This device is full" in ipad.text(".toast")
    assert purses(ipad) == ["1,500", "1,500"]
    assert load(take_out(ipad, tmp_path)).history.revision == 1

    quota.send("Storage.overrideQuotaForOrigin", origin)
    ipad.tap("open-0", "buy")
    page.reload()
    assert purses(started(ipad)) == ["1,440", "1,500"]


def test_a_browser_that_forbids_storage_is_told_of(playwright, chromium, host, tmp_path):
    (tmp_path / "profile" / "Default").mkdir(parents=True)
    forbidden = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "profile" / "Default" / "Preferences").write_text(json.dumps(forbidden))
    with tablet(playwright, chromium, tmp_path / "profile") as browser:
        ipad = Finger(browser.new_page())
        ipad.page.goto(host.url)
        ipad.sees("This browser does not let the app save games.")


def publish_anew(folder):
    """The same site as another version. Returns its folder's name."""
    old = next(folder.glob("app-*"))
    new = old.rename(folder / "app-000000000000")
    for file in (folder / "index.html", folder / "offline.js"):
        file.write_text(file.read_text().replace(old.name, new.name).replace('VERSION = "', 'VERSION = "2'))
    return new


def test_an_update_comes_whole_and_waits_for_the_game(browser, host):
    def version(finger):
        return finger.run("() => document.querySelector('script').src").split("/")[-2]

    ipad = visit(browser, host.url)
    until(lambda: is_kept_offline(ipad))
    new_game(ipad, "classic")
    old, new = version(ipad), publish_anew(host.folder)
    whole = (new / "banker.pack").read_bytes()
    (new / "banker.pack").write_bytes(whole[:1000])
    assert ipad.run(_UPDATE) == "redundant"
    (new / "banker.pack").write_bytes(whole)
    assert ipad.run(_UPDATE) == "installed"
    ipad.tap("total-3", "buy")
    assert version(ipad) == old and ipad.run(_WAITING)

    host.switch_off()
    ipad.page.goto("about:blank")

    def has_taken_over():
        ipad.page.wait_for_timeout(200)
        ipad.page.goto(host.url)
        return version(ipad) == new.name or (ipad.page.goto("about:blank") and False)

    until(has_taken_over)
    assert purses(started(ipad)) == ["1,440", "1,500"]
    assert len(ipad.run("() => caches.keys()")) == 1


@posix_only("it sends SIGKILL")
def test_a_killed_browser_resumes_at_the_same_question(playwright, chromium, host, tmp_path):
    counts = kill_browsers(playwright, chromium, host.url, tmp_path, 1)
    assert (counts["kills"], counts["lost"], counts["wrong"]) == (1, 0, 0)

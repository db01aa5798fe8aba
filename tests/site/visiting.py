"""The built site on a server that can be switched off, and browsers that keep their storage."""

import shutil
import tempfile
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

from tests.wallet.browsing import IPAD, OFFLINE, Finger
from tests.wallet.calling import until
from tools.site.building import build
from tools.site.serving import server_of

# The site must work under any path.
PATH = "some/one's banker"


class Host:
    def __init__(self, built, folder):
        self.folder = folder / PATH
        shutil.copytree(built, self.folder)
        self._server = server_of(folder, 0)
        self.url = f"http://127.0.0.1:{self._server.server_port}/{PATH}/"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def switch_off(self):
        self._server.shutdown()
        self._server.server_close()


@contextmanager
def tablet(playwright, chromium, profile, **options):
    """A browser with a profile on the disk. A private one would keep everything in memory."""
    browser = playwright.chromium.launch_persistent_context(
        profile, executable_path=chromium, args=OFFLINE, **{"has_touch": True} | IPAD | options
    )
    try:
        yield browser
    finally:
        # It may have been killed.
        with suppress(Error):
            browser.close()


def visit(browser, url):
    page = browser.new_page()
    page.goto(url)
    return started(Finger(page))


def started(finger):
    link = "() => document.documentElement.dataset.link"
    until(lambda: finger.run(link) in ("linked", "stopped"), 90, what="Python")
    assert finger.run(link) == "linked", finger.text(".stopped")
    return finger


def in_module(finger, name, function, *arguments):
    """Calls a function with one of the page's own modules."""
    found = f"import(new URL('{name}', document.querySelector('script[src$=\"main.js\"]').src))"
    return finger.run(f"(...given) => {found}.then((module) => ({function})(module, ...given))", *arguments)


def view(finger):
    finger.wait()
    return in_module(finger, "store.js", "({ store }) => store.view")


def send(finger, line):
    """A line of a record, by the way that a tap takes."""
    ask = "({ call }, line) => call('/api/actions', { line, id: String(Math.random()) })"
    return in_module(finger, "link.js", ask, line)


def is_kept_offline(finger):
    return finger.run("() => Boolean(navigator.serviceWorker.controller)")


def downloaded(finger, name, folder):
    with finger.page.expect_download() as download:
        finger.tap(name)
    path = Path(folder, download.value.suggested_filename)
    download.value.save_as(path)
    return path


def pick(finger, name, file):
    with finger.page.expect_file_chooser() as chooser:
        finger.tap(name)
    chooser.value.set_files(file)
    finger.page.wait_for_function("!document.querySelector('input[type=file]')")
    finger.wait()


def go_home(finger):
    while (shown := view(finger))["role"] != "lobby" or shown["depth"]:
        if shown["role"] == "lobby":
            finger.tap("Back")
        else:
            send(finger, "command home" if shown["role"] == "banker" else "command done")


def new_game(finger, box):
    go_home(finger)
    finger.tap(f"new-{box}", "start")


def bring_in(finger, file):
    go_home(finger)
    finger.tap("past")
    pick(finger, "bring-in", file)
    finger.tap("open-0")


def take_out(finger, folder):
    """The last game, as the file that the browser downloads."""
    go_home(finger)
    finger.tap("past")
    return downloaded(finger, "copy-0", folder)


def purses(finger):
    return [player["cash"] for player in view(finger)["players"]]


@contextmanager
def benchmarked():
    """A fresh build on its host, Playwright, Chromium's path and a folder to work in."""
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build(built := Path(scratch, "built"))
        host = Host(built, Path(scratch, "www"))
        yield host, playwright, shutil.which("chromium") or shutil.which("google-chrome"), Path(scratch)
        host.switch_off()

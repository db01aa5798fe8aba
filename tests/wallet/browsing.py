"""Real browsers, a finger for them, and a relay that can fall silent as Wi-Fi does."""

import os
import socket
import socketserver
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.rigs import program
from tests.wallet.calling import connect, until

IPAD = {"viewport": {"width": 1180, "height": 750}}
OFFLINE = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


@contextmanager
def chromium(path):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=OFFLINE)
        yield browser
        browser.close()


@contextmanager
def webkit():
    """Safari's engine, as WebKitGTK builds it, on a display of its own."""
    driver, xvfb = program("WebKitWebDriver"), program("Xvfb")
    from selenium import webdriver
    from selenium.webdriver.webkitgtk.options import Options
    from selenium.webdriver.webkitgtk.service import Service

    command = [xvfb, "-displayfd", "1", "-screen", "0", "1400x1100x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as display:
        try:
            options = Options()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
            options.add_argument("--automation")
            screen = {
                "DISPLAY": f":{display.stdout.readline().strip()}",
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            }
            with webdriver.WebKitGTK(options, Service(driver, env=os.environ | screen)) as browser:
                yield browser
        finally:
            display.terminate()


# The page's guard against a second tap reads this clock, which a finger stops and moves on by hand.
_FIND = """(wanted, pause) => {
  if (document.documentElement.dataset.link !== "linked" || document.body.ariaBusy !== "false") return null;
  const now = performance.now() + pause;
  performance.now = () => now;
  const names = (button) => [button.dataset.name, button.ariaLabel, button.innerText.trim().split("\\n")[0]];
  const button = [...document.querySelectorAll("button")].find((button) => names(button).includes(wanted));
  if (!button || button.ariaDisabled === "true" && !button.matches(".refused")) return null;
  const hits = ({ x, y, width, height }) => {
    const spot = [x + width / 2, y + height / 2];
    return button.contains(document.elementFromPoint(...spot)) && spot;
  };
  if (!hits(button.getBoundingClientRect())) button.scrollIntoView({ block: "center" });
  return hits(button.getBoundingClientRect());
}"""
_IS_CALM = "() => document.documentElement.dataset.link === 'linked' && document.body.ariaBusy === 'false'"
_REVISION = "() => import('./store.js').then(({ store }) => store.view?.revision)"
_OFFERED = """(within) => [...document.querySelectorAll(`${within} button[data-name]:not(.refused)`)]
  .map((button) => [button.dataset.name, Boolean(button.props.acts), button.matches(".main")])"""


class Finger:
    """Real taps on a Playwright page. A button is known by its choice's name or by what it says."""

    def __init__(self, page):
        self.page = page

    def run(self, function, *arguments):
        return self.page.evaluate(f"(given) => ({function})(...given)", list(arguments))

    def touch(self, spot):
        self.page.touchscreen.tap(*spot)

    def keys(self, text):
        self.page.keyboard.type(text)

    def wait(self):
        until(lambda: self.run(_IS_CALM), pause=0.002)

    def catch_up(self, table):
        until(lambda: self.run(_REVISION) == table.revision, pause=0.005)
        self.wait()

    def find(self, name):
        return until(lambda: self.run(_FIND, name, 1000), pause=0.002, what=name)

    def tap(self, *names):
        for name in names:
            self.touch(self.find(name))
        self.wait()

    def tap_again(self, spot, after):
        self.wait()
        self.run("(pause) => { const now = performance.now() + pause; performance.now = () => now; }", after)
        self.touch(spot)
        self.wait()

    def type(self, text):
        self.wait()
        self.run("() => (document.activeElement.blur(), document.querySelector('input')?.select())")
        self.run("() => document.querySelector('input')?.focus()")
        self.keys(text)
        self.wait()

    def offered(self, within="body"):
        """The name of each button that is not dimmed, whether it acts, and whether it is the main one."""
        self.wait()
        return self.run(_OFFERED, within)

    def text(self, selector="body"):
        return self.run("(selector) => document.querySelector(selector)?.innerText ?? ''", selector)

    def sees(self, words, selector="body"):
        until(lambda: words in self.text(selector), what=words)


class WebKitFinger(Finger):
    def run(self, function, *arguments):
        return self.page.execute_script(f"return ({function})(...arguments)", *arguments)

    def touch(self, spot):
        self.run("(x, y) => document.elementFromPoint(x, y).closest('button')", *spot).click()

    def keys(self, text):
        self.page.switch_to.active_element.send_keys(text.replace("\n", "\ue007"))


def new_phone(browser, **options):
    usual = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
    return browser.new_context(**usual | options).new_page()


class Relay(socketserver.ThreadingTCPServer):
    """A connection that has lost bytes stays open and says nothing more."""

    daemon_threads = True

    def __init__(self, target, delay=lambda: 0):
        """`delay()` holds each packet for so many seconds, each way."""
        super().__init__(("127.0.0.1", 0), None)
        self.delay = delay
        self.target, self.url = target, f"http://127.0.0.1:{self.server_address[1]}"
        self.passes = {"up", "down"}
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def finish_request(self, phone, address):
        with suppress(OSError), connect(self.target) as tablet:
            threading.Thread(target=self._carry, args=(tablet, phone, "down"), daemon=True).start()
            self._carry(phone, tablet, "up")

    def _carry(self, source, sink, way):
        with suppress(OSError):
            whole = True
            while data := source.recv(65536):
                time.sleep(self.delay())
                if whole := whole and way in self.passes:
                    sink.sendall(data)
            if whole:
                sink.shutdown(socket.SHUT_WR)

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()

"""A real browser at phone size, and a relay that can fall silent as Wi-Fi does."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress

from playwright.sync_api import sync_playwright

from tests.wallet.calling import connect

_OFFLINE = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


@contextmanager
def chromium(path):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_OFFLINE)
        yield browser
        browser.close()


def new_phone(browser, **options):
    usual = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
    return browser.new_context(**usual | options).new_page()


class Relay(socketserver.ThreadingTCPServer):
    """A connection that has lost bytes stays open and says nothing more."""

    daemon_threads = True

    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), None)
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
                if whole := whole and way in self.passes:
                    sink.sendall(data)
            if whole:
                sink.shutdown(socket.SHUT_WR)

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()

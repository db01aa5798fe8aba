import pytest

from companion.wallet.phones import Phones
from tests.rigs import program


@pytest.fixture(scope="module")
def browser():
    """No longer than a module: Playwright keeps an event loop on this thread, and zeroconf would join it."""
    from tests.wallet.browsing import chromium

    with chromium(program("chromium", "chromium-browser", "google-chrome")) as browser:
        yield browser


@pytest.fixture
def join(browser):
    """Opens a link on a device of its own, and gives the finger that uses it."""
    from tests.wallet.browsing import Finger, new_phone

    pages, faults = [], []

    def open_link(link, **options):
        page = new_phone(browser, **options)
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Content Security" in said.text and faults.append(said.text))
        page.goto(link)
        pages.append(page)
        return Finger(page)

    yield open_link
    for page in pages:
        page.context.close()
    assert faults == []


@pytest.fixture
def serve():
    started = []

    def start(table, **options):
        phones = Phones(table, **{"host": "127.0.0.1", "port": 0, "announce": False} | options)
        started.append((phones, table))
        phones.start()
        return phones

    yield start
    for phones, table in started:
        phones.stop()
        table.close()

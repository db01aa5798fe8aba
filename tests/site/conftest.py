import pytest

from tests.rigs import program
from tools.site.building import build


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    program("node")
    build(folder := tmp_path_factory.mktemp("site"))
    return folder


@pytest.fixture(scope="module")
def chromium():
    return program("chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="module")
def playwright():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture
def host(built, tmp_path):
    from tests.site.visiting import Host

    host = Host(built, tmp_path / "www")
    yield host
    host.switch_off()

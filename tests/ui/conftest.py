import pytest

from companion.text.language import choose_language


@pytest.fixture
def sit():
    """Opens the app, on a table if one is given, and closes it after the test."""
    from tests.ui.driver import Banker

    bankers = []

    def open_app(table=None, prepare=None):
        while bankers:
            bankers.pop().close()
        bankers.append(Banker(table, prepare))
        return bankers[0]

    yield open_app
    for banker in bankers:
        banker.close()
    choose_language("en")

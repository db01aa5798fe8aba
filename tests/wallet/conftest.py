import pytest

from companion.wallet import Phones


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

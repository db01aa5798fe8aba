"""A seat's page with no browser: it reads and sends the same JSON."""

import uuid

import msgspec

from companion.wallet import views
from companion.wallet.paths import Path
from companion.wallet.seating import Seating
from companion.wallet.served_table import BrowserTap, ServedTable
from companion.wallet.views.prompts import prompt_at


def served(table, advises=False):
    return ServedTable(table, Seating(table), lambda: None, lambda: advises)


def buttons(shown):
    if isinstance(shown, dict) and "line" in shown:
        yield shown
    if isinstance(shown, dict | list):
        for part in shown.values() if isinstance(shown, dict) else shown:
            yield from buttons(part)


def _as_sent(value):
    return msgspec.json.decode(msgspec.json.encode(value))


class Page:
    def __init__(self, table, seat, root="question"):
        self._table, self._seat = table, seat
        self.path, self.back = {"root": root, "taps": []}, None

    @property
    def prompt(self):
        snapshot = self._table.snapshot
        if self.path["root"] == "question" and not (self.path["taps"] or self.path.get("typed")):
            return _as_sent(views.screen(snapshot, self._seat))["asked"]["prompt"]
        shown = _as_sent(prompt_at(snapshot, self._seat, msgspec.convert(self.path, Path)))
        self.path, self.back = shown["path"], shown["back"]
        return shown["prompt"]

    @property
    def choices(self):
        shown = list(buttons(self.prompt))
        by_name = {button["name"]: button for button in shown}
        assert len(by_name) == len(shown), "a path could not tell two choices apart"
        return by_name

    def type(self, **typed):
        self.path["typed"] = typed

    def tap(self, *names):
        for name in names:
            line, revision = self.choices[name]["line"], self._table.snapshot.revision
            if line:
                sent = {"line": line, "id": uuid.uuid4().hex, "revision": revision, "choice": name}
                reply = self._table.tap(self._seat, msgspec.convert(sent | {"path": self.path}, BrowserTap))
                assert reply.status == 200, reply
                self.path = {"root": self.path["root"], "taps": []}
            else:
                typed = self.path.pop("typed", None)
                self.path["taps"].append({"name": name, "revision": revision, "typed": typed})

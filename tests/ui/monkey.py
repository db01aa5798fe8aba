"""Seeded random taps, double taps, two-finger taps, drags and keys on the real app.

Simulated dice and bases play meanwhile, and a phone sends actions over loopback. The monkey is kept from
real devices, from the network, and from files outside BANKER_HOME.
"""

import logging
import random
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPException
from unittest.mock import patch

from companion.devices.hardware import RealHardware
from companion.devices.virtual.demo import SimulatedHardware
from companion.devices.virtual.faults import Faults
from companion.model.effects import Paid
from companion.notation.writing import write_action
from companion.storage.files import home
from companion.storage.games import new_path
from companion.storage.reading import load
from companion.text.names import money
from tests.playing import game
from tests.random_play import answer
from tests.ui.driver import Banker, Finger, Window
from tests.wallet.calling import send

from kivy.graphics.opengl import glFinish  # isort: skip

from companion.ui.devices.add_on import Devices

from companion.ui.pages.files import FilePage  # isort: skip
from companion.ui.phones.add_on import PhonesAddOn

from companion.ui.table.page import TablePage  # isort: skip
from tests.ui.checkup_scenes import made_up  # isort: skip

_CHECK_EVERY = 100
_WORDS = ("Ana", "민지", "[b]Bo", "Ș", "12", "=1+1", "🙂", " ", "x" * 90, '"', "{name}", "\u0301", "-5")
_VARIANTS = (
    ((), ""),
    (("mode paper",), ""),
    (("option speed-die on",), "set lapped Ana yes && set lapped Bo yes"),
    (("option short-game on",), ""),
    (("option tax-choice on",), "set minutes 1"),
)
_KEYS = (13, 27, 8, 32, 9, *map(ord, "123456hmnc"))


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.seen = []

    def emit(self, record):
        self.seen.append(self.format(record))


class _NoDevices(RealHardware):
    def use(self, devices):
        pass

    def ports(self):
        return []

    async def scan(self):
        return []


@contextmanager
def fences():
    """Keeps whatever taps blindly from real devices, the network, and files outside BANKER_HOME."""
    enter = FilePage._enter

    def fenced(page, folder):
        enter(page, folder if folder.is_relative_to(home()) else home())

    with (
        patch("companion.devices.hub.RealHardware", _NoDevices),
        patch("companion.ui.checkup.trials.unattended", made_up),
        patch("companion.ui.android.documents.share_file"),
        patch.object(FilePage, "_enter", fenced),
        patch.multiple(PhonesAddOn, host="127.0.0.1", announce=False),
    ):
        yield


class Monkey:
    def __init__(self, box, seed):
        self._box, self._random = box, random.Random(seed)
        self.touches = self.games = self.by_phone = self.committed = 0
        self.screens = set()
        self._errors, self._stack = _Errors(), ExitStack()

    def __enter__(self):
        opened = Devices.table_opened

        def simulated(devices, table):
            if table.state.layout.spaces:
                devices.simulated = SimulatedHardware(table, self.games, Faults())
            table.listen(self._count)
            opened(devices, table)

        def thread_failed(fault):
            logging.error("thread", exc_info=fault.exc_value)

        for fence in (
            fences(),
            patch.object(Devices, "table_opened", simulated),
            patch("companion.devices.hub.monotonic", lambda: 10 * time.monotonic()),
            patch("threading.excepthook", thread_failed),
        ):
            self._stack.enter_context(fence)
        logging.getLogger().addHandler(self._errors)
        self._stack.callback(logging.getLogger().removeHandler, self._errors)
        self.banker = self._stack.enter_context(Banker())
        self._new_game()
        return self

    def __exit__(self, *exception):
        self._stack.close()

    def _count(self):
        self.committed += 1

    def _new_game(self):
        players = ", ".join(("Ana", "Bo", "민지", "Ștefan")[: self._random.randint(2, 4)])
        variant = self._random.choice(_VARIANTS) if self._box == "classic" else ((), "")
        self.banker.app.play(game(variant[1], self._box, players, variant[0], new_path()))
        self.games += 1
        self._phones().switch()
        self.banker.frame()

    def _phones(self):
        return next(add_on for add_on in self.banker.app.add_ons if isinstance(add_on, PhonesAddOn))

    def _place(self):
        """Mostly on something that can be tapped, and less often on the board's many spaces."""
        targets = list(self.banker.targets().values())
        if self._random.random() < 0.1:
            return self._random.uniform(0, Window.width - 1), self._random.uniform(0, Window.height - 1)
        weights = [0.08 if target.name.startswith("space-") else 1 for target in targets]
        (target,) = self._random.choices(targets, weights)
        return self.banker.place_of(target.name)

    def play(self, touches):
        goal = self.touches + touches
        while self.touches < goal:
            for _move in range(_CHECK_EVERY):
                self._move()
                page = self.banker.app.page
                shown = getattr(page, "panel", page)
                # One class draws every prompt, so those are told apart by what makes them.
                maker = getattr(shown, "ask", type(shown))
                self.screens.add(getattr(maker, "func", maker).__qualname__)
            self._check()

    def _move(self):
        banker, luck = self.banker, self._random.random()
        if luck < 0.04:
            banker.type(self._random.choice(_WORDS))
        elif luck < 0.08:
            banker.press(self._random.choice(_KEYS))
        elif luck < 0.12:
            self._phone()
        elif luck < 0.2:
            place = self._place()
            banker.touch(*place, at=banker.touch(*place).time_start + self._random.uniform(0.05, 0.5))
            self.touches += 2
        elif luck < 0.3:
            fingers = [Finger(*self._place()) for _finger in range(2)]
            moves = [finger.down for finger in fingers] + [
                finger.up for finger in self._random.sample(fingers, 2)
            ]
            if luck < 0.23:
                moves.insert(2, lambda: fingers[0].slide(*self._place()))
            for move in moves:
                banker.safely(move)
                if self._random.random() < 0.5:
                    banker.frame()
            banker.frame()
            self.touches += 2
        else:
            banker.touch(*self._place())
            self.touches += 1

    def _phone(self):
        table = self.banker.app.table
        wallets = table and self._phones().served
        state = table and table.state
        if not wallets or not state.pending:
            return
        line = write_action(answer(self._random, state), state)

        def tap():
            # The monkey may switch the phones off under it.
            with suppress(OSError, HTTPException, TypeError, ValueError):
                self.by_phone += send(wallets, getattr(state.pending, "player", None) or 0, line)[0] == 200

        threading.Thread(target=tap, daemon=True).start()

    def _check(self):
        """No error, a way back from wherever it is, and a screen and a save that agree with the ledger."""
        banker, app = self.banker, self.banker.app
        assert not self._errors.seen, self._errors.seen[0]
        for _step in range(30):
            if len(app.pages) == 1 and not getattr(app.page, "opened", ()):
                break
            Window.release_all_keyboards()
            banker.press(27)
            # Some pages wait for another thread.
            time.sleep(0.01 * _step)
        else:
            raise AssertionError(f"stuck on {app.page}")
        if app.table is None or app.table.state.layout.id != self._box or not app.table.state.pending:
            self._new_game()
        assert isinstance(app.page, TablePage)
        with app.table.lock:
            history, state = app.table.history, app.table.state
            gained = [0] * len(state.players)
            for effect in (*history.opening, *(effect for step in history.steps for effect in step.effects)):
                if isinstance(effect, Paid):
                    for party, amount in ((effect.payer, -effect.amount), (effect.payee, effect.amount)):
                        if party >= 0:
                            gained[party] += amount
            assert gained == [player.cash for player in state.players]
            assert min(gained) >= 0
            assert load(app.table.save.path).history.state == state
            banker.frame()
            assert {"undo", "menu"} <= banker.targets().keys() or app.page.opened
            app.page._mover.stop()
            assert {money(state.layout, player.cash) for player in state.players} <= set(banker.texts())
            if state.pending:
                answer(self._random, state)
        # Kivy frees textures, and the driver its queue, only when a frame is really painted.
        banker.paint = True
        Window.canvas.ask_update()
        banker.frame()
        glFinish()
        banker.paint = False

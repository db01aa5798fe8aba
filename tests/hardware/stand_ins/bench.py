"""The world around the firmware, inside MicroPython. The rig's orders and the replies are JSON lines."""

import json
import os
import select
import time

from chip import Chip
from sticker import Sticker

_started = time.ticks_ms()
_orders = open(int(os.getenv("BENCH_ORDERS")), "rb")
_events = open(int(os.getenv("BENCH_EVENTS")), "wb")
_waiting = select.poll()
_waiting.register(_orders, select.POLLIN)

config = json.loads(os.getenv("BENCH_CONFIG"))
chip = Chip(lambda: time.ticks_diff(time.ticks_ms(), _started))
chip.stickers = [Sticker(uid) for uid in config["stickers"]]
chip.fault = config["fault"]
state = {"millivolts": config["millivolts"], "central": 0, "writes": [], "congested": 0, "radio_fails": False}


def report(kind, value=None):
    _events.write(json.dumps([kind, value]) + "\n")


def obey():
    while _waiting.poll(0):
        line = _orders.readline()
        if not line:
            raise SystemExit  # The rig has gone.
        order, value = json.loads(line)
        if order == "stickers":
            chip.stickers = [Sticker(uid) for uid in value]
        elif order == "fault":
            chip.fault = value
        elif order == "write":
            state["writes"].append(bytes.fromhex(value))
        else:
            state[order] = value

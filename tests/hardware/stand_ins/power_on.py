"""Starts the firmware as the board does, and again from nothing after each reset or deep sleep."""

import asyncio
import sys

import bench
import machine

kept = set(sys.modules)
while True:
    settings = __import__("settings")
    for name, value in bench.config["settings"].items():
        getattr(settings, name)  # A misspelt setting is an error.
        setattr(settings, name, value)
    try:
        exec(bench.config["start"], {})
        break
    except machine.Reboot:
        for name in set(sys.modules) - kept:
            del sys.modules[name]
        asyncio.new_event_loop()
        bench.state["central"] = 0

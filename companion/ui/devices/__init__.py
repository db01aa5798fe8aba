"""Dice and token bases on the screen."""

from companion.ui.devices.extra import Devices, devices_of

__all__ = ["Devices", "devices_of"]

"""A table of virtual dice, bases and hands. They speak the real byte protocols to the real decoders."""

from companion.devices.simulated.faults import Faults
from companion.devices.simulated.hands import Hands
from companion.devices.simulated.kit import Kit

__all__ = ["Faults", "Hands", "Kit"]

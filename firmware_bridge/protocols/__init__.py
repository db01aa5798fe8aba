"""Bytes and a clock in, readings out. Nothing here does I/O."""

from firmware_bridge.device import ProtocolName
from firmware_bridge.protocols.decoder import Decoder
from firmware_bridge.protocols.godice import GoDiceDecoder
from firmware_bridge.protocols.line import LineDecoder
from firmware_bridge.protocols.pixels import PixelsDecoder
from firmware_bridge.protocols.readers import Pn532Decoder, Rdm6300Decoder

__all__ = ["Decoder", "decoder_for"]


def decoder_for(protocol: ProtocolName, identity: str = "") -> Decoder:
    """A new decoder for one device. Given an identity, a line decoder hears no other device."""
    match protocol:
        case "pixels":
            return PixelsDecoder()
        case "godice":
            return GoDiceDecoder()
        case "line":
            return LineDecoder(identity)
        case "rdm6300":
            return Rdm6300Decoder()
        case "pn532":
            return Pn532Decoder()

"""Reads the whole id of an ISO 14443 type A tag: 4, 7 or 10 bytes."""

from mfrc522 import Garbled, Reader

_WAKE_UP = b"\x52"
_CASCADE_LEVELS = (b"\x93", b"\x95", b"\x97")
_ASK_ID = b"\x20"
_SELECT = b"\x70"
_CASCADE_MARK = 0x88
_MORE_TO_COME = 0x04


def read_tag(reader: Reader) -> str | None:
    """The id in hex, if exactly one tag answers clearly. The field is on only meanwhile.

    A collision is left unresolved on purpose: a base over two stickers is on neither space.
    """
    try:
        reader.field_on()
        return _select(reader).hex().upper() if reader.exchange(_WAKE_UP, 7) else None
    except Garbled:
        return None
    finally:
        reader.field_off()


def _select(reader: Reader) -> bytes:
    uid = b""
    for level in _CASCADE_LEVELS:
        part = reader.exchange(level + _ASK_ID)
        if len(part) != 5 or part[0] ^ part[1] ^ part[2] ^ part[3] != part[4]:
            raise Garbled
        answer = reader.exchange(_with_crc(level + _SELECT + part))
        if answer != _with_crc(answer[:1]):
            raise Garbled
        if not answer[0] & _MORE_TO_COME:
            return uid + part[:4]
        if part[0] != _CASCADE_MARK:
            raise Garbled
        uid += part[1:4]
    raise Garbled


def _with_crc(data: bytes) -> bytes:
    crc = 0x6363
    for byte in data:
        mixed = (byte ^ crc) & 0xFF
        mixed = (mixed ^ mixed << 4) & 0xFF
        crc = crc >> 8 ^ mixed << 8 ^ mixed << 3 ^ mixed >> 4
    return data + crc.to_bytes(2, "little")

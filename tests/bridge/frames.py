"""Frames worked out from the makers' documents, not made by our encoders."""

h = bytes.fromhex

UID = "04E141124C2880"
RDM_TAG = h("02 36 32 45 33 30 38 36 43 45 44 30 38 03")
PN_WAKE = h("55 55") + bytes(15) + h("00 00 FF 05 FB D4 14 01 14 01 02 00")
PN_ACK = h("00 00 FF 00 FF 00")
PN_AWAKE = h("00 00 FF 02 FE D5 15 16 00")
PN_POLL = h("00 00 FF 04 FC D4 4A 01 00 E1 00")
PN_TAG = h("00 00 FF 0F F1 D5 4B 01 01 00 44 00 07 04 E1 41 12 4C 28 80 67 00")
PIXELS_IDENTITY = h("02 06 01 02 00 00 00 00 78 56 34 12 00 10 00 03 2C 67 05 03 55 00")
PIXELS_BLINK = h("1D 02 E8 03 00 FF 00 00 FF FF FF FF 00 01")
GODICE_BLINK = h("10 03 14 14 00 FF 00 01 00")
LINE_STATUS = b"$TB1 status*D1CD\n"
LINE_BLINK = b"$TB1 blink*9E85\n"


def feed(decoder, *frames, now=0):
    """All readings from these frames, given as bytes or hex."""
    return [r for frame in frames for r in decoder.feed(h(frame) if isinstance(frame, str) else frame, now)]

"""Checks a new base. Stand it on one sticker, then: mpremote exec "import selftest; selftest.run()" """

import settings
from board import Board
from mfrc522 import ReaderFault
from tags import read_tag

_LOOKS = 20


def run() -> None:
    board = Board()
    board.light(0)
    passed = _reader(board) and _sticker(board)
    if settings.KIND == "base":
        passed = all([passed, _cell(board), _radio(board)])
    board.clock.sleep_ms(500)
    board.light(1)
    print("PASSED, if the light came on" if passed else "FAILED")


def _verdict(good: bool, part: str, finding: str, advice: str) -> bool:
    print(f"ok   {part}: {finding}" if good else f"FAIL {part}: {finding}. {advice}")
    return good


def _reader(board: Board) -> bool:
    try:
        board.reader.restart()
        read_tag(board.reader)
    except ReaderFault as fault:
        return _verdict(False, "reader", str(fault), "Check its seven wires.")
    return _verdict(True, "reader", f"version {board.reader.version():02X}", "")


def _sticker(board: Board) -> bool:
    found = []
    for _ in range(_LOOKS):
        try:
            tag = read_tag(board.reader)
        except ReaderFault as fault:
            return _verdict(False, "reader", str(fault), "Look for a loose wire.")
        if tag:
            found.append(tag)
        board.clock.sleep_ms(10)
    finding = f"{found[0] if found else 'none'} read {len(found)} times of {_LOOKS}"
    good = len(found) == _LOOKS and len(set(found)) == 1
    return _verdict(good, "sticker", finding, "Centre the base on one sticker, away from metal.")


def _cell(board: Board) -> bool:
    level = board.battery.millivolts()
    return _verdict(3000 <= level <= 4350, "cell", f"{level} mV", "Check the two resistors and the switch.")


def _radio(board: Board) -> bool:
    try:
        from ble_link import BleLink

        BleLink(board.name)
    except (ImportError, OSError) as error:
        return _verdict(False, "radio", str(error), "Run: mpremote mip install aioble")
    return _verdict(True, "radio", board.name, "")

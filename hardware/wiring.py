"""Makes the wiring table and diagram from the firmware's pins: python -m hardware.wiring"""

import re
from pathlib import Path
from typing import NamedTuple

from hardware.firmware import pins

FOLDER = Path(__file__).parent
PADS = {2: "D0", 3: "D1", 4: "D2", 5: "D3", 6: "D4", 7: "D5", 21: "D6", 20: "D7", 8: "D8", 9: "D9", 10: "D10"}
_TABLE = re.compile(r"^\| XIAO pad \|.*\n(?:\|.*\n)*", re.MULTILINE)
_RED, _BLACK = "#c62828", "#222222"
_LEFT, _RIGHT = 170, 480


class Wire(NamedTuple):
    pad: str
    gpio: int | None
    to: str
    colour: str
    note: str


def _signal(gpio: int, to: str, colour: str, note: str = "") -> Wire:
    return Wire(PADS[gpio], gpio, to, colour, note)


READER = (
    Wire("3V3", None, "Reader 3.3V", _RED, "Never 5 V"),
    Wire("GND", None, "Reader GND", _BLACK, ""),
    _signal(pins.RESET, "Reader RST", "#6a1b9a"),
    _signal(pins.SELECT, "Reader SDA", "#e65100", "Marked NSS or CS on some modules"),
    _signal(pins.SCK, "Reader SCK", "#8d6e00"),
    _signal(pins.MOSI, "Reader MOSI", "#2e7d32"),
    _signal(pins.MISO, "Reader MISO", "#1565c0", "Leave the reader's IRQ unconnected"),
)
LIGHT = _signal(pins.LIGHT, "LED cathode", "#00838f", "The anode goes through 1 kΩ to 3V3")
PLUS = Wire("BAT+", None, "Switch, middle pin", _RED, "An outer pin goes to the cell's red lead")
METER = _signal(pins.BATTERY, "Divider middle", "#5d4037", "200 kΩ from here to BAT+, and 200 kΩ to BAT−")
MINUS = Wire("BAT−", None, "Cell, black lead", _BLACK, "Both BAT pads are under the board")
WIRES = (*READER, LIGHT, PLUS, METER, MINUS)


def with_table(guide: str) -> str:
    rows = ["| XIAO pad | GPIO | Goes to | Note |", "|---|---|---|---|"]
    rows += [f"| {wire.pad} | {wire.gpio or ''} | {wire.to} | {wire.note} |" for wire in WIRES]
    return _TABLE.sub("\n".join(rows) + "\n", guide)


def _text(x: int, y: int, words: str, anchor: str = "start", weight: str = "normal") -> str:
    return f'<text x="{x}" y="{y + 5}" text-anchor="{anchor}" font-weight="{weight}">{words}</text>'


def _box(x: int, y: int, width: int, height: int, fill: str = "white") -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="3" fill="{fill}" stroke="#444"/>'


def _path(steps: str, colour: str = _BLACK) -> str:
    return f'<path d="{steps}" fill="none" stroke="{colour}" stroke-width="2.5"/>'


def _dot(x: int, y: int, colour: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="4.5" fill="{colour}"/>'


def _lead(wire: Wire, y: int, end: int) -> list[str]:
    label = wire.pad + (f" (GPIO {wire.gpio})" if wire.gpio else "")
    line = _path(f"M{_LEFT} {y}H{end}", wire.colour)
    return [_text(_LEFT - 12, y, label, "end"), line, _dot(_LEFT, y, wire.colour), _dot(end, y, wire.colour)]


def _reader() -> list[str]:
    shapes = [_box(_RIGHT, 20, 140, 240, "#e3f2fd"), _text(550, 40, "MFRC522", "middle", "bold")]
    for row, wire in enumerate(READER):
        y = 72 + 28 * row
        shapes += [*_lead(wire, y, _RIGHT), _text(_RIGHT + 12, y, wire.to.removeprefix("Reader "))]
    return shapes


def _light() -> list[str]:
    return [
        *_lead(LIGHT, 305, 260),
        _path("M260 305H480", _RED),
        '<path d="M300 293V317L278 305ZM278 293V317" fill="#ffd54f" stroke="#222" stroke-width="2"/>',
        _text(289, 279, "LED", "middle"),
        _box(360, 294, 60, 22),
        _text(390, 305, "1 kΩ", "middle"),
        _dot(_RIGHT, 305, _RED),
        _text(_RIGHT + 12, 305, "to 3V3"),
    ]


def _power() -> list[str]:
    shapes = [_box(_RIGHT, 345, 140, 170, "#fff3e0"), _path("M260 365V495")]
    shapes += [*_lead(PLUS, 365, 260), *_lead(METER, 430, 260), *_lead(MINUS, 495, _RIGHT)]
    for y in (398, 463):
        shapes += [_box(251, y - 18, 18, 36), _text(278, y, "200 kΩ")]
    return [
        *shapes,
        _dot(260, 495, _BLACK),
        _path("M260 365H370L408 348M410 365H480", _RED),
        *(_dot(x, 365, _RED) for x in (370, 410, _RIGHT)),
        _text(392, 385, "switch", "middle"),
        _text(_RIGHT + 12, 365, "+ red"),
        _text(_RIGHT + 12, 495, "− black"),
        _text(550, 420, "Protected LiPo", "middle", "bold"),
        _text(550, 442, "400 mAh or more", "middle"),
    ]


def diagram() -> str:
    shapes = [
        '<svg xmlns="http://www.w3.org/2000/svg" width="640" height="535" viewBox="0 0 640 535"'
        ' font-family="sans-serif" font-size="14">',
        '<rect width="640" height="535" fill="white"/>',
        _box(20, 20, 150, 495, "#e8f5e9"),
        _text(95, 40, "XIAO ESP32-C3", "middle", "bold"),
    ]
    return "\n".join([*shapes, *_reader(), *_light(), *_power(), "</svg>\n"])


if __name__ == "__main__":
    guide = FOLDER / "README.md"
    guide.write_text(with_table(guide.read_text("utf-8")), "utf-8")
    (FOLDER / "wiring.svg").write_text(diagram(), "utf-8")

import re
import subprocess
from pathlib import Path

import pytest

from firmware_bridge import decoder_for
from firmware_bridge.encoders import LineEncoder
from firmware_bridge.problems import problem
from firmware_bridge.protocols.line import frame
from firmware_bridge.readings import Battery, Die, Hello, Lift, Link, Rest, Rolling, Tag, Unsure
from tests.bridge.frames import LINE_BLINK, LINE_STATUS, UID, feed
from tests.rigs import program

MANUAL = (Path(__file__).parents[2] / "docs" / "line-protocol.md").read_text(encoding="utf-8")
OTHER = "04AABBCCDDEEFF"


@pytest.fixture
def device():
    return LineEncoder("B1", boot=1)


@pytest.fixture
def decoder():
    return decoder_for("line")


def test_the_manuals_lines(decoder):
    assert feed(decoder, MANUAL.encode()) == [Hello("base", "A1B2C3", "1.0"), Tag(UID), Lift()]
    assert frame("123456789") == b"$123456789*29B1\n"
    assert f"`{LINE_STATUS.decode().strip()}`" in MANUAL
    assert f"`{LINE_BLINK.decode().strip()}`" in MANUAL


ARDUINO = r"""
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <string>
enum { LED_BUILTIN, OUTPUT };
int turn;
struct String { std::string s; bool startsWith(const char *p) { return s.rfind(p, 0) == 0; } };
struct { void get(int, unsigned long &n) { n = 41; } void put(int, unsigned long) {} } EEPROM;
struct {
  void begin(long) {}
  void println(const char *line) { printf("%s\r\n", line); }
  bool available() { return turn == 2; }
  String readStringUntil(char) { return {"REQUEST"}; }
} Serial;
void pinMode(int, int) {}
void digitalWrite(int, int) {}
void delay(int) {}
unsigned long millis() { return turn * 1000; }
const char *readTag() { return turn == 1 || turn == 2 ? "UID" : "-"; }
void setup(), loop();
int main() { for (setup(); turn < 5; turn++) loop(); }
"""


def test_the_manuals_sketch_is_understood(decoder, tmp_path):
    board = ARDUINO.replace("REQUEST", LINE_STATUS.decode().strip()).replace("UID", UID)
    (tmp_path / "EEPROM.h").write_text(board)
    (tmp_path / "sketch.cpp").write_text(re.search(r"```cpp\n(.*?)```", MANUAL, re.DOTALL)[1])
    subprocess.run([program("g++", "clang++"), "-I.", "sketch.cpp", "-o", "sketch"], cwd=tmp_path, check=True)
    hello = Hello("base", "UNO1", "1.0")
    assert feed(decoder, subprocess.check_output(tmp_path / "sketch")) == [hello, Tag(UID), hello, Lift()]


def test_a_reconnect_repeats_nothing(device, decoder):
    lines = [device.tag(OTHER), device.lift(), device.tag(UID)]
    assert feed(decoder, *lines) == [Tag(OTHER), Lift(), Tag(UID)]
    decoder.dropped(1)
    decoder.connected(2)
    assert feed(decoder, *lines, device.here(UID)) == [Link(up=True)]


def test_a_restarted_device_is_heard_but_its_old_lines_are_not(device, decoder):
    old = [device.hello(), device.tag(UID)]
    feed(decoder, *old)
    assert feed(decoder, LineEncoder("B1", boot=2).tag(OTHER), *old) == [Tag(OTHER)]


def test_a_line_that_was_overtaken_is_dropped(device, decoder):
    early, late = device.tag(OTHER), device.tag(UID)
    assert feed(decoder, late, early) == [Tag(UID)]


def test_half_a_line_does_not_outlive_its_link(device, decoder):
    line = device.tag(UID)
    feed(decoder, line[:9])
    decoder.dropped(0)
    assert feed(decoder, line[9:]) == []


def test_heartbeats_repair_lost_lines(device, decoder):
    device.tag(UID)
    assert feed(decoder, device.here(UID), device.here(UID)) == [Tag(UID)]
    device.lift()
    assert feed(decoder, device.here(None), device.here(None)) == [Lift()]


def test_a_throw_whose_end_was_lost_is_a_question(device, decoder):
    assert feed(decoder, device.set_down(2), device.rolling(), device.say("rest -")) == [Rest(2), Rolling()]
    device.rolled(2)
    assert feed(decoder, device.set_down(2), device.set_down(2)) == [Unsure("missed", 2)]
    device.rolling(), device.rolled(5)
    assert feed(decoder, device.set_down(5)) == [Unsure("missed", 5)]
    device.rolling()
    assert feed(decoder, device.rolled(1), device.set_down(1)) == [Die(1)]


def test_silence_loses_the_device_until_it_speaks(device, decoder):
    assert decoder.connected(0) == []
    assert feed(decoder, device.rolling(), now=1) == [Link(up=True), Rolling()]
    assert decoder.tick(7.9) == []
    assert decoder.tick(8.1) == [Unsure("link-lost"), Link(up=False), problem("silent")]
    assert decoder.tick(9) == []
    assert feed(decoder, device.set_down(3), now=10) == [Link(up=True), Rest(3)]


def test_a_fault_lasts_until_the_reader_reads(device, decoder):
    decoder.connected(0)
    fault = [device.say("fault reader"), device.say("battery 9 charging"), device.say("fault reader")]
    assert feed(decoder, *fault, now=6) == [Link(True), problem("reader-fault", "reader"), Battery(9, True)]
    assert decoder.tick(12) == []
    assert feed(decoder, device.here(UID)) == [Link(up=True), Tag(UID)]


def test_sleep_is_not_a_failure(device, decoder):
    decoder.connected(0)
    assert feed(decoder, device.here(None), device.say("sleep")) == [
        Link(True),
        Link(False),
        problem("asleep"),
    ]
    assert decoder.tick(100) == []


def test_status_is_asked_for_until_it_comes(device, decoder):
    decoder.connected(0)
    assert [decoder.outgoing(now) for now in (0, 1, 2)] == [[LINE_STATUS], [], [LINE_STATUS]]
    feed(decoder, device.hello())
    decoder.blink()
    assert decoder.outgoing(5) == [LINE_BLINK]


def test_another_device_on_the_port_is_not_taken_for_the_chosen_one(device):
    decoder = decoder_for("line", identity="B2")
    assert feed(decoder, device.tag(UID), device.lift()) == [problem("wrong-device", "B1")]
    assert feed(decoder, LineEncoder("B2", 1).tag(UID)) == [Tag(UID)]


def test_later_versions(device, decoder):
    assert feed(decoder, device.say("weather fine"), device.say(f"tag {UID.lower()} strong")) == [Tag(UID)]
    assert feed(decoder, frame("TB2 B1 1 9 lift")) == [problem("newer-protocol")]


@pytest.mark.parametrize(
    "message", ["rolled 7", "rolled", "tag 04", "tag -", "battery 101", "hello cat 1", " "]
)
def test_nonsense_with_a_right_checksum(device, decoder, message):
    assert feed(decoder, device.say(message), LINE_STATUS) == []


def test_no_single_wrong_byte_gives_a_wrong_reading(device):
    line = device.tag(UID)
    for place in range(len(line)):
        for value in range(256):
            broken = line[:place] + bytes([value]) + line[place + 1 :]
            assert feed(decoder_for("line"), broken) in ([], [Tag(UID)])

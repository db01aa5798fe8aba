"""The firmware's logic over the simulated chip, in simulated time."""

from binascii import crc_hqx

import pytest

A, B = "04E141124C2880", "04E141124C2881"
STATUS, BLINK = b"$TB1 status*D1CD\n", b"$TB1 blink*9E85\n"
MINUTE = 60_000


class Table:
    """Stands in for the link, the battery's meter and the light."""

    def __init__(self, code, chip, reader, clock, wired=False):
        self.code, self.chip, self.clock = code, chip, clock
        self.attended = False
        self.millivolts = 3800
        self.lines, self.incoming, self.levels = [], [], []
        battery = None if wired else code.battery.Battery(self)
        writer = code.lines.Writer("A1B2C3", "9F3C01D2")
        self.base = code.base.Base(
            code.watcher.Watcher(reader), battery, self.levels.append, writer, [self], clock
        )

    def send(self, line):
        self.lines.append(line)

    def receive(self):
        return self.incoming.pop(0) if self.incoming else b""

    def read_uv(self):
        return self.millivolts * 500

    def looks(self, *uids, pause=80):
        """What it says over one look for each id. None is no sticker."""
        start = len(self.lines)
        for uid in uids:
            self.chip.stickers = [self.code.sticker.Sticker(uid)] if uid else []
            self.awake = self.base.step()
            self.clock.sleep_ms(pause)
        return [line.decode().split(" ", 4)[4].partition("*")[0] for line in self.lines[start:]]


@pytest.fixture
def new(code, chip, reader, clock):
    return Table(code, chip, reader, clock)


@pytest.fixture
def on_a(new):
    new.looks(A, A)
    return new


def test_a_start_on_a_sticker_never_says_that_there_is_none(new):
    assert new.looks(None, A, A) == ["hello base 1.0", f"here {A}", "battery 50"]


def test_lines_are_numbered_and_checksummed(on_a):
    on_a.looks(B, B, None, None, None)
    assert on_a.lines[0] == b"$TB1 A1B2C3 9F3C01D2 0 hello base 1.0*FBBA\n"
    assert [int(line.split()[3]) for line in on_a.lines] == list(range(5))
    assert all(crc_hqx(line[1:-6], 0xFFFF) == int(line[-5:], 16) for line in on_a.lines)


@pytest.mark.parametrize(
    ("looks", "said"),
    [
        ((None, None, A, None, None, A), []),
        ((B, A, B, A), []),
        ((None, None, None), ["lift"]),
        ((B, B), [f"tag {B}"]),
        ((None, B, None, None, B, None), ["lift"]),
        ((None, None, None, A, A), ["lift", f"tag {A}"]),
    ],
    ids=["missed reads", "a neighbour", "lifted", "slid", "brushed", "put back"],
)
def test_debouncing(on_a, looks, said):
    assert on_a.looks(*looks) == said


def test_heartbeats_and_battery_reports_keep_their_pace(on_a):
    said = on_a.looks(*[A] * 61, pause=1000)
    assert said.count(f"here {A}") == 30
    assert said.count("battery 50") == 1


def test_a_request_is_found_among_noise_and_pieces(on_a):
    on_a.incoming = [b"\xff" * 5000 + b"$TB1 status*0000\n", b"\x00$x" + STATUS[:7], STATUS[7:-1] + b"\r\n"]
    assert on_a.looks(A, A) == []
    assert on_a.looks(A) == ["hello base 1.0", f"here {A}", "battery 50"]


def test_it_blinks_when_asked_and_ends_dark(on_a):
    on_a.looks(*[A] * 15)
    on_a.levels.clear()
    on_a.incoming = [BLINK]
    on_a.looks(*[A] * 15)
    assert on_a.levels == [0, 0, 1, 1] * 3


@pytest.mark.parametrize("fault", ["latched", "stalled", "brown-out"])
def test_a_reader_that_a_reset_mends_is_mended_in_silence(on_a, chip, fault):
    if fault == "brown-out":
        chip.brown_out()
    else:
        chip.fault = fault
    assert on_a.looks(A, A, A, A, B, B) == [f"tag {B}"]
    assert chip.hard_resets == 2


def test_a_lasting_fault_replaces_the_heartbeat_and_is_no_lift(on_a, chip):
    chip.fault = "unplugged"
    said = on_a.looks(*[A] * 40)
    assert len(said) > 2
    assert set(said) == {"fault reader"}
    chip.fault = None
    assert [line for line in on_a.looks(None, B, B) if line != "fault reader"] == [f"here {B}"]


def test_a_reader_that_is_dead_from_the_start_is_reported(new, chip):
    chip.fault = "unplugged"
    assert new.looks(A, A, A) == ["hello base 1.0", "fault reader", "battery 50"]


@pytest.mark.parametrize(("attended", "minutes"), [(False, 15), (True, 120)])
def test_it_sleeps_when_unmoved_for_long(on_a, attended, minutes):
    on_a.attended = attended
    on_a.looks(*[A] * (minutes - 2), B, B, pause=MINUTE)
    assert "sleep" not in on_a.looks(*[B] * (minutes - 1), pause=MINUTE)
    assert on_a.looks(B)[-1] == "sleep"
    assert not on_a.awake


def test_a_flat_cell_sends_it_to_sleep_but_one_dip_does_not(on_a, clock):
    clock.sleep_ms(MINUTE)
    for millivolts, awake in [(3300, True), (3700, True), (3300, True), (3300, False)]:
        on_a.millivolts = millivolts
        on_a.looks(A, pause=MINUTE)
        assert on_a.awake == awake


@pytest.mark.parametrize(
    ("millivolts", "percent"), [(0, None), (3000, 0), (3400, 0), (3750, 37), (4150, 100), (4400, 100)]
)
def test_battery_level(code, new, millivolts, percent):
    new.millivolts = millivolts
    assert code.battery.Battery(new).percent() == percent


def test_a_wired_reader_never_sleeps(code, chip, reader, clock):
    wired = Table(code, chip, reader, clock, wired=True)
    assert set(wired.looks(*[A] * 5, pause=100 * MINUTE)[1:]) == {f"here {A}"}

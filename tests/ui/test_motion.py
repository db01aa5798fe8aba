"""Money moves on the tablet: pieces walk, payments travel and balances count."""

import wave
from math import dist

import pytest

from companion.present.motion import SECONDS
from companion.present.sounds import NOTES
from tests.playing import cash, game


def moving():
    from kivy.animation import Animation

    return list(Animation._instances)


def wind_on(share):
    """By hand, since a busy machine may take all the time in one frame."""
    (animation,) = moving()
    # The first frame only starts its clock.
    animation._update(0)
    animation._update(SECONDS * share)


def the(kind, banker):
    return next(widget for widget in banker.widgets() if type(widget).__name__ == kind)


def in_dp(banker, name):
    from companion.ui.kit.pen import Pen

    x, y = banker.targets()[name].center
    return x / Pen.scale, (Pen.height - y) / Pen.scale


def test_rent_walks_travels_and_counts_and_then_all_stops(sit):
    banker = sit(game("set position Ana 36\nroll 1 2\nbuy\nset position Bo 35"))
    banker.tap("total-4")
    assert {"1,100", "1,500"} <= set(banker.texts())
    wind_on(0.25)
    (flight,), piece = the("Flights", banker).flying, the("Pieces", banker).figures[1]
    payer, payee = in_dp(banker, "player-1"), in_dp(banker, "player-0")
    assert [text.text for text in flight.written] == ["50"]
    assert dist(flight.point, payer) < dist(flight.point, payee)
    assert min(range(40), key=lambda space: dist(piece.point, in_dp(banker, f"space-{space}"))) == 36
    assert {"1,122", "1,478"} <= set(banker.texts())
    wind_on(0.5)
    assert dist(flight.point, payer) > dist(flight.point, payee)
    wind_on(0.26)
    assert {"1,150", "1,450"} <= set(banker.texts())
    assert not moving()
    assert not the("Flights", banker).flying


def test_a_tap_counts_in_mid_motion_and_cuts_it_short(sit):
    banker = sit(game("", "money", "Ana, Bo"))
    banker.tap("salary-0")
    wind_on(0.5)
    assert "1,650" in banker.texts()
    banker.tap("salary-1")
    assert cash(banker.app.table) == [1700, 1700]
    assert {"1,700", "1,500"} <= set(banker.texts())
    banker.tap("menu", "home")
    assert not moving()


def test_it_can_be_switched_off(sit):
    banker = sit(game())
    banker.tap("menu", "settings", "animations", "back", "total-4")
    assert not moving()
    assert "1,300" in banker.texts()


def test_sounds_play_only_when_switched_on(sit, monkeypatch):
    from companion.ui.table import motion

    heard, real = [], motion.play_sound
    monkeypatch.setattr(motion, "play_sound", lambda name: (heard.append(name), real(name)))
    banker = sit(game())
    banker.tap("total-4", "menu", "settings", "sounds", "back", "total-4", "total-10")
    assert heard == ["pay", "steps"]


@pytest.mark.parametrize("name", NOTES)
def test_a_sound_is_short_and_can_be_heard(name, tmp_path):
    from companion.ui.sounds import write_sound

    write_sound(tmp_path / "sound.wav", name)
    with wave.open(str(tmp_path / "sound.wav")) as sound:
        assert 0.05 < sound.getnframes() / sound.getframerate() < 0.5
        assert max(memoryview(sound.readframes(-1)).cast("h")) > 5000

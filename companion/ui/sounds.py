"""Plays the sounds. They are made from their notes, so that no sound file is shipped."""

import math
import struct
import tempfile
import wave
from functools import cache
from pathlib import Path
from typing import Any

from companion.present.sounds import FADED, NOTES, Sound

_RATE = 22_050


def write_sound(path: Path, name: Sound) -> None:
    samples = [0.0] * (1 + int(_RATE * max(note.at + note.seconds for note in NOTES[name])))
    for at, pitch, seconds, loudness in NOTES[name]:
        start, length, turn = int(at * _RATE), int(seconds * _RATE), math.tau * pitch / _RATE
        for n in range(length):
            samples[start + n] += loudness * FADED ** (n / length) * math.sin(turn * n)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, _RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *(round(32_767 * each) for each in samples)))


@cache
def load_sounds() -> dict[Sound, Any]:
    """It takes too long for a tap, so the table does it as it opens."""
    from kivy.core.audio import SoundLoader

    loaded = {}
    with tempfile.TemporaryDirectory() as folder:
        for name in NOTES:
            write_sound(path := Path(folder, f"{name}.wav"), name)
            loaded[name] = SoundLoader.load(str(path))
    return loaded


def play_sound(name: Sound) -> None:
    """Silent where there is no sound device."""
    if sound := load_sounds()[name]:
        sound.play()

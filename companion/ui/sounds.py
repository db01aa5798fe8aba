"""Short tones, made on first use so that no sound file is shipped."""

import math
import struct
import tempfile
import wave
from functools import cache
from pathlib import Path
from typing import Any

from companion.model.actions import Amend, Redo, Undo
from companion.model.effects import Jailed, Paid
from companion.model.history import History

_RATE = 22_050
_NOTE_SECONDS = 0.09
_TUNES = {
    "tap": (660,),
    "gain": (660, 880),
    "pay": (520, 390),
    "jail": (330, 262, 196),
    "win": (523, 659, 784, 1047),
}


def write_tune(path: Path, name: str) -> None:
    length = int(_RATE * _NOTE_SECONDS)
    samples = [
        round(9000 * math.sin(math.tau * pitch * n / _RATE) * min(1, n / 100) * (1 - n / length))
        for pitch in _TUNES[name]
        for n in range(length)
    ]
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, _RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *samples))


@cache
def _sound(name: str) -> Any:
    from kivy.core.audio import SoundLoader

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"{name}.wav")
        write_tune(path, name)
        return SoundLoader.load(str(path))


def play_sound(name: str) -> None:
    """Silent where there is no sound device."""
    if sound := _sound(name):
        sound.play()


def sound_for(history: History) -> None:
    is_step = history.last and not isinstance(history.last.action, Undo | Redo | Amend)
    effects = history.steps[-1].effects if is_step else ()
    paid = [effect for effect in effects if isinstance(effect, Paid)]
    if history.state.winners:
        play_sound("win")
    elif any(isinstance(effect, Jailed) and effect.jailed and not effect.tries for effect in effects):
        play_sound("jail")
    else:
        play_sound("tap" if not paid else "gain" if paid[-1].payer < 0 else "pay")

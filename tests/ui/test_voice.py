"""The voice: the real espeak-ng, and stand-ins for the other platforms' voices."""

import json
import os
import sys
import threading

import pytest

from companion.present.call import call_of
from companion.text.language import LANGUAGES, speaking
from companion.ui.voice.engines import Engine, Espeak, MacVoice, WindowsVoice
from companion.ui.voice.speaker import Speaker
from tests.playing import game, play

ODD_NAMES = ("-v x", "<b>", "[[h@loU]]", "$(ls) `ls`")
needs_a_shebang = pytest.mark.skipif(os.name == "nt", reason="The stand-ins are scripts")


def rent_call(payer, payee):
    table = game(f'set owner 3 "{payee}"\nroll 1 2', players=f'"{payer}", "{payee}"')
    (sentence,) = call_of(table.history).spoken("money")
    return sentence


def sounds(tmp_path, text, language):
    """What espeak-ng says, as it writes its phonemes down."""
    Espeak("-q", "--ipa", f"--phonout={tmp_path / 'said'}").speak(text, language)
    return (tmp_path / "said").read_text(encoding="utf-8").split()


@needs_a_shebang
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ODD_NAMES)
def test_espeak_reads_any_name_as_words(tmp_path, language, name):
    assert Espeak().fault(language) is None
    with speaking(language):
        odd, usual = (sounds(tmp_path, rent_call("Ana", payee), language) for payee in (name, "Bo"))
    assert (odd[0], odd[-1]) == (usual[0], usual[-1]) or odd[:3] == usual[:3]
    assert len(odd) >= len(usual) >= 4
    assert "həlˈəʊ" not in odd


@needs_a_shebang
def test_espeak_speaks_each_language_as_itself(tmp_path):
    def four(language):
        with speaking(language):
            return "".join(sounds(tmp_path, rent_call("Ana", "Bo"), language)).replace("ˈ", "")

    assert "fɔː" in four("en") and "patru" in four("ro") and "s" in four("ko") and "fɔː" not in four("ko")
    Espeak("-w", str(tmp_path / "call.wav")).speak(rent_call("-v x", "<b>"), "en")
    assert (tmp_path / "call.wav").stat().st_size > 22_050


def test_a_missing_espeak_says_how_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert Espeak().fault("ko").endswith("no voice for 한국어. Install espeak-ng: sudo apt install espeak-ng")


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """Puts a program of this name on the path, and returns the way to read what it was last given."""

    def install(name, then):
        (tmp_path / name).write_text(
            f"#!{sys.executable} -S\nimport json, os, sys\n"
            "given = [sys.argv[1:], sys.stdin.buffer.read().decode()]\n"
            f"json.dump(given, open({str(tmp_path / 'got')!r}, 'w'))\n"
            f"{then}\n"
        )
        (tmp_path / name).chmod(0o755)
        monkeypatch.setenv("PATH", str(tmp_path))
        return lambda: json.loads((tmp_path / "got").read_text())

    return install


@needs_a_shebang
def test_macos_picks_a_voice_of_the_language_and_gets_words_as_input(stand_in):
    voices = "Bad News   en_US    # x\nSamantha   en_US    # x\nEddy (Korean (South Korea)) ko_KR    # x"
    given = stand_in("say", f"print({voices!r})")
    voice = MacVoice()
    voice.speak("-v x [[rate 9]] paid", "en")
    assert given() == [["-v", "Samantha", "-f", "-"], "-v x rate 9 paid"]
    voice.speak("민지", "ko")
    assert given() == [["-v", "Eddy (Korean (South Korea))", "-f", "-"], "민지"]
    assert "Spoken Content" in voice.fault("ro")


@needs_a_shebang
def test_windows_gets_words_as_input_and_never_in_its_script(stand_in):
    given = stand_in("powershell", "print('' if os.environ['BANKER_VOICE'] == 'ro' else 'found')")
    WindowsVoice().speak("'; rm 민지 <b>", "ko")
    arguments, words = given()
    assert words == "'; rm 민지 b" and "민지" not in " ".join(arguments)
    # Only this one sees the voices that our advice installs.
    assert "Windows.Media.SpeechSynthesis" in arguments[-1] and "System.Speech" not in arguments[-1]
    assert WindowsVoice().fault("ko") is None
    assert "Time & language" in WindowsVoice().fault("ro")


class Slow(Engine):
    """Stays in the middle of its first sentence until it is let go."""

    def __init__(self):
        self.heard, self.begun, self.let_go = [], threading.Event(), threading.Event()

    def has_voice(self, language):
        return True

    def speak(self, text, language):
        self.begun.set()
        assert self.let_go.wait(10)
        self.heard.append(text)


def test_taps_never_wait_for_the_voice_and_stale_sentences_are_dropped(sit):
    banker = sit(game())
    banker.app.change_settings(voice="all")
    banker.app.speaker.engine = banker.ear = slow = Slow()
    banker.roll(1, 3)
    assert slow.begun.wait(10)
    banker.roll(4, 6)
    banker.roll(1, 2)
    assert banker.app.table.revision == 3
    slow.let_go.set()
    assert banker.hears() == ["Ana rolled 4", "Ana rolled 3"]


def test_a_voice_that_fails_is_logged_and_tried_again(caplog):
    slow = Slow()
    slow.let_go.set()
    slow.speak = lambda text, language: slow.heard.append(str(1 // len(text))) or slow.begun.set()
    Speaker(slow, print).say(["", "a"])
    assert slow.begun.wait(10)
    assert slow.heard == ["1"] and "The voice failed" in caplog.text


def test_the_voice_is_offered_once_and_obeys_its_setting(sit):
    banker = sit(game())
    banker.roll(4, 6)
    assert banker.hears() == []
    banker.tap("voice-money")
    assert banker.hears() == ["The bank is open."] and "voice-money" not in banker.targets()
    banker.roll(1, 3)
    assert banker.hears() == ["Bo paid 200"]
    banker.tap("say-again")
    assert banker.hears() == ["Bo rolled 4", "Bo paid 200"]
    banker.tap("menu", "settings", "voice-off", "back")
    play(banker.app.table, "pay Ana Bo 5")
    banker.frame()
    assert banker.hears() == []
    assert "voice-money" not in sit(game()).targets()


def test_a_missing_voice_is_told_of_at_once(sit):
    banker = sit(game())
    banker.ear.fault = lambda language: "No voice. Get one."
    banker.tap("voice-all")
    banker.wait_until(lambda: banker.said)
    assert (banker.said, banker.hears()) == ("No voice. Get one.", [])


def test_junior_speaks_unasked_and_says_whose_turn_it_is(sit):
    banker = sit(game(layout="junior"))
    play(banker.app.table, "roll 6")
    banker.frame()
    assert banker.hears()[-1] == "It is Bo's turn"

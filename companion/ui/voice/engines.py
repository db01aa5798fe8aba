"""Each platform's voice. Only espeak-ng has been heard; the others have met stand-ins.

Every method may block, so none is called on the main thread.
"""

import os
import re
import subprocess
import sys
import time
from functools import cached_property
from typing import Any

from companion.text.language import LANGUAGES, _
from companion.ui.android.system import activity, java, java_string

_MOST_SECONDS = 30
_ANDROID_WAKES_IN = 3.0
_POLL_SECONDS = 0.05
# These are fixed: the language comes in the environment, and the words on the standard input.
# The older System.Speech does not see the voices that Windows' Settings installs.
_WINDOWS_VOICES = (
    "$ErrorActionPreference = 'Stop'; "
    "$kind = [Windows.Media.SpeechSynthesis.SpeechSynthesizer, Windows.Media, ContentType=WindowsRuntime]; "
    "$voices = @(@($kind::DefaultVoice) + @($kind::AllVoices) | "
    "Where-Object { $_.Language -like ($env:BANKER_VOICE + '-*') }); "
    "if (-not $voices) { exit 1 }; "
)
# PowerShell cannot await, so the operation is made a task.
_WINDOWS_SPEAKS = _WINDOWS_VOICES + (
    "Add-Type -AssemblyName System.Runtime.WindowsRuntime; "
    "$speaker = $kind::new(); $speaker.Voice = $voices[0]; "
    "$words = New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8); "
    "$asTask = [WindowsRuntimeSystemExtensions].GetMethods() | Where-Object { $_.Name -eq 'AsTask' -and "
    "$_.GetParameters().Count -eq 1 -and $_.GetParameters()[0].ParameterType.Name -eq 'IAsyncOperation`1' }; "
    "$gives = [Windows.Media.SpeechSynthesis.SpeechSynthesisStream, Windows.Media, "
    "ContentType=WindowsRuntime]; "
    "$task = $asTask.MakeGenericMethod($gives).Invoke($null, "
    "@($speaker.SynthesizeTextToStreamAsync($words.ReadToEnd()))); "
    "$player = New-Object Media.SoundPlayer; "
    "$player.Stream = [IO.WindowsRuntimeStreamExtensions]::AsStreamForRead($task.Result); $player.PlaySync()"
)


def plain(text: str) -> str:
    """Engines take [[…]], <…> and control characters for commands, and read arrows out by name."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return " ".join(re.sub(r"[\[\]<>]", " ", re.sub(r" [→·]", ",", printable)).split())


def _run(command: list[str], words: str = "", language: str = "") -> str | None:
    """What it printed, or None if it is missing or failed."""
    try:
        done = subprocess.run(
            command,
            input=words.encode(errors="replace"),
            capture_output=True,
            timeout=_MOST_SECONDS,
            env=os.environ | {"BANKER_VOICE": language},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except (OSError, subprocess.TimeoutExpired):
        return None
    return None if done.returncode else done.stdout.decode(errors="replace")


class Engine:
    def has_voice(self, language: str) -> bool:
        raise NotImplementedError

    def advice(self) -> str:
        """How to get a voice."""
        raise NotImplementedError

    def speak(self, text: str, language: str) -> None:
        """Returns once it is said."""
        raise NotImplementedError

    def fault(self, language: str) -> str | None:
        if self.has_voice(language):
            return None
        return (
            _("This device has no voice for {language}.", language=LANGUAGES[language]) + f" {self.advice()}"
        )


class Espeak(Engine):
    def __init__(self, *options: str) -> None:
        self._command = ["espeak-ng", "-b", "1", *options]

    def has_voice(self, language: str) -> bool:
        return _run([*self._command, "-q", "-v", language, "--stdin"]) is not None

    def advice(self) -> str:
        return _("Install espeak-ng: sudo apt install espeak-ng")

    def speak(self, text: str, language: str) -> None:
        _run([*self._command, "-v", language, "--stdin"], plain(text))


class MacVoice(Engine):
    def __init__(self) -> None:
        self._voices: dict[str, str] = {}

    def has_voice(self, language: str) -> bool:
        if language not in self._voices:
            listed = re.findall(
                rf"^(.+?)\s+{language}[_-]\w+\s+#", _run(["say", "-v", "?"]) or "", re.MULTILINE
            )
            # The list is by name, and begins with joke voices.
            usual = [name for name in listed if name.startswith(("Samantha", "Daniel", "Yuna", "Ioana"))]
            if listed:
                self._voices[language] = (usual or listed)[0]
        return language in self._voices

    def advice(self) -> str:
        return _("Add one in System Settings, under Accessibility, Spoken Content.")

    def speak(self, text: str, language: str) -> None:
        if self.has_voice(language):
            _run(["say", "-v", self._voices[language], "-f", "-"], plain(text))


class WindowsVoice(Engine):
    _POWERSHELL = ("powershell", "-NoProfile", "-NonInteractive", "-Command")

    def has_voice(self, language: str) -> bool:
        return "found" in (_run([*self._POWERSHELL, _WINDOWS_VOICES + "'found'"], language=language) or "")

    def advice(self) -> str:
        return _("Add one in Windows' Settings, under Time & language, Speech.")

    def speak(self, text: str, language: str) -> None:
        _run([*self._POWERSHELL, _WINDOWS_SPEAKS], plain(text), language)


class AndroidVoice(Engine):
    @cached_property
    def _speech(self) -> Any:
        return java("android.speech.tts.TextToSpeech")(activity(), None)

    def has_voice(self, language: str) -> bool:
        # Until the service is bound, it knows no language.
        deadline = time.monotonic() + _ANDROID_WAKES_IN
        while self._speech.setLanguage(java("java.util.Locale")(language)) < 0:
            if time.monotonic() > deadline:
                return False
            time.sleep(_POLL_SECONDS)
        return True

    def advice(self) -> str:
        return _("Add one in Android's Settings: search for “Text-to-speech”.")

    def speak(self, text: str, language: str) -> None:
        if not self.has_voice(language):
            return
        self._speech.speak(java_string(plain(text), "CharSequence"), self._speech.QUEUE_ADD, None, "call")
        deadline = time.monotonic() + _MOST_SECONDS
        time.sleep(_POLL_SECONDS)
        while self._speech.isSpeaking() and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS)


def find_engine() -> Engine:
    if "ANDROID_ARGUMENT" in os.environ:
        return AndroidVoice()
    return {"win32": WindowsVoice, "darwin": MacVoice}.get(sys.platform, Espeak)()

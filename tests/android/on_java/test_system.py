"""Folders, permissions, the language, the voice, the network and the device's report."""

import pytest

from companion.storage.files import home
from companion.ui.android import system
from companion.ui.checkup.findings import report
from companion.ui.voice import engines
from companion.wallet.multicast import android_lock
from tests.android.on_java.jvm import java
from tests.android.on_java.tablet import PACKAGE
from tests.android.settings import declared_permissions

GRANTED, DENIED = 0, -1


def test_games_are_kept_outside_the_folder_that_an_update_wipes(tablet, tmp_path):
    assert home() == tmp_path / "tabletop-banker"


def test_the_language_and_the_shared_folder(tablet, tmp_path):
    locales = java("java.util.Locale")
    usual = locales.getDefault()
    locales.setDefault(locales.KOREA)
    language = system.language()
    locales.setDefault(usual)
    assert (language, system.shared_folder()) == ("ko", str(tmp_path / "files"))
    assert tablet.reached("getExternalFilesDir") == [("ContextWrapper.getExternalFilesDir(String)", None)]
    tablet.activity.getExternalFilesDir = None
    assert system.shared_folder() is None


@pytest.mark.parametrize(("version", "wanted"), [(30, "LOCATION"), (31, "BLUETOOTH")])
def test_only_declared_permissions_are_asked_for_and_all_must_be_granted(tablet, version, wanted):
    tablet.set_version(version)
    answers = []
    system.ask_for_bluetooth(answers.append)
    assert answers == [True] and not tablet.reached("requestPermissionsWithRequestCode")
    tablet.granted = False
    system.ask_for_bluetooth(answers.append)
    [(_overload, names, _request)] = tablet.reached("requestPermissionsWithRequestCode")
    assert len(names) == 2 and all(wanted in name for name in names)
    assert set(names) <= declared_permissions(version)
    for results in ([GRANTED, GRANTED], [DENIED, GRANTED], []):
        tablet.answer_permissions(results)
    assert answers[1:] == [True, False, False]


def test_the_voice_waits_for_its_service_and_names_a_missing_language(tablet, monkeypatch):
    def set_language(locale):
        is_bound = len(tablet.reached("setLanguage")) > 2
        return 0 if is_bound and locale.getLanguage() == "ko" else -2

    tablet.classes["TextToSpeech"] = {"setLanguage": set_language, "speak": 0, "isSpeaking": False}
    monkeypatch.setattr(engines, "_POLL_SECONDS", 0)
    monkeypatch.setattr(engines, "_ANDROID_WAKES_IN", 20)
    voice = engines.AndroidVoice()
    voice.speak("<speak>민지 🎲", "ko")
    assert tablet.reached("__init__", "speak") == [
        ("TextToSpeech.__init__(Context, OnInitListener)", tablet.activity, None),
        ("TextToSpeech.speak(CharSequence, int, Bundle, String)", "speak 민지 🎲", 1, None, "call"),
    ]
    overload, locale = tablet.reached("setLanguage")[-1]
    assert (overload, locale.toLanguageTag()) == ("TextToSpeech.setLanguage(Locale)", "ko")
    monkeypatch.setattr(engines, "_ANDROID_WAKES_IN", 0)
    assert "Text-to-speech" in voice.fault("ro")


def test_the_multicast_lock_is_held_and_let_go(tablet, monkeypatch):
    monkeypatch.setenv("ANDROID_ARGUMENT", "app")
    with android_lock():
        assert not tablet.reached("release")
    assert tablet.reached("getSystemService", "createMulticastLock", "acquire", "release") == [
        ("Activity.getSystemService(String)", "wifi"),
        ("WifiManager.createMulticastLock(String)", "tabletop-banker"),
        ("WifiManager.MulticastLock.acquire()",),
        ("WifiManager.MulticastLock.release()",),
    ]


def test_the_report_names_the_version_and_the_model(tablet):
    assert report({}).startswith("Tabletop Banker 9.8, language en\nAndroid API 33, Maker Slate, ")
    assert tablet.reached("getPackageInfo") == [("PackageManager.getPackageInfo(String, int)", PACKAGE, 0)]

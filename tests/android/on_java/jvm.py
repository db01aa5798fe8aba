"""Starts the JVM, and ties each Java stand-in to the `Thing` that answers for it."""

import os
import re
import subprocess
import sys
import traceback
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import NamedTuple
from unittest.mock import patch

from tests.android.on_java.generating import write_android
from tests.rigs import program

_QUICK = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")
_things, _kept = {}, []


def _folder_of(package):
    return Path(find_spec(package).origin).parent


def start(folder):
    javac = Path(program("javac")).resolve()
    write_android(folder)
    places = (folder, Path(__file__).parent, _folder_of("bleak") / "backends/p4android/java")
    sources = [file for place in places for file in place.rglob("*.java")]
    subprocess.run([javac, *(f"-J{one}" for one in _QUICK), "-d", folder, *sources], check=True, timeout=120)
    import jnius_config

    jnius_config.set_classpath(str(folder))
    jnius_config.add_options("-Djava.system.class.loader=tablet.Loader", "-Xshare:off", "-Xrs", *_QUICK)
    with patch.dict(os.environ, JAVA_HOME=str(javac.parents[1]), ANDROID_ARGUMENT="app"):
        from jnius import PythonJavaClass, java_method

    # As on Android, threads have the app's own loader, which is where pyjnius puts a callback's class.
    main = java("java.lang.Thread").currentThread()
    main.setContextClassLoader(main.getContextClassLoader().getParent())

    class Answers(PythonJavaClass):
        __javainterfaces__ = ("tablet/StandIn$Answers",)
        __javacontext__ = "app"

        @java_method("(ILjava/lang/String;[Ljava/lang/Object;)Ljava/lang/Object;")
        def answer(self, number, overload, arguments):
            # pyjnius hands Java a reference that dies with the Python object.
            _kept.append(answer := Android.current.answer(number, overload, arguments))
            return answer

    _kept.append(answers := Answers())
    java("tablet.StandIn").answerWith(answers)
    _add_the_android_package()


def _add_the_android_package():
    """python-for-android's own, without its compiled part and with the settings that its build writes."""
    package, config = ModuleType("android"), ModuleType("android.config")
    package.__path__ = [str(_folder_of("pythonforandroid") / "recipes/android/src/android")]
    vars(config).update(
        JAVA_NAMESPACE="org.kivy.android",
        JNI_NAMESPACE="org/kivy/android",
        ACTIVITY_CLASS_NAME="org.kivy.android.PythonActivity",
        ACTIVITY_CLASS_NAMESPACE="org/kivy/android/PythonActivity",
        SERVICE_CLASS_NAME="org.kivy.android.PythonService",
    )
    sys.modules.update({"android": package, "android.config": config})


def java(name):
    return sys.modules["jnius"].autoclass(name)


def fill(values):
    java("tablet.StandIn").fill(list(values))


class Refusal(Exception):
    """Raised by an answer, it is thrown in Java."""


class Thing:
    """An object of Android's. Each attribute answers the method of its name: a value, or a function."""

    def __init__(self, kind, **answers):
        """`kind` names a class, or is a Java object that exists already."""
        self.kind = kind
        self.java = java("tablet.StandIn").make(f"android.{kind}") if isinstance(kind, str) else kind
        vars(self).update(answers)
        _things[self.java.number] = self

    def with_fields(self, **fields):
        for name, value in fields.items():
            java("tablet.StandIn").set(f"android.{self.kind}", self.java, name, value)
        return self


class Call(NamedTuple):
    on: Thing | None
    overload: str
    arguments: tuple


def _to_java(value):
    if isinstance(value, list):
        items = java("java.util.ArrayList")()
        for item in value:
            items.add(_to_java(item))
        return items
    if isinstance(value, dict):
        entries = java("java.util.HashMap")()
        for key, item in value.items():
            entries.put(_to_java(key), _to_java(item))
        return entries
    return value.java if isinstance(value, Thing) else value.hex() if isinstance(value, bytes) else value


def _from_java(value):
    if hasattr(value, "tostring"):
        return value.tostring()
    return _things.get(getattr(value, "number", None), value)


class Android:
    """`classes` answers static methods, and the methods of the objects that the app makes."""

    current = None

    def __init__(self):
        self.classes, self.calls, self.errors = {}, [], []
        Android.current = self

    def answer(self, number, overload, arguments):
        kind, method = re.match(r"(.*)\.(\w+)\(", overload).groups()
        try:
            if method == "__init__":
                Thing(java("tablet.StandIn").numbered(number), **self.classes.get(kind, {}))
            thing, arguments = _things.get(number), tuple(map(_from_java, arguments))
            self.calls.append(Call(thing, overload, arguments))
            if method == "__init__":
                return None
            answer = getattr(thing, method) if thing else self.classes[kind][method]
            return _to_java(answer(*arguments) if callable(answer) else answer)
        except Exception as error:
            if not isinstance(error, Refusal):
                self.errors.append(f"{overload}: {traceback.format_exc()}")
            return java("java.lang.IllegalStateException")(str(error), signature="(Ljava/lang/String;)V")

    def reached(self, *methods, on=None):
        """Each call of these methods, as its overload and then its arguments."""
        return [
            (call.overload, *call.arguments)
            for call in list(self.calls)
            if call.overload.partition("(")[0].rpartition(".")[2] in methods and on in (None, call.on)
        ]

"""Translation through gettext catalogues, with Korean particles that follow the word before them."""

import gettext
import locale
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from companion.text.korean import particle

LANGUAGES = {"en": "English", "ko": "한국어", "ro": "Română"}
CATALOGUES = Path(__file__).with_name("locale")
_THOUSANDS_MARKS = {"ro": "."}
_DECIMAL_MARKS = {"ro": ","}

_chosen = "en"
_borrowed: ContextVar[str | None] = ContextVar("language", default=None)


def system_language() -> str:
    """The language of this device if we speak it, else English."""
    named = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), None)
    try:
        wishes = (named or locale.getlocale()[0] or "").lower().split(":")
    except ValueError:
        return "en"
    # Windows spells the language out.
    spelled = {"korean": "ko", "romanian": "ro"}
    codes = (wish.replace("-", "_").replace(".", "_").partition("_")[0] for wish in wishes)
    return next((c for code in codes if (c := spelled.get(code, code)) in LANGUAGES), "en")


def choose_language(code: str) -> None:
    global _chosen
    _chosen = code if code in LANGUAGES else system_language()


def current_language() -> str:
    return _borrowed.get() or _chosen


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Use another language for a while, in this thread or task only."""
    token = _borrowed.set(code if code in LANGUAGES else "en")
    try:
        yield
    finally:
        _borrowed.reset(token)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation("banker", CATALOGUES, [code], fallback=True)


def catalogue_text(code: str) -> str:
    """All of a catalogue's sentences, run together."""
    files = gettext.find("banker", str(CATALOGUES), [code], all=True)
    return "".join(Path(file).read_text(encoding="utf-8", errors="ignore") for file in files)


def number(value: int) -> str:
    return f"{value:,}".replace("-", "−").replace(",", _THOUSANDS_MARKS.get(current_language(), ","))


def decimal_mark() -> str:
    return _DECIMAL_MARKS.get(current_language(), ".")


class _Field(str):
    """`{name:이/가}` adds the particle that suits the name."""

    def __format__(self, particles: str) -> str:
        return self + particle(self, particles) if particles else str(self)


def _fill(text: str, /, **fields: object) -> str:
    """Whole numbers get their separators."""
    return text.format_map({k: _Field(number(v) if type(v) is int else v) for k, v in fields.items()})


def _(message: str, /, **fields: object) -> str:
    text = _catalogue(current_language()).gettext(message)
    return _fill(text, **fields) if "{" in text else text


def ngettext(one: str, many: str, n: int, /, **fields: object) -> str:
    return _fill(_catalogue(current_language()).ngettext(one, many, n), n=n, **fields)


def pgettext(context: str, message: str, /, **fields: object) -> str:
    return _fill(_catalogue(current_language()).pgettext(context, message), **fields)

"""Korean particles take one form after a consonant and another after a vowel."""

import unicodedata

_VOWEL, _RIEUL, _CONSONANT = range(3)
_HANGUL_RIEUL = 8


def _ending(word: str) -> int:
    letters = [c for c in word if c.isalnum()]
    if not letters:
        return _VOWEL
    last = letters[-1]
    if "가" <= last <= "힣":
        final = (ord(last) - ord("가")) % 28
        return _VOWEL if not final else _RIEUL if final == _HANGUL_RIEUL else _CONSONANT
    # Digits as they are read aloud, and Latin names as they are usually written in Hangul.
    last = unicodedata.normalize("NFD", last)[0].lower()
    if last in "178l":
        return _RIEUL
    return _CONSONANT if last in "036mn" or word.lower().endswith(("ng", "ck", "ok", "ob")) else _VOWEL


def particle(word: str, forms: str) -> str:
    """Choose from `forms`, such as "이/가": the form for a consonant comes first."""
    after_consonant, _, after_vowel = forms.partition("/")
    ending = _ending(word)
    if ending == _VOWEL or (ending == _RIEUL and after_consonant.startswith("으")):
        return after_vowel
    return after_consonant

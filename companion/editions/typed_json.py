"""JSON as people type it: any letter case, stray spaces and 1.0 for 1, with faults told in plain words."""

import re
import unicodedata
from typing import Any, TypeVar

import json5
import msgspec
from msgspec import inspect as types

from companion.errors import BadInput
from companion.text.language import _

T = TypeVar("T")

# json5 reads about 50,000 letters a second. A board of 40 spaces has 7,000.
_MOST_LETTERS = 100_000


def parse_json(text: str) -> Any:
    """Numbers come back as text, to be read like any other amount."""
    if len(text) > _MOST_LETTERS:
        raise BadInput(_("The JSON is longer than {most} letters.", most=_MOST_LETTERS))
    # A fence round the whole, as a chat gives it, and lines of # comments are no part of JSON5.
    text = re.sub(r"(?m)^[ \t]*(```|#).*", "", text.replace("\r\n", "\n").replace("\r", "\n"))
    try:
        document, fault, at = json5.parse(
            text, parse_int=str, parse_float=lambda digits: number_text(float(digits)), parse_constant=str
        )
    except RecursionError:
        raise BadInput(_("The JSON is nested too deeply.")) from None
    if fault:
        cause = _(
            "Line {line}, column {column}: this is not valid JSON ({cause}).",
            line=text.count("\n", 0, at) + 1, column=at - text.rfind("\n", 0, at),
            cause=re.sub(r"^<string>:\d+ | at column \d+$", "", fault),
        )  # fmt: skip
        raise BadInput(cause)
    return document


def number_text(value: float) -> str:
    """A number that the file stored as one. Its decimals must never pass for thousands."""
    text = f"{value:.4f}".rstrip("0").rstrip(".")
    return text + "0" if text[-4:-3] == "." else text


def as_meant(document: Any, cls: type[T]) -> T:
    """The document, whose numbers are text, as a `cls`; or BadInput that says where it is wrong."""
    kind = types.type_info(cls)
    value = _respelt(document, kind)
    try:
        return msgspec.convert(value, cls)
    except msgspec.ValidationError as error:
        raise _refusal(value, kind, str(error)) from None


def _plain(word: str) -> str:
    return re.sub(r"[\s._-]", "", unicodedata.normalize("NFKC", word)).casefold()


def one_of(choices: list[str], word: str, where: str) -> str:
    """The choice that a word means, however it is spelt; or BadInput that lists them."""
    for choice in choices:
        if _plain(choice) == _plain(word):
            return choice
    cause = _("“{text}” is not one of these: {choice}.", text=shown(word), choice=", ".join(choices))
    raise BadInput(f"{where}: {cause}")


def _respelt(value: Any, kind: types.Type) -> Any:
    match kind, value:
        case types.UnionType(), _:
            return None if value == "" else _respelt(value, kind.types[0])
        case types.StructType(), dict():
            known, meant = {_plain(field.name): field for field in kind.fields}, {}
            for name, inner in value.items():
                if (field := known.get(_plain(name))) is None:
                    meant[name] = inner
                elif field.name in meant:
                    raise BadInput(_("“{name}” is given twice.", name=field.name))
                elif inner is not None or field.required:
                    # The space in "lei 60" is part of the sign.
                    meant[field.name] = inner if field.name == "currency" else _respelt(inner, field.type)
            return meant
        case types.VarTupleType() | types.TupleType(), list():
            return [_respelt(item, _item_kind(kind)) for item in value]
        # Not msgspec's own reading of text: "1.000" may as well be a thousand.
        case types.IntType(), str() if digits := re.fullmatch(r"\s*([0-9]{1,15})(\.00?)?\s*", value):
            return int(digits[1])
    # Half of a pair such as \ud83c cannot be stored.
    return value.strip().encode(errors="replace").decode() if isinstance(value, str) else value


def _item_kind(kind: Any) -> types.Type:
    item: types.Type = kind.item_types[0] if isinstance(kind, types.TupleType) else kind.item_type
    return item


def shown(value: object) -> str:
    if isinstance(value, dict | list):
        return "{…}" if isinstance(value, dict) else "[…]"
    text = value if isinstance(value, str) else json5.dumps(value)
    return "".join(letter if letter.isprintable() else "?" for letter in text[:24])


def _refusal(value: Any, kind: Any, error: str) -> BadInput:
    """Follow the path that msgspec names, such as `$.spaces[1].price`, to the value at fault."""
    path = re.search(r" - at `\$([\w.\[\]]*)`$", error)
    where: list[str] = []
    for step in re.findall(r"\w+", path[1] if path else ""):
        if isinstance(value, list):
            value, kind = value[int(step)], _item_kind(kind)
            name = value.get("name") if isinstance(value, dict) else None
            where[-1] += f" {step} ({shown(name)})" if name else f" {step}"
        elif step in value:
            value, kind = value[step], next(field.type for field in kind.fields if field.name == step)
            where.append(step)
    cause = _cause(value, kind.types[0] if isinstance(kind, types.UnionType) else kind) or error[:200]
    return BadInput(f"{', '.join(where)}: {cause}" if where else cause)


def _cause(value: Any, kind: types.Type) -> str | None:
    text = shown(value)
    match kind, value:
        case types.StructType(), dict():
            names = [field.name for field in kind.fields]
            if odd := [shown(name) for name in value if name not in names]:
                return _(
                    "There is no field “{name}”. Choose from {choice}.", name=odd[0], choice=", ".join(names)
                )
            missing = (field.name for field in kind.fields if field.required and field.name not in value)
            return next((_("“{name}” is missing.", name=name) for name in missing), None)
        case types.StructType(), _:
            return _("It should have fields in curly brackets, not “{text}”.", text=text)
        case types.TupleType(), list():
            return _(
                "It takes {fewest} to {most} values.", fewest=len(kind.item_types), most=len(kind.item_types)
            )
        case types.VarTupleType(), list():
            return _("It takes {fewest} to {most} values.", fewest=kind.min_length or 0, most=kind.max_length)
        case types.VarTupleType() | types.TupleType(), _:
            return _("It should be a list in square brackets, not “{text}”.", text=text)
        case types.IntType(), _:
            fewest, most = kind.ge or 0, kind.le or 10**15
            return _(
                "“{text}” is not a whole number from {fewest} to {most}.", text=text, fewest=fewest, most=most
            )
        case types.StrType(), str() if kind.pattern:
            return _("“{text}” is not a colour such as #157a42.", text=text)
        case types.StrType(), str():
            return _("It may have at most {most} letters.", most=kind.max_length)
        case types.StrType(), _:
            return _("It should be text in quotes, not “{text}”.", text=text)
    return None

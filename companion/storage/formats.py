"""Which format a stored value needs: the oldest whose vocabulary has all that the value uses.

`format-N.json` is a released format's vocabulary, as a JSON Schema; `tests.frozen.freeze` writes it.
"""

import json
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, Union

import msgspec

NEWEST_FORMAT = 3

Kind = Literal["opening", "entry", "edition", "settings", "pairings", "seats", "wins", "clocks"]

_PLAIN = {"integer": int, "number": float, "string": str, "boolean": bool, "null": None}
_BOUNDS = {
    "minimum": "ge", "maximum": "le", "minItems": "min_length", "maxItems": "max_length",
    "minLength": "min_length", "maxLength": "max_length", "pattern": "pattern",
}  # fmt: skip


def format_needed(kind: Kind, data: bytes) -> int:
    for number in range(1, NEWEST_FORMAT):
        try:
            reader(number, kind).decode(data)
        except msgspec.ValidationError:
            continue
        return number
    return NEWEST_FORMAT


def vocabulary_file(number: int) -> Path:
    return Path(__file__).with_name(f"format-{number}.json")


@cache
def reader(number: int, kind: Kind) -> msgspec.json.Decoder[Any]:
    """A decoder that accepts only what that format's release understood."""
    vocabulary = json.loads(vocabulary_file(number).read_bytes())

    @cache
    def struct(name: str) -> Any:
        fields = dict(vocabulary[name]["properties"])
        first = next(iter(fields))
        tag = {"tag_field": first, "tag": fields.pop(first)["const"]} if "const" in fields[first] else {}
        typed = [(field, type_of(schema), None) for field, schema in fields.items()]
        return msgspec.defstruct(name, typed, forbid_unknown_fields=True, **tag)

    def type_of(schema: Any) -> Any:
        plain: Any
        match schema:
            case {"$ref": name}:
                return struct(name)
            case {"enum": values}:
                return Literal[tuple(values)]
            case {"anyOf": choices}:
                return Union[tuple(map(type_of, choices))]  # noqa: UP007
            case {"prefixItems": parts}:
                return tuple.__class_getitem__(tuple(map(type_of, parts)))
            case {"items": item}:
                plain = list.__class_getitem__(type_of(item))
            case {"additionalProperties": value}:
                plain = dict.__class_getitem__((str, type_of(value)))
            case _:
                plain = _PLAIN[schema["type"]]
        bounds = {_BOUNDS[word]: bound for word, bound in schema.items() if word in _BOUNDS}
        return Annotated[plain, msgspec.Meta(**bounds)] if bounds else plain

    # A kind of file that the format did not have fits nothing.
    return msgspec.json.Decoder(type_of(vocabulary.get(kind, {"type": "null"})))


def stamped(kind: Kind, value: msgspec.Struct) -> dict[str, Any]:
    """A JSON file's fields, led by the format that they need."""
    fields: dict[str, Any] = {"format": 1} | msgspec.to_builtins(value)
    return fields | {"format": format_needed(kind, msgspec.json.encode(fields))}

"""What the code can store, against what each released format could."""

import json
from typing import get_origin

import msgspec
import pytest

from companion.model.finding import game_names
from companion.storage.formats import NEWEST_FORMAT
from tests.frozen.freeze import stored_types, vocabulary, vocabulary_file

# Format 3's vocabulary holds all of formats 1 and 2.
RELEASED = [number for number in range(3, NEWEST_FORMAT + 1) if vocabulary_file(number).exists()]
# A bound may be widened, which the next format then allows.
BOUNDS = ("minimum", "maximum", "minItems", "maxItems", "minLength", "maxLength", "pattern")


def words(schemas):
    """Each tag, field, value, default and bound, by its place in a file. Classes' names play no part."""

    def walk(schema, place):
        if "$ref" in schema:
            schema = schema | schemas[schema["$ref"]]
        fields = schema.get("properties", {})
        place += "".join(f"[{field['const']}]" for field in fields.values() if "const" in field)
        for name, field in fields.items():
            yield from walk(field, f"{place}.{name}")
        for choice in schema.get("anyOf", ()):
            yield from walk(choice, place)
        for index, part in enumerate(schema.get("prefixItems", ())):
            yield from walk(part, f"{place}.{index}")
        for inner in ("items", "additionalProperties"):
            if isinstance(schema.get(inner), dict):
                yield from walk(schema[inner], f"{place}.*")
        for word in ("enum", "required"):
            yield from ((place, word, value) for value in schema.get(word, ()))
        yield from (
            (place, word, json.dumps(schema[word])) for word in ("type", "default", *BOUNDS) if word in schema
        )

    return {word for kind in stored_types("property").keys() & schemas for word in walk(schemas[kind], kind)}


def frozen(number):
    return words(json.loads(vocabulary_file(number).read_bytes()))


def test_every_format_before_the_newest_is_frozen():
    assert set(RELEASED) >= set(range(3, NEWEST_FORMAT))


@pytest.mark.parametrize("number", RELEASED)
def test_nothing_released_is_dropped_or_changed(number):
    old, new = frozen(number), words(vocabulary())
    assert {word for word in old - new if word[1] not in (*BOUNDS, "required")} == set()
    old_structs = {place for place, word, value in old if (word, value) == ("type", '"object"')}
    assert {word for word in new - old if word[1] == "required" and word[0] in old_structs} == set()


def test_the_model_has_not_outgrown_the_newest_format():
    if NEWEST_FORMAT not in RELEASED:
        pytest.skip(f"format {NEWEST_FORMAT} is still open")
    assert words(vocabulary()) == frozen(NEWEST_FORMAT), "Raise NEWEST_FORMAT: see docs/saves.md"


def structs_in(info):
    if isinstance(info, msgspec.inspect.StructType):
        yield info.cls
    if isinstance(info, msgspec.inspect.Type | msgspec.inspect.Field):
        info = msgspec.structs.astuple(info)
    if isinstance(info, tuple):
        for part in info:
            yield from structs_in(part)


def test_every_stored_struct_refuses_unknown_fields_and_leaves_out_its_defaults():
    """Else a new field would be ignored by this release, and every file would grow."""
    kinds = [kind for rules in game_names() for kind in stored_types(rules).values()]
    structs = {get_origin(cls) or cls for cls in structs_in(msgspec.inspect.multi_type_info(kinds))}
    assert len(structs) > 80
    configs = {struct.__name__: struct.__struct_config__ for struct in structs}
    assert [name for name, c in configs.items() if not (c.forbid_unknown_fields and c.omit_defaults)] == []

"""Our own layout file: JSON that holds everything about an edition."""

import re
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from companion.editions.typed_json import as_meant, one_of, parse_json, shown
from companion.engine.card_kinds import cards_of, stored_effects
from companion.errors import BadInput
from companion.model.finding import game_names
from companion.model.kinds import all_kinds, kinds_of
from companion.model.layout import Card, CardPart, Layout, Space
from companion.storage.files import decode_json
from companion.storage.formats import NEWEST_FORMAT, stamped
from companion.text.language import _

T = TypeVar("T", Space, Card, CardPart)
_LISTS = ("spaces", "loose_items", "chance", "chest")


def decode_layout(data: bytes) -> Layout:
    """The layout as written, which may be half finished: `check_layout` says whether it can be played."""
    try:
        # As the app writes it: far quicker, which the list of boxes needs.
        return _tidied(decode_json(data, Layout))
    except BadInput:
        pass
    try:
        return typed_layout(parse_json(data.decode("utf-8-sig")))
    except UnicodeDecodeError:
        raise BadInput(_("This is not UTF-8 text.")) from None


def typed_layout(document: Any) -> Layout:
    version = str(document.get("format")) if isinstance(document, dict) else ""
    if re.fullmatch(r"[0-9]{1,15}", version) and int(version) > NEWEST_FORMAT:
        raise BadInput(_("It was made by a newer version of the app. Please update."))
    return _tidied(as_meant(document, Layout))


def _tidied(layout: Layout) -> Layout:
    layout = replace(layout, rules=layout.rules.strip().lower())
    if layout.rules not in game_names():
        raise BadInput(_("“rules” must be one of {games}.", games=", ".join(game_names())))
    lists = {name: _declared(layout, name, getattr(layout, name)) for name in _LISTS}
    options = tuple(option.strip().lower() for option in layout.options)
    return replace(layout, format=NEWEST_FORMAT, options=options, **lists)


def _declared(layout: Layout, where: str, things: tuple[T, ...]) -> tuple[T, ...]:
    """With each kind and effect spelt as its game declares it."""
    cards = cards_of(layout)
    kinds, effects = ({kind.name for kind in own} for own in (kinds_of(layout), cards.drawn + cards.parts))

    def spelt(place: str, thing: T) -> T:
        if isinstance(thing, Space):
            place += f" ({shown(thing.name)})" * bool(thing.name)
            if thing.kind not in kinds:
                thing = replace(thing, kind=one_of(list(all_kinds()), thing.kind, f"{place}, kind"))
            thing = replace(thing, presumed=_marks(thing))
        elif thing.effect not in effects:
            thing = replace(thing, effect=one_of(stored_effects(), thing.effect, f"{place}, effect"))
        if parts := getattr(thing, "parts", ()):
            return replace(thing, parts=_declared(layout, f"{place}, parts", parts))
        return thing

    return tuple(spelt(f"{where} {index}", thing) for index, thing in enumerate(things))


def _marks(space: Space) -> tuple[str, ...]:
    marks = tuple(mark.strip().lower() for mark in space.presumed)
    # A misspelt mark would pass a guess off as checked.
    if wrong := set(marks) - set(Space.__struct_fields__):
        raise BadInput(_("{space} has no “{field}” to mark as a guess.", space=space.name, field=min(wrong)))
    return marks


def encode_layout(layout: Layout) -> bytes:
    """One space or card a line, so that people can edit and compare the files."""

    def line(value: object) -> bytes:
        return msgspec.json.format(msgspec.json.encode(value), indent=0)

    def field(name: str, value: object) -> bytes:
        if isinstance(value, list | tuple) and value and isinstance(value[0], dict):
            return b'  "%b": [\n    %b\n  ]' % (name.encode(), b",\n    ".join(map(line, value)))
        return b'  "%b": %b' % (name.encode(), line(value))

    fields = stamped(layout)
    fields["spaces"] = fields.pop("spaces")
    return b"{\n%b\n}\n" % b",\n".join(field(*pair) for pair in fields.items())

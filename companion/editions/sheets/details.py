"""All of an edition that is not a space, as further rows of the same table, so that sorting loses nothing."""

from collections.abc import Iterator
from typing import Any, get_args

import msgspec
from msgspec.structs import asdict, replace

from companion.editions.sheets.amounts import read_amount, short
from companion.editions.sheets.entry import SheetLine
from companion.editions.sheets.parts import parts_text, read_parts
from companion.editions.sheets.spaces import exact_space
from companion.editions.sheets.vocabulary import key
from companion.editions.typed_json import one_of
from companion.engine.card_kinds import stored_effects
from companion.engine.checks import card_fault, option_fault
from companion.errors import BadInput
from companion.model.finding import game_names
from companion.model.layout import Amounts, BoxLook, Card, Layout, Nouns
from companion.model.limits import MOST_CARDS
from companion.storage.formats import NEWEST_FORMAT
from companion.text.language import _

SETTING = "setting"
LOOSE_ITEM = "loose item"
_DECKS = {"chance": "chance card", "chest": "chest card"}
_OWN = ("format", "id", "name", "rules", "accent", "look", "currency", "most_players", "deck_size", "options")
_FORMS = ("word", "plural")


def _settings(layout: Layout) -> dict[str, Any]:
    words = {
        f"{role}_{form}": word
        for role, pair in asdict(layout.words).items()
        for form, word in zip(_FORMS, pair, strict=True)
    }
    return {name: getattr(layout, name) for name in _OWN} | asdict(layout.amounts) | words


def detail_rows(layout: Layout) -> Iterator[dict[str, str | int | None]]:
    for deck, kind in _DECKS.items():
        for card in layout.deck(deck):
            numbers = list(card.numbers) if card.numbers[1] else [card.amount] * bool(card.amount)
            words = [card.effect, *map(str, numbers or [0] * (card.effect == "advance"))]
            setting = f"other {parts_text(card.parts)}" if card.parts else " ".join(words)
            yield {"kind": kind, "name": card.label, "group": " | ".join(card.colours), "setting": setting}
    for name, value in (_settings(layout) | {"format": NEWEST_FORMAT}).items():
        cell = " ".join(map(str, value)) if isinstance(value, tuple) else value
        yield {"kind": SETTING, "name": name, "setting": cell}


def is_detail(entry: SheetLine) -> bool:
    # Other people's sheets say "chance card" of a space, but have no such column.
    kinds = map(key, (SETTING, LOOSE_ITEM, *_DECKS.values()))
    return "setting" in entry.columns and key(entry.text("kind")) in kinds


def is_format(entry: SheetLine) -> bool:
    return key(entry.text("kind")) == SETTING and key(entry.text("name")) == "format"


def _with_setting(layout: Layout, entry: SheetLine) -> Layout:
    settings = _settings(layout)
    name = next((name for name in settings if key(name) == key(entry.text("name"))), None)
    if name is None:
        raise BadInput(_("There is no setting “{name}”.", name=short(entry.text("name"))))
    text = entry.text("setting")
    value: Any = text
    if name == "currency":
        # The space in "lei 60" is part of the sign.
        value += " " * (bool(text) and entry.raw("setting").endswith(" "))
    elif name == "rules":
        value = one_of(game_names(), text, name)
    elif name == "look":
        value = one_of(list(get_args(BoxLook)), text, name) if text else None
    elif name == "options":
        value = text.replace(",", " ").split()
    elif isinstance(settings[name], tuple):
        value = [read_amount(word.rstrip(",")) for word in text.split()]
    elif isinstance(settings[name], int):
        value = read_amount(text)
    if name in _OWN:
        fields = asdict(layout) | {name: value}
        return msgspec.convert(msgspec.to_builtins(fields), Layout)
    if name in Amounts.__struct_fields__:
        return replace(layout, amounts=msgspec.convert(asdict(layout.amounts) | {name: value}, Amounts))
    settings[name] = value
    words = {role: [settings[f"{role}_{form}"] for form in _FORMS] for role in Nouns.__struct_fields__}
    return replace(layout, words=msgspec.convert(words, Nouns))


def _card(entry: SheetLine) -> Card:
    effect, *numbers = entry.text("setting").casefold().replace("nearest ", "nearest-").split() or [""]
    if effect == "other":
        return Card("other", label=entry.name("name"), parts=read_parts(" ".join(numbers)))
    if len(numbers) > 2:
        raise BadInput(_("A card has an effect and at most two numbers."))
    amount, second, *_unused = *map(read_amount, numbers), 0, 0
    colours = tuple(colour.strip() for colour in entry.text("group").split("|") if colour.strip())
    card = Card(one_of(stored_effects(), effect, "effect"), amount, second, entry.name("name"), colours)
    return msgspec.convert(msgspec.to_builtins(card), Card)


def _with_detail(layout: Layout, entry: SheetLine) -> Layout:
    kind = key(entry.text("kind"))
    if kind == SETTING:
        return _with_setting(layout, entry)
    if kind == key(LOOSE_ITEM):
        return replace(layout, loose_items=(*layout.loose_items, exact_space(entry, "item")))
    deck, card = kind.removesuffix("card"), _card(entry)
    if len(layout.deck(deck)) >= MOST_CARDS:
        raise BadInput(_("A deck has at most {most} cards.", most=MOST_CARDS))
    if fault := card_fault(layout, card):
        entry.fail("setting", fault)
    return replace(layout, **{deck: (*layout.deck(deck), card)})


def with_details(layout: Layout, entries: list[SheetLine]) -> Layout:
    seen = set()
    # Settings first: whether a card fits depends on the rules.
    for entry in sorted(entries, key=lambda entry: key(entry.text("kind")) != SETTING):
        try:
            if key(entry.text("kind")) == SETTING:
                if (name := key(entry.text("name"))) in seen:
                    raise BadInput(_("This setting is given twice."))
                seen.add(name)
            layout = _with_detail(layout, entry)
        except (BadInput, msgspec.ValidationError) as error:
            entry.fail("setting", str(error)[:120])
        if layout.format > NEWEST_FORMAT:
            raise BadInput(_("It was made by a newer version of the app. Please update."))
    for entry in entries:
        if key(entry.text("kind")) == SETTING and key(entry.text("name")) == "options":
            for fault in filter(None, (option_fault(layout, option) for option in layout.options[:20])):
                entry.fail("setting", fault)
    return replace(layout, format=NEWEST_FORMAT)

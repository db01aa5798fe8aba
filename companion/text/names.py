"""What players, spaces, colours and an edition's pieces are called."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from companion.model.kinds import kind_at
from companion.model.layout import HOTEL, Layout
from companion.model.state import BANK, POT, State
from companion.text.language import _, current_language, decimal_mark, ngettext, number

Role = Literal["street", "station", "utility", "house", "hotel"]


class Noun(NamedTuple):
    """A word in the forms that sentences need: "stage", "a stage", "stages", "3 stages"."""

    bare: str
    one: str
    many: str
    counted: str


def _known_noun(word: str, n: int) -> Noun | None:
    match word:
        case "street":
            return Noun(_("street"), _("a street"), _("streets"), ngettext("{n} street", "{n} streets", n))
        case "station":
            return Noun(
                _("station"), _("a station"), _("stations"), ngettext("{n} station", "{n} stations", n)
            )
        case "railroad":
            counted = ngettext("{n} railroad", "{n} railroads", n)
            return Noun(_("railroad"), _("a railroad"), _("railroads"), counted)
        case "utility":
            counted = ngettext("{n} utility", "{n} utilities", n)
            return Noun(_("utility"), _("a utility"), _("utilities"), counted)
        case "house":
            return Noun(_("house"), _("a house"), _("houses"), ngettext("{n} house", "{n} houses", n))
        case "hotel":
            return Noun(_("hotel"), _("a hotel"), _("hotels"), ngettext("{n} hotel", "{n} hotels", n))
        case "city":
            return Noun(_("city"), _("a city"), _("cities"), ngettext("{n} city", "{n} cities", n))
        case "photo card":
            counted = ngettext("{n} photo card", "{n} photo cards", n)
            return Noun(_("photo card"), _("a photo card"), _("photo cards"), counted)
        case "album":
            return Noun(_("album"), _("an album"), _("albums"), ngettext("{n} album", "{n} albums", n))
        case "stage":
            return Noun(_("stage"), _("a stage"), _("stages"), ngettext("{n} stage", "{n} stages", n))
        case "venue":
            return Noun(_("venue"), _("a venue"), _("venues"), ngettext("{n} venue", "{n} venues", n))
    return None


def noun(layout: Layout, role: str, n: int = 1) -> Noun:
    """The edition's word, translated if it is one that we ship."""
    return _noun(*getattr(layout.words, role), n, current_language())


@lru_cache(maxsize=100)
def _noun(one: str, many: str, n: int, language: str) -> Noun:
    return _known_noun(one, n) or Noun(one, f"1 {one}", many, f"{n} {one if n == 1 else many}")


def buildings_name(layout: Layout, count: int) -> str:
    """ "3 stages", or "a venue"."""
    return noun(layout, "hotel").one if count == HOTEL else noun(layout, "house", count).counted


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def colour_name(group: str) -> str:
    return _translated(_colour_names, current_language()).get(group.casefold(), capital(group))


def _colour_names() -> dict[str, str]:
    return {
        "brown": _("Brown"), "light blue": _("Light blue"), "pink": _("Pink"), "orange": _("Orange"),
        "red": _("Red"), "yellow": _("Yellow"), "green": _("Green"), "dark blue": _("Dark blue"),
    }  # fmt: skip


def stock_name(name: str) -> str:
    """The translation of a name that our own layouts give a box or a deck."""
    return _translated(_box_names, current_language()).get(name, name)


def _box_names() -> dict[str, str]:
    boxes = {"Classic": _("Classic"), "Classic UK": _("Classic UK"), "Junior": _("Junior")}
    return boxes | {"Just the money": _("Just the money")} | deck_names()


def deck_names() -> dict[str, str]:
    return {"Chance": _("Chance"), "Community Chest": _("Community Chest")}


@cache
def _translated(names: Callable[[], dict[str, str]], language: str) -> dict[str, str]:
    return names()


def space_name(layout: Layout, index: int) -> str:
    """Empty in a game with no board."""
    if not layout.spaces:
        return ""
    space, kind = layout.spaces[index], kind_at(layout, index)
    is_plain = bool(space.name) and space.name == kind.plain_name
    # A stand-in such as "Brown city 1" is built again in the players' language.
    stand_in = "name" in space.presumed and re.search(r" \d+$", space.name)
    if not (kind.numbered and (stand_in or (is_plain and space.group))):
        stock = _translated(kind.stock_names, current_language()).get(space.name)
        return stock or (kind.title(layout) if is_plain else space.name)
    thing, n = kind.title(layout), layout.groups[index].index(index) + 1
    if not kind.has_colour:
        return f"{thing} {n}"
    return capital(_("{colour} {thing} {n}", colour=colour_name(space.group), thing=thing, n=n).lower())


def party_name(state: State, party: int) -> str:
    return _("the bank") if party == BANK else _("the pot") if party == POT else state.players[party].name


def short_name(state: State, seat: int) -> str:
    """The first word of a long name, if it tells the player from the others."""
    if len(name := state.players[seat].name) <= 10:
        return name
    firsts = [re.split(r"[ -]", player.name)[0] for player in state.players]
    return firsts[seat] if firsts[seat] and firsts.count(firsts[seat]) == 1 else name


def in_millions(layout: Layout) -> bool:
    return layout.amounts.start_cash >= 1_000_000


def figure(layout: Layout, amount: int) -> str:
    """A box in millions writes every amount with k or M, and any other box none. No digit is lost."""
    if abs(amount) < 1000 or not in_millions(layout):
        return number(amount)
    digits = 6 if abs(amount) >= 1_000_000 else 3
    whole, rest = divmod(abs(amount), 10**digits)
    decimals = f"{decimal_mark()}{rest:0{digits}}".rstrip("0") if rest else ""
    return number(whole if amount > 0 else -whole) + decimals + ("M" if digits == 6 else "k")


def money(layout: Layout, amount: int) -> str:
    """An amount with the edition's sign."""
    return f"{'−' if amount < 0 else ''}{layout.currency}{figure(layout, abs(amount))}"


def listing(items: list[str]) -> str:
    """ "A, B and C"."""
    if len(items) < 2:
        return "".join(items)
    return _("{first} and {last}", first=", ".join(items[:-1]), last=items[-1])


def piece_name(piece: str) -> str:
    return {
        "cat": _("Cat"), "dog": _("Dog"), "car": _("Car"), "sailboat": _("Boat"), "rabbit": _("Rabbit"),
        "bird": _("Bird"), "rocket": _("Rocket"), "horse": _("Horse"),
    }[piece]  # fmt: skip


def signed(text: str, change: int) -> str:
    return f"+{text}" if change > 0 else text


def money_change(layout: Layout, amount: int) -> str:
    """With its plus or minus. Empty for no change."""
    return signed(money(layout, amount), amount) if amount else ""

"""The property game's own kinds of space: its three kinds of deed."""

from collections.abc import Iterator
from itertools import pairwise

from companion.engine.spaces import COMMON_SPACES, GROUP, PRICE
from companion.games.property.actions import AskBuy
from companion.model.kinds import Field, SpaceKind
from companion.model.layout import HOTEL, RENTS, Layout
from companion.text.language import _
from companion.text.names import buildings_name, capital, figure, noun

# Editions with words of their own get pictures to match.
_WORD_ICONS = {"photo card": "image", "album": "vinyl-record"}
_RENTS = Field("rents", lambda layout: _("Rent"), lambda: _("It needs a rent."))
_HOUSE_COST = Field("house_cost", lambda layout: _("Building price"))
_MORTGAGE = Field(
    "mortgage", lambda layout: _("Mortgage value"), default=lambda space: (space.price or 0) // 2
)


def _street_fault(layout: Layout, index: int) -> tuple[str, str] | None:
    street = layout.spaces[index]
    # A street with one rent and no building price is never built on.
    if len(street.rents) == (1 if street.house_cost is None else HOTEL + 1):
        return None
    column = "house_cost" if len(street.rents) == HOTEL + 1 else RENTS[min(len(street.rents), HOTEL + 1)]
    return column, _("It needs six rents and a building price, or one rent and no building price.")


def _rent_slips(layout: Layout, index: int) -> Iterator[str]:
    space = layout.spaces[index]
    rents, is_street = space.rents, space.kind == "street"
    if 0 in rents:
        yield _("A rent is 0.")
    elif any(later < earlier for earlier, later in pairwise(rents)):
        if is_street:
            yield _("The rent goes down with more buildings.")
        else:
            yield _("The rent goes down when the owner has more.")
    elif is_street and any(later > 10 * earlier for earlier, later in pairwise(rents)):
        yield _("One rent is more than ten times the one before.")
    if not is_street and 0 < len(rents) < len(layout.groups[index]):
        yield _("There are fewer rents than spaces of this type.")
    if space.kind == "utility" and rents and 0 < 1000 * max(rents) < (space.price or 0):
        yield _("The dice multipliers look too small for the price.")
    if is_street and len(rents) == HOTEL + 1 and space.price and rents[0] > space.price:
        yield _("The rent without buildings is more than the price.")


def _slips(layout: Layout, index: int) -> Iterator[tuple[str, str]]:
    space = layout.spaces[index]
    yield from (("rents", text) for text in _rent_slips(layout, index))
    if space.price is not None and space.mortgage_value > space.price:
        yield "mortgage", _("The mortgage value is more than the price.")
    costs = {layout.spaces[other].house_cost for other in layout.groups[index] if other != index}
    if space.kind == "street" and len(costs) == 1 and space.house_cost not in costs:
        yield "house_cost", _("The building price differs from the rest of its colour.")


def _deed(name: str, words: str, *fields: Field) -> SpaceKind:
    return SpaceKind(
        name,
        lambda layout: capital(noun(layout, name).bare),
        lambda layout: _("A deed that can be bought."),
        words=words,
        fields=(*fields, _MORTGAGE),
        own_icon=lambda layout, index: _WORD_ICONS.get(getattr(layout.words, name)[0], ""),
        numbered=True,
        asks=AskBuy,
        slips=_slips,
    )


def _by_count(name: str, usual: int) -> Field:
    """Rents by how many of the kind their owner holds."""
    return _RENTS._replace(
        steps=usual, step_label=lambda layout, n: _("With {things}", things=noun(layout, name, n + 1).counted)
    )


def _by_buildings(layout: Layout, count: int) -> str:
    return _("With {things}", things=buildings_name(layout, count)) if count else _("Rent")


STREET = _deed(
    "street",
    "property site lot land city tourcity avenue rue propriete strada proprietate strasse properties streets "
    "estate realestate building grundstuck calle propiedad terreno propriedade straat 도시 거리 부동산",
    GROUP,
    PRICE,
    _RENTS._replace(steps=HOTEL + 1, step_label=_by_buildings),
    _HOUSE_COST,
)._replace(fault=_street_fault)
STATION = _deed(
    "station",
    "stations railroad railroads railway rail rr train trainstation transport airport photocard gare gara "
    "bahnhof railwaystation estacion stazione estacao 역 기차역 철도 포토카드",
    PRICE,
    _by_count("station", 4),
)._replace(icon="train")
UTILITY = _deed(
    "utility",
    "utilities util company album compagnie utilitate utilitati companie werk service servicio compania "
    "societa companhia nutsbedrijf 앨범 공공시설",
    PRICE,
    _by_count("utility", 2)._replace(
        shown=lambda layout, n: _("{times} × the dice", times=figure(layout, n))
    ),
)._replace(icon="lightbulb")

SPACES = (STREET, STATION, UTILITY, *COMMON_SPACES)

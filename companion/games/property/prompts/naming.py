"""Naming a BLACKPINK city. We have not seen the board, so the names are only suggested."""

from collections.abc import Sequence

from companion.model.layout import Layout
from companion.present.naming import is_unnamed, name_form
from companion.present.prompt import Choice, Grid, Part, View
from companion.text.language import _


def _tour_cities() -> list[str]:
    """The Born Pink world tour, as it was announced in August 2022."""
    return [
        _("Seoul"), _("Dallas"), _("Houston"), _("Atlanta"), _("Hamilton"), _("Chicago"), _("Newark"),
        _("Los Angeles"), _("London"), _("Barcelona"), _("Cologne"), _("Paris"), _("Berlin"), _("Amsterdam"),
        _("Bangkok"), _("Hong Kong"), _("Riyadh"), _("Abu Dhabi"), _("Kuala Lumpur"), _("Jakarta"),
        _("Kaohsiung"), _("Manila"), _("Singapore"), _("Melbourne"), _("Sydney"), _("Auckland"),
    ]  # fmt: skip


def name_ideas(layout: Layout, space: int) -> tuple[str, Sequence[str]]:
    is_city = layout.id == "blackpink" and layout.spaces[space].kind == "street"
    return _("Cities from a BLACKPINK tour. Your board may differ"), sorted(_tour_cities()) if is_city else ()


def name_offer(view: View, space: int) -> list[Part]:
    """It stands beside a question and never holds the game up. Only the banker teaches the box."""
    layout = view.state.layout
    source, names = name_ideas(layout, space)
    if not names or not is_unnamed(layout, space) or view.seat is not None or not view.state.pending:
        return []
    form = name_form(space, source, names)
    choice = Choice("name-it", _("Name this city"), opens=form, weight="quiet", icon="map-pin")
    return [Grid([choice], 1, "small")]

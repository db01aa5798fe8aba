"""Giving a space its printed name: typed, or one tap on a suggestion."""

from collections.abc import Callable, Iterable

from companion.model.actions import Learn
from companion.model.layout import Layout
from companion.present.forms import dimmed
from companion.present.prompt import Ask, Choice, Grid, Part, Prompt, TextField, View, caption
from companion.text.language import _
from companion.text.names import space_name


def is_unnamed(layout: Layout, space: int) -> bool:
    return "name" in layout.spaces[space].presumed


def unused(layout: Layout, names: Iterable[str]) -> list[str]:
    placed = {space.name for space in layout.spaces}
    return [name for name in names if name not in placed]


def kept_name(space: int, name: str) -> Choice | None:
    """It teaches only the name: whoever leaves has checked nothing else."""
    return Choice("keep", "", Learn(space, (("name", name),)), "question") if name else None


def name_prompt(
    view: View, space: int, source: str, names: Iterable[str], keep: Callable[[str], Choice]
) -> Prompt:
    """`source` says where the suggested names come from."""
    layout = view.state.layout
    chips = [keep(name)._replace(name=f"suggest-{name}", label=name) for name in unused(layout, names)]
    parts: list[Part] = [caption(source), Grid(chips, 3, "small")] if chips else []
    label = _("Call it {name}", name=view.text or "…")
    save = keep(view.text)._replace(name="save", label=label, weight="primary")
    return Prompt(
        _("What is its name?"),
        space_name(layout, space),
        icon="pencil-simple",
        field=TextField("space-name", _("Its name"), focused=True),
        parts=parts,
        answers=[[dimmed(save, None if view.text else _("Type the name first."))]],
        marks=frozenset({space}),
        modal=True,
    )


def name_form(space: int, source: str, names: Iterable[str]) -> Ask:
    def keep(name: str) -> Choice:
        return Choice("", "", Learn(space, (("name", name),)), "back")

    return lambda view: name_prompt(view, space, source, names, keep)

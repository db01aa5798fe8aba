"""Giving a space its printed name: typed, or one tap on a suggestion."""

from collections.abc import Iterable

from companion.model.actions import Learn
from companion.model.layout import Layout
from companion.present.forms import dimmed
from companion.present.prompt import Ask, Choice, Grid, Prompt, TextField, View, caption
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


def name_form(space: int, source: str, names: Iterable[str]) -> Ask:
    """`source` says where the suggested names come from."""

    def keep(name: str, label: str, text: str) -> Choice:
        return Choice(name, label, Learn(space, (("name", text),)), "back")

    def ask(view: View) -> Prompt:
        chips = [keep(f"suggest-{name}", name, name) for name in unused(view.state.layout, names)]
        save = keep("save", _("Call it {name}", name=view.text or "…"), view.text)._replace(weight="primary")
        return Prompt(
            _("What is its name?"),
            space_name(view.state.layout, space),
            icon="pencil-simple",
            field=TextField("space-name", _("Its name"), focused=True),
            parts=[caption(source), Grid(chips, 3, "small")] if chips else [],
            answers=[[dimmed(save, None if view.text else _("Type the name first."))]],
            marks=frozenset({space}),
            modal=True,
        )

    return ask

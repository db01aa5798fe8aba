"""Telling the app what is printed on the real board: what a space is, and its values."""

from collections.abc import Callable, Container, Mapping
from functools import partial
from types import MappingProxyType

from companion.model.actions import AMOUNT_COLUMNS, Learn
from companion.model.kinds import SpaceKind, kind_named, kinds_of
from companion.model.layout import RENTS, Layout, Space
from companion.model.state import State
from companion.model.tasks import AskIdentify
from companion.present.forms import choice_form, number_form, offer
from companion.present.mending.lessons import putting_right
from companion.present.palette import GROUPS, group_colour
from companion.present.prompt import Ask, Choice, Prompt, Row, Rows, TextField, View
from companion.present.screens import Question, Wording
from companion.present.something_else import for_space
from companion.text.language import _
from companion.text.names import colour_name, figure, space_name

Values = Mapping[str, int | str]
NO_VALUES: Values = MappingProxyType({})


def column_name(layout: Layout, kind: SpaceKind, column: str) -> str:
    field = kind.field(column)
    if field is None:
        return _("Name") if column == "name" else _("Type")
    if field.step_label and column in RENTS:
        return field.step_label(layout, RENTS.index(column))
    return field.label(layout)


def colour_form(layout: Layout, heading: Prompt, choose: Callable[[str], Choice]) -> Ask:
    groups = dict.fromkeys([*(space.group for space in layout.spaces if space.group), *GROUPS])
    colours = {group: group_colour(Space(group, "item", group)) for group in groups}
    choices = (
        choose(group)._replace(name=f"colour-{group}", label=colour_name(group), colour=colour)
        for group, colour in colours.items()
    )
    return choice_form(heading, choices)


def asked_once(title: str, hints: Mapping[str, str]) -> Wording:
    rule = [
        _("The app does not know your board yet. It asks about each space once, and remembers."),
        _("To edit a space later, tap it on the board and then tap the pencil."),
    ]
    return Wording(title, _("Asked once, then remembered"), rule, hints)


def _wording(state: State, question: AskIdentify) -> Wording:
    title = _("{name}, what is on this space?", name=state.players[question.player].name)
    return asked_once(title, {"identify": _("Look at the real board, and tap what the space is.")})


def kind_rows(layout: Layout, space: int, but: Container[str]) -> list[Row]:
    """A row for each kind that the space may be, which teaches it."""
    rows = []
    for kind in kinds_of(layout):
        if kind.name not in but:
            choice = _kind_choice(layout, space, kind)._replace(
                name=f"kind-{kind.name}", label=kind.title(layout), note=kind.note(layout)
            )
            rows.append(Row(choice._replace(icon=kind.picture(layout) or "tag")))
    return rows


def identify(view: View, question: AskIdentify) -> Prompt:
    rows = kind_rows(view.state.layout, question.space, ("go", "jail", "unknown"))
    other = for_space(view, question.space)
    rows.append(Row(other._replace(note=_("Tap each thing that it tells you to do."), icon="puzzle-piece")))
    title, detail = _wording(view.state, question)[:2]
    return Prompt(title, detail, question.player, parts=[Rows(rows)], marks=frozenset({question.space}))


def _kind_choice(layout: Layout, space: int, kind: SpaceKind) -> Choice:
    def learn(**values: int | str) -> Choice:
        return Choice("", "", Learn(space, (("kind", kind.name), *values.items())), "question")

    heading = Prompt(kind.title(layout), icon="question")
    needed = [field for field in kind.fields if field.needed]
    if len(needed) == 1 and needed[0].is_money:
        return Choice("", "", opens=number_form(heading, lambda view, n: learn(**{needed[0].name: n})))
    if needed:
        return Choice("", "", opens=partial(correct_space, space=space, changed={"kind": kind.name}))
    if kind.has_colour:
        form = colour_form(layout, heading._replace(title=_("Colour")), lambda group: learn(group=group))
        return Choice("", "", opens=form)
    return learn()


def columns_of(layout: Layout, space: Space, changed: Values = NO_VALUES) -> dict[str, int | str | None]:
    """Every column that the space has, as it would be saved."""
    kind = str(changed.get("kind", space.kind))
    values: dict[str, int | str | None] = {"kind": kind}
    for field in kind_named(layout, kind).colour_last:
        if not field.steps:
            values[field.name] = getattr(space, field.name)
        elif kind == space.kind:
            values |= {c: rent for c, rent in zip(RENTS, space.rents, strict=False) if c in AMOUNT_COLUMNS}
        else:
            values |= dict.fromkeys(field.columns)
    return {column: changed.get(column, value) for column, value in values.items()}


def correct_space(view: View, space: int, changed: Values = NO_VALUES) -> Prompt:
    """The pencil. Only what was changed counts as checked, unless the banker confirms it all."""
    layout, is_edited = view.state.layout, bool(changed or view.text)
    columns = columns_of(layout, layout.spaces[space], changed)
    taught: dict[str, int | str] = {"name": view.text} if view.text else {}
    taught |= {
        c: v for c, v in columns.items() if v is not None and v != "" and (c in changed or not is_edited)
    }
    lesson = Learn(space, tuple(taught.items()))
    if is_edited:
        both, note = putting_right(view, lesson)
        label = _("Save for later turns") if both else _("Save")
        answers = [both, [offer(view, "save", label, lesson, "plain" if both else "primary")]]
    else:
        answers, note = [[offer(view, "save", _("These match my box"), lesson, icon="check")]], ""
    kept = Choice("keep", "", lesson, "question") if is_edited else None
    kind = str(columns.pop("kind"))
    rows = [_column(layout, space, kind, changed, *column) for column in (*columns.items(), ("kind", kind))]
    return Prompt(
        _("Edit this space"),
        _("Remembered for the next game"),
        icon="pencil-simple",
        field=TextField("space-name", space_name(layout, space), kept=kept),
        parts=[Rows(rows)],
        answers=answers,
        note=note,
        marks=frozenset({space}),
        modal=True,
        lasts="game",
    )


def _column(
    layout: Layout, space: int, kind: str, changed: Values, column: str, value: int | str | None
) -> Row:
    def keep(new: int | str, name: str = "", label: str = "") -> Choice:
        return Choice(
            name, label, becomes=partial(correct_space, space=space, changed={**changed, column: new})
        )

    title = column_name(layout, kind_named(layout, kind), column)
    heading = Prompt(title, space_name(layout, space), icon="pencil-simple", lasts="game")
    shown = figure(layout, value) if isinstance(value, int) else colour_name(value or "?")
    if column == "kind":
        kinds = (other for other in kinds_of(layout) if other.name != "go")
        form = choice_form(heading, (keep(k.name, f"kind-{k.name}", k.title(layout)) for k in kinds))
        shown = kind_named(layout, kind).title(layout)
    elif column == "group":
        form = colour_form(layout, heading, keep)
    else:
        form = number_form(
            heading, lambda view, amount: keep(amount), value if isinstance(value, int) else None
        )
    return Row(Choice(f"column-{column}", title, opens=form), shown)


QUESTIONS: Mapping[type, Question] = {
    AskIdentify: Question(
        _wording, identify, lambda state, question: (_("Not filled in yet"), "plain"), "none"
    )
}

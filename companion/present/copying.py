"""Copying a board before play: its spaces from GO, then its cards by colour, then a picture to compare.

The game here is never played, and only teaches its box. Every answer is a `Learn`, and the next question
follows from the box alone, so the walk can be left, resumed and undone anywhere.
"""

from functools import partial

from companion.model.actions import AMOUNT_COLUMNS, Learn, parts, together
from companion.model.kinds import has_stand_in_name, kind_at
from companion.model.layout import RENTS, Layout
from companion.model.state import Setup
from companion.present.forms import at_space
from companion.present.learning import Values, column_name, columns_of, correct_space, kind_rows
from companion.present.naming import is_unnamed, kept_name, unused
from companion.present.prompt import (
    Choice,
    Grid,
    Part,
    Prompt,
    Row,
    Rows,
    TextField,
    View,
    Words,
    caption,
    pointer,
)
from companion.present.screens import screens_of
from companion.text.language import _
from companion.text.names import capital, colour_name, figure, space_name, stock_name
from companion.text.typed import fold

# The commands of the last prompt, for whatever shows it.
SHARE, DONE = "share-box", "done"
_MOST_NAMES = 15
_UNKNOWN = (("kind", "unknown"),)


def setup(layout: Layout) -> Setup:
    return Setup(layout, ("1", "2"), mode="bank")


def is_wanted(layout: Layout) -> bool:
    return any(_is_unseen(layout, i) or _presumed_amounts(layout, i) for i in range(len(layout.spaces)))


def reassurance() -> str:
    return _("Every answer is saved. You can stop at any time, and go on later.")


def copy_board(view: View) -> Prompt:
    layout = view.state.layout
    lessons = (part for step in view.history.steps for part in parts(step.action))
    left = {lesson.space for lesson in lessons if isinstance(lesson, Learn) and lesson.values == _UNKNOWN}
    spaces = range(len(layout.spaces))
    if unseen := [index for index in spaces if index not in left and _is_unseen(layout, index)]:
        prompt = _space(view, unseen[0])
    elif unchecked := [index for index in spaces if _presumed_amounts(layout, index)]:
        prompt = _cards(layout, [index for index in layout.groups[unchecked[0]] if index in unchecked])
    else:
        prompt = _picture(layout)
    return prompt._replace(
        on_space=lambda index: at_space(view, index, _correct(index)), modal=True, lasts="step"
    )


def _correct(index: int) -> Choice:
    return Choice(f"correct-{index}", _("Edit"), opens=partial(correct_space, space=index))


def _is_unseen(layout: Layout, index: int) -> bool:
    """Whether anything that the board itself shows is still to be said."""
    space, kind = layout.spaces[index], kind_at(layout, index)
    has_guessed_name = is_unnamed(layout, index) and not has_stand_in_name(layout, index)
    has_guessed_colour = kind.has_colour and "group" in space.presumed
    is_guessed = "kind" in space.presumed or has_guessed_name or has_guessed_colour
    return is_guessed or space.kind == "unknown" or space.is_unread


def _presumed_amounts(layout: Layout, index: int) -> dict[str, int]:
    space = layout.spaces[index]
    # No lesson can say more rents than it has columns for.
    marks = set(space.presumed) - {
        "rents" for rent in RENTS[: len(space.rents)] if rent not in AMOUNT_COLUMNS
    }
    return {
        column: value
        for column, value in columns_of(layout, space).items()
        if isinstance(value, int) and ("rents" if column in RENTS else column) in marks
    }


def _space(view: View, index: int) -> Prompt:
    layout, space = view.state.layout, view.state.layout.spaces[index]
    heading = Prompt(
        space_name(layout, index),
        _("Space {n} of {count}, from GO", n=index + 1, count=len(layout.spaces)),
        icon=kind_at(layout, index).picture(layout, index) or "tag",
        marks=frozenset({index}),
        modal=True,
        lasts="step",
    )
    kinds = _kinds(layout, index, heading)
    if space.kind == "unknown":
        return kinds
    other = Choice("other-kind", _("A different type of space"), opens=lambda view: kinds, weight="quiet")
    if space.is_unread:
        return screens_of(layout).unread(view, index, heading, other)
    return _presumed_space(view, index, heading, other)


def _kinds(layout: Layout, index: int, heading: Prompt) -> Prompt:
    rows, side = kind_rows(layout, index, ("go", "unknown")), len(layout.spaces) // 4
    later = Choice("kind-later", _("Something else"), Learn(index, _UNKNOWN), "question", icon="puzzle-piece")
    rows.append(Row(later._replace(note=_("The app asks when someone first lands here."))))
    answers = []
    # The middles of a board's sides are alike.
    if side and index > side and index % side == side // 2:
        like = f"kind-{layout.spaces[index - side].kind}"
        likely = (row.choice for row in rows if row.choice.name == like)
        answers = [[one._replace(name="likely", weight="primary", note="")] for one in likely]
    return heading._replace(title=_("What is on this space?"), parts=[Rows(rows)], answers=answers)


def _presumed_space(view: View, index: int, heading: Prompt, other: Choice) -> Prompt:
    """Accepting it checks only what this screen shows. A card's amounts come later, with its colour."""
    layout = view.state.layout
    space, kind = layout.spaces[index], kind_at(layout, index)
    amounts = {} if kind.can_be_held else _presumed_amounts(layout, index)
    shown: Values = {"kind": space.kind, **({"group": space.group} if kind.has_colour else {}), **amounts}

    def keep(name: str) -> Choice:
        values = {**shown, **({"name": name} if name else {})}
        return Choice("accept", "", Learn(index, tuple(values.items())), "question")

    if view.text:
        accept = keep(view.text)._replace(label=_("Call it {name}", name=view.text))
    elif has_stand_in_name(layout, index):
        accept = keep("")._replace(label=_("No name for now"))
    else:
        accept = keep(space.name * is_unnamed(layout, index))._replace(label=_("Yes, it matches"))
    facts = [kind.title(layout), *[colour_name(space.group)] * kind.has_colour]
    facts += [figure(layout, amount) for amount in amounts.values()]
    told: list[Part] = [Words([kind.note(layout)], " · ".join(facts))]
    asks_name = is_unnamed(layout, index) and bool(kind.fields)
    source, ideas = screens_of(layout).name_ideas(layout, index)
    names = [name for name in unused(layout, ideas) if fold(view.text) in fold(name)]
    if asks_name and names:
        chips = [keep(name)._replace(name=f"suggest-{name}", label=name) for name in names[:_MOST_NAMES]]
        told += [caption(source), Grid(chips, 3, "small")]
        if names[_MOST_NAMES:]:
            told.append(caption(_("Not here? Type its first letters to find more.")))
    field = TextField("space-name", _("Its name"), focused=kind.can_be_held, kept=kept_name(index, view.text))
    return heading._replace(
        field=field if asks_name else None,
        parts=told,
        answers=[
            [other, *[_correct(index)._replace(weight="quiet")] * bool(kind.fields)],
            [accept._replace(weight="primary")],
        ],
    )


def _cards(layout: Layout, group: list[int]) -> Prompt:
    kind, first = kind_at(layout, group[0]), layout.spaces[group[0]]
    lessons = [Learn(index, tuple(_presumed_amounts(layout, index).items())) for index in group]
    accept = Choice("accept", _("These match my box"), together(*lessons), "question", weight="primary")
    cards: list[Part] = []
    for index in group:
        pencil = _correct(index)._replace(label=space_name(layout, index), icon="pencil-simple")
        cards += [Rows([Row(pencil)]), Words(_amounts_text(layout, index), style="small card")]
    return Prompt(
        capital(colour_name(first.group)) if kind.has_colour else kind.title(layout),
        _("Check these against your cards"),
        icon="cards",
        parts=cards,
        answers=[[accept]],
        marks=frozenset(group),
    )


def _amounts_text(layout: Layout, index: int) -> list[str]:
    """Every amount that accepting would check, with the rents on a line of their own."""
    kind, amounts = kind_at(layout, index), _presumed_amounts(layout, index)
    rents = " / ".join(figure(layout, amounts[column]) for column in RENTS if column in amounts)
    others = " · ".join(
        f"{column_name(layout, kind, column)} {figure(layout, amount)}"
        for column, amount in amounts.items()
        if column not in RENTS
    )
    return [line for line in (others, rents and f"{_('Rent')} {rents}") if line]


def _picture(layout: Layout) -> Prompt:
    share = Choice(SHARE, _("Share this box as a file"), command=SHARE, icon="share-network")
    return Prompt(
        _("Is this your board?"),
        stock_name(layout.name),
        icon="squares-four",
        parts=[pointer(_("Compare it with the real one. Tap any space that differs."))],
        answers=[[share], [Choice(DONE, _("Yes, it matches"), command=DONE, weight="primary")]],
    )

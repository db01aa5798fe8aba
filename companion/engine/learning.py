"""`learn` tells the app what is printed on the real board and cards."""

from msgspec.structs import replace

from companion.engine.checks import layout_faults, space_fault
from companion.engine.declarations import About, Declarations
from companion.engine.draft import Draft, refuse_if
from companion.engine.lookup import title_of
from companion.engine.payments import check_amount
from companion.errors import Refused
from companion.model.actions import AMOUNT_COLUMNS, TEXT_COLUMNS, Learn, parts
from companion.model.effects import Learned
from companion.model.history import Step
from companion.model.kinds import is_plain_name, kind_at, kind_named, plain_name
from companion.model.layout import Layout, Space
from companion.model.limits import MOST_NAME
from companion.model.state import State, asked
from companion.model.tasks import AskIdentify
from companion.text.language import _
from companion.text.lines import Line
from companion.text.names import space_name
from companion.text.typed import tidy
from companion.text.words import LineReader, quote

declare = Declarations()


def _read_learn(words: LineReader, state: State) -> Learn:
    space = words.space(state)
    values: dict[str, int | str] = {}
    while words.more or not values:
        column = "house_cost" if words.skip("house-cost") else words.choice(TEXT_COLUMNS + AMOUNT_COLUMNS)
        if column in AMOUNT_COLUMNS:
            values[column] = words.number()
        else:
            text = words.text(_("a name"))
            values[column] = text.lower() if column == "kind" else text
    return Learn(space, tuple(values.items()))


def _write_learn(action: Learn, state: State) -> list[object]:
    values = (f"{column} {quote(v) if isinstance(v, str) else v}" for column, v in action.values)
    return [action.space, *values]


def _learned(it: About[Learn]) -> str:
    space = it.layout.spaces[it.subject.space]
    if space.price is None:
        return it.space
    price = it.money(space.price)
    if space.savings is None:
        return _("{space} costs {price}", space=it.space, price=price)
    return _("{space} costs {price} and saves {savings}", space=it.space, price=price, savings=space.savings)


@declare.step_title(Learn)
def _title_with_new_name(step: Step) -> str | None:
    first = parts(step.action)[0]
    return title_of(step.after, first) if isinstance(first, Learn) else None


@declare.action(
    Learn,
    Line("learn", _read_learn, _write_learn),
    title=lambda it: _("Details of {space}", space=it.space),
    correction=_learned,
)
def learn(draft: Draft, action: Learn) -> None:
    draft.must_be_on_board(action.space)
    if not action.values:
        raise Refused(_("There is nothing to change."))
    state, index = draft.state, action.space
    old = state.layout.spaces[index]
    new = _with_values(state.layout, old, dict(action.values))
    layout = state.layout.with_space(index, new)
    refuse_if(space_fault(layout, index))
    if new.kind != old.kind:
        refuse_if(next(iter(layout_faults(layout)), None))
        _land_again(draft, index)
        in_jail = index == state.layout.jail and any(player.jailed for player in state.players)
        if draft.state.deeds[index] or in_jail:
            raise in_use(state, index)
    draft.do(Learned(index, new))
    if layout.jail != state.layout.jail and any(player.jailed for player in state.players):
        raise Refused(_("The jail cannot move while someone is in it."))


def in_use(state: State, space: int) -> Refused:
    return Refused(
        _(
            "{space} is in use. Give it back to the bank before changing its type.",
            space=space_name(state.layout, space),
        )
    )


def _land_again(draft: Draft, index: int) -> None:
    """If the open question comes of mistaking this space's kind, the space will act anew as what it is."""
    state, question = draft.state, draft.tasks[0]
    seat = asked(question)
    if seat is None or state.players[seat].position != index or getattr(question, "space", index) != index:
        return
    if type(question) is kind_at(state.layout, index).asks and not getattr(question, "final", False):
        draft.tasks[0] = AskIdentify(seat, index)


def _with_values(layout: Layout, old: Space, values: dict[str, int | str]) -> Space:
    for column, value in values.items():
        _check_value(column, value)
    changes: dict[str, object] = {c: tidy(v) if isinstance(v, str) else v for c, v in values.items()}
    kind = str(changes.get("kind", old.kind))
    space = old if kind == old.kind else _as_kind(layout, old, kind)
    rents = list(space.rents)
    for n in range(6):
        if isinstance(rent := changes.pop(f"rent{n}", None), int):
            if n > len(rents):
                raise Refused(_("Fill in the earlier rents first."))
            rents[n : n + 1] = [rent]
            changes["rents"] = tuple(rents)
    fields = ("name", "kind", *kind_named(layout, kind).field_names)
    if foreign := [field for field in changes if field not in fields]:
        raise Refused(_("This type of space has no “{column}”.", column=foreign[0]))
    # Whoever reads a price off the card has also seen what kind of space it is.
    checked = {*changes, *(("kind",) if changes.keys() - {"name"} else ())}
    # One rent says nothing about the others.
    if sum(column.startswith("rent") for column in values) < len(rents):
        checked.discard("rents")
    return replace(space, **changes, presumed=tuple(f for f in space.presumed if f not in checked))


def _as_kind(layout: Layout, old: Space, kind: str) -> Space:
    """Keep only what a space of the new kind has."""
    plain = old.kind in ("unknown", "chance", "chest") or is_plain_name(old.name)
    named = not plain and "name" not in old.presumed
    kept = {field: getattr(old, field) for field in kind_named(layout, kind).field_names}
    presumed = tuple(field for field in old.presumed if field in kept)
    blank = Space(old.name if named else plain_name(layout, kind) or old.name, "blank", presumed=presumed)
    return replace(blank, **kept, kind=kind, parts=old.parts)


def _check_value(column: str, value: int | str) -> None:
    if column in AMOUNT_COLUMNS and isinstance(value, int):
        check_amount(value)
    elif column not in TEXT_COLUMNS or not isinstance(value, str):
        raise Refused(_("This type of space has no “{column}”.", column=column[:40]))
    elif len(tidy(value)) > MOST_NAME:
        raise Refused(_("A name has 1 to {most} letters.", most=MOST_NAME))


@declare.question(
    AskIdentify, lambda it: _("First say what is on the space where {name} landed.", name=it.name)
)
def is_unknown(state: State, question: AskIdentify) -> bool:
    return state.layout.spaces[question.space].kind == "unknown"


@declare.step(AskIdentify)
def identified(draft: Draft, question: AskIdentify) -> None:
    draft.game.land(draft, question.player, question.space)

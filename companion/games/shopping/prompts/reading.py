"""An item's card, asked for once: its price and savings in one tap, and its name before or after."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from companion.games.shopping.actions import AskRead
from companion.model.actions import Learn
from companion.model.layout import Layout, Space
from companion.model.state import State
from companion.model.tasks import AskIdentify
from companion.present.forms import caption, choice_form, number_form
from companion.present.learning import NO_VALUES, Values, asked_once, colour_form, identify
from companion.present.naming import is_unnamed, name_form, name_prompt
from companion.present.palette import group_colour
from companion.present.prompt import Ask, Choice, Grid, Prompt, TextField, View
from companion.present.questions import heading
from companion.present.screens import Question, Wording
from companion.text.language import _
from companion.text.names import colour_name, money, space_name

_PRICES = range(1, 21)
_SAVINGS = (1, 2, 3)


def _loose_items(layout: Layout) -> dict[str, Space]:
    """Those still to be found, by the name that they will get. The rule book's are in our words."""
    ours = {
        "Coffee": _("Coffee"), "Bike": _("Bike"), "Dishes": _("Dishes"), "Bedding": _("Bedding"),
        "Furniture": _("Furniture"), "Shampoo": _("Shampoo"), "Chew toys": _("Chew toys"),
        "Tablet": _("Tablet"),
    }  # fmt: skip
    placed = {space.name for space in layout.spaces}
    named = {ours.get(i.name, i.name): i for i in layout.loose_items if "name" not in i.presumed}
    return {name: item for name, item in named.items() if not {name, item.name} & placed}


def _known_title() -> str:
    return _("Items known to be in the box")


def naming_choice(layout: Layout, space: int) -> Choice:
    form = name_form(space, _known_title(), list(_loose_items(layout)))
    return Choice("name-it", _("Name an item"), opens=form, icon="pencil-simple")


class ItemForm(NamedTuple):
    """`then` is shown once the box is taught, in place of the open question."""

    space: int
    heading: Prompt
    then: Ask | None = None
    given: Values = NO_VALUES
    way_out: Choice | None = None

    def ask(self, view: View) -> Prompt:
        return self._name(view) if {"price", "savings"} <= self.given.keys() else self._amounts(view)

    def _learn(self, values: Values) -> Choice:
        return Choice("", "", Learn(self.space, tuple(values.items())), "question", becomes=self.then)

    def _take(self, view: View, more: Values, name: str = "", label: str = "") -> Choice:
        known = {**self.given, **({"name": view.text} if view.text else {}), **more}
        is_named = "name" in known or not is_unnamed(view.state.layout, self.space)
        if is_named and {"price", "savings"} <= known.keys():
            return self._learn(known)._replace(name=name, label=label)
        return Choice(name, label, becomes=self._replace(given=known).ask)

    def _name(self, view: View) -> Prompt:
        layout, names = view.state.layout, _loose_items(view.state.layout)
        price, savings = self.given["price"], self.given["savings"]
        prompt = name_prompt(
            view, self.space, _known_title(), names, lambda name: self._learn({**self.given, "name": name})
        )
        others = {column: value for column, value in self.given.items() if column not in ("price", "savings")}
        again = Choice("again", _("Other amounts"), becomes=self._replace(given=others).ask, weight="quiet")
        skip = self._learn(self.given)._replace(name="no-name", label=_("No name for now"))
        save = prompt.answers[0][0]._replace(weight="primary" if view.text else "plain")
        return prompt._replace(
            detail=_("Costs {price}, saves {savings}", price=money(layout, int(price)), savings=savings),
            seat=self.heading.seat,
            field=TextField("item-name", _("Its name"), focused=True),
            answers=[[save], [again, skip._replace(weight="plain" if view.text else "primary")]],
            modal=False,
        )

    def _amounts(self, view: View) -> Prompt:
        layout, item = view.state.layout, view.state.layout.spaces[self.space]
        tags = [
            self._take(
                view, {"price": price, "savings": n}, f"tag-{price}-{n}", money(layout, price)
            )._replace(note=f"+{n}")
            for price in (min(layout.amounts.notes) * step for step in _PRICES)
            for n in _SAVINGS
        ]
        other = Choice(
            "tag-other", _("Other amounts"), opens=partial(self._typed, text=view.text), weight="quiet"
        )
        tools = [other, self.way_out] if self.way_out else [other]
        loose = [
            self._take(
                view,
                {"name": name} | {c: v for c in ("group", "price", "savings") if (v := getattr(known, c))},
                f"known-{known.name}",
                name,
            )
            for name, known in _loose_items(layout).items()
        ]
        known_form = choice_form(Prompt(_known_title(), icon="tag"), loose)
        known_items = Choice("known", _known_title(), opens=known_form, icon="list-magnifying-glass")
        coloured = replace(item, group=self.given.get("group", item.group))
        colours = colour_form(
            layout, Prompt(_("Colour"), icon="palette"), lambda group: self._take(view, {"group": group})
        )
        colour = Choice(
            "colour", colour_name(coloured.group) or _("Colour"), opens=colours, colour=group_colour(coloured)
        )
        hint = _("Its name") if is_unnamed(layout, self.space) else space_name(layout, self.space)
        return self.heading._replace(
            field=TextField(
                "item-name", str(self.given.get("name", hint)), colour, known_items if loose else None
            ),
            parts=[
                caption(_("Under its price, tap its savings")),
                Grid(tags, len(_SAVINGS), "tags"),
                Grid(tools, len(tools), "small"),
            ],
            marks=frozenset({self.space}),
        )

    def _typed(self, view: View, text: str, price: int | None = None) -> Prompt | None:
        """The price and then the savings, on the keypad. `text` is the name that was typed before."""

        def enter(view: View, amount: int) -> Choice:
            if price is None:
                return Choice("", "", after="back", opens=partial(self._typed, text=text, price=amount))
            return self._take(view._replace(text=text), {"price": price, "savings": amount})

        title, column = (_("Price"), "price") if price is None else (_("Savings"), "savings")
        known = self.given.get(column, getattr(view.state.layout.spaces[self.space], column) or 0)
        return number_form(Prompt(title, icon="tag"), enter, int(known) or None)(view)


def _wording(state: State, question: AskRead) -> Wording:
    title = _("{name}, read the item card", name=state.players[question.player].name)
    return asked_once(title, {"read": _("Tap the price and the savings on the item's card.")})


def _read(view: View, question: AskRead) -> Prompt:
    kinds = partial(identify, question=AskIdentify(question.player, question.space))
    way_out = Choice("not-an-item", _("This space is not an item"), opens=kinds, weight="quiet")
    return ItemForm(question.space, heading(view.state), way_out=way_out).ask(view)


QUESTIONS: dict[type, Question] = {AskRead: Question(_wording, _read, phones="none")}

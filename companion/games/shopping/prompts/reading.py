"""An item's card, asked for once: its price, then its savings, and its name beside either."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from companion.games.shopping.actions import AskRead
from companion.games.shopping.prompts import likely
from companion.model.actions import Learn
from companion.model.layout import Layout, Space
from companion.model.state import State
from companion.model.tasks import AskIdentify
from companion.present.forms import choice_form
from companion.present.learning import NO_VALUES, Values, asked_once, colour_form, identify
from companion.present.naming import is_unnamed, kept_name, name_form
from companion.present.palette import group_colour
from companion.present.prompt import Amount, Ask, Choice, Grid, Prompt, TextField, View
from companion.present.questions import heading
from companion.present.screens import Question, Wording
from companion.text.language import _, number
from companion.text.names import colour_name, money, space_name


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
    return _("Items in this box")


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
        prompt = self._savings(view) if "price" in self.given else self._price(view)
        return prompt._replace(field=self._name(view), marks=frozenset({self.space}))

    def _take(self, view: View, more: Values, name: str = "", label: str = "") -> Choice:
        known = {**self.given, **({"name": view.text} if view.text else {}), **more}
        if {"price", "savings"} <= known.keys():
            return Choice(name, label, Learn(self.space, tuple(known.items())), "question", becomes=self.then)
        return Choice(name, label, becomes=self._replace(given=known).ask, clears=True)

    def _amount(
        self,
        view: View,
        column: str,
        guesses: list[int],
        shown: Callable[[int], str],
        says: Callable[[str], str],
    ) -> Prompt:
        """A key for each guess. The first stands on the keypad until a digit is typed."""
        amount = guesses[0] if view.amount is None else view.amount
        keys = [self._take(view, {column: n}, f"{column}-{n}", shown(n)) for n in sorted(guesses)]
        enter = self._take(view, {column: amount}, "enter", says(shown(amount)))
        return self.heading._replace(
            parts=[Grid(keys, len(keys), "small")],
            form=Amount(amount, shown(amount)),
            answers=[[enter._replace(weight="primary")]],
        )

    def _price(self, view: View) -> Prompt:
        layout, guesses = view.state.layout, likely.prices(view.state.layout, self.space)
        prompt = self._amount(
            view, "price", guesses, partial(money, layout), lambda n: _("Costs {amount}", amount=n)
        )
        others = [self.way_out] if self.way_out else []
        # The last answer is nearest the thumb.
        others += [
            self._whole_card(view, "next-alike", guesses[1]),
            self._whole_card(view, "alike", guesses[0]),
        ]
        return prompt._replace(
            title=_("What does it cost?"), detail=self._which(layout), answers=[others, *prompt.answers]
        )

    def _whole_card(self, view: View, name: str, price: int) -> Choice:
        """A likely price with its likeliest savings, for one tap."""
        layout = view.state.layout
        savings = self.given.get("savings", likely.savings(layout, self.space, price)[0])
        label = _("Costs {price}, saves {savings}", price=money(layout, price), savings=savings)
        return self._take(view, {"price": price, "savings": savings}, name, label)

    def _savings(self, view: View) -> Prompt:
        layout, price = view.state.layout, int(self.given["price"])
        guesses = likely.savings(layout, self.space, price)

        def says(n: str) -> str:
            return _("Saves {amount}", amount=n)

        prompt = self._amount(view, "savings", guesses, lambda n: f"+{number(n)}", says)
        before = self._replace(given={c: value for c, value in self.given.items() if c != "price"})
        label = _("Change the price, {amount}", amount=money(layout, price))
        others = [before._take(view, {}, "again", label)._replace(weight="quiet")]
        # As many answers as the price had, so that the main button keeps its place.
        for n in reversed(guesses[1 : 3 if self.way_out else 2]):
            others.append(self._take(view, {"savings": n}, f"saves-{n}", says(f"+{number(n)}")))
        return prompt._replace(
            title=_("How much does it save?"), detail=self._which(layout), answers=[others, *prompt.answers]
        )

    def _which(self, layout: Layout) -> str:
        return f"{self.given.get('name') or space_name(layout, self.space)}\n{self.heading.detail}"

    def _name(self, view: View) -> TextField:
        layout, item = view.state.layout, view.state.layout.spaces[self.space]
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
        kept = kept_name(self.space, view.text or str(self.given.get("name", "")))
        return TextField(
            "item-name", str(self.given.get("name", hint)), colour, known_items if loose else None, kept=kept
        )


def copying(view: View, space: int, heading: Prompt, way_out: Choice) -> Prompt:
    """Its colour is on the screen and on the board before them, so their answer checks that too."""
    group = view.state.layout.spaces[space].group
    return ItemForm(space, heading, given={"group": group} if group else {}, way_out=way_out).ask(view)


def _wording(state: State, question: AskRead) -> Wording:
    title = _("{name}, read the item card", name=state.players[question.player].name)
    return asked_once(title, {"read": _("Tap the price and the savings on the item's card.")})


def _read(view: View, question: AskRead) -> Prompt:
    kinds = partial(identify, question=AskIdentify(question.player, question.space))
    way_out = Choice("not-an-item", _("This space is not an item"), opens=kinds, weight="quiet")
    return ItemForm(question.space, heading(view.state), way_out=way_out).ask(view)


QUESTIONS: dict[type, Question] = {AskRead: Question(_wording, _read, phones="none")}

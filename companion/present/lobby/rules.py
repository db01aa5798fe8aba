"""How long a new game is, how its bank is kept, and its rules. What few tables want is folded away."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from msgspec.structs import replace

from companion.engine.bank_only import mode_texts
from companion.engine.box import box_of
from companion.engine.pot import PARKING_POT
from companion.model.actions import Set
from companion.model.layout import Layout
from companion.model.state import Mode, Setup
from companion.present import copying
from companion.present.lobby.amount import AmountForm
from companion.present.lobby.host import Host
from companion.present.lobby.screen import Part, one_of
from companion.present.options import has_setting, option_texts, variant_texts
from companion.present.prompt import Choice, Grid, Row, Rows, caption, footnote
from companion.present.starting import dealing, starting_cash
from companion.text.language import _
from companion.text.names import money

_MINUTES = (30, 45, 60, 90, 120)
_USUAL_MINUTES = 60


class Rules:
    def __init__(self, host: Host, layout: Layout) -> None:
        settings = host.settings
        self._host, self._layout, self._box = host, layout, box_of(layout)
        self._mode: Mode = settings.modes.get(layout.id, settings.mode) if layout.spaces else "follow"
        self._options = set(settings.house_rules.get(layout.id, layout.options))
        self._options &= {*option_texts(layout), *variant_texts(layout)}
        if dealt := settings.amounts.get(layout.id):
            cash, salary = dealt
            self._layout = replace(layout, amounts=replace(layout.amounts, start_cash=cash, salary=salary))
        self._minutes = self._stake = 0
        self._is_unfolded = False

    def setup(self, names: tuple[str, ...], looks: tuple[int, ...]) -> Setup:
        return Setup(self._layout, names, tuple(sorted(self._options)), self._mode, looks)

    def amounts_to_keep(self) -> dict[str, tuple[int, int]]:
        """Only with no board: a real box has its printed amounts again in the next game."""
        amounts = self._layout.amounts
        return {} if self._layout.spaces else {self._layout.id: (amounts.start_cash, amounts.salary)}

    def first_steps(self) -> list[Set]:
        steps = [
            Set("minutes", self._minutes),
            Set("pot-stake", self._stake * (PARKING_POT in self._options)),
        ]
        return [step for step in steps if step.value]

    def _set_mode(self, mode: Mode) -> None:
        self._mode = mode

    def _flip(self, option: str) -> None:
        self._options ^= {option}

    def _set_length(self, length: str) -> None:
        self._options.discard(self._box.short_game)
        self._options |= {self._box.short_game} if length == "short" else set()
        self._minutes = (self._minutes or _USUAL_MINUTES) if length == "timed" else 0

    def _set_minutes(self, minutes: int) -> None:
        self._minutes = minutes

    def _set_stake(self, stake: int) -> None:
        self._stake = stake

    def _fold(self) -> None:
        self._is_unfolded = not self._is_unfolded

    def _set_cash(self, setup: Setup, wanted: int) -> None:
        self._layout = dealing(setup, wanted)

    def _set_salary(self, salary: int) -> None:
        self._layout = replace(self._layout, amounts=replace(self._layout.amounts, salary=salary))

    def _take_board(self, copied: Layout) -> None:
        self._layout = replace(self._layout, spaces=copied.spaces)

    def describe(self, setup: Setup) -> Iterator[Part]:
        layout = self._layout
        if copying.is_wanted(layout):
            begin = partial(self._host.copy_board, layout, self._take_board)
            copy = Choice("copy-board", _("Copy my board (5 minutes)"), does=begin)
            # This is what happens anyway.
            later = Choice("learn-in-play", _("Fill it in as we play"), weight="chosen")
            yield from (caption(_("The app does not know all of your board yet")), Grid([copy, later], 2))
        printed = self._box.printed_rules(layout)
        for option, instead in printed.items():
            yield from self._printed_rule(option, instead)
        if self._box.short_game in variant_texts(layout):
            yield from self._length()
        if layout.spaces:
            yield from self._modes()
        amounts = [
            self._amount(
                "start-cash", _("Starting cash"), starting_cash(setup), partial(self._set_cash, setup)
            )
        ]
        if not layout.spaces:
            amounts.append(self._amount("salary", _("Salary"), layout.amounts.salary, self._set_salary))
        yield Rows([*amounts, *self._others({*printed, self._box.short_game})])

    def _printed_rule(self, option: str, instead: str) -> Iterator[Part]:
        title, rule = option_texts(self._layout)[option]
        is_on = option in self._options
        without = Choice(f"without-{option}", instead, does=partial(self._options.discard, option))
        printed = Choice(f"option-{option}", title, does=partial(self._options.add, option))
        ways = [
            without._replace(weight="plain" if is_on else "chosen"),
            printed._replace(weight="chosen" if is_on else "plain"),
        ]
        yield caption(_("Rules"))
        yield Grid(ways, 2, "small")
        yield footnote(rule if is_on else _("The rule book says: {rule}", rule=rule))

    def _switch(self, option: str, title: str, note: str) -> Row:
        flip = Choice(f"option-{option}", title, does=partial(self._flip, option), note=note)
        return Row(flip, option in self._options)

    def _amount(self, name: str, title: str, value: int, done: Callable[[int], None]) -> Row:
        def ask() -> None:
            self._host.open(AmountForm(self._host, self._layout, title, value, done))

        return Row(Choice(name, title, does=ask), money(self._layout, value))

    def _length(self) -> Iterator[Part]:
        title, rule = variant_texts(self._layout)[self._box.short_game]
        lengths = {"full": _("Full game"), "short": title}
        if has_setting(self._layout, "minutes"):
            lengths["timed"] = _("Timed game")
        now = "short" if self._box.short_game in self._options else "timed" if self._minutes else "full"
        yield caption(_("How long"))
        yield Grid(one_of("length", lengths, now, self._set_length), len(lengths), "small")
        if self._minutes:
            clocks = {n: _("{n} min", n=n) for n in _MINUTES}
            yield Grid(one_of("minutes", clocks, self._minutes, self._set_minutes), len(clocks), "small")
        if now == "short":
            yield footnote(rule)

    def _modes(self) -> Iterator[Part]:
        texts = mode_texts()
        titles = {mode: title for mode, (title, _note) in texts.items()}
        yield caption(_("Way to play"))
        yield Grid(one_of("mode", titles, self._mode, self._set_mode), len(titles), "small")
        yield footnote(texts[self._mode][1])

    def _others(self, shown: Collection[str]) -> Iterator[Row]:
        every = variant_texts(self._layout) | option_texts(self._layout)
        texts = {option: text for option, text in every.items() if option not in shown}
        if not texts:
            return
        on = ", ".join(title for option, (title, _note) in texts.items() if option in self._options)
        some = ", ".join(title for title, _note in list(texts.values())[:2]) + "…"
        detail = _("On: {rules}", rules=on) if on else _("All off: {rules}", rules=some)
        yield Row(Choice("more-rules", _("House rules and extras"), does=self._fold, note=detail))
        for option, text in texts.items() if self._is_unfolded else ():
            yield self._switch(option, *text)
            if option == PARKING_POT and option in self._options and has_setting(self._layout, "pot-stake"):
                yield self._amount("pot-stake", _("Starting money in the pot"), self._stake, self._set_stake)

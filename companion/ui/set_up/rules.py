"""How long a new game is, how its bank is kept, and its rules. What few tables want is folded away."""

from collections.abc import Callable, Collection
from functools import partial

from msgspec.structs import replace

from companion.engine.bank_only import mode_texts
from companion.engine.box import box_of
from companion.engine.pot import PARKING_POT
from companion.model.actions import Set
from companion.model.layout import Layout
from companion.model.state import Mode, Setup
from companion.present import copying
from companion.present.options import has_setting, option_texts, variant_texts
from companion.present.starting import dealing, starting_cash
from companion.simulate.lengths import GAMES, SECONDS_A_TURN, Length, Lengths
from companion.text.language import _, ngettext
from companion.text.names import money
from companion.ui import theme
from companion.ui.kit.box import Stack
from companion.ui.kit.controls import Button, buttons, caption, one_of, row, row_height, switch
from companion.ui.kit.pen import Pen
from companion.ui.page import Page
from companion.ui.set_up.amount import AmountPage
from companion.ui.theme import colours

_MINUTES = (30, 45, 60, 90, 120)
_USUAL_MINUTES = 60


def _minutes_text(minutes: int) -> str:
    return _("{n} min", n=minutes)


def _length_text(length: Length | None) -> str:
    if length is None:
        return "…"
    if length.is_endless:
        return _("May never end")
    return _("About {n} min", n=max(5, 5 * round(length.minutes / 5)))


def draw_option(
    pen: Pen,
    stack: Stack,
    option: str,
    text: tuple[str, str],
    on: Collection[str],
    flip: Callable[[str], None],
    h: float = theme.ROW,
) -> None:
    title, note = text
    box = stack.take(row_height(pen, stack.box.w, note, h), 4)
    switch(pen, box, Button(f"option-{option}", title, partial(flip, option), note=note), option in on)


class Rules:
    def __init__(self, page: Page, layout: Layout) -> None:
        settings = page.app.settings
        self._page, self._layout, self._box = page, layout, box_of(layout)
        self._mode = settings.mode
        self._options = set(settings.house_rules.get(layout.id, layout.options))
        self._options &= {*option_texts(layout), *variant_texts(layout)}
        self._minutes = self._stake = 0
        self._is_unfolded = False
        self.lengths = Lengths(page.refresh)

    def setup(self, names: tuple[str, ...], looks: tuple[int, ...] = ()) -> Setup:
        return Setup(self._layout, names, tuple(sorted(self._options)), self._mode, looks)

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

    def _set_length(self, minutes: int = 0, *, short: bool = False) -> None:
        self._options.discard(self._box.short_game)
        self._options |= {self._box.short_game} if short else set()
        self._minutes = minutes

    def _set_stake(self, stake: int) -> None:
        self._stake = stake

    def _fold(self) -> None:
        self._is_unfolded = not self._is_unfolded

    def _set_cash(self, setup: Setup, wanted: int) -> None:
        self._layout = dealing(setup, wanted)

    def _set_salary(self, salary: int) -> None:
        self._layout = replace(self._layout, amounts=replace(self._layout.amounts, salary=salary))

    def _draw_amount(
        self, pen: Pen, stack: Stack, name: str, title: str, value: int, done: Callable[[int], None]
    ) -> None:
        app, shown = self._page.app, partial(money, self._layout)
        spec = Button(name, title, lambda: app.open_page(AmountPage(app, title, value, shown, done)))
        row(pen, stack.take(theme.TOUCH, 4), spec, shown(value))

    def draw(self, pen: Pen, stack: Stack, players: int) -> None:
        # Bots need no real names, and a name being typed must not set them playing again.
        setup = replace(self.setup(tuple(f"P{seat}" for seat in range(players))), mode="follow")
        if copying.is_wanted(self._layout):
            self._draw_copying(pen, stack)
        printed = self._box.printed_rules(self._layout)
        if printed:
            caption(pen, stack, _("The printed rule"))
        for option, instead in printed.items():
            title, note = option_texts(self._layout)[option]
            text = title, note if option in self._options else instead
            draw_option(pen, stack, option, text, self._options, self._flip)
        if self._box.short_game in variant_texts(self._layout):
            self._draw_length(pen, stack, setup)
        if self._layout.spaces:
            self._draw_modes(pen, stack)
        cash = starting_cash(setup)
        self._draw_amount(pen, stack, "start-cash", _("Starting cash"), cash, partial(self._set_cash, setup))
        if not self._layout.spaces:
            self._draw_amount(
                pen, stack, "salary", _("Salary"), self._layout.amounts.salary, self._set_salary
            )
        self._draw_others(pen, stack, {*printed, self._box.short_game})

    def _copy(self) -> None:
        from companion.ui.copying import CopyPage

        self._page.app.open_page(CopyPage(self._page.app, self._layout, self._take_board))

    def _take_board(self, copied: Layout) -> None:
        self._layout = replace(self._layout, spaces=copied.spaces)

    def _draw_copying(self, pen: Pen, stack: Stack) -> None:
        copy, later = copying.ways()
        caption(pen, stack, _("The app has not seen all of your board"))
        ways = [
            Button(copy.name, copy.label, self._copy),
            Button(later.name, later.label, self._page.refresh, later.weight),
        ]
        buttons(pen, stack, ways, 2)

    def _draw_length(self, pen: Pen, stack: Stack, setup: Setup) -> None:
        option = self._box.short_game
        is_short, (title, rule) = option in self._options, variant_texts(self._layout)[option]
        both = self._options | {option}, self._options - {option}
        short, full = self.lengths.of([replace(setup, options=tuple(sorted(options))) for options in both])
        minutes = self._minutes or _USUAL_MINUTES
        rounds = ngettext("{n} round", "{n} rounds", full.rounds_in(minutes)) if full else "…"
        is_full = not (is_short or self._minutes)
        shorten = partial(self._set_length, short=True)
        ways = [
            Button("length-full", _("Full game"), self._set_length, note=_length_text(full)).chosen_if(
                is_full
            ),
            Button("length-short", title, shorten, note=_length_text(short)).chosen_if(is_short),
        ]
        if has_setting(self._layout, "minutes"):
            timed, note = partial(self._set_length, minutes=minutes), f"{_minutes_text(minutes)}, {rounds}"
            ways.append(Button("length-timed", _("Timed game"), timed, note=note).chosen_if(self._minutes))
        caption(pen, stack, _("How long"))
        for some in (ways[:2], ways[2:]) if pen.compact else (ways,):
            buttons(pen, stack, some, max(1, len(some)))
        if self._minutes:
            clocks = one_of("minutes", {n: _minutes_text(n) for n in _MINUTES}, minutes, self._set_length)
            buttons(pen, stack, clocks, len(clocks), theme.TOUCH)
        if is_short:
            pen.paragraph(rule, stack, theme.SMALL)
        method = _(
            "The middle of {games} games by bots, at {seconds} s a turn.", games=GAMES, seconds=SECONDS_A_TURN
        )
        pen.paragraph(method, stack, theme.SMALL, colours.muted)

    def _draw_modes(self, pen: Pen, stack: Stack) -> None:
        texts = mode_texts()
        titles = {mode: title for mode, (title, _note) in texts.items()}
        modes = one_of("mode", titles, self._mode, self._set_mode)
        caption(pen, stack, _("How to bank"))
        buttons(pen, stack, modes, len(modes), theme.TOUCH)
        pen.paragraph(texts[self._mode][1], stack, theme.SMALL, colours.muted)

    def _draw_others(self, pen: Pen, stack: Stack, shown: Collection[str]) -> None:
        every = variant_texts(self._layout) | option_texts(self._layout)
        texts = {option: text for option, text in every.items() if option not in shown}
        if not texts:
            return
        on = ", ".join(title for option, (title, _note) in texts.items() if option in self._options)
        some = ", ".join(title for title, _note in list(texts.values())[:2]) + "…"
        detail = _("On: {rules}", rules=on) if on else some
        more = Button("more-rules", _("House rules and extras"), self._fold, note=detail)
        row(pen, stack.take(theme.ROW, 4), more)
        for option, text in texts.items() if self._is_unfolded else ():
            draw_option(pen, stack, option, text, self._options, self._flip)
            if option == PARKING_POT and option in self._options and has_setting(self._layout, "pot-stake"):
                self._draw_amount(
                    pen, stack, "pot-stake", _("The bank's stake in the pot"), self._stake, self._set_stake
                )

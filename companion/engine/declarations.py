"""How a module of rules declares its actions, questions, house rules and payment reasons.

Each such module has a `declare = Declarations()`, and a game gathers those of the modules that it plays by.
Sentences are given as functions, so that they come out in the language of whoever reads them.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from companion.engine.tallies import Owing, Tally
from companion.model.actions import Set, Single
from companion.model.effects import Flagged
from companion.model.history import Step
from companion.model.layout import Layout
from companion.model.state import State, asked
from companion.text.events import Event
from companion.text.language import _
from companion.text.lines import Line, line_from
from companion.text.names import money, space_name

T = TypeVar("T")
A = TypeVar("A", bound=Single)
F = TypeVar("F", bound=Callable[..., Any])
# A handler takes a `Draft`, whose module imports this one.
Handles = Callable[[Callable[[Any, T], None]], Callable[[Any, T], None]]
Key = type | str


def key_of(action: Single) -> Key:
    """An action is declared by its type, and a `set` by its setting."""
    return action.setting if type(action) is Set else type(action)


class About(Generic[T]):
    """What a sentence is about: an action or a question, with its player and its space.

    Where it names no player or no space, those of the open question count.
    """

    def __init__(self, subject: T, state: State) -> None:
        self.subject = subject
        self.state = state
        self.layout = state.layout

    def _field(self, name: str) -> int | None:
        own: int | None = getattr(self.subject, "of" if isinstance(self.subject, Set) else name, None)
        return getattr(self.state.pending, name, None) if own is None else own

    @property
    def seat(self) -> int | None:
        return self._field("player")

    @property
    def name(self) -> str:
        return "" if self.seat is None else self.state.players[self.seat].name

    @property
    def space(self) -> str:
        index = self._field("space")
        return "" if index is None else space_name(self.layout, index)

    def money(self, amount: int) -> str:
        return money(self.layout, amount)


Sentence = Callable[[About[T]], str]


def asked_player(state: State, seat: int, action: object) -> bool:
    # Once the game is over, the rules have the better refusal.
    return state.pending is None or asked(state.pending) == seat


def deed_owner(state: State, seat: int, action: Any) -> bool:
    return state.owner(action.space) == seat


def named_player(state: State, seat: int, action: Any) -> bool:
    return bool(action.player == seat)


def _correction_title(it: object) -> str:
    return _("Fixed")


class ActionRule(NamedTuple):
    line: Line
    # A few words, for "Undo: …".
    title: Sentence[Any] = _correction_title
    # Its own entry in the history, before those of its effects.
    event: Callable[[About[Any], Step], Event | None] | None = None
    # Whether it is a seat's to do. With None, only the banker may.
    by: Callable[[State, int, Any], bool] | None = None
    # It answers the open question, so it means nothing if that question is not asked.
    answer: bool = False
    # It leaves the open question standing.
    aside: bool = False
    # A correction says what is now so, or the old amount beside the new, or both.
    correction: Sentence[Any] | None = None
    change: Sentence[Any] | None = None
    # A deal: the players who must all agree to it, and its terms in sentences if its title is not enough.
    agree: Callable[[State, Any], Iterable[int]] | None = None
    terms: Callable[[About[Any]], list[str]] | None = None
    # The players who hand something over by it, of their own accord.
    givers: Callable[[State, Any], Iterable[int]] | None = None


class Lately(NamedTuple):
    """The steps that led to an action, and the game that it met."""

    steps: Sequence[Step]
    state: State


class Instead(NamedTuple):
    """What a step becomes when what it answered has changed. With no action, it is taken out."""

    action: Single | None
    # It follows from the change, so the table need not be asked.
    is_sure: bool = False


class Answering(NamedTuple):
    # The rent, debt or loan that the action answers, as a sentence with its amount. Empty if there is none.
    what: Callable[[Lately, Any], str]
    # From the game as it was entered, the game as amended, and the action as it was entered.
    instead: Callable[[Lately, Lately, Any], Instead]


class HouseRule(NamedTuple):
    # Its name and one line that explains it.
    text: Callable[[Layout], tuple[str, str]]
    place: int
    # A variant is chosen before the game, and holds to its end.
    is_variant: bool = False


class Explanation(NamedTuple):
    text: Callable[..., str]
    figures: int


class Declarations:
    def __init__(self, *gathered: "Declarations") -> None:
        """To declare a thing twice is an error, here or across `gathered`: say `instead_of`."""
        self.actions: dict[Key, ActionRule] = {}
        self.lines: dict[str, Line] = {}
        self.handlers: dict[Key, Callable[[Any, Any], None]] = {}
        # A question with no test here always needs its answer.
        self.waits: dict[type, Callable[[State, Any], bool]] = {}
        self.must_first: dict[type, Sentence[Any]] = {}
        self.steps: dict[type, Callable[[Any, Any], None]] = {}
        self.house_rules: dict[str, HouseRule] = {}
        self.reasons: dict[str, Explanation] = {}
        self.events: dict[type, Callable[[Any, State], Event | None]] = {}
        self.answering: dict[type, Answering] = {}
        self.step_titles: dict[type, Callable[[Step], str | None]] = {}
        self.tallies: dict[str, Tally] = {}
        self.owing: dict[str, Owing] = {}
        self.replacements: dict[Callable[..., Any], Callable[..., Any]] = {}
        for declarations in gathered:
            for name, table in vars(declarations).items():
                for key, declared in table.items():
                    _declare(getattr(self, name), key, declared)
        self._replace()

    def _replace(self) -> None:
        """A replacement may itself be replaced, so the order of the modules decides nothing."""
        waiting = self.replacements
        tables: tuple[dict[Any, Any], ...] = (self.handlers, self.waits, self.steps, self.events)
        while waiting:
            places = [(table, key) for table in tables for key in table if table[key] in waiting]
            if not places:
                raise ValueError(f"Nothing is declared for {list(waiting.values())} to replace")
            for table, key in places:
                table[key] = waiting.pop(table[key])

    def action(
        self,
        kind: type[A],
        line: str | Line,
        *,
        title: Sentence[A] = _correction_title,
        event: Callable[[About[A], Step], Event | None] | None = None,
        by: Callable[[State, int, A], bool] | None = None,
        answer: bool = False,
        aside: bool = False,
        correction: Sentence[A] | None = None,
        agree: Callable[[State, A], Iterable[int]] | None = None,
        terms: Callable[[About[A]], list[str]] | None = None,
        givers: Callable[[State, A], Iterable[int]] | None = None,
    ) -> Handles[A]:
        """Decorates an action's handler; see `ActionRule`. What the asked player does is always an answer."""
        if isinstance(line, str):
            line = line_from(line, kind, kind.__struct_fields__)
        answer = answer or by is asked_player
        rule = ActionRule(line, title, event, by, answer, aside, correction, None, agree, terms, givers)
        return self._add(kind, rule)

    def setting(
        self,
        setting: str,
        slots: str,
        correction: Sentence[Set] | None = None,
        change: Sentence[Set] | None = None,
    ) -> Handles[Set]:
        """Decorates the handler of `set SETTING SLOTS`. Of two slots, the first is `Set.of`."""
        fields = ("of", "value") if " " in slots else ("value",)
        line = line_from(f"set {setting} {slots}", partial(Set, setting), fields)
        return self._add(setting, ActionRule(line, correction=correction, change=change))

    def flag(self, setting: str, yes: Sentence[Set], no: Sentence[Set]) -> None:
        """Declares `set SETTING PLAYER yes|no`, for the player's field of that name."""

        @self.setting(setting, "PLAYER YES-OR-NO", lambda it: yes(it) if it.subject.value else no(it))
        def set_flag(draft: Any, action: Set) -> None:
            draft.must_be_playing(action.of)
            draft.do(Flagged(action.of, setting.replace("-", "_"), bool(action.value)))

    def _add(self, key: Key, rule: ActionRule) -> Callable[[F], F]:
        _declare(self.actions, key, rule)
        _declare(self.lines, rule.line.keyword, rule.line)
        return _storing(self.handlers, key)

    def instead_of(self, declared: F) -> Callable[[F], F]:
        """Decorates what takes the place of a declared handler, step, test of a question, or event."""
        return _storing(self.replacements, declared)

    def answers(
        self, kind: type[A], what: Callable[[Lately, A], str], instead: Callable[[Lately, Lately, A], Instead]
    ) -> None:
        """This action is made because of an earlier one, so an amendment of that one must not pass it by."""
        _declare(self.answering, kind, Answering(what, instead))

    def question(self, kind: type[T], must_first: Sentence[T]) -> Callable[[F], F]:
        """`must_first` refuses other actions while this question is open.

        It may decorate a test of whether the question still needs its answer.
        """
        _declare(self.must_first, kind, must_first)
        return _storing(self.waits, kind)

    def step(self, kind: type[T]) -> Handles[T]:
        """Decorates what a task does when it comes up, or a question once it needs no answer."""
        return _storing(self.steps, kind)

    def house_rule(self, option: str, text: Callable[[Layout], tuple[str, str]], place: int = 100) -> str:
        """Returns `option`, to look for in `State.options`. Lists of house rules go by `place`."""
        _declare(self.house_rules, option, HouseRule(text, place))
        return option

    def variant(self, option: str, text: Callable[[Layout], tuple[str, str]], place: int = 100) -> str:
        """A house rule that only set-up and a record's header can choose."""
        _declare(self.house_rules, option, HouseRule(text, place, is_variant=True))
        return option

    def reason(self, why: str, text: Callable[..., str], figures: int = 0) -> None:
        """`text` explains a payment, from the layout, the space's name and each of the figures."""
        _declare(self.reasons, why, Explanation(text, figures))

    def tally(self, *tallies: Tally) -> None:
        for tally in tallies:
            _declare(self.tallies, tally.name, tally)

    def owed(self, name: str, owing: Owing) -> None:
        _declare(self.owing, name, owing)

    def event(self, kind: type) -> Callable[[F], F]:
        """Decorates the history's entry for an effect, made from the effect and the state before it."""
        return _storing(self.events, kind)

    def step_title(self, kind: type) -> Callable[[F], F]:
        """Decorates a title for a whole step that holds this action, or None for the usual one."""
        return _storing(self.step_titles, kind)


def _declare(table: dict[Any, Any], key: object, declared: object) -> None:
    if table.setdefault(key, declared) is not declared:
        raise ValueError(f"{key} is declared twice")


def _storing(table: dict[Any, Any], key: object) -> Callable[[F], F]:
    def store(function: F) -> F:
        _declare(table, key, function)
        return function

    return store

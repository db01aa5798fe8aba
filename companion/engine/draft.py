"""One action being worked out, and the rule book that it follows."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec import Struct

from companion.engine.declarations import About, Declarations
from companion.errors import Refused
from companion.model.actions import Roll, SpeedFace
from companion.model.effects import Effect, Paid
from companion.model.finding import GamePart
from companion.model.kinds import kind_at
from companion.model.state import Reason, State
from companion.model.tasks import Move, Task
from companion.text import refusals
from companion.text.language import _
from companion.text.names import money

Q = TypeVar("Q")
Json = dict[str, Any]


TRIES_IN_JAIL = 3
TWO_DICE = tuple(Roll(first, second) for first in range(1, 7) for second in range(1, 7))


class ThirdDie(Struct, frozen=True):
    """A game's special die, for which an ordinary electronic one may stand in."""

    # What 1 to 6 mean on the stand-in, and a sentence that tells the players so.
    faces: tuple[SpeedFace, ...]
    legend: str
    name: str
    icon: str
    # Asked when it was not heard.
    question: str


class RuleBook(Struct, frozen=True):
    """What a game declares, and where the shared rules ask it how to go on."""

    declared: Declarations
    walk: Callable[["Draft", int, int], None]
    land: Callable[["Draft", int, int], None]
    land_on_go: Callable[["Draft", int], None]
    # A payment that cannot be refused: payer, payee, amount, reason.
    charge: Callable[["Draft", int, int, int, Reason], None]
    # A space and who gets it by a correction, which may be the bank.
    set_owner: Callable[["Draft", int, int], None]
    leave: Callable[["Draft", int], None]
    # What decides the win, the weightiest figure first.
    score: Callable[[State, int], tuple[int, ...]]
    # The game's own keys of the state's JSON, and of each player's.
    state_json: Callable[[State], Json]
    player_json: Callable[[State, int], Json] = lambda state, seat: {"out": state.players[seat].out}
    on_roll: Callable[["Draft", int], None] = lambda draft, seat: None
    # A space and who gets it in a trade.
    hand_over: Callable[["Draft", int, int], None] = lambda draft, space, seat: draft.game.set_owner(
        draft, space, seat
    )
    # A prisoner who has paid for the last failed try, and their total. The move waits if the fine is a debt.
    after_last_try: Callable[["Draft", int, int], None] = lambda draft, seat, n: draft.first(Move(seat, n))
    # Pays the debts that cash now covers. True if none is left.
    settle_debts: Callable[["Draft"], bool] = lambda draft: True
    # Once an action is whole, with all that follows from it: drops whatever has lapsed.
    tidy_up: Callable[["Draft"], None] = lambda draft: None
    # Every throw that the dice can show now, all equally likely.
    throws: Callable[[State], tuple[Roll, ...]] = lambda state: TWO_DICE
    # A face that has a rule of its own, so that a throw with it is not told by its total alone.
    face_that_counts: int | None = None
    third_die: Callable[[State], ThirdDie | None] = lambda state: None
    start_cash: Callable[[State], int] = lambda state: state.layout.amounts.start_cash
    # What must still be put on the board before rolls can be followed.
    set_up: Callable[[State], list[Task]] = lambda state: []
    # What is asked once, before the first roll.
    first_questions: Callable[[State], list[Task]] = lambda state: []
    tries_in_jail: Callable[[State], int] = lambda state: TRIES_IN_JAIL
    # What a player's debts would still lack, with all the cash that they can raise.
    shortfall: Callable[[State, int], int] = lambda state, seat: 0

    @property
    def house_rules(self) -> list[str]:
        """Their names, in the order of a list on screen."""
        rules = self.declared.house_rules
        return sorted(rules, key=lambda option: rules[option].place)


GAMES = GamePart("game", RuleBook)
game_of = GAMES.for_layout


def all_games() -> list[RuleBook]:
    return list(GAMES.of_all().values())


def all_house_rules() -> list[str]:
    return list(dict.fromkeys(option for game in all_games() for option in game.house_rules))


class Draft:
    """Effects gather here. A refusal throws the draft away, so a rule may refuse at any point."""

    __slots__ = ("effects", "game", "state", "tasks")

    def __init__(self, game: RuleBook, state: State) -> None:
        self.game: RuleBook = game
        self.state = state
        self.effects: list[Effect] = []
        self.tasks: list[Task] = list(state.tasks)

    def do(self, effect: Effect) -> None:
        self.effects.append(effect)
        self.state = effect.apply(self.state)

    def first(self, *tasks: Task) -> None:
        self.tasks[:0] = tasks

    def question(self, kind: type[Q]) -> Q:
        """The open question, which must be of this kind."""
        if self.state.debts or not isinstance(self.tasks[0], kind):
            raise self.not_now()
        return self.tasks[0]

    def answer(self, kind: type[Q]) -> Q:
        question = self.tasks[0]
        if self.state.debts or not isinstance(question, kind):
            raise self.not_now()
        del self.tasks[0]
        return question

    def not_now(self) -> Refused:
        question = self.state.debts[0] if self.state.debts else self.tasks[0]
        return Refused(self.game.declared.must_first[type(question)](About(question, self.state)))

    def pay(self, payer: int, payee: int, amount: int, reason: Reason) -> None:
        if amount:
            self.do(Paid(payer, payee, amount, reason))

    def spend(self, payer: int, payee: int, amount: int, reason: Reason) -> None:
        """A payment that the player chooses."""
        self.must_afford(payer, amount)
        self.pay(payer, payee, amount, reason)

    def must_afford(self, seat: int, amount: int) -> None:
        player, layout = self.state.players[seat], self.state.layout
        if amount > player.cash:
            name, cash, cost = player.name, money(layout, player.cash), money(layout, amount)
            raise Refused(_("{name} has {cash}, but needs {cost}.", name=name, cash=cash, cost=cost))

    def must_be_playing(self, seat: int) -> None:
        if not 0 <= seat < len(self.state.players):
            raise Refused(_("There is no such player."))
        if self.state.players[seat].out:
            raise Refused(_("{name} is out of the game.", name=self.state.players[seat].name))

    def must_be_on_board(self, space: int) -> None:
        if not 0 <= space < len(self.state.deeds):
            raise Refused(_("The board has no space {space}.", space=space))

    def must_be_holdable(self, space: int) -> None:
        self.must_be_on_board(space)
        if not kind_at(self.state.layout, space).can_be_held:
            raise Refused(refusals.not_for_holding(self.state.layout, space))

    def must_hold(self, seat: int, space: int) -> None:
        self.must_be_on_board(space)
        if self.state.owner(space) != seat:
            raise Refused(refusals.not_held(self.state, seat, space))

    def must_not_be_bidding(self) -> None:
        # A debt comes before the auction, and must be free to be met by any means.
        if not self.state.debts and self.tasks[0].binds_cash:
            raise self.not_now()

    def must_be_free_to_spend(self) -> None:
        if self.state.debts or self.tasks[0].binds_cash:
            raise self.not_now()


def refuse_if(fault: str | None) -> None:
    if fault:
        raise Refused(fault)

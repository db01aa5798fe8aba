"""What the bots of all games share: throwing the dice, drawing cards and leaving jail."""

from random import Random

from companion.engine.advisor import Stay
from companion.engine.draft import game_of
from companion.engine.play import refusal
from companion.errors import Refused
from companion.model.actions import AsPrinted, Draw, Learn, PayFine, Roll, Single, Skip, UseCard
from companion.model.finding import GamePart
from companion.model.layout import Card, Layout
from companion.model.state import State
from companion.model.tasks import AskCard, AskIdentify, AskPrinted
from companion.text.language import _

_UNKNOWN_CARD = Card("none")


class Bot:
    """Plays every seat of one game. `BOT` in a game's `bot.py` is a subclass for its own questions."""

    def __init__(self, layout: Layout, random: Random, jail: Stay = "short") -> None:
        self.random = random
        self._throws = game_of(layout).throws
        self._pays_fines = jail == "short"

    def next_action(self, state: State) -> Single:
        """A subclass answers the roll and its own questions first."""
        match question := state.pending:
            case AskCard():
                return Draw(self._draw(state, question))
            case AskPrinted():
                return Skip() if refusal(state, AsPrinted()) else AsPrinted()
            case AskIdentify():
                return Learn(question.space, (("kind", "blank"),))
        raise Refused(_("The game is over.") if question is None else _("Bots need a game with rolls."))

    def _draw(self, state: State, question: AskCard) -> Card:
        deck = state.layout.deck(question.deck)
        size = max(len(deck), state.layout.deck_size)
        for _try in range(size):
            if (place := self.random.randrange(size)) >= len(deck):
                break
            if card := self.choose(state, question.player, deck[place]):
                return card
        return _UNKNOWN_CARD

    def choose(self, state: State, seat: int, card: Card) -> Card | None:
        """A card of the deck with its choices made, or None to draw another."""
        is_open = any(part.chosen for part in card.parts)
        return None if is_open or (card.parts and refusal(state, Draw(card))) else card

    def roll(self, state: State) -> Roll:
        throws = self._throws(state)
        return throws[int(self.random.random() * len(throws))]

    def leave_jail(self, state: State, seat: int) -> Single | None:
        player = state.players[seat]
        if player.jailed and self._pays_fines:
            if player.jail_cards:
                return UseCard()
            if state.layout.amounts.fine <= player.cash:
                return PayFine()
        return None

    @staticmethod
    def assumptions() -> tuple[str, ...]:
        return _("Bots leave jail at once if they can."), _("Every card is drawn from a full, shuffled deck.")

    @staticmethod
    def make_up_amounts(layout: Layout) -> tuple[Layout, list[str]]:
        """The box with a value for each amount that has not been read, and sentences that say so."""
        return layout, []


_BOTS: GamePart[type[Bot]] = GamePart("bot", type(Bot))
bot_of = _BOTS.for_layout

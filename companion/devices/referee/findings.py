"""All that the referee has to tell the table, or to ask it."""

from typing import Literal, NamedTuple

from companion.devices.referee.routes import Move
from companion.devices.referee.throws import Throw
from companion.model.actions import Amend

# The states of a roll. Each is worked out afresh from the evidence. A tap on a move counts it in any of them.
Kind = Literal[
    # State       It holds while                               Without a tap it leads to
    "move",       # a throw waits for its token                held, counts or a question, once that rests
    "held",       # one move fits, but may be only a pause     counts after LONG_REST; move, if it is lifted
    "counts",     # one move fits, and is played               the next roll; twice, if it is tapped in too
    "ready",      # one move fits, with only one witness       ready, with a newer throw or resting place
    "doubt",      # a die's face is not known                  move or ready, with a new throw
    "early",      # a throw came before its roll was asked     held or counts, once a fine is entered
    "late",       # the token had set off before its throw     move, with a new throw
    "whose",      # the reader's tap may be another player's   counts, if the spare throw is ignored
    "rivals",     # more than one throw may be the player's    held or counts, if the token settles it
    "which",      # more than one roll leads to the token      any other, once the token moves
    "misplaced",  # the token rests where nothing leads        held or counts, once it is put right
    "behind",     # it rests where its piece has passed        nothing, once it has caught up
    "twice",      # a roll was entered again, and taken back   nothing, after SHOWN
]  # fmt: skip


class Finding(NamedTuple):
    """How the sightings fit one player's move. `moves` are the answers that the table may give."""

    kind: Kind
    seat: int
    throw: Throw | None = None
    moves: tuple[Move, ...] = ()
    # The moves of `throw`, or with none, of the open question.
    leads: tuple[Move, ...] = ()
    rests: int | None = None
    # Those of the throw or the tap that this one replaced: the next player may have been quick.
    earlier: tuple[Move, ...] = ()


class Waiting(NamedTuple):
    """A throw for a roll that is not yet asked for. `seat` is a guess at whose."""

    throw: Throw
    seat: int | None


Why = Literal["replaced", "entered", "changed", "ignored", "half-heard"]


class SetAside(NamedTuple):
    """A throw that will not be played. It is shown `until` then, or for as long as its replacement is."""

    throw: Throw
    why: Why
    until: float = 0


class Offer(NamedTuple):
    """The roll at `step` may have been one of `moves`. `rests` is the token's place, if that says so."""

    seat: int
    step: int
    moves: tuple[Move, ...]
    rests: int | None = None
    # How many steps the move replaces: two, if its throw was also played as the next roll.
    replaces: int = 1

    def amendment(self, move: Move) -> Amend:
        return Amend(self.step, self.step + self.replaces, (move.action,))


class Outlook(NamedTuple):
    finding: Finding | None = None
    waiting: tuple[Waiting, ...] = ()
    set_aside: tuple[SetAside, ...] = ()
    offer: Offer | None = None

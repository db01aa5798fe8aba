"""All that the referee has to tell the table, or to ask it."""

from typing import Literal, NamedTuple

from companion.devices.referee.routes import Story
from companion.devices.referee.throws import Throw
from companion.model.actions import Amend

Kind = Literal[
    "counts",  # one story fits, and is played
    "held",  # one story fits, and will count unless another shows itself
    "move",  # a throw waits for its token
    "doubt",  # a die's face is not known
    "early",  # a throw that moves nobody was made before its turn
    "late",  # the token had set off before the throw that fits it
    "rivals",  # more than one throw may be the player's
    "which",  # the token has moved, but by what roll?
    "astray",  # it rests in the wrong place
    "behind",  # it rests on a space that its piece has passed
    "twice",  # a roll was entered again, and taken back
]


class Finding(NamedTuple):
    """How the sightings fit one player's move. `stories` are the answers that the table may give."""

    kind: Kind
    seat: int
    throw: Throw | None = None
    stories: tuple[Story, ...] = ()
    # The stories of `throw`, or with none, of the open question.
    leads: tuple[Story, ...] = ()
    rests: int | None = None


class Waiting(NamedTuple):
    """A throw for a roll that is not yet asked for. `seat` is a guess at whose."""

    throw: Throw
    seat: int | None


Why = Literal["replaced", "unasked", "entered", "changed", "ignored", "half-heard"]


class SetAside(NamedTuple):
    """A throw that will not be played. It is shown `until` then, or for as long as its replacement is."""

    throw: Throw
    why: Why
    until: float = 0


class Offer(NamedTuple):
    """The roll at `step` may have been one of `stories`. `rests` is the token's place, if that says so."""

    seat: int
    step: int
    stories: tuple[Story, ...]
    rests: int | None = None
    # How many steps the story replaces: two, if its throw was also played as the next roll.
    replaces: int = 1

    def amendment(self, story: Story) -> Amend:
        return Amend(self.step, self.step + self.replaces, (story.action,))


class Outlook(NamedTuple):
    finding: Finding | None = None
    waiting: tuple[Waiting, ...] = ()
    set_aside: tuple[SetAside, ...] = ()
    offer: Offer | None = None

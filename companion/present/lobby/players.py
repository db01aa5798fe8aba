"""Who plays, with which piece, and who starts. Nobody needs a keyboard."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from random import SystemRandom

from companion.model.limits import MOST_PLAYER_NAME
from companion.present.lobby.screen import Chair, Chairs, Field, Part, new_key, quiet
from companion.present.palette import LOOKS
from companion.present.prompt import Choice, Grid, caption
from companion.present.starting import roll_off
from companion.text.language import _
from companion.text.names import piece_name
from companion.text.typed import fold, tidy


@dataclass(eq=False)
class Sitter:
    typed: str
    look: int
    # Otherwise it is the free chair, until a name is typed into it.
    is_taken: bool
    key: int = field(default_factory=new_key)

    @property
    def piece(self) -> str:
        return piece_name(LOOKS[self.look].piece)

    @property
    def name(self) -> str:
        return self.typed or self.piece


class Players:
    def __init__(self, most: int, players: Sequence[tuple[str, int]], earlier: Sequence[str]) -> None:
        """`players` are names and looks."""
        self._most, self._earlier = most, earlier
        self._sitters: list[Sitter] = []
        self._starter: Sitter | None = None
        self._rolled: dict[Sitter, Sequence[int]] = {}
        self._focus: int | None = None
        for name, look in players[:most]:
            look = self._free_look(look)
            self._sitters.append(Sitter("" if name == piece_name(LOOKS[look].piece) else name, look, True))
        self._tidy()

    def seated(self) -> list[Sitter]:
        """In order of play: round the table from whoever starts."""
        seated = [sitter for sitter in self._sitters if sitter.is_taken]
        first = seated.index(self._starter) if self._starter in seated else 0
        return seated[first:] + seated[:first]

    def clear(self) -> None:
        self._sitters, self._starter, self._rolled = [], None, {}
        self._tidy()
        self._focus = self._sitters[0].key

    def _free_look(self, start: int = 0) -> int:
        taken = {sitter.look for sitter in self._sitters}
        looks = (look % len(LOOKS) for look in range(start, start + len(LOOKS)))
        return next(look for look in looks if look not in taken)

    def _tidy(self) -> None:
        """At least two players, and a free chair while there is room."""
        sitters = self._sitters
        for place, sitter in enumerate(sitters):
            sitter.is_taken = sitter.is_taken or place < 2 or bool(sitter.typed)
        while len(sitters) < 2 or (sitters[-1].is_taken and len(sitters) < self._most):
            sitters.append(Sitter("", self._free_look(), is_taken=len(sitters) < 2))

    def _write(self, sitter: Sitter, text: str) -> None:
        sitter.typed = tidy(text)[:MOST_PLAYER_NAME]
        self._tidy()

    def _take(self, sitter: Sitter, name: str = "") -> None:
        sitter.is_taken, sitter.key = True, new_key()
        self._write(sitter, name)

    def _remove(self, sitter: Sitter) -> None:
        self._sitters.remove(sitter)
        self._tidy()

    def _next_look(self, sitter: Sitter) -> None:
        look = (sitter.look + 1) % len(LOOKS)
        if len(self._sitters) < len(LOOKS):
            look = self._free_look(look)
        # At a full table, two players swap.
        for other in self._sitters:
            other.look = sitter.look if other.look == look else other.look
        sitter.look = look

    def _start_with(self, sitter: Sitter) -> None:
        self._starter, self._rolled = sitter, {}

    def _roll_off(self) -> None:
        seated = self.seated()
        highest, totals = roll_off(len(seated), SystemRandom())
        self._starter, self._rolled = seated[highest], dict(zip(seated, totals, strict=True))

    def describe(self, *, has_turns: bool, rolls_off: bool) -> list[Part]:
        seats = [self._chair(place, sitter) for place, sitter in enumerate(self._sitters)]
        chairs = Chairs(seats if has_turns else [chair._replace(starts=None) for chair in seats])
        parts: list[Part] = [caption(_("Players, clockwise round the table")), chairs]
        here = {fold(sitter.typed) for sitter in self._sitters}
        unnamed = next((sitter for sitter in self._sitters if not sitter.typed), None)
        if unnamed and (absent := [name for name in self._earlier if fold(name) not in here]):
            chips = [
                Choice(f"earlier-{name}", name, does=partial(self._take, unnamed, name)) for name in absent
            ]
            parts += [caption(_("Played before")), Grid(chips, size="small")]
        if rolls_off:
            roll = quiet("roll-off", _("Roll for who starts"), self._roll_off, "dice-five")
            parts.append(Grid([roll], 1, "small"))
        return parts

    def _chair(self, place: int, sitter: Sitter) -> Chair:
        hint = sitter.piece if sitter.is_taken else _("or type a name")
        write, has_focus = partial(self._write, sitter), sitter.key == self._focus
        name = Field(f"name-{place}", sitter.key, sitter.typed, hint, MOST_PLAYER_NAME, write, has_focus)
        chair = Chair(name, LOOKS[sitter.look])
        if not sitter.is_taken:
            add = quiet("add", _("Add a player"), partial(self._take, sitter), "user-plus")
            return chair._replace(add=add._replace(repeats=True))
        rolled = " → ".join(map(str, self._rolled.get(sitter, ())))
        starts = quiet(f"starts-{place}", rolled or _("Goes first"), partial(self._start_with, sitter))
        if sitter is self.seated()[0]:
            starts = starts._replace(label=_("Goes first"), note=rolled, weight="chosen")
        return chair._replace(
            piece=Choice(
                f"look-{place}", _("Change piece"), does=partial(self._next_look, sitter), repeats=True
            ),
            starts=starts,
            remove=quiet(f"remove-{place}", _("Remove"), partial(self._remove, sitter), "x"),
        )

"""Who plays, with which piece, and who starts. Nobody needs a keyboard."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from random import SystemRandom

from companion.model.limits import MOST_PLAYER_NAME
from companion.present.palette import LOOKS
from companion.present.starting import roll_off
from companion.text.language import _
from companion.text.names import piece_name
from companion.text.typed import fold
from companion.ui import theme
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Act, Button, avatar, button, buttons, caption
from companion.ui.kit.field import TypingBox
from companion.ui.kit.pen import Pen
from companion.ui.theme import colours


@dataclass(eq=False)
class Chair:
    field: TypingBox
    look: int
    # Otherwise it is the free chair, until a name is typed into it.
    is_taken: bool

    @property
    def name(self) -> str:
        return self.field.value or piece_name(LOOKS[self.look].piece)


class Chairs:
    def __init__(
        self, most: int, players: Sequence[tuple[str, int]], earlier: Sequence[str], changed: Act
    ) -> None:
        """`players` are names and looks."""
        self._most, self._earlier, self._changed = most, earlier, changed
        self._chairs: list[Chair] = []
        self._starter: Chair | None = None
        self._rolled: dict[Chair, Sequence[int]] = {}
        for name, look in players[:most]:
            look = self._free_look(look)
            self._add("" if name == piece_name(LOOKS[look].piece) else name, look, is_taken=True)
        self._tidy()

    def __len__(self) -> int:
        return len(self._chairs)

    def seated(self) -> list[Chair]:
        """In order of play: round the table from whoever starts."""
        seated = [chair for chair in self._chairs if chair.is_taken]
        first = seated.index(self._starter) if self._starter in seated else 0
        return seated[first:] + seated[:first]

    def clear(self) -> None:
        self._chairs, self._starter, self._rolled = [], None, {}
        self._tidy()
        self._chairs[0].field.focus = True

    def _add(self, name: str, look: int, *, is_taken: bool) -> None:
        field = TypingBox(
            "", name, most=MOST_PLAYER_NAME, on_enter=lambda: self._focus_after(chair), on_change=self._tidy
        )
        chair = Chair(field, look, is_taken)
        self._chairs.append(chair)

    def _free_look(self, start: int = 0) -> int:
        taken = {chair.look for chair in self._chairs}
        looks = (look % len(LOOKS) for look in range(start, start + len(LOOKS)))
        return next(look for look in looks if look not in taken)

    def _tidy(self) -> None:
        """At least two players, and a free chair while there is room."""
        for place, chair in enumerate(self._chairs):
            chair.is_taken = chair.is_taken or place < 2 or bool(chair.field.value)
        while len(self) < 2 or (self._chairs[-1].is_taken and len(self) < self._most):
            self._add("", self._free_look(), is_taken=len(self) < 2)
        self._changed()

    def _focus_after(self, chair: Chair | None) -> None:
        """Enter goes on to the next name; after the last, it puts the keyboard away."""
        for other in self._chairs:
            other.field.focus = False
        if chair in self._chairs[:-1]:
            self._chairs[self._chairs.index(chair) + 1].field.focus = True

    def _take(self, chair: Chair, name: str = "") -> None:
        self._focus_after(None)
        chair.is_taken, chair.field.text = True, name
        self._tidy()

    def _remove(self, chair: Chair) -> None:
        self._focus_after(None)
        self._chairs.remove(chair)
        self._tidy()

    def _next_look(self, chair: Chair) -> None:
        look = (chair.look + 1) % len(LOOKS)
        if len(self) < len(LOOKS):
            look = self._free_look(look)
        # At a full table, two players swap.
        for other in self._chairs:
            other.look = chair.look if other.look == look else other.look
        chair.look = look

    def _start_with(self, chair: Chair) -> None:
        self._starter, self._rolled = chair, {}

    def roll_off(self) -> None:
        seated = self.seated()
        highest, totals = roll_off(len(seated), SystemRandom())
        self._starter, self._rolled = seated[highest], dict(zip(seated, totals, strict=True))

    def _absent(self) -> list[str]:
        here = {fold(chair.field.value) for chair in self._chairs}
        return [name for name in self._earlier if fold(name) not in here]

    def height(self) -> float:
        """The room that it would like."""
        return 26 + 62 * (len(self) + 1) + (82 if self._absent() else 0)

    def draw(self, pen: Pen, stack: Stack, *, rolls_off: bool) -> None:
        caption(pen, stack, _("Players, clockwise round the table"))
        h = max(theme.TOUCH, min(theme.ROW, stack.rest.h / (len(self) + 1) - 6))
        for place, chair in enumerate(self._chairs):
            chair.field.name = f"name-{place}"
            (self._draw_taken if chair.is_taken else self._draw_free)(pen, stack.take(h, 6), place, chair)
        unnamed = next((chair for chair in self._chairs if not chair.field.value), None)
        if unnamed and (absent := self._absent()):
            caption(pen, stack, _("Played before"))
            chips = [Button(f"earlier-{name}", name, partial(self._take, unnamed, name)) for name in absent]
            buttons(pen, stack, chips, max(2, int(stack.box.w // 130)), theme.TOUCH)
        if rolls_off:
            roll = Button("roll-off", _("Roll for who starts"), self.roll_off, "quiet", "dice-five")
            buttons(pen, stack, [roll], h=theme.TOUCH)

    def _draw_free(self, pen: Pen, box: Box, place: int, chair: Chair) -> None:
        add, rest = box.cut_left(box.w * 0.5)
        tap = partial(self._take, chair)
        button(pen, add, Button("add", _("Add a player"), tap, "quiet", "user-plus", repeats=True))
        chair.field.hint_text = _("or type a name")
        pen.field(rest, chair.field, colours.ground)

    def _draw_taken(self, pen: Pen, box: Box, place: int, chair: Chair) -> None:
        piece, rest = box.cut_left(box.h)
        avatar(pen, piece.inset(2), LOOKS[chair.look])
        pen.target(piece, f"look-{place}", partial(self._next_look, chair), repeats=True, radius=box.h)
        tools, beside = rest.cut_right(2 * theme.TOUCH + (30 if pen.compact else 54))
        chair.field.hint_text = piece_name(LOOKS[chair.look].piece)
        pen.field(beside, chair.field)
        remove, first = tools.cut_right(theme.TOUCH, 6)
        rolled, starts = " → ".join(map(str, self._rolled.get(chair, ()))), chair is self.seated()[0]
        label, note = (_("Starts"), rolled) if starts else (rolled or _("Starts"), "")
        start = Button(f"starts-{place}", label, partial(self._start_with, chair), "quiet", note=note)
        button(pen, first, start.chosen_if(starts), 15)
        button(pen, remove, Button(f"remove-{place}", "", partial(self._remove, chair), "quiet", "x"))

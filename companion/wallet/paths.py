"""Where a page is among the prompts. Choices hold functions, so it keeps the taps that led there instead."""

from collections.abc import Mapping
from functools import partial
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from companion.model.state import State
from companion.present.paying import pay
from companion.present.prompt import Ask, Choice, Prompt, View, choices_in
from companion.present.space import space
from companion.present.trading import has_trades, trade
from companion.wallet.surroundings import surroundings

MOST_TAPS = 150
# With a space's index, the name of a tap on it.
SPACE = "space:"
PLAYER = "player:"
# Before the name of a tap that the banker made beside the prompt.
BESIDE = "beside:"


class Typed(Struct, frozen=True):
    amount: Annotated[int, Meta(ge=0, lt=10**15)] | None = None
    text: Annotated[str, Meta(max_length=200)] = ""


class PathTap(Struct, frozen=True):
    name: str
    # Of the screen that was tapped.
    revision: int
    typed: Typed | None = None
    # It changed its prompt and opened another, which has been closed since.
    is_closed: bool = False


class Path(Struct, frozen=True):
    # A number is that space's card.
    root: Literal["question", "pay", "trade"] | Annotated[int, Meta(ge=0)]
    taps: Annotated[tuple[PathTap, ...], Meta(max_length=MOST_TAPS)] = ()
    # Into the last prompt. With none, it holds what the taps left there.
    typed: Typed | None = None
    # When it was last followed. What was entered for one question is not followed into the next.
    revision: int | None = None


class Place(NamedTuple):
    prompt: Prompt | None
    # The shortest way to each open prompt, from the root's to this one.
    pile: list[Path]
    # Whether some of the taps no longer count.
    is_cut: bool


class _Opened(NamedTuple):
    ask: Ask
    taps: tuple[PathTap, ...] = ()
    typed: Typed = Typed()
    # Of the last of those taps.
    revision: int = 0

    def with_typed(self, typed: Typed | None) -> "_Opened":
        return self._replace(typed=typed or self.typed)

    def prompt(self, view: View) -> Prompt | None:
        return self.ask(view._replace(amount=self.typed.amount, text=self.typed.text))


def walk(view: View, path: Path, lasting: Mapping[str, int], asked: int, question: Ask) -> Place:
    """Where a path leads now. It ends early at a tap that is no longer offered.

    `lasting` has, for each value of `Prompt.lasts`, the first revision whose taps still count, and `asked`
    is the one that brought the open question, which `question` makes.
    """
    root = _Opened(_root(view, path, question))
    turn = next((n for n, tap in enumerate(path.taps) if tap.name.startswith(BESIDE)), len(path.taps))
    own, detour = path.taps[:turn], path.taps[turn:]
    if path.root == "question" and path.revision is not None and path.revision < asked:
        pile, prompt, is_cut = [root], root.prompt(view), bool(own)
    else:
        typed = detour[0].typed if detour else path.typed
        pile, prompt, is_cut = _follow(view, root, [root], own, typed, lasting)
    if detour:
        # It outlasts what lies beneath it, and leaves that as it is.
        taps = (replace(detour[0], typed=pile[0].typed), *detour[1:])
        pile, prompt, is_cut = _follow(view, root, pile[:1], taps, path.typed, lasting)
    paths = [Path(path.root, opened.taps, opened.typed, view.history.revision) for opened in pile]
    return Place(prompt, paths, is_cut)


def _follow(
    view: View,
    root: _Opened,
    pile: list[_Opened],
    taps: tuple[PathTap, ...],
    typed: Typed | None,
    lasting: Mapping[str, int],
) -> tuple[list[_Opened], Prompt | None, bool]:
    is_cut = False
    for tap in taps:
        pile[-1] = pile[-1].with_typed(tap.typed)
        choice = find_choice(view, pile[-1].prompt(view), tap.name)
        if choice is None or choice.refusal:
            is_cut = True
            break
        if choice.waited:
            choice = choice._replace(after="stay", becomes=choice.waited, clears=True)
        # Starting afresh needs none of the taps before, which would else pile up without end.
        pile = [root] if choice.becomes is root.ask and len(pile) == 1 else _after(pile, choice, tap)
    else:
        pile[-1] = pile[-1].with_typed(typed)
    prompt = pile[-1].prompt(view)
    while pile[-1].taps and (prompt is None or pile[-1].revision < lasting[prompt.lasts]):
        pile, is_cut = pile[:-1] or [root], True
        prompt = pile[-1].prompt(view)
    return pile, prompt, is_cut


def find_choice(view: View, prompt: Prompt | None, name: str) -> Choice | None:
    if name.startswith(BESIDE) and view.seat is None:
        prompt, name = surroundings(view), name.removeprefix(BESIDE)
    if prompt is None:
        return None
    for start, meaning, count in (
        (SPACE, prompt.on_space, len(view.state.layout.spaces)),
        (PLAYER, prompt.on_player, len(view.state.players)),
    ):
        if meaning and name.startswith(start):
            return next((meaning(index) for index in range(count) if name == f"{start}{index}"), None)
    return next((choice for choice in choices_in(prompt) if choice.name == name), None)


def _root(view: View, path: Path, question: Ask) -> Ask:
    if isinstance(path.root, int):
        is_on_board = path.root < len(view.state.layout.spaces)
        return partial(space, index=path.root) if is_on_board else lambda view: None
    if path.root == "question":
        return question
    if view.seat is None or path.root not in dealings(view.state, view.seat):
        return lambda view: None
    return partial(pay, seat=view.seat, pays=True) if path.root == "pay" else partial(trade, seat=view.seat)


def dealings(state: State, seat: int) -> list[str]:
    """The roots that a seat may use besides its question and the spaces."""
    if state.pending is None or state.players[seat].out:
        return []
    return ["pay", "trade"] if has_trades(state) else ["pay"]


def _after(pile: list[_Opened], choice: Choice, tap: PathTap) -> list[_Opened]:
    taps, opens = pile[-1].taps, None if tap.is_closed else choice.opens
    pile = {"stay": pile[:], "back": pile[:-1] or pile[:], "question": pile[:1]}[choice.after]
    if choice.becomes:
        typed = Typed() if choice.clears else pile[-1].typed
        pile[-1] = _Opened(choice.becomes, (*taps, replace(tap, is_closed=True)), typed, tap.revision)
    if opens:
        pile.append(_Opened(opens, (*taps, tap), revision=tap.revision))
    return pile

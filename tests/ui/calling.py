"""Plays whole games, and looks for all that each step changed in the call as it is drawn."""

import itertools
import re
from unittest.mock import patch

from msgspec.structs import replace

from companion.editions.boxes import shipped
from companion.games.shopping.state import Shop
from companion.model.actions import Finish
from companion.model.effects import Paid
from companion.model.state import Setup
from companion.present import steps
from companion.simulate.bots import Bots
from companion.table import Table
from companion.text.language import _
from companion.text.names import money, short_name, space_name
from tests.playing import STORE, new_setup, play
from tests.random_play import play_randomly
from tests.ui.driver import Banker

from companion.ui import theme  # isort: skip
from companion.ui.kit.box import Box  # isort: skip
from companion.ui.kit.pen import Pen  # isort: skip
from companion.ui.panels.prompting import PromptPanel  # isort: skip
from companion.ui.table.players import PlayerPanels  # isort: skip

PHONES = ((360, 740), (740, 360))
SIZES = ((1280, 800), (1024, 600), (960, 600), (800, 1280), (600, 1024), *PHONES)
KINDS = ("classic", "shopping", "junior")
NAMES = ("Ana", "Alexandru-Constantin Popescu", "남궁민수", "[b]Bo", "Ștefan", "Bartholomew", "Dido", "Flo")


def new_table(kind, players, seed):
    """Few boxes seat eight, so each is made to. With little cash, a property game ends soon."""
    layout = new_setup(STORE).layout if kind == "shopping" else shipped(kind)
    layout = replace(layout, most_players=len(NAMES))
    table = Table.start(Setup(layout, NAMES[:players], mode="paper" if seed % 3 == 2 else "follow"))
    if kind == "classic":
        names = itertools.cycle(f'"{name}"' for name in NAMES[:players])
        groups = {layout.groups[space] for space in layout.find("street")[:-5]}
        for group, name in zip(sorted(groups), names, strict=False):
            play(table, " && ".join(f"set owner {space} {name}" for space in group))
            play(table, " && ".join(f"set buildings {space} 1" for space in group))
        play(table, " && ".join(f'set cash "{name}" 300' for name in NAMES[:players]))
    return table


def whole_game(table, seed, most_steps):
    """Bots play, with a move or a correction of any kind now and then. Yields after each step."""
    bots, has_finished = Bots(seed), False
    for count in itertools.count():
        if not table.state.pending:
            return
        if table.state.mode == "bank":
            list(play_randomly(table, count, steps=1, wild=1))
            yield
            if table.state.pending:
                play(table, "set mode follow")
        elif count >= most_steps and not has_finished:
            has_finished = True
            table.submit(Finish())
        elif count % 7 == 6 and count < most_steps:
            list(play_randomly(table, seed * 1000 + count, steps=1, wild=1))
        else:
            table.submit(bots.next_action(table.state))
        yield


def drawn_call(banker, size):
    """The window cannot change its size, so the table is drawn into a box of that size."""
    app = banker.app
    app.shown = app.table.snapshot()
    with patch.object(Pen, "compact", size in PHONES):
        app.page.render(Box(0, 0, *size).inset(theme.SLIM_MARGIN if Pen.compact else theme.MARGIN))
    parts = app.page._middle.walk(restrict=True) if size in PHONES else [app.page._middle]
    return [text for part in parts for text in getattr(part, "written", ()) if text.text]


def untold(step, drawn):
    """What the step changed that cannot be read. It knows nothing of how the call is made."""
    before, after, layout = step.before, step.after, step.after.layout
    words = "\n".join(text.text for text in drawn if not text.cut)

    def named(*seats):
        seats = [seat for seat in seats if seat is not None and seat >= 0]
        return all(
            any(short_name(state, seat) in words for state in (before, after) if seat < len(state.players))
            for seat in seats
        )

    def summed(seat, part):
        return (
            seat is None
            or seat < 0
            or re.search(f"{re.escape(after.players[seat].name)} [^·\n]*{part}", words)
        )

    def figure(amount):
        return rf"(?<![\d,.]){re.escape(money(layout, amount))}(?![,.]?\d)"

    def net(seat):
        gain = after.players[seat].cash - before.players[seat].cash if 0 <= seat < len(before.players) else 0
        return figure(abs(gain)) if gain else ""

    payments = [effect for effect in step.effects if isinstance(effect, Paid) and effect.amount]
    for paid in payments:
        sides = (paid.payer, paid.payee)
        alike = [p for p in payments if (p.payer, p.payee, p.reason.why) == (*sides, paid.reason.why)]
        amounts = [paid.amount, sum(p.amount for p in alike)]
        # The pot and a correction are told by what there is now.
        amounts += [after.pot] if max(sides) < 0 else []
        is_told = named(*sides) and (
            paid.reason.why == "correction" or any(re.search(figure(n), words) for n in amounts)
        )
        if not (is_told or all(summed(seat, net(seat)) for seat in sides)):
            yield f"the payment {paid}"
    for space in range(len(after.deeds)):
        owners = (before.owner(space), after.owner(space))
        is_told = named(*owners) and space_name(layout, space) in words
        if owners[0] != owners[1] and not (is_told or all(summed(seat, "[+−]") for seat in owners)):
            yield f"the new owner of {space}"
    for seat, (old, new) in enumerate(zip(before.players, after.players, strict=False)):
        if old.out != new.out and not named(seat):
            yield f"the leaving of {seat}"
    if not isinstance(after, Shop):
        return
    if before.red_card != after.red_card and not (
        named(before.red_card, after.red_card) and _("RedCard") in words
    ):
        yield "the RedCard"
    for seat, (old, new) in enumerate(zip(before.players, after.players, strict=False)):
        if old.circles != new.circles and not (named(seat) and ("×" in words or _("no tokens") in words)):
            yield f"the tokens of {seat}"
        if old.savings != new.savings and not named(seat):
            yield f"the savings of {seat}"


def _belongings(state):
    shopping = isinstance(state, Shop) and (state.red_card, [(p.circles, p.savings) for p in state.players])
    return state.deeds, shopping, [p.out for p in state.players]


def _changes_hands(step):
    is_paid = any(isinstance(effect, Paid) for effect in step.effects)
    return is_paid or _belongings(step.before) != _belongings(step.after)


def check_game(kind, players, seed, most_steps, sizes_a_step):
    """Returns how many calls were read, and what was missing from them."""
    table, sizes = new_table(kind, players, seed), itertools.cycle(SIZES)
    read, missing = 0, []
    with patch("gc.collect"), patch.object(PlayerPanels, "render"), Banker(table) as banker:
        banker.app.settings = replace(
            banker.app.settings, advice=False, voice="money", large_text=seed % 2 == 1
        )
        banker.app._render()
        # Only the call is read, and the rest is most of the time.
        page = banker.app.page
        page._board.render = page._side.show = page._foot.show = page._cover.show = lambda *drawn: None
        for _step in whole_game(table, seed, most_steps):
            history = table.history
            step = history.steps[-1] if history.steps else None
            if step and step.action is history.last.action and _changes_hands(step):
                if table.state.pending is None:
                    # The winner's screen has the call's place. It is back beside the history, on a tablet.
                    page.opened = [PromptPanel(page, steps.history)]
                    sizes = (size for size in itertools.cycle(SIZES) if size not in PHONES)
                for size in itertools.islice(sizes, sizes_a_step):
                    read += 1
                    drawn = drawn_call(banker, size)
                    missing += [(size, what, [text.text for text in drawn]) for what in untold(step, drawn)]
    return read, missing

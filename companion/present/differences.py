"""What differs between two states, with no word of why: for Undo, an amendment, and a call in brief."""

from collections.abc import Iterator

from companion.engine import comparing
from companion.engine.comparing import Difference, seat_in
from companion.model.actions import Set
from companion.model.effects import Paid
from companion.model.state import BANK, Reason, State, asked
from companion.present.call_lines import CallLine, Rank
from companion.present.caller import Handing, caller_of
from companion.present.events import change_text
from companion.present.notes import evening_out, hand_over
from companion.present.screens import screens_of
from companion.text.language import _
from companion.text.names import party_name, space_name


def handings(before: State, after: State) -> list[Handing]:
    moved: dict[tuple[int, int], tuple[int, ...]] = {}
    for space, (old, new) in enumerate(zip(before.deeds, after.deeds, strict=True)):
        sides = (old.owner if old else BANK, new.owner if new else BANK)
        if sides[0] != sides[1]:
            moved[sides] = (*moved.get(sides, ()), space)
    return [Handing(*sides, spaces) for sides, spaces in moved.items()]


def changes_of(before: State, after: State, seat: int) -> list[str]:
    """What a player won or lost, each in a word or two. Their piece's moves are left out."""
    if seat >= len(after.players):
        return [_("not in the game")]
    if seat >= len(before.players):
        return [_("in the game")]
    old, new, screens = before.players[seat], after.players[seat], screens_of(after.layout)
    changed = comparing.differences_of(before, after, "player", seat)
    told = [each.tally.brief(after, each.old, each.new) for each in changed if each.tally.brief]
    had, has = set(before.holdings(seat)), set(after.holdings(seat))
    for sign, spaces in (("+", has - had), ("−", had - has)):
        if len(spaces) == 1:
            told.append(sign + space_name(after.layout, min(spaces)))
        elif spaces:
            told.append(sign + screens.holdings_count(len(spaces)))
    if old.out != new.out:
        told.append(_("out") if new.out else _("in the game"))
    return told


def changed_players(before: State, after: State) -> dict[int, str]:
    """For each player who won or lost anything: "Ana −200, +Park Lane"."""
    players = max(after.players, before.players, key=len)
    return {
        seat: f"{player.name} {', '.join(changes)}"
        for seat, player in enumerate(players)
        if (changes := changes_of(before, after, seat))
    }


def difference_lines(before: State, after: State) -> list[CallLine]:
    """All that hands must put right when one state takes the place of another."""
    present = len(after.players)
    lines = [
        CallLine(text, icon="user", seat=seat if seat < present else None, is_money=True)
        for seat, text in changed_players(before, after).items()
    ]
    for seat, (old, new) in enumerate(zip(before.players, after.players, strict=False)):
        if old.position != new.position and not new.out and after.mode != "bank":
            space = space_name(after.layout, new.position)
            text = _("{name} is on {space}", name=party_name(after, seat), space=space)
            lines.append(CallLine(text, rank=Rank.NEWS, icon="footprints", seat=seat))
    lines += caller_of(after.layout).holdings(altered(before, after), before, after)
    return lines + [CallLine(text, icon=icon, is_money=True) for icon, text in _owing(before, after)]


def altered(before: State, after: State) -> list[int]:
    """The deeds that kept their owners, and changed in some other way."""
    deeds = enumerate(zip(before.deeds, after.deeds, strict=True))
    return [space for space, (was, now) in deeds if was and now and was != now and was.owner == now.owner]


def _owing(now: State, right: State) -> Iterator[tuple[str, str]]:
    for icon, text, is_over in comparing.owing_changes(now, right):
        yield icon, _("No longer true: {what}", what=text) if is_over else text


def is_figure(difference: Difference) -> bool:
    """Cash and the like, which a preview shows large, with the old amount beside the new."""
    return bool(difference.tally.brief and not difference.tally.icon)


def told(now: State, right: State, difference: Difference) -> tuple[str, str]:
    """An icon and a sentence."""
    return difference.tally.icon, change_text(now if is_figure(difference) else right, difference.correction)


def to_move(now: State, right: State) -> list[Difference]:
    """The differences that show on the real table. One card that changes hands is told once."""
    shown = (each for each in comparing.differences(now, right) if each.tally.icon or is_figure(each))
    return list({each.correction: each for each in shown}.values())


def standing_changes(now: State, right: State) -> Iterator[tuple[str, str]]:
    """Who is in the game, what is owed, and whose turn it is."""
    for seat in now.seats:
        if seat_in(right, now, seat) not in right.seats:
            yield "sign-out", _("{name} is out of the game.", name=now.players[seat].name).rstrip(".")
    for seat in right.seats:
        name, was = right.players[seat].name, seat_in(now, right, seat)
        if was is None:
            yield "user", _("{name} joined the game", name=name)
        elif was not in now.seats:
            yield "user", _("{name} is back", name=name)
    yield from _owing(now, right)
    if right.pending is None and now.pending is not None:
        yield "trophy", _("The game is over.").rstrip(".")
    elif asked(right.pending) is not None and (
        now.pending is None or seat_in(right, now, now.turn) != right.turn
    ):
        yield "dice-five", change_text(right, Set("turn", right.turn))


def notes_to_move(now: State, right: State) -> Iterator[tuple[str, str]]:
    if right.mode != "paper":
        return
    gains = {
        each.of: each.new - each.old
        for each in comparing.differences(now, right)
        if each.tally.name == "cash"
    }
    for payer, payee, amount in evening_out(gains):
        notes = hand_over(right.layout, Paid(payer, payee, amount, Reason("correction")), amount)
        yield "money", f"{party_name(right, payer)} → {party_name(right, payee)}: {notes}"


def changes(now: State, right: State) -> list[str]:
    """All of it, in sentences."""
    lines = [told(now, right, difference) for difference in to_move(now, right)]
    return [text for _icon, text in (*lines, *standing_changes(now, right), *notes_to_move(now, right))]

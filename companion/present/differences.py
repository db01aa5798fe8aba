"""What differs between two states, with no word of why: for Undo, an amendment, and a call in brief."""

from companion.model.state import BANK, State
from companion.present.call_lines import Line, Rank
from companion.present.caller import Handing, caller_of
from companion.present.screens import screens_of
from companion.text.events import tokens_text
from companion.text.language import _, number
from companion.text.names import money, party_name, space_name


def handings(before: State, after: State) -> list[Handing]:
    moved: dict[tuple[int, int], tuple[int, ...]] = {}
    for space, (old, new) in enumerate(zip(before.deeds, after.deeds, strict=True)):
        sides = (old.owner if old else BANK, new.owner if new else BANK)
        if sides[0] != sides[1]:
            moved[sides] = (*moved.get(sides, ()), space)
    return [Handing(*sides, spaces) for sides, spaces in moved.items()]


def signed(text: str, change: int) -> str:
    return f"+{text}" if change > 0 else text


def changes_of(before: State, after: State, seat: int) -> list[str]:
    """What a player won or lost, each in a word or two. Their piece's moves are left out."""
    if seat >= len(after.players):
        return [_("not in the game")]
    if seat >= len(before.players):
        return [_("in the game")]
    old, new, screens = before.players[seat], after.players[seat], screens_of(after.layout)
    told = []
    if cash := new.cash - old.cash:
        told.append(signed(money(after.layout, cash), cash))
    if saved := new.savings - old.savings:
        told.append(_("savings {change}", change=signed(number(saved), saved)))
    had, has = set(before.holdings(seat)), set(after.holdings(seat))
    for sign, spaces in (("+", has - had), ("−", had - has)):
        if len(spaces) == 1:
            told.append(sign + space_name(after.layout, min(spaces)))
        elif spaces:
            told.append(sign + screens.holdings_count(len(spaces)))
    if (before.red_card == seat) != (after.red_card == seat):
        told.append(("+" if after.red_card == seat else "−") + _("RedCard"))
    if old.circles != new.circles:
        told.append(tokens_text(new.circles))
    if old.out != new.out:
        told.append(_("out") if new.out else _("in the game"))
    elif old.away != new.away:
        told.append(_("away") if new.away else _("in the game"))
    return told


def changed_players(before: State, after: State) -> dict[int, str]:
    """For each player who won or lost anything: "Ana −200, +Park Lane"."""
    players = max(after.players, before.players, key=len)
    return {
        seat: f"{player.name} {', '.join(changes)}"
        for seat, player in enumerate(players)
        if (changes := changes_of(before, after, seat))
    }


def differences(before: State, after: State) -> list[Line]:
    """All that hands must put right when one state takes the place of another."""
    present = len(after.players)
    lines = [
        Line(text, icon="user", seat=seat if seat < present else None, is_money=True)
        for seat, text in changed_players(before, after).items()
    ]
    for seat, (old, new) in enumerate(zip(before.players, after.players, strict=False)):
        if old.position != new.position and not new.out and after.mode != "bank":
            space = space_name(after.layout, new.position)
            text = _("{name} stands on {space}", name=party_name(after, seat), space=space)
            lines.append(Line(text, rank=Rank.NEWS, icon="footprints", seat=seat))
    caller = caller_of(after.layout)
    for index, (was, now) in enumerate(zip(before.deeds, after.deeds, strict=True)):
        if was and now and was != now and was.owner == now.owner:
            lines += filter(None, [caller.holding(index, before, after)])
    return lines

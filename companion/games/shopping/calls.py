"""What the table is told in the shopping game, and what hands must do."""

from collections import Counter

from companion.games.shopping.actions import PlaceCircle
from companion.games.shopping.points import POINTS
from companion.games.shopping.state import CirclesHeld, RedCardTaken, Saved, shop
from companion.games.shopping.wording import saved_text, tokens_text
from companion.model import actions as a
from companion.model import effects as e
from companion.model.history import Step
from companion.model.state import BANK, State
from companion.present.call_lines import CallLine, Rank, Transfer
from companion.present.caller import Caller, Handing, is_quiet
from companion.text.language import _, ngettext
from companion.text.names import listing, party_name, space_name


class ShoppingCaller(Caller):
    def action(self, action: a.Single, step: Step) -> CallLine | None:
        line = super().action(action, step)
        if line and isinstance(action, PlaceCircle):
            return line._replace(rank=Rank.THING, icon="target")
        return line

    def effect(self, effect: e.Effect, state: State, step: Step) -> CallLine | None:
        line = super().effect(effect, state, step)
        match effect:
            case RedCardTaken(seat) if seat != shop(state).red_card:
                return _red_card(state, seat)
            case Saved(seat, amount) if line or not is_quiet(step):
                line = line or CallLine(saved_text(state, effect), seat=seat)
                gain = Transfer((BANK,), (seat,), POINTS.figure(amount), is_cash=False)
                return line._replace(rank=Rank.BIG, icon="piggy-bank", transfer=gain, is_money=True)
            case CirclesHeld(seat, held) if not is_quiet(step):
                return _tokens(state, seat, held)
            case e.Moved(_seat, to, "dash") if line:
                hands = _("Move the piece to {space}.", space=space_name(state.layout, to))
                return line._replace(hands=hands, rank=Rank.MONEY, icon="lightning")
            case e.Closing() if line:
                detail = _("The last Circle token is out. Everyone has one more turn.")
                return CallLine(_("Last round"), detail, rank=Rank.TURNING_POINT, icon="flag-checkered")
        return line

    def handing(self, handing: Handing, step: Step) -> CallLine | None:
        line, state = super().handing(handing, step), step.after
        assert line
        if handing.giver == BANK:
            name = party_name(state, handing.taker)
            text = _("{space} went into {name}'s cart", name=name, space=handing.names(state))
            return line._replace(text=text, icon="shopping-cart")
        if handing.taker == BANK:
            text = _("{name} puts the cards back", name=party_name(state, handing.giver))
            return line._replace(text=text, detail=handing.names(state))
        return line._replace(icon="shopping-cart")


def _red_card(state: State, taker: int | None) -> CallLine:
    held = shop(state).red_card
    giver = BANK if held is None else held
    holder = party_name(state, giver)
    if taker is None:
        return CallLine(_("{name} puts the RedCard back", name=holder), icon="credit-card", seat=giver)
    name = party_name(state, taker)
    if giver == BANK:
        text = _("{name} takes the RedCard", name=name)
    else:
        text = _("{name} passes the RedCard to {other}", name=holder, other=name)
    return CallLine(
        text, rank=Rank.MONEY, icon="credit-card", seat=taker, transfer=Transfer((giver,), (taker,))
    )


def _tokens(state: State, seat: int, held: tuple[int, ...]) -> CallLine | None:
    name, had, has = party_name(state, seat), Counter(shop(state).players[seat].circles), Counter(held)
    if gained := tokens_text(tuple((has - had).elements())) if has - had else "":
        text = _("{name} takes the Circle token {tokens}", name=name, tokens=gained)
        return CallLine(text, "", "", Rank.MONEY, "target", seat, Transfer((BANK,), (seat,), gained))
    if spent := tuple((had - has).elements()):
        text = ngettext(
            "{name} puts the token {tokens} in the box",
            "{name} puts the tokens {tokens} in the box",
            len(spent),
            name=name,
            tokens=listing([f"×{times}" for times in spent]),
        )
        return CallLine(text, icon="target", seat=seat)
    return None


CALLS = ShoppingCaller()

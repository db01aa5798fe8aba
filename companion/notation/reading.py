"""A line of a record, read as an action."""

from collections.abc import Callable
from typing import get_args

from companion.errors import BadInput
from companion.model import actions as a
from companion.model.layout import OPTIONS, Card
from companion.model.state import Mode, State
from companion.notation.words import Words
from companion.text.language import _

# For each setting: whom or what it is about, and what kind of value it takes.
SETTINGS: dict[a.Setting, tuple[str, str]] = {
    "cash": ("player", "number"),
    "savings": ("player", "number"),
    "position": ("player", "space"),
    "jailed": ("player", "yes"),
    "jail-tries": ("player", "number"),
    "jail-cards": ("player", "number"),
    "lapped": ("player", "yes"),
    "salary-due": ("player", "yes"),
    "owner": ("space", "holder"),
    "buildings": ("space", "number"),
    "mortgaged": ("space", "yes"),
    "red-card": ("", "holder"),
    "turn": ("", "player"),
    "pot": ("", "number"),
    "circle-pile": ("", "number"),
}


def read_action(line: str, state: State) -> a.Action | None:
    """The action on a line; None if it is blank or a comment. Names and spaces are looked up in `state`."""
    words = Words(line)
    if not words:
        return None
    action: a.Action
    if words.peek() in ("undo", "redo"):
        kind = a.Undo if words.choice(("undo", "redo")) == "undo" else a.Redo
        action = kind(words.number() if words else 1)
    else:
        singles = [_single(words, state)]
        while words.skip("&&"):
            singles.append(_single(words, state))
        action = a.together(*singles)
    words.end()
    return action


def _single(words: Words, state: State) -> a.Single:
    keyword = words.peek()
    if keyword in ("layout", "players", "option", "mode", "devices"):
        raise BadInput(_("“{word}” belongs to the header, before the first action.", word=keyword))
    if keyword not in _READERS:
        raise words.expected(_("an action such as roll, buy or pay"))
    words.skip(keyword)
    return _READERS[keyword](words, state)


def _card(words: Words, state: State) -> a.Draw:
    effect = words.choice(
        (
            "collect", "pay", "collect-each", "pay-each", "advance", "back", "jail", "jail-free", "none",
            "repairs", "nearest", "savings",
        )
    )  # fmt: skip
    match effect:
        case "jail" | "jail-free" | "none":
            return a.Draw(Card(effect))
        case "advance":
            return a.Draw(Card("advance", words.space(state)))
        case "repairs":
            return a.Draw(Card("repairs", words.number(), words.number()))
        case "nearest":
            station = words.choice(("station", "utility")) == "station"
            return a.Draw(Card("nearest-station" if station else "nearest-utility"))
        case "collect" | "pay" | "collect-each" | "pay-each" | "back" | "savings":
            return a.Draw(Card(effect, words.number()))
    raise AssertionError(effect)


def _circle(words: Words, state: State) -> a.PlaceCircle:
    space, times = words.space(state), words.token()
    if not times:
        raise words.expected("x2 | x3")
    colours: list[str] = []
    while words.more and len(colours) < 2:
        colours.append(words.text(_("a colour")))
    return a.PlaceCircle(space, times, tuple(colours))


def _checkout(words: Words, state: State) -> a.Checkout:
    if words.skip("best"):
        return a.Checkout()
    if words.skip("none"):
        return a.Checkout(())
    basket = [(words.space(state), words.token())]
    while words.skip(","):
        basket.append((words.space(state), words.token()))
    return a.Checkout(tuple(basket))


def _side(words: Words, state: State) -> a.Side:
    player, cash, cards, spaces = words.player(state), 0, 0, []
    words.choice(("gives",))
    more = not words.skip("nothing")
    while more:
        if words.skip("cash"):
            cash += words.number()
        elif words.skip("jail-card"):
            cards += 1
        else:
            spaces.append(words.space(state))
        more = words.skip(",")
    return a.Side(player, cash, tuple(spaces), cards)


def _trade(words: Words, state: State) -> a.Trade:
    first = _side(words, state)
    words.choice((";",))
    return a.Trade(first, _side(words, state))


def _learn(words: Words, state: State) -> a.Learn:
    space = words.space(state)
    values: dict[str, int | str] = {}
    while words.more or not values:
        column = "house_cost" if words.skip("house-cost") else words.choice(a.TEXT_COLUMNS + a.AMOUNT_COLUMNS)
        if column in a.AMOUNT_COLUMNS:
            values[column] = words.number()
        else:
            text = words.text(_("a name"))
            values[column] = text.lower() if column == "kind" else text
    return a.Learn(space, tuple(values.items()))


def _tokens(words: Words) -> tuple[int, ...]:
    return () if words.skip("none") else tuple(iter(words.token, 0))


def _set(words: Words, state: State) -> a.Single:
    if words.skip("circles"):
        return a.SetCircles(words.player(state), _tokens(words))
    if words.skip("circles-at"):
        return a.SetCirclesAt(words.space(state), _tokens(words))
    if words.skip("option"):
        return a.SetOption(words.choice(OPTIONS), words.yes_or_no())
    if words.skip("mode"):
        return a.SetMode(words.choice(get_args(Mode)))
    setting = words.choice(list(SETTINGS), _("something to set, such as cash, position or owner"))
    read: dict[str, Callable[[], int]] = {
        "": lambda: 0,
        "player": lambda: words.player(state),
        "holder": lambda: words.player_or_bank(state),
        "space": lambda: words.space(state),
        "number": words.number,
        "yes": lambda: int(words.yes_or_no()),
    }
    of, value = (read[kind]() for kind in SETTINGS[setting])
    return a.Set(setting, value, of)


_READERS: dict[str, Callable[[Words, State], a.Single]] = {
    "roll": lambda w, s: a.Roll(w.number(), w.number()),
    "pay-fine": lambda w, s: a.PayFine(w.player(s) if w.more else None),
    "use-card": lambda w, s: a.UseCard(w.player(s) if w.more else None),
    "card": _card,
    "buy": lambda w, s: a.Buy(),
    "decline": lambda w, s: a.Decline(),
    "bid": lambda w, s: a.Bid(w.player(s), w.number()),
    "sold": lambda w, s: a.Sold(w.space(s) if w.more else None),
    "bankrupt": lambda w, s: a.Bankrupt(w.player(s) if w.more else None),
    "stop": lambda w, s: a.Stop(),
    "continue": lambda w, s: a.Continue(),
    "take": lambda w, s: a.Take(),
    "pass": lambda w, s: a.Pass(),
    "circle": _circle,
    "checkout": _checkout,
    "build": lambda w, s: a.Build(w.space(s)),
    "sell": lambda w, s: a.Sell(w.space(s)),
    "sell-all": lambda w, s: a.SellAll(w.space(s)),
    "mortgage": lambda w, s: a.Mortgage(w.space(s)),
    "redeem": lambda w, s: a.Redeem(w.space(s)),
    "auction": lambda w, s: a.AuctionPiece("house" if w.choice(("house", "hotel")) == "house" else "hotel"),
    "claim": lambda w, s: a.Claim(w.player(s) if w.more else None),
    "trade": _trade,
    "pay": lambda w, s: a.Pay(w.party(s), w.party(s), w.number()),
    "learn": _learn,
    "finish": lambda w, s: a.Finish(),
    "leave": lambda w, s: a.Leave(w.player(s)),
    "land": lambda w, s: a.Land(w.player(s), w.space(s)),
    "salary": lambda w, s: a.Salary(w.player(s)),
    "till": lambda w, s: a.Till(w.player(s)),
    "set": _set,
}

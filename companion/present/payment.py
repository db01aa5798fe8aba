"""Tap who pays and who gets, or drag from one to the other. Then one tap on an amount pays it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from companion.engine.pot import PARKING_POT
from companion.model.actions import Pay, Play, Salary, together
from companion.model.effects import Paid
from companion.model.state import BANK, POT, State
from companion.present.forms import dimmed, offer
from companion.present.palette import look_of
from companion.present.players import seat_view
from companion.present.prompt import Amount, Ask, Choice, Payment, Prompt, Tile, View, Words
from companion.present.questions import question_text
from companion.text.language import _
from companion.text.names import capital, figure, money, party_name

EVERYONE = -3
_OTHERS = {BANK: ("bank", "bank"), EVERYONE: ("everyone", "users-three"), POT: ("pot", "coins")}
# Beside a salary of 200.
_USUAL = (50, 100, 150, 200, 10, 20, 25, 500)


class Recent(NamedTuple):
    """Two places, of which 0 is an empty one. A new amount takes that of the older, and moves no other."""

    amounts: tuple[int, int] = (0, 0)
    latest: int = 1

    def after(self, amount: int) -> "Recent":
        first, second = self.amounts
        if amount in self.amounts:
            return Recent(self.amounts, self.amounts.index(amount))
        return Recent((amount, second), 0) if self.latest else Recent((first, amount), 1)


class Picked(NamedTuple):
    payer: int | None = None
    payee: int | None = None
    # Fixed at the first tap, so that a phone's payment changes no key under the banker's finger.
    recent: Recent | None = None


NOBODY = Picked()
_NO_KEYS = Payment(())
# Rows of buttons.
Ways = list[list[Choice]]


class Teller:
    """The prompts of a payment. A game's subclass says what becomes of a payer who is short."""

    def short(self, view: View, picked: Picked, amount: int) -> Prompt:
        raise NotImplementedError

    def play(self, state: State, payer: int, payee: int, amount: int) -> Play:
        return together(*(Pay(giver, taker, amount) for giver, taker in pairs(state, payer, payee)))

    def asks_first(self, state: State, payer: int, payee: int, amount: int) -> bool:
        """Whether `short` comes before this payment."""
        return bool(lacking(state, payer, payee, amount))

    def choosing(self, view: View, picked: Picked, form: Prompt) -> Prompt:
        """What stands there until both sides are chosen."""
        return form

    def prompt(self, view: View, picked: Picked = NOBODY) -> Prompt:
        state, typed = view.state, view.amount or 0
        if not {picked.payer, picked.payee} <= {None, *state.seats, *_others(state)}:
            picked = NOBODY
        picked = picked._replace(recent=(recent := picked.recent or _recent(view)))
        usual = _usual(state)
        if picked.payer == POT and state.pot and state.pot not in usual:
            recent = recent.after(state.pot)

        def key(amount: int) -> Choice:
            return self._paying(view, picked, f"amount-{amount}", figure(state.layout, amount), amount)

        unused = _("An amount that you type is kept here for next time.")
        lately = [
            key(amount) if amount else Choice(f"recent-{place}", "–", refusal=unused)
            for place, amount in enumerate(recent.amounts)
        ]
        keys = Payment((), list(map(key, usual)), lately, recent.latest)
        shown = money(state.layout, typed)
        pay = self._paying(view, picked, "pay", _("Pay {amount}", amount=shown), typed)
        form = self.framed(view, picked, keys)._replace(form=Amount(typed, shown), answers=[[pay]])
        return self.choosing(view, picked, form) if picked.payee is None else form

    def framed(self, view: View, picked: Picked, keys: Payment = _NO_KEYS) -> Prompt:
        """The heading and the tiles."""
        state, (payer, payee, recent) = view.state, picked
        roles = {payer: _("Pays"), payee: _("Gets")}

        def tappable(tile: Tile) -> Tile:
            party, first = tile.party, self.ask(Picked(tile.party, None, recent))
            if party == payer:
                tap = Choice("", tile.name, becomes=self.prompt, clears=True)
            elif payer is None:
                tap = Choice("", tile.name, becomes=first)
            else:
                other = None if party == payee else party
                tap = Choice("", tile.name, becomes=self.ask(Picked(payer, other, recent)))
            word = _word(party)
            # A salary is what was meant by tapping only that player, or the bank and then them.
            is_meant = (payer, payee) in ((party, None), (BANK, party))
            return tile._replace(
                salary=tile.salary if is_meant else tile.salary and _detour(tile.salary),
                role=roles.get(party, ""),
                choice=tap._replace(name=f"pick-{word}"),
                drag=Choice(f"from-{word}", tile.name, becomes=first),
            )

        tiles = [tile if tile.is_out else tappable(tile) for tile in _tiles(view)]
        title, detail = question_text(state) if payer is None else _words(state, payer, payee)
        return Prompt(
            title,
            detail,
            seat=payer if payer is not None and payer >= 0 else None,
            payment=keys._replace(tiles=tiles),
            chosen=frozenset(party for party in (payer, payee) if party is not None and party >= 0),
            on_player={tile.party: tile.choice for tile in tiles}.get,
        )

    def ask(self, picked: Picked) -> Ask:
        return partial(self.prompt, picked=picked)

    def _paying(self, view: View, picked: Picked, name: str, label: str, amount: int) -> Choice:
        state, (payer, payee, _kept) = view.state, picked
        key = Choice(name, label, weight="primary" if name == "pay" else "plain")
        if payer is None or payee is None:
            return dimmed(key, _("Tap who pays, then who gets it."))
        if not amount:
            return dimmed(key, _("Type the amount first."))
        waiting = partial(self._while_short, picked=picked, amount=amount)
        if self.asks_first(state, payer, payee, amount):
            return key._replace(becomes=waiting, clears=True)
        paying = offer(view, name, label, self.play(state, payer, payee, amount), key.weight)
        return paying._replace(waited=waiting)

    def _while_short(self, view: View, picked: Picked, amount: int) -> Prompt:
        state, (payer, payee, _kept) = view.state, picked
        assert payer is not None and payee is not None
        if not {payer, payee} <= {*state.seats, *_OTHERS}:
            return self.prompt(view)
        if self.asks_first(state, payer, payee, amount):
            return self.short(view, picked, amount)
        label = _("Pay {amount}", amount=money(state.layout, amount))
        pay = self._paying(view, picked, "pay", label, amount)
        return self._waiting(view, picked, amount, _("There is enough now"), [[pay]])

    def shortage(self, view: View, picked: Picked, amount: int, advice: str, ways: Ways) -> Prompt:
        state, (payer, payee, _kept) = view.state, picked
        assert payer is not None and payee is not None
        seat, lack = next(iter(lacking(state, payer, payee, amount).items()))
        waiting = self._waiting(view, picked, amount, short_text(state, seat, lack), ways)
        return waiting._replace(seat=seat, parts=[Words([advice])])

    def _waiting(self, view: View, picked: Picked, amount: int, title: str, ways: Ways) -> Prompt:
        """The way back lies where Pay was, so a second tap on that takes no way on."""
        framed = self.framed(view, picked)
        assert framed.payment
        # A tap on a tile would drop the payment without a word.
        tiles = [
            tile._replace(
                choice=tile.choice and dimmed(tile.choice, _("Finish this first.")),
                drag=None,
                salary=tile.salary and _detour(tile.salary),
            )
            for tile in framed.payment.tiles
        ]
        back = Choice("other-amount", _("Change the payment"), becomes=self.ask(picked), clears=True)
        return framed._replace(
            title=title,
            detail=f"{framed.title}: {money(view.state.layout, amount)}",
            answers=[*ways, [back]],
            payment=Payment(tiles),
            on_player={tile.party: tile.choice for tile in tiles}.get,
        )


def short_text(state: State, seat: int, lack: int) -> str:
    return _("{name} is {amount} short", name=state.players[seat].name, amount=money(state.layout, lack))


def pairs(state: State, payer: int, payee: int) -> list[tuple[int, int]]:
    """Each giver with their taker."""

    def side(party: int, other: int) -> list[int]:
        if party != EVERYONE:
            return [party]
        return state.opponents(other) if other >= 0 else state.seats

    return [(giver, taker) for giver in side(payer, payee) for taker in side(payee, payer)]


def lacking(state: State, payer: int, payee: int, amount: int) -> dict[int, int]:
    """What each player who cannot pay is short of."""
    givers = [giver for giver, _taker in pairs(state, payer, payee) if giver >= 0]
    lacks = {seat: amount * givers.count(seat) - state.players[seat].cash for seat in givers}
    return {seat: lack for seat, lack in lacks.items() if lack > 0}


def tiles_beside(view: View, prompt: Prompt) -> Sequence[Tile]:
    """Where the app only keeps the bank, the tiles keep their places whatever is open."""
    if prompt.payment:
        return prompt.payment.tiles
    if view.state.mode != "bank":
        return ()
    why = _("Finish this first.") if view.state.pending else _("The game is over.")
    # A forgotten salary may be just what pays a debt, or buys the deed.
    may_earn = view.state.pending and not prompt.modal
    return [
        tile._replace(
            choice=Choice(f"idle-{_word(tile.party)}", tile.name, refusal=why) if tile.party < 0 else None,
            salary=tile.salary and (_detour(tile.salary) if may_earn else dimmed(tile.salary, why)),
        )
        for tile in _tiles(view)
    ]


def _detour(salary: Choice) -> Choice:
    return salary._replace(after="stay", is_detour=True)


def _word(party: int) -> str:
    return _OTHERS[party][0] if party < 0 else str(party)


def _name(state: State, party: int) -> str:
    return _("everyone") if party == EVERYONE else party_name(state, party)


def _words(state: State, payer: int, payee: int | None) -> tuple[str, str]:
    name = _name(state, payer) if payer >= 0 else capital(_name(state, payer))
    if payee is None:
        return _("{name} pays", name=name), _("Tap who gets it")
    title = _("{name} pays {other}", name=name, other=_name(state, payee))
    is_shared = EVERYONE in (payer, payee)
    return title, _("How much each?") if is_shared else _("Tap an amount, or type one")


def _others(state: State) -> list[int]:
    return [party for party in _OTHERS if party != POT or PARKING_POT in state.options]


def _tiles(view: View) -> list[Tile]:
    state, layout, tiles = view.state, view.state.layout, []
    for seat in state.chairs:
        player, look, label = state.players[seat], look_of(state, seat), figure(layout, layout.amounts.salary)
        salary = offer(view, f"salary-{seat}", f"+{label}", Salary(seat), "quiet", note=_("Passed GO"))
        tiles.append(
            Tile(
                seat,
                player.name,
                look.piece,
                look.colour,
                _("Out") if player.out else money(layout, player.cash),
                seat_view(view.history, seat).change if state is view.history.state else "",
                player.out,
                salary=salary if layout.amounts.salary and not player.out else None,
            )
        )
    names = {
        BANK: _("Bank"),
        EVERYONE: _("Everyone"),
        POT: _("Pot {amount}", amount=figure(layout, state.pot)),
    }
    return tiles + [Tile(party, names[party], _OTHERS[party][1]) for party in _others(state)]


def _usual(state: State) -> list[int]:
    """In this box's money."""
    box = state.layout.amounts
    salary = box.salary or box.start_cash * 2 // 15
    usual = [salary * n // 200 for n in _USUAL] if salary >= 20 else range(1, len(_USUAL) + 1)
    return list(dict.fromkeys(usual))


def _recent(view: View) -> Recent:
    recent, usual = Recent(), _usual(view.state)
    for step in view.history.steps:
        # The last of a step is what was entered: the bank may first have made up a shortage.
        for paid in reversed(step.effects):
            if isinstance(paid, Paid) and paid.reason.why == "payment":
                recent = recent if paid.amount in usual else recent.after(paid.amount)
                break
    return recent

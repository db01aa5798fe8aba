"""The podium and the awards of a Junior game. Nobody is called out, and no award teases."""

from collections import Counter

from companion.games.junior import paying
from companion.model.actions import Leave, parts
from companion.model.history import History
from companion.model.state import State
from companion.present import awards
from companion.present.awards import Contest, Jury, payments, rolls
from companion.text.language import _, ngettext
from companion.text.names import money


def _ran_out(history: History) -> int | None:
    """Who could not pay, if that is how the game ended."""
    last = history.steps[-1]
    gone = last.after.gone[len(last.before.gone) :]
    return gone[0] if gone and Leave not in map(type, parts(last.action)) else None


class JuniorJury(Jury):
    def contests(self, history: History) -> list[Contest]:
        seat, rents = _ran_out(history), payments(history, "rent", "rent-group")
        return [
            Contest(
                "good-sport",
                "heart",
                _("Good sport"),
                {} if seat is None else {seat: 1},
                lambda name, n: _("{name} played to the very last coin", name=name),
            ),
            Contest(
                "collector",
                "storefront",
                _("Keen buyer"),
                Counter(paid.payer for paid in payments(history, "purchase")),
                lambda name, n: ngettext("{name} bought {n} space", "{name} bought {n} spaces", n, name=name),
            ),
            Contest(
                "host",
                "users-three",
                _("Most visitors"),
                Counter(rent.payee for rent in rents),
                lambda name, n: ngettext("{name} had {n} visitor", "{name} had {n} visitors", n, name=name),
            ),
            Contest(
                "sixes",
                "dice-six",
                _("Lucky dice"),
                Counter(seat for seat, roll in rolls(history) if roll.first == 6),
                lambda name, n: ngettext("{name} rolled {n} six", "{name} rolled {n} sixes", n, name=name),
                least=2,
            ),
            awards.laps(history),
            Contest(
                "guest",
                "hand-heart",
                _("Favourite guest"),
                Counter(rent.payer for rent in rents),
                lambda name, n: ngettext("{name} paid {n} visit", "{name} paid {n} visits", n, name=name),
            ),
        ]

    def result(self, state: State, seat: int, score: int) -> tuple[str, str]:
        """The spaces are named only where they break a tie."""
        if any(state.players[other].cash == score for other in state.opponents(seat)):
            prices = money(state.layout, paying.score(state, seat)[1])
            return money(state.layout, score), _("and spaces worth {amount}", amount=prices)
        return super().result(state, seat, score)

    def gone(self, place: int) -> tuple[str, str]:
        return _("Bravo!"), ""

    def note(self, history: History) -> str:
        if (seat := _ran_out(history)) is None:
            return _("Well played, everyone!")
        return _("{name} spent the last coin. Well played, everyone!", name=history.state.players[seat].name)


AWARDS = JuniorJury()

"""What each game says of its players at the end. Every figure is counted from the steps that stand."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from companion.model.actions import Roll, parts
from companion.model.effects import Jailed, Paid
from companion.model.finding import GamePart
from companion.model.history import History
from companion.model.layout import Layout
from companion.model.state import State, asked
from companion.present.call import step_call
from companion.present.call_lines import Rank
from companion.present.caller import is_quiet
from companion.present.story import NOT_PLAY, effects_of
from companion.text.language import _, ngettext
from companion.text.names import money


class Contest(NamedTuple):
    """Its award goes to a player with the highest count, if that is at least `least`."""

    name: str
    icon: str
    title: str
    # By seat.
    counts: Mapping[int, int]
    # The sentence for a player's name and count.
    words: Callable[[str, int], str]
    least: int = 1


class Jury:
    """`AWARDS` in a game's `awards.py`. A game without one has these."""

    def contests(self, history: History) -> list[Contest]:
        """The most telling first. Name more than four, since some will have no winner."""
        # The table hears a bankrupt's last cash called as a payment too.
        called = payments(history) + payments(history, "bankruptcy")
        received = totals((each.payee, each.amount) for each in called if each.payer >= 0)
        return [
            comeback(history),
            Contest(
                "earner",
                "hand-coins",
                _("Top earner"),
                received,
                amounts(
                    history,
                    lambda name, amount: _("{name} got {amount} from the others", name=name, amount=amount),
                ),
            ),
            Contest(
                "biggest-payment",
                "money",
                _("Biggest payment"),
                highest((each.payer, each.amount) for each in called),
                amounts(
                    history,
                    lambda name, amount: _("{name} paid {amount} in one go", name=name, amount=amount),
                ),
            ),
            laps(history),
            spender(history, called),
        ]

    def figure(self, layout: Layout, score: int) -> str:
        """A score with its unit, to stand in a sentence."""
        return money(layout, score)

    def result(self, state: State, seat: int, score: int) -> tuple[str, str]:
        """On the podium: the figure of a player who is still in, and what it measures."""
        return money(state.layout, score), _("in cash")

    def gone(self, place: int) -> tuple[str, str]:
        """The same for one who is out, in this place from 2."""
        ordinal = {2: _("2nd"), 3: _("3rd")}.get(place) or _("{n}th", n=place)
        return ordinal, _("went out")

    def note(self, history: History) -> str:
        """Under the winner's name: who went out last, if that ended it."""
        last = history.steps[-1]
        lines = step_call(last).lines if last.after.gone != last.before.gone else ()
        return next((line.text for line in lines if line.rank == Rank.TURNING_POINT), "")


jury_of = GamePart("awards", Jury, Jury).for_layout


def payments(history: History, *reasons: str) -> list[Paid]:
    """Those made in play, or only those for these reasons."""
    every = (paid for _turn, paid in effects_of(history, Paid) if paid.amount)
    if reasons:
        return [paid for paid in every if paid.reason.why in reasons]
    return [paid for paid in every if paid.reason.why not in (*NOT_PLAY, "bankruptcy")]


def totals(figures: Iterable[tuple[int, int]]) -> Counter[int]:
    """By party, from pairs of a party and a figure."""
    counts: Counter[int] = Counter()
    for party, figure in figures:
        counts[party] += figure
    return counts


def highest(figures: Iterable[tuple[int, int]]) -> dict[int, int]:
    return dict(sorted(figures))


def amounts(history: History, words: Callable[[str, str], str]) -> Callable[[str, int], str]:
    """The words of a contest whose counts are money."""
    return lambda name, amount: words(name, money(history.state.layout, amount))


def rolls(history: History) -> Iterator[tuple[int, Roll]]:
    """Each with the seat that threw it."""
    for step in history.steps:
        seat = asked(step.before.pending)
        yield from (
            (seat, roll) for roll in parts(step.action) if isinstance(roll, Roll) and seat is not None
        )


def comeback(history: History) -> Contest:
    """For a sole winner who was once down to a tenth of the starting cash."""
    winners, counts, start = history.state.winners, {}, history.first.players[0].cash
    if len(winners) == 1:
        held = (step.after.players[winners[0] :] for step in history.steps)
        counts[winners[0]] = start - min((players[0].cash for players in held if players), default=start)

    def words(name: str, fall: int) -> str:
        amount = money(history.state.layout, start - fall)
        return _("{name} was down to {amount} in cash, and won", name=name, amount=amount)

    return Contest("comeback", "trend-up", _("The comeback"), counts, words, max(1, start - start // 10))


def spender(history: History, paid: Iterable[Paid]) -> Contest:
    return Contest(
        "spender",
        "shopping-bag",
        _("Big spender"),
        totals((each.payer, each.amount) for each in paid),
        amounts(history, lambda name, amount: _("{name} spent {amount}", name=name, amount=amount)),
    )


def laps(history: History) -> Contest:
    return Contest(
        "laps",
        "footprints",
        _("Round and round"),
        Counter(paid.payee for paid in payments(history, "salary", "double-salary")),
        lambda name, n: ngettext("{name} passed GO {n} time", "{name} passed GO {n} times", n, name=name),
        least=2,
    )


def doubles(history: History) -> Contest:
    return Contest(
        "doubles",
        "dice-six",
        _("Lucky dice"),
        Counter(seat for seat, roll in rolls(history) if roll.is_doubles),
        lambda name, n: ngettext(
            "{name} rolled doubles {n} time", "{name} rolled doubles {n} times", n, name=name
        ),
        least=2,
    )


def jailbird(history: History) -> Contest:
    """A correction only matches the app to the table, and is no visit."""
    visits = Counter(
        effect.player
        for step in history.steps
        for effect in step.effects
        if isinstance(effect, Jailed) and effect.jailed and not effect.tries and not is_quiet(step)
    )
    return Contest(
        "jailbird",
        "lock",
        _("Jailbird"),
        visits,
        lambda name, n: ngettext(
            "{name} went to jail {n} time", "{name} went to jail {n} times", n, name=name
        ),
        least=2,
    )

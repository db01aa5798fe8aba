"""The dice of a game against what fair ones would do."""

from collections import Counter
from collections.abc import Iterable
from math import erfc, exp, gamma, sqrt
from typing import NamedTuple

from companion.engine.draft import game_of
from companion.model.actions import Roll, parts
from companion.model.history import History
from companion.present.story import storyteller_of
from companion.text.figures import percent
from companion.text.language import _, ngettext

# With fewer, too many totals are expected under five times for the chi-squared test to hold.
_FEWEST_ROLLS = 90
_ODD = 0.01


class Total(NamedTuple):
    total: int
    rolled: int
    expected: float


class DiceCount(NamedTuple):
    rolls: int
    # Every total that the dice can show, rising.
    totals: tuple[Total, ...]
    doubles: int
    expected_doubles: float
    # The chance that fair dice stray at least this far; None with too few rolls to tell.
    chance: float | None
    verdict: str


def dice_against_chance(history: History) -> DiceCount:
    rolls = [part for step in history.steps for part in parts(step.action) if isinstance(part, Roll)]
    throws, count = game_of(history.first.layout).throws(history.first), len(rolls)
    rolled, fair = _count_totals(rolls), _count_totals(throws)
    totals = tuple(Total(total, rolled[total], count * fair[total] / len(throws)) for total in sorted(fair))
    chance = _chance(totals) if count >= _FEWEST_ROLLS else None
    expected_doubles = count * _count_doubles(throws) / len(throws)
    verdict = " ".join([_verdict(count, chance), *storyteller_of(history.first.layout).dice_notes(rolls)])
    return DiceCount(count, totals, _count_doubles(rolls), expected_doubles, chance, verdict)


def _count_totals(rolls: Iterable[Roll]) -> Counter[int]:
    return Counter(roll.white_total for roll in rolls)


def _count_doubles(rolls: Iterable[Roll]) -> int:
    return sum(roll.is_doubles for roll in rolls)


def _chance(totals: tuple[Total, ...]) -> float:
    """The tail of chi-squared, which has one closed form for even degrees of freedom and one for odd."""
    half = sum((rolled - expected) ** 2 / expected for _total, rolled, expected in totals) / 2
    terms, odd = divmod(len(totals) - 1, 2)
    powers = [k + odd / 2 for k in range(terms)]
    return odd * erfc(sqrt(half)) + exp(-half) * sum(pow(half, k) / gamma(k + 1) for k in powers)


def _verdict(rolls: int, chance: float | None) -> str:
    if not rolls:
        return _("No rolls were entered.")
    if chance is None:
        return ngettext(
            "{n} roll is too few to judge the dice.", "{n} rolls are too few to judge the dice.", rolls
        )
    if chance < _ODD:
        return _("Unusual: fair dice are this uneven in fewer than 1 game in 100.")
    return _("Nothing odd: fair dice are this uneven in {share} of games.", share=percent(chance))

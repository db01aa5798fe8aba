"""The end of a game: the podium and the awards."""

from collections import Counter
from typing import NamedTuple

from companion.engine.draft import game_of
from companion.engine.leaving import standings
from companion.model.history import History
from companion.model.state import State
from companion.present.awards import Contest, jury_of
from companion.present.events import winners_text
from companion.text.language import _
from companion.text.names import listing, short_name

MOST_AWARDS = 4
# As many as a phone has room for.
_ON_PODIUM = 4


class Place(NamedTuple):
    seat: int
    # From 0. Players who are level have the same.
    rank: int
    figure: str
    measure: str
    won: bool
    name: str


class Award(NamedTuple):
    name: str
    icon: str
    title: str
    detail: str
    seat: int


class Ending(NamedTuple):
    title: str
    note: str
    # From left to right.
    podium: list[Place]
    # Those for whom it has no room, the best first.
    others: list[Place]
    awards: list[Award]
    is_won: bool


def ending(history: History, to_beat: int | None = None) -> Ending:
    """`to_beat` is the best score that the family's records held for this box."""
    state, places = history.state, _places(history)
    note = jury_of(state.layout).note(history) if state.winners else _("It does not count in your records.")
    podium = places[:_ON_PODIUM]
    if len(podium) > 2:
        podium[:2] = podium[1], podium[0]
    record = _record(state, to_beat)
    given = awards(history, MOST_AWARDS - len(record)) + record
    title = winners_text(state, state.winners)
    return Ending(title, note, podium, places[_ON_PODIUM:], given, bool(state.winners))


def _places(history: History) -> list[Place]:
    state, jury, places = history.state, jury_of(history.state.layout), list[Place]()
    ranks: dict[object, int] = {}
    for seat, score in standings(state):
        is_out, won = state.players[seat].out, seat in state.winners
        rank = ranks.setdefault(seat if is_out else (won, _whole_score(state, seat)), len(ranks))
        shown = jury.gone(len(places) + 1) if is_out else jury.result(state, seat, score)
        places.append(Place(seat, rank, *shown, won, short_name(state, seat)))
    return places


def _whole_score(state: State, seat: int) -> tuple[int, ...]:
    """With whatever breaks a tie."""
    return state.final_scores[seat] if state.final_scores else game_of(state.layout).score(state, seat)


def _record(state: State, to_beat: int | None) -> list[Award]:
    (seat, score), figure = standings(state)[0], jury_of(state.layout).figure
    if not state.winners or to_beat is None or score <= to_beat:
        return []
    detail = _(
        "{name} has {score}. The old record was {old}",
        name=state.players[seat].name,
        score=figure(state.layout, score),
        old=figure(state.layout, to_beat),
    )
    return [Award("record", "trophy", _("A family record"), detail, seat)]


def leaders(contest: Contest) -> list[int]:
    counts = {seat: count for seat, count in contest.counts.items() if seat >= 0}
    best = max([contest.least, *counts.values()])
    return sorted(seat for seat, count in counts.items() if count == best)


def awards(history: History, most: int = MOST_AWARDS) -> list[Award]:
    """Shared out among as many players as the facts allow, and else in the game's own order."""
    state = history.state
    contests = jury_of(state.layout).contests(history)
    open_to = [(place, seat) for place, contest in enumerate(contests) for seat in leaders(contest)]
    given: dict[int, int] = {}
    while open_to and len(given) < most:
        has = Counter(given.values())
        place, seat = min(open_to, key=lambda entry: has[entry[1]])
        given[place] = seat
        open_to = [entry for entry in open_to if entry[0] != place]
    return [_award(state, contests[place], seat) for place, seat in sorted(given.items())]


def _award(state: State, contest: Contest, seat: int) -> Award:
    detail = contest.words(state.players[seat].name, contest.counts[seat])
    if others := [state.players[other].name for other in leaders(contest) if other != seat]:
        detail = _("{award}, tied with {names}", award=detail, names=listing(others))
    return Award(contest.name, contest.icon, contest.title, detail, seat)

"""What everybody sees: the question, the players, the call and the board."""

from functools import lru_cache

from companion.engine.draft import Json
from companion.model.history import History
from companion.model.state import State, asked
from companion.present.board import Cell, cells_of, sides
from companion.present.call import call_of, spoken_call
from companion.present.call_lines import CallLine
from companion.present.ending import ending
from companion.present.hand_overs import hand_overs
from companion.present.looks import by_theme, cash_sign
from companion.present.motion import SECONDS, motion_of
from companion.present.palette import ink_on
from companion.present.players import seat_view
from companion.present.questions import question, question_text, wording
from companion.present.screens import Gauge, screens_of
from companion.present.sounds import FADED, NOTES
from companion.text.language import _, number
from companion.text.names import capital, in_millions, money, party_name, space_name
from companion.wallet.snapshot import Snapshot
from companion.wallet.views.prompts import as_json, buttons
from companion.wallet.views.spaces import chip

_FIGURES = 12


def table(snapshot: Snapshot) -> Json:
    state, call = snapshot.state, call_of(snapshot.history)
    title, note = wording(state).watched or question_text(state)
    has_pot = "parking-pot" in state.options
    pot = [Gauge("coins", _("Pot: {amount}", amount=money(state.layout, state.pot)))] if has_pot else []
    gauges = snapshot.clock() + pot + screens_of(state.layout).gauges(state)
    return {
        "screen": snapshot.id,
        "game": snapshot.game,
        "revision": snapshot.revision,
        "ending": None if state.pending else _ending(snapshot),
        "theme": by_theme(state.layout.accent, state.layout.look),
        "sign": cash_sign(state.layout),
        "in_millions": in_millions(state.layout),
        "question": {
            "since": snapshot.question,
            "title": title,
            "detail": note,
            "seat": state.winners[0] if state.winners else asked(state.pending),
            "is_over": state.pending is None,
        },
        "players": [_player(snapshot, seat) for seat in range(len(state.players))],
        "order": state.chairs,
        "gauges": [gauge._asdict() for gauge in gauges],
        "call": {"main": _line(call.main, state), "rest": [_line(line, state) for line in call.rest]},
    }


def _ending(snapshot: Snapshot) -> Json:
    view = snapshot.bankers_view
    shown: Json = as_json(view, ending(snapshot.history, snapshot.score_to_beat))
    prompt = question(view)
    return shown | {"ways_on": [buttons(view, row) for row in (prompt.answers if prompt else ())]}


def _player(snapshot: Snapshot, seat: int) -> Json:
    state, player = snapshot.state, snapshot.state.players[seat]
    shown, screens = seat_view(snapshot.history, seat), screens_of(state.layout)
    is_absent = player.out or player.jailed or player.away
    return {
        "name": player.name,
        **shown.look._asdict(),
        "cash": money(state.layout, player.cash),
        "coins": shown.coins,
        "gain": shown.change,
        "points": None if shown.points is None else number(shown.points),
        "points_caption": capital(shown.points_caption),
        "position": player.position,
        "where": shown.status if is_absent else space_name(state.layout, player.position),
        "out": player.out,
        "badges": [*screens.badges(state, seat), *screens.seat_notes(state, seat)],
        "holdings": [chip(state, space) for space in state.holdings(seat)],
    }


def _line(line: CallLine, state: State) -> Json:
    def side(parties: tuple[int, ...]) -> list[Json]:
        names = (party_name(state, p) if p >= 0 else capital(party_name(state, p)) for p in parties)
        return [{"seat": party, "name": name} for party, name in zip(parties, names, strict=True)]

    transfer = line.transfer
    return line._asdict() | {
        "transfer": transfer
        and transfer._asdict() | {"givers": side(transfer.givers), "takers": side(transfer.takers)}
    }


@lru_cache(maxsize=400)
def _space(cell: Cell, side: int, along: int) -> Json:
    return cell._asdict() | {"side": side, "along": along, "ink": cell.band and ink_on(cell.band)}


def middle(snapshot: Snapshot) -> Json:
    """For the screens that the whole table looks at."""
    state, history, view = snapshot.state, snapshot.history, snapshot.bankers_view
    places = ((side, along) for side, run in enumerate(sides(len(state.deeds))) for along in range(len(run)))
    return {
        "board": [_space(cell, *place) for cell, place in zip(cells_of(state), places, strict=True)],
        "spoken": {speech: spoken_call(history, speech) for speech in ("money", "all")},
        "hand_overs": as_json(view, hand_overs(history)) if state.mode == "paper" else [],
        "kept": history.last.kept if history.last else 0,
    }


def motion(history: History, seat: int | None) -> Json:
    """What moves on a browser's screen, and what it sounds like."""
    walks, flights, counts, sound = motion_of(history, seat)
    layout = history.state.layout
    return {
        "seconds": SECONDS,
        "walks": [walk._asdict() for walk in walks],
        "flights": [flight._asdict() for flight in flights],
        "counts": [
            {"seat": count.seat, "figures": [count.figure(layout, n / _FIGURES) for n in range(_FIGURES)]}
            for count in counts
        ],
        "notes": NOTES[sound] if sound else (),
        "faded": FADED,
    }

"""Whatever the hardware says, in whatever order, and whatever is entered meanwhile."""

import random
from collections import Counter

import pytest

from companion import engine
from companion.devices.recording import Recording
from companion.devices.referee import Referee, dice_count
from companion.devices.referee.dice import Dice
from companion.devices.referee.routes import Routes, roller
from companion.devices.refereed import Refereed
from companion.devices.showing.choices import offer_answers
from companion.devices.showing.stage import showing
from companion.devices.showing.wording import waiting_text
from companion.model import sightings as seen
from companion.model.actions import Roll, SetMode, Undo, parts
from companion.notation.amending import amended_steps
from companion.present.prompt import View
from companion.replay import replay
from companion.table import Table
from tests.playing import STORE, new_setup
from tests.random_play import answer, play_randomly

GAMES = [("classic",), (STORE,), ("target",), ("junior",), ("classic", "option speed-die on")]
DEVICES = ["dice", "dice confirm", "tokens", "tokens confirm", "dice tokens", "dice tokens reader"]


def any_sightings(luck, state):
    seat = luck.choice((state.turn, state.turn, luck.randrange(len(state.players))))
    die, face = luck.randint(1, 2 + bool(engine.third_die(state))), luck.randint(1, 6)
    space = (state.players[seat].position + luck.randint(0, 12)) % len(state.deeds)
    odd = (
        *(
            seen.Rolling(die),
            seen.Turned(die, face),
            seen.Unsure(die, luck.choice(("tilted", "lost", "weak"))),
        ),
        *(seen.Die(die, face), seen.Ignore(luck.randint(1, 40)), seen.Tap(space), seen.Found(seat, space)),
    )
    throw = tuple(seen.Die(each, luck.randint(1, 6)) for each in range(1, max(2, die) + 1))
    return luck.choice((throw, (seen.Tag(seat, space),), (seen.Lift(seat),), (luck.choice(odd),)))


class Watcher:
    """Follows each throw from the dice to its end: played, entered by hand, or shown."""

    def __init__(self, table, monkeypatch):
        self.table, self.thrown, self.played, self.entered, self.shown = table, {}, Counter(), [], set()
        make_throw, decide = Dice._throw, Referee.decide

        def note_throw(dice, rests):
            throw = make_throw(dice, rests)
            # Two dice that were only gathered up are no throw.
            if table.state.mode != "bank" and table.state.pending and set(throw.dice) != {"weak"}:
                self.thrown[throw.number] = throw
            return throw

        def note_play(referee, now):
            action = decide(referee, now)
            if action and not isinstance(action, Undo) and (throw := referee._decided.throw):
                assert throw.fits(parts(action)[0])
                self.played[throw.number] += 1
            return action

        monkeypatch.setattr(Dice, "_throw", note_throw)
        monkeypatch.setattr(Referee, "decide", note_play)

    def look(self, outlook):
        """Returns the throws that are in hand, and so must come to an end."""
        state, finding = self.table.state, outlook.finding
        in_hand = {each.throw.number for each in outlook.waiting}
        if finding:
            shown = showing(View(self.table.history, state), finding)
            assert shown.title
            assert not (shown.counts and engine.refusal(state, shown.counts.action))
            assert len({(choice.label, choice.note) for choice in shown.answers}) == len(shown.answers)
            assert not any(engine.refusal(state, choice.action) for choice in shown.answers if choice.action)
            in_hand |= {finding.throw.number} if finding.throw else set()
        for choice in offer_answers(outlook.offer) if outlook.offer else ():
            assert amended_steps(self.table.history, choice.action)
        assert all(waiting_text(state, each, None)[0] for each in outlook.waiting)
        assert not in_hand & set(self.played), "a throw that was played is on offer again"
        self.shown |= {each.throw.number for each in outlook.set_aside}
        self.shown |= {move.throw.number for move in (finding.earlier if finding else ()) if move.throw}
        return in_hand


@pytest.mark.parametrize("game", GAMES, ids=" ".join)
@pytest.mark.parametrize("devices", DEVICES)
def test_the_referee_never_sticks_or_plays_a_throw_twice_or_loses_one(
    game, devices, tmp_path, monkeypatch, seed=1, events=250
):
    luck, table = random.Random(seed), Table.start(new_setup(game[0], "Ana, Bo, Cy", *game[1:]))
    recording, watcher = Recording(table), Watcher(table, monkeypatch)
    refereed = Refereed(table, frozenset(), recording)
    refereed.see(seen.Using(frozenset(devices.split())), 0)
    entered, by_hand, in_hand = play_randomly(table, seed, 10_000), set(), set()

    def look():
        return watcher.look(refereed.referee.outlook(refereed.now))

    def wait(seconds):
        refereed.run_until(refereed.now + seconds)
        return look()

    for _ in range(events):
        for sighting in any_sightings(luck, table.state):
            if ("dice" if isinstance(sighting, seen.DieSighting | seen.Ignore) else "tokens") in devices:
                refereed.see(sighting, refereed.now)
        in_hand, offer = look(), refereed.referee.outlook(refereed.now).offer
        if offer and luck.random() < 0.1:
            table.submit(offer.amendment(offer.moves[0]))
        elif luck.random() < 0.25 and (action := next(entered, None)):
            # A roll that is entered as the dice showed it is that throw.
            rolls = [part for part in getattr(action, "actions", [action]) if isinstance(part, Roll)]
            by_hand |= (in_hand - look()) if rolls else set()
        if table.state.mode == "bank":
            by_hand |= in_hand
            table.submit(SetMode("follow"))
        # The hub lets the referee act after each commit.
        wait(0)
        if table.state.pending is None:
            table.submit(Undo())
        wait(luck.choice((0, 0.2, 0.5, 1, 2, 3)))
    in_hand = wait(5) | wait(5)
    assert set(watcher.played.values()) <= {1}
    assert set(watcher.thrown) - set(watcher.played) - watcher.shown - by_hand - in_hand == set()
    assert watcher.thrown or "dice" not in devices
    assert refereed.referee.due(refereed.now + 60) is None

    (record := tmp_path / "report.game").write_text(recording.text(), encoding="utf-8")
    monkeypatch.undo()
    assert replay(record).state == table.state
    assert_it_plays_on(refereed, luck, devices, in_hand)


def assert_it_plays_on(refereed, luck, devices, in_hand):
    """Once the table is tidy again, a plain turn counts, or is offered for one tap."""
    table, referee = refereed.table, refereed.referee

    def see(*sightings):
        for sighting in sightings:
            if ("dice" if isinstance(sighting, seen.DieSighting | seen.Ignore) else "tokens") in devices:
                refereed.see(sighting, refereed.now)
        refereed.run_until(refereed.now + 6)

    see(*map(seen.Ignore, {*in_hand, *(a.throw.number for a in referee.outlook(refereed.now).set_aside)}))
    while table.state.pending and (roller(table.state) is None or referee.outlook(refereed.now).waiting):
        table.submit(answer(luck, table.state))
        see()
    if (seat := roller(table.state)) is None:
        return
    see(seen.Lift(seat), seen.Tag(seat, table.state.players[seat].position))
    state, revision = table.state, table.revision
    if roller(state) != seat:
        return
    faces = (4, 5)[: dice_count(state)]
    routes = Routes(state, seat)
    move = routes.of(next(roll for roll in routes.rolls() if roll.faces[:2] == faces))[-1]
    see(*(seen.Die(die, face) for die, face in enumerate(faces, 1)))
    if move.space is not None and table.revision == revision:
        see(seen.Lift(seat), seen.Tag(seat, move.space))
    finding = referee.outlook(refereed.now).finding
    if table.revision == revision and ("dice" in devices or move.space is not None):
        assert any(each.rolls for each in finding.moves), finding

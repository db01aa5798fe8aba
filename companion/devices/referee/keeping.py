"""The referee. It keeps each sighting until a step of the game accounts for it, or it is shown set aside."""

from companion.devices.referee.dice import QUIET, TOGETHER, Dice
from companion.devices.referee.evidence import BANKERS_TIME, MOST_WAITING, Evidence
from companion.devices.referee.findings import Finding, Offer, Outlook, SetAside, Waiting, Why
from companion.devices.referee.hindsight import Hindsight
from companion.devices.referee.matching import match
from companion.devices.referee.no_throw import out_of_place
from companion.devices.referee.reader import Reader
from companion.devices.referee.repeats import Repeats
from companion.devices.referee.routes import Move, Routes, moves_of, roller
from companion.devices.referee.throws import Throw
from companion.devices.referee.tokens import LONG_REST, REST, REST_ALONE, make_room
from companion.engine.turns import next_seat, rolls_again
from companion.model import sightings as seen
from companion.model.actions import Action, Amend, Redo, Roll, Undo, parts
from companion.model.effects import Moved
from companion.model.history import History, Step
from companion.model.sightings import Sighting, after
from companion.model.state import asked

# How long a remark stays up.
SHOWN = 6.0
# One die thrown alone this soon after a throw may be a part of it.
AGAIN = 6.0


class Referee:
    """Tell it each sighting and each commit. Ask it to `decide` after those, and when `due`."""

    def __init__(self, history: History, devices: frozenset[str]) -> None:
        self._history = history
        self._seen = Evidence(history.state)
        self._dice = Dice(history.state)
        self._hindsight = Hindsight(history)
        self._routes = Routes(history.state, asked(history.state.pending) or 0)
        self._set_aside: list[SetAside] = []
        # Given out by `decide`, and not yet committed.
        self._decided: Move | Undo | None = None
        self._reader, self._repeats = Reader(self._seen), Repeats()
        self._twice: tuple[int, float] | None = None
        self._owes_undo = False
        self._use(devices)

    @property
    def devices(self) -> frozenset[str]:
        return self._seen.devices

    def see(self, sighting: Sighting, now: float) -> None:
        evidence = self._seen
        evidence.now = now
        match sighting:
            case seen.Using(devices):
                self._use(devices)
            case seen.Ignore(number):
                self._put_aside([throw for throw in evidence.throws if throw.number == number], "ignored")
            case seen.Tag() | seen.Found() | seen.Lift():
                self._see_base(sighting, now)
            case seen.Tap(space):
                self._dice_were_read(now)
                self._reader.see(space, is_throwing=self._dice.due is not None)
            case _:
                self._see_die(sighting, now)

    def decline(self, offer: Offer) -> None:
        self._hindsight.declined = offer

    def decide(self, now: float) -> Action | None:
        """Gives an action once. If it is not played, the players are left to enter it."""
        evidence = self._seen
        evidence.now = now
        if isinstance(unplayed := self._decided, Move):
            self._put_aside(evidence.throws, "changed")
            evidence.taps.clear()
            evidence.tokens[self._routes.seat].start_afresh()
        self._decided = None
        if self._owes_undo and unplayed is None:
            self._decided = Undo()
            return self._decided
        self._owes_undo = False
        # A token that has had its rest outranks a throw that ends at the same moment.
        finding = self._match()
        if not (finding and finding.kind == "counts") and (throws := self._dice.finished(now)):
            for throw in throws:
                self._add(throw)
            finding = self._match()
        if finding and finding.kind == "counts":
            self._decided = finding.moves[0]
            return self._decided.action
        return None

    def committed(self, now: float) -> None:
        """The game has changed, by the referee's doing or by anyone's."""
        history, evidence = self._history, self._seen
        assert history.last
        action, decided = history.last.action, self._decided
        # An undo that is owed is for the step before; now it would take back this one.
        self._decided, self._owes_undo, evidence.now = None, False, now
        if not isinstance(action, Undo | Redo | Amend):
            own = decided if isinstance(decided, Move) and decided.action is action else None
            self._stepped(history.steps[-1], own)
        elif action is not decided:
            self._start_afresh()
        evidence.state = history.state
        self._routes = Routes(history.state, asked(history.state.pending) or 0)

    def due(self, now: float) -> float | None:
        """The next moment at which time alone may change what it says."""
        evidence = self._seen
        places = [place for token in evidence.tokens.values() if (place := token.standing)] + evidence.taps
        moments = [
            *(after(place.since, wait) for place in places for wait in (REST, REST_ALONE, LONG_REST)),
            *(after(token.stirs[-1], LONG_REST) for token in evidence.tokens.values() if token.stirs),
            *(after(throw.at, LONG_REST) for throw in evidence.throws),
            *(aside.until for aside in self._set_aside),
            after(evidence.asked_at, BANKERS_TIME) if evidence.throws else None,
            self._dice.due,
            self._dice.still_at,
            self._twice and self._twice[1],
        ]
        return min((moment for moment in moments if moment is not None and moment > now), default=None)

    def outlook(self, now: float) -> Outlook:
        """What to show while there is nothing to decide."""
        evidence, state = self._seen, self._seen.state
        evidence.now = now
        if state.mode == "bank" or state.pending is None:
            return Outlook()
        finding = self._match() or out_of_place(evidence)
        if self._twice and now < self._twice[1] and not (finding and finding.throw):
            finding = Finding("twice", self._twice[0])
        number = finding.throw.number if finding and finding.throw else 0
        waiting = evidence.throws_after(number)
        replaced = [SetAside(each, "replaced") for each in evidence.throws if each.number < number]
        # The last of those may have a button of its own.
        replaced = replaced[:-1] if finding and len(finding.earlier) == 1 else replaced
        return Outlook(
            finding,
            tuple(Waiting(each, None if n else self._next_roller(finding)) for n, each in enumerate(waiting)),
            (*(aside for aside in self._set_aside if now < aside.until), *replaced),
            self._hindsight.offer(evidence),
        )

    def _use(self, devices: frozenset[str]) -> None:
        before, self._seen.devices = self.devices, devices
        if (before ^ devices) & {"dice", "tokens"}:
            self._put_aside(self._seen.throws, "changed")
            self._dice.use(has_tokens="tokens" in devices)

    def _match(self) -> Finding | None:
        self._seen.dice_are_still = self._dice.due is None and self._seen.now >= self._dice.still_at
        self._seen.open_throw_at = self._dice.landed_at
        return match(self._seen, self._routes)

    def _next_roller(self, finding: Finding | None) -> int | None:
        state = self._seen.state
        if finding and finding.throw:
            if not finding.leads:
                return None
            state = finding.leads[-1].outcome.state
        if state.pending is None or roller(state) is not None:
            return roller(state)
        return state.turn if rolls_again(state) else next_seat(state)

    def _see_die(self, sighting: seen.DieSighting, now: float) -> None:
        throws = self._seen.throws
        if throws and isinstance(sighting, seen.Die):
            self._dice.complete(throws[-1], sighting.die, now)
        lone = self._dice.see(sighting, now)
        # With no token to confirm it, a throw that was cut short must give way to the next.
        for throw in self._dice.snatched() if "tokens" in self.devices else ():
            self._add(throw)
        throws = self._seen.throws
        last = throws[-1] if throws else self._hindsight.last_throw
        if lone and last and now <= after(last.at, AGAIN):
            if throws:
                # A second lone die is the next player's fiddling, unless it is the same one toppling.
                first = last.again
                is_fiddling = first and (first.die != lone.die or lone.began > after(first.at, QUIET))
                throws[-1] = last._replace(again=first if is_fiddling else lone)
            else:
                self._hindsight.note_spare(last.with_die(lone))

    def _dice_were_read(self, now: float) -> None:
        """A player who reaches for their token, or taps its space, has read the dice."""
        for throw in self._dice.finished(now, is_read=True):
            self._add(throw)

    def _see_base(self, sighting: seen.Tag | seen.Found | seen.Lift, now: float) -> None:
        evidence, token = self._seen, self._seen.tokens[sighting.seat]
        if not token.stirred(now - TOGETHER, now):
            self._dice_were_read(now)
            if sighting.seat == roller(evidence.state) and evidence.throws:
                self._dice.drop(evidence.throws[-1].again)
        if isinstance(sighting, seen.Tag) and sighting.seat == asked(evidence.state.pending):
            # Their own base knows better than the shared reader.
            evidence.taps.clear()
        token.see(sighting, evidence.state.players[sighting.seat].position, now)
        make_room(list(evidence.tokens.values()), now)

    def _add(self, throw: Throw) -> None:
        evidence, throws, is_asked = self._seen, self._seen.throws, roller(self._seen.state) is not None
        if "dice" not in self.devices or evidence.state.mode == "bank":
            return
        # Someone has only gathered the dice up.
        if set(throw.dice) == {"weak"} and (throws or not is_asked or throw.is_half_heard):
            return
        if throws and throws[-1].was_part_of(throw):
            throws[-1] = throws[-1]._replace(again=None)
        self._hindsight.drop_lone_dice(throw)
        throws.append(throw := throw._replace(over_at=evidence.now))
        if why := self._repeats.why_void(throw):
            self._put_aside([throw], why)
        elif throw.is_half_heard and "weak" in throw.dice and len(throws) > 1:
            # A die was set down, not thrown. That must not displace a throw that was heard whole.
            self._put_aside([throw], "half-heard")
        else:
            self._put_aside(self._replaced_by(throw), "replaced")

    def _replaced_by(self, throw: Throw) -> list[Throw]:
        """With dice alone, all before it. But a base or a tap may yet tell whose those are."""
        earlier = self._seen.throws[:-1]
        if self.devices == {"dice"}:
            # But a throw that lacks only its third die is the roller's already.
            is_kept = earlier and earlier[0].is_clear and len(self._routes.rolls(earlier[0])) > 1
            return earlier[1:] if is_kept else earlier
        was_tilted = earlier and "tilted" in earlier[-1].dice and set(earlier[-1].faces) <= set(throw.faces)
        return earlier[-1:] if was_tilted else earlier[:-MOST_WAITING]

    def _put_aside(self, throws: list[Throw], why: Why) -> None:
        evidence, now = self._seen, self._seen.now
        shown = [aside for aside in self._set_aside if now < aside.until]
        self._set_aside = shown + [SetAside(throw, why, after(now, SHOWN)) for throw in throws]
        for throw in throws if why == "replaced" else ():
            self._hindsight.note_spare(throw)
        evidence.throws = [throw for throw in evidence.throws if throw not in throws]

    def _stepped(self, step: Step, own: Move | None) -> None:
        evidence, now = self._seen, self._seen.now
        roll = next((part for part in parts(step.action) if isinstance(part, Roll)), None)
        seat = roller(step.before)
        movers = {effect.player for effect in step.effects if isinstance(effect, Moved)}
        if roll and own is None and self._is_entered_twice(roll):
            self._owes_undo, self._twice = True, (step.before.turn, after(now, SHOWN))
            self._repeats.expect(now)
            return
        if roll:
            self._twice = None
            self._use_throw(roll, own)
        else:
            # The banker has seen the referee's roll by now, and will not enter it again.
            self._repeats.played = ()
        # A throw outlives a payment or a trade, but not a correction of whose roll it is, or from where.
        is_new_question = roll or seat in movers or roller(step.after) != seat
        if is_new_question and not roll and seat is not None:
            self._put_aside(evidence.throws, "changed")
        if is_new_question:
            evidence.asked_at = now
        for mover in movers:
            self._follow(step, mover)

    def _is_entered_twice(self, roll: Roll) -> bool:
        evidence = self._seen
        is_waiting = any(throw.is_clear and throw.fits(roll) for throw in evidence.throws)
        # If it was meant for a like throw that waits, that player's token will still play it.
        return ("tokens" in self.devices or not is_waiting) and self._repeats.is_repeat(roll, evidence.now)

    def _use_throw(self, roll: Roll, own: Move | None) -> None:
        """The roll's throw is used up, and those before it were idle. Later ones wait their turn."""
        evidence, now, routes = self._seen, self._seen.now, self._routes
        used = own.throw if own else self._throw_entered(roll)
        number = used.number if used else 0
        others = [each for throw in evidence.throws if throw.number <= number for each in throw.readings()]
        # With dice alone, those that it replaced are already set aside.
        others += [a.throw for a in self._set_aside if a.why == "replaced" and a.throw.number == number - 1]
        self._put_aside([throw for throw in evidence.throws if throw.number < number], "replaced")
        is_as_thrown = any(each.fits(roll) for each in used.readings()) if used else False
        if used and not is_as_thrown:
            self._put_aside([throw for throw in evidence.throws if throw.number == number], "entered")
        evidence.throws = evidence.throws_after(number)
        if roller(routes.state) is not None:
            self._hindsight.note_roll(routes, used, others, by_hand=own is None)
        self._repeats.expect(now, own.rolls if own else (), None if own or is_as_thrown else roll)
        if not (own or is_as_thrown):
            self._repeats.void = (now, "entered")

    def _throw_entered(self, roll: Roll) -> Throw | None:
        """The throw that a roll entered by hand stands for: one that shows it, or else the roller's own."""
        if not self._seen.throws:
            return None
        replaced, own, later = self._seen.shares(self._routes.seat)
        throws = sorted((*own, *replaced, *later), key=lambda throw: not throw.is_clear)
        shown = (it for it in throws if any(each.faces and each.fits(roll) for each in it.readings()))
        is_next_players = self._seen.set_off_before(self._routes.seat, own[0])
        return next(shown, None if is_next_players else own[0])

    def _follow(self, step: Step, seat: int) -> None:
        evidence, size = self._seen, len(step.after.deeds)
        moves, position, passed = moves_of(step.effects, seat), step.before.players[seat].position, set[int]()
        for move in moves:
            steps = 1 if move.how in ("jail", "back") else (move.to - position) % size
            passed |= set() if move.how == "placed" else {(position + n) % size for n in range(steps)}
            position = move.to
        evidence.tokens[seat].follow(passed, [move.to for move in moves], evidence.now)
        self._reader.follow(moves)

    def _start_afresh(self) -> None:
        """After an undo, a redo or an amendment, nothing that was seen before it may play."""
        evidence = self._seen
        self._put_aside(evidence.throws, "changed")
        evidence.asked_at = evidence.now
        self._repeats.expect(evidence.now)
        self._repeats.void = (evidence.now, "changed")
        self._reader.forget()
        self._hindsight.forget()
        for token in evidence.tokens.values():
            token.start_afresh()

"""Where a browser's tap becomes an action: once, if it is theirs to do, and for the question it saw."""

import secrets
from collections.abc import Callable, Mapping
from contextvars import Context
from types import MappingProxyType
from typing import Annotated

import msgspec
from msgspec.structs import replace

from companion import engine
from companion.devices.referee import Outlook
from companion.devices.showing.prompts import dismissals, questions
from companion.engine.draft import Json, game_of
from companion.errors import BadInput, BankerError, Outdated, Refused
from companion.model.actions import Action, Amend, Redo, Undo
from companion.notation.reading import read_line
from companion.present.odds import Job, OddsWorker, on_a_thread
from companion.present.prompt import Ask, Choice, View, choices_in
from companion.present.questions import question
from companion.present.screens import Gauge, screens_of
from companion.table import Table
from companion.text import refusals
from companion.text.language import _
from companion.wallet.asking import Asking, RefereeLink
from companion.wallet.freshness import Freshness
from companion.wallet.holders import BANKER
from companion.wallet.offers import Ended, OpenDeal, ended, new_offer
from companion.wallet.paths import Path
from companion.wallet.permissions import NotYours, check_fair, others_to_agree, permit
from companion.wallet.purses import last_changes
from companion.wallet.seating import Seating
from companion.wallet.snapshot import COMMAND, Snapshot
from companion.wallet.views.prompts import choice_at, line_of

_MOST_ENDED = 32


class BrowserTap(msgspec.Struct, frozen=True):
    line: str
    id: Annotated[str, msgspec.Meta(min_length=1, max_length=200)]
    # Of the screen that was tapped.
    revision: int | None = None
    # The offer that it accepts; if that has gone, the line does not become a new offer.
    offer: str | None = None
    # Where the page was, and the choice tapped there. It may hold more than its line does: a card's name.
    path: Path | None = None
    choice: str = ""
    # The id of the referee's questions, if the choice is an answer to one.
    asking: str | None = None


class Reply(msgspec.Struct, frozen=True):
    """One that left the game as it was is stored in the save, as its request's refusal."""

    status: int
    body: Json
    format: int = 1


def _stored(refusal: str) -> Reply:
    """The table stores its own refusal of an undo or an amendment as a plain sentence."""
    try:
        return msgspec.json.decode(refusal, type=Reply)
    except msgspec.DecodeError:
        return Reply(409, {"refused": refusal})


class ServedTable:
    def __init__(
        self,
        table: Table,
        seating: Seating,
        on_offers: Callable[[], None],
        advises: Callable[[], bool],
        clock: Callable[[], list[Gauge]] = list,
        referee: RefereeLink | None = None,
        commands: Mapping[str, Callable[[], None]] = MappingProxyType({}),
        root: Ask = question,
        start: Callable[[Job], None] = on_a_thread,
    ) -> None:
        self._table, self._seating, self._advises = table, seating, advises
        self._on_offers, self._clock, self._commands = on_offers, clock, commands
        self._game = secrets.token_hex(4) if table.save is None else table.save.game
        self.on_snapshot: Callable[[], None] = lambda: None
        self._referee, self._asking = referee, Asking()
        self._odds, self._root = OddsWorker(self.refresh, start), root
        self._ended: list[Ended] = []
        with table.lock:
            seating.follow()
            self._drop_lapsed()
            self._freshness, self._changes = Freshness(table.history), last_changes(table.snapshot())
            self.snapshot = self._snapshot()
            self.close = table.listen(self._follow)

    def tap(self, holder: int, tap: BrowserTap) -> Reply:
        table, request, seen = self._table, f"seat {holder} {tap.id}", self.snapshot
        if tap.line.startswith(COMMAND):
            return self._run(holder, self._commands.get(tap.line.removeprefix(COMMAND)))
        chosen = choice_at(seen, seen.seat_of(holder), tap.path, tap.choice) if tap.path else None
        with table.lock:
            # An amendment may have moved the seats while this tap waited for the lock.
            seat = self.snapshot.seat_of(holder)
            if answer := table.answer(request):
                if answer.refusal is None:
                    return Reply(200, {"revision": answer.revision})
                return _stored(answer.refusal)
            try:
                if tap.asking is not None and self._dismisses(seat, tap):
                    reply = Reply(200, {"revision": table.revision})
                elif offer := self._act(seat, self._action(seat, tap, chosen), tap.offer, request):
                    reply = Reply(200, {"revision": table.revision, "offer": offer.id})
                else:
                    return Reply(200, {"revision": table.revision})
            except NotYours as refused:
                reply = Reply(403, {"refused": str(refused)})
            except Refused as refused:
                reply = Reply(409, {"refused": str(refused)})
            table.refuse(request, msgspec.json.encode(reply).decode())
            return reply

    def _run(self, holder: int, command: Callable[[], None] | None) -> Reply:
        """A retry runs it again, perhaps in the next game, so a command checks that it is still wanted."""
        if holder != BANKER:
            return Reply(403, {"refused": _("Only another player can do that.")})
        if command is None:
            return Reply(409, {"refused": _("The game has moved on. Look again.")})
        Context().run(command)
        return Reply(200, {})

    def drop_offer(self, holder: int, offer_id: str) -> None:
        """Withdraw or decline it, or put away the news of its end."""
        with self._table.lock:
            seat = self.snapshot.seat_of(holder)
            self._ended = [
                end._replace(unread=end.unread - {holder}) if end.offer.id == offer_id else end
                for end in self._ended
            ]
            if offer := next((o for o in self.snapshot.offers if o.id == offer_id and seat in o.seats), None):
                self._seating.change(offers=self._without(offer))
                self._ended.append(ended(offer, self.snapshot.history, seat))
            self.refresh()

    def lags_referee(self) -> bool:
        """Whether the referee now asks something else than the snapshot shows. It takes no lock."""
        asking = self.snapshot.asking
        return asking.follow(self._referee, asking.revision) is not asking

    def refresh(self) -> None:
        with self._table.lock:
            before, self.snapshot = self.snapshot, self._snapshot()
            self.on_snapshot()
            if before.offers != self.snapshot.offers:
                self._on_offers()

    def revoke(self, holder: int) -> None:
        with self._table.lock:
            self._seating.revoke(holder)
            seen, seat = self.snapshot, self.snapshot.seat_of(holder)
            self._ended += (
                ended(offer, seen.history, seat) for offer in seen.offers if offer.seats[0] == seat
            )
            self.refresh()

    def _action(self, seat: int, tap: BrowserTap, chosen: Choice | None) -> Action:
        state = self._table.state
        if tap.revision is not None and not self._freshness.holds(seat, tap.revision):
            raise Outdated(refusals.moved_on())
        if tap.asking is not None:
            return self._answer(tap)
        if chosen and line_of(chosen, state) == tap.line:
            if chosen.action:
                return chosen.action
            if seat == BANKER:
                return secrets.choice(game_of(state.layout).throws(state))
        if (action := read_line(tap.line, self._table.history)) is None:
            raise BadInput(_("The line holds no action."))
        return action

    def _answer(self, tap: BrowserTap) -> Action:
        """Whose it is, is checked as for any action."""
        for choice in choices_in(questions(self.snapshot.view(BANKER), self._still_asked(tap))):
            if choice.name == tap.choice and choice.action:
                return choice.action
        raise Outdated(refusals.moved_on())

    def _dismisses(self, seat: int, tap: BrowserTap) -> bool:
        """Ignores a waiting throw or declines an amendment, if that is what was tapped."""
        what = dismissals(self._still_asked(tap)).get(tap.choice)
        if what is None or self._referee is None:
            return False
        if seat != BANKER:
            raise NotYours(_("Only another player can do that."))
        self._referee.dismiss(what)
        return True

    def _still_asked(self, tap: BrowserTap) -> Outlook:
        """Empty unless the tap is for what the referee asks now."""
        asking = self.snapshot.asking.follow(self._referee, self._table.revision)
        return asking.outlook if tap.asking == asking.id else Outlook()

    def _act(self, seat: int, action: Action, offer_id: str | None, request: str) -> OpenDeal | None:
        """The offer that it became or joined; None if it was done."""
        state = self._table.state
        if seat == BANKER:
            if not isinstance(action, Undo | Redo | Amend):
                # For the refusal in this browser's language.
                engine.perform(state, action)
            self._submit(action, request)
            return None
        play = permit(state, seat, action)
        engine.perform(state, play)
        check_fair(state, play)
        for offer in self.snapshot.offers:
            if offer.is_accepted_by(seat, play) and offer_id in (None, offer.id):
                return self._accept(seat, offer, request)
        if offer_id is not None:
            raise Outdated(_("That offer has ended."))
        if others := others_to_agree(state, seat, play):
            return self._put(new_offer(state, seat, play, others))
        self._submit(play, request)
        return None

    def _accept(self, seat: int, offer: OpenDeal, request: str) -> OpenDeal | None:
        if offer.waiting != [seat]:
            return self._put(replace(offer, accepted=(*offer.accepted, seat)))
        # It goes before its action is stored, so that no crash can leave it to act twice.
        offers = self._seating.kept.offers
        self._seating.change(offers=self._without(offer))
        try:
            self._submit(offer.action, request)
        except BankerError:
            self._seating.insist(offers=offers)
            raise
        return None

    def _submit(self, action: Action, request: str) -> None:
        # A fresh context, so that the tablet's listeners do not speak this browser's language.
        Context().run(self._table.submit, action, request)

    def _put(self, offer: OpenDeal) -> OpenDeal:
        """It replaces the proposer's last offer to the same parties."""
        game = self.snapshot.history
        stored = offer.stored(game)
        others = [other for other in self._seating.kept.offers if not stored.replaces(other)]
        self._seating.change(offers=(*others, stored))
        self._ended = [end for end in self._ended if not stored.replaces(end.offer.stored(end.game))]
        self.refresh()
        return offer

    def _without(self, offer: OpenDeal) -> tuple[OpenDeal, ...]:
        return tuple(other for other in self._seating.kept.offers if other.id != offer.id)

    def _standing(self) -> tuple[OpenDeal, ...]:
        game = self._table.history
        seated = (offer.seated(game) for offer in self._seating.kept.offers)
        return tuple(offer for offer in seated if offer and offer.stands(game.state))

    def _drop_lapsed(self) -> set[str]:
        """Returns their ids."""
        kept = self._seating.kept.offers
        if lapsed := {offer.id for offer in kept} - {offer.id for offer in self._standing()}:
            self._seating.insist(offers=tuple(offer for offer in kept if offer.id not in lapsed))
        return lapsed

    def _follow(self) -> None:
        self._seating.follow()
        self._freshness.follow()
        game, before, lapsed = self._table.snapshot(), self.snapshot, self._drop_lapsed()
        self._changes = last_changes(game, self._changes)
        self._ended += (ended(offer, before.history) for offer in before.offers if offer.id in lapsed)
        self._ended = [end.following(game) for end in self._ended]
        self.refresh()

    def _snapshot(self) -> Snapshot:
        table, state, fresh = self._table, self._table.state, self._freshness
        advises = self._advises() and screens_of(state.layout).gives_advice
        has_odds = advises and self._odds.ready(state.layout)
        self._ended = [end for end in self._ended[-_MOST_ENDED:] if end.unread]
        self._asking = self._asking.follow(self._referee, table.revision)
        return Snapshot(
            secrets.token_hex(8),
            View(
                table.snapshot(),
                state,
                None,
                table.box,
                advises,
                has_odds,
                commands=frozenset(self._commands),
                odds_failed=self._odds.failed is state.layout,
            ),
            fresh.question,
            fresh.pending,
            fresh.reseated,
            fresh.unchanged_since(),
            self._changes,
            self._standing(),
            tuple(self._ended),
            self._asking,
            self._clock,
            {},
            self._game,
            table.score_to_beat if state.winners else None,
            self._root,
        )

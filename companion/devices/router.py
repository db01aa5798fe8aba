"""Sends each reading where it belongs: to a pairing flow, or to the referee. No threads and no clock."""

from collections.abc import Callable

from msgspec.structs import replace

from companion import engine
from companion.devices.hardware import Hardware
from companion.devices.pairing import FLOWS, BaseOwners, FlowKind, Instruction, PairingFlow
from companion.devices.recording import Recording
from companion.devices.referee import Offer, Outlook, Throw, dice_count
from companion.devices.refereed import Refereed
from companion.devices.status import Connection, Status
from companion.devices.watching import BaseWatch, of_die
from companion.errors import BankerError
from companion.model import sightings as seen
from companion.model.people import Person
from companion.model.state import asked
from companion.model.tasks import AskUtilityRoll
from companion.storage.pairings import Pairings
from companion.table import Table
from firmware_bridge import Device, Reading
from firmware_bridge.readings import Battery, Die, Hello, Lift, Link, Problem, Tag


class Router:
    """Times are in seconds since it was made. With other threads about, hold the table's lock."""

    def __init__(
        self, table: Table, pairings: Pairings, links: Hardware, store: Callable[[Pairings], None]
    ) -> None:
        self.recording = Recording(table)
        self.refereed = Refereed(table, frozenset(), self.recording)
        self.pairings = pairings
        self._table, self._links, self._store = table, links, store
        self._connections: dict[str, Connection] = {}
        self._spares: dict[str, Device] = {}
        self._tags: dict[str, str | None] = {}
        self._watches: dict[str, BaseWatch] = {}
        self._flow: PairingFlow | None = None
        self._flow_kind: FlowKind = "dice"
        self._outlook = (-1, Outlook())
        self._players, self._names = table.state.players, self._names_now()
        self._owners = BaseOwners(table.history)
        self._fault, self._told_at = "", -1
        self._apply_pairings()

    def deliver(self, device_id: str, reading: Reading, now: float) -> None:
        self.tick(now)
        if device_id not in self._connections:
            return
        connection = self._note(self._connections[device_id], reading)
        if self._flow:
            self._flow.hear(connection.device, reading, now)
            self._follow(self._flow)
        elif connection.role == "base":
            self._see(self._watches[device_id].hear(reading, now), now)
        elif connection.role == "die" and "dice" in self.refereed.referee.devices:
            self._see_die(connection, reading, now)
        elif connection.role == "reader" and isinstance(reading, Tag) and reading.tag in self._spaces():
            self._see(seen.Tap(self.pairings.tags[reading.tag]), now)

    def tick(self, now: float) -> None:
        self._follow_players()
        if self._told_at != self._table.revision:
            self._tell_referee_what_is_in_use()
        if self._flow:
            self._flow.tick(now)
            self._follow(self._flow)
        for device_id, watch in self._watches.items():
            if (overdue := watch.answer_by) <= now:
                self._see(watch.doubt(), overdue)
            if watch.must_ask(now):
                self._links.ask_status(device_id)
        self._attempt(self.refereed.run_until, now)

    def status(self) -> Status:
        self._follow_players()
        refereed, flow = self.refereed, self._flow
        if self._outlook[0] != refereed.changes:
            self._outlook = (refereed.changes, refereed.referee.outlook(refereed.now))
        return Status(
            tuple(self._connections.values()),
            frozenset(self._spaces().values()),
            refereed.referee.devices & {"dice", "tokens"},
            Instruction(self._flow_kind, flow.step, flow.steps, flow.repeated) if flow else None,
            self._outlook[1],
            self._table.revision,
            self._fault,
            refereed.overtaken,
            self.pairings.counts_alone,
        )

    def try_out(self, *devices: Device) -> None:
        """Connects devices so that a flow can hear them. A reader needs no flow."""
        for device in devices:
            self._spares[device.id] = device
            if device.protocol in ("rdm6300", "pn532"):
                self._keep(replace(self.pairings.without(device.id), reader=device))
        self._apply_pairings()

    def begin(self, kind: FlowKind) -> None:
        """Until the flow ends, nothing that the devices see is played."""
        self._flow, self._flow_kind = FLOWS[kind](self.pairings, self._table.state), kind
        self._apply_pairings()

    def go_to(self, step: int) -> None:
        if self._flow:
            self._flow.go_to(step)
            self._follow(self._flow)

    def end_flow(self) -> None:
        self._flow = None
        # Strangers' dice are let go. A port was chosen by hand, and may be wanted for the next flow.
        self._spares = {key: spare for key, spare in self._spares.items() if spare.transport == "serial"}
        self._apply_pairings()

    def forget(self, device_id: str) -> None:
        self._spares.pop(device_id, None)
        self._keep(self.pairings.without(device_id))
        self._apply_pairings()

    def count_alone(self, is_on: bool) -> None:
        self._keep(replace(self.pairings, counts_alone=is_on))
        self._tell_referee_what_is_in_use()

    def dismiss_fault(self) -> None:
        self._fault = ""

    def dismiss(self, what: Throw | Offer) -> None:
        self._attempt(self.refereed.dismiss, what)

    def _names_now(self) -> list[tuple[Person, str]]:
        names = (player.name for player in self._table.state.players)
        return list(zip(self._table.history.people, names, strict=True))

    def _follow_players(self) -> None:
        """A base follows its person to a new name or seat, and a latecomer's own base joins with them."""
        if self._players is self._table.state.players:
            return
        self._players, before, self._names = self._table.state.players, self._names, self._names_now()
        if before == self._names:
            return
        # A flow counts seats, and those have changed.
        self._flow = None
        pairings = self._owners.follow(self.pairings, self._table.history)
        if pairings != self.pairings:
            self._keep(pairings)
        self._apply_pairings()

    def _follow(self, flow: PairingFlow) -> None:
        if flow.pairings != self.pairings:
            self._keep(flow.pairings)
            self._apply_pairings()
        if flow.done:
            self.end_flow()

    def _keep(self, pairings: Pairings) -> None:
        self.pairings = pairings
        if self._flow:
            self._flow.pairings = pairings
        self._attempt(self._store, pairings)

    def _see(self, sighting: seen.Sighting | None, now: float) -> None:
        # Apart from the sighting, so that a full disk cannot make the referee miss it.
        self._attempt(self.refereed.run_until, now)
        if sighting:
            self._attempt(self.refereed.see, sighting, now)

    def _see_die(self, die: Connection, reading: Reading, now: float) -> None:
        self._see(of_die(die.number, reading), now)
        if die.is_white_die and isinstance(reading, Die):
            # One that is away may have been thrown with it.
            for other in self._connections.values():
                if other.is_white_die and other != die and not other.works:
                    self._see(seen.Unsure(other.number, "lost"), now)

    def _attempt(self, work: Callable[..., None], *args: object) -> None:
        try:
            work(*args)
        except BankerError as error:
            self._fault = str(error)

    def _note(self, connection: Connection, reading: Reading) -> Connection:
        """Keeps what a reading says of the device itself."""
        device = connection.device
        match reading:
            case Tag(tag):
                self._tags[device.id] = tag
            case Lift():
                self._tags[device.id] = None
            case Link(up):
                problem = None if up else connection.problem
                connection = connection._replace(up=up, was_up=connection.was_up or up, problem=problem)
            case Battery():
                connection = connection._replace(battery=reading)
            case Problem(code):
                connection = connection._replace(problem=code)
        self._connections[device.id] = connection
        if isinstance(reading, Hello) and connection.role == "spare" and device.transport == "serial":
            # Ports swap names, so a wired device is remembered by what it calls itself too.
            self._spares[device.id] = device = replace(device, identity=reading.identity)
            if reading.role == "reader":
                self._keep(replace(self.pairings, reader=device))
            self._apply_pairings()
        elif isinstance(reading, Link):
            self._tell_referee_what_is_in_use()
        return self._connections[device.id]

    def _spaces(self) -> dict[str, int]:
        """The board may have been edited since it was taught."""
        size = len(self._table.state.layout.spaces)
        return {tag: space for tag, space in self.pairings.tags.items() if 0 <= space < size}

    def _apply_pairings(self) -> None:
        """Makes the links and the referee agree with the pairings."""
        pairings, now = self.pairings, self.refereed.now
        dice = pairings.dice[: dice_count(self._table.state)]
        wanted = [Connection(die, "die", number) for number, die in enumerate(dice, 1)]
        if pairings.third_die and engine.third_die(self._table.state):
            wanted.append(Connection(pairings.third_die, "die", seen.THIRD_DIE))
        for seat, player in enumerate(self._table.state.players):
            wanted += [Connection(base, "base", seat)] if (base := pairings.base_of(player.name)) else []
        wanted += [Connection(pairings.reader, "reader")] if pairings.reader else []
        before, self._connections = self._connections, {}
        for connection in (*wanted, *map(Connection, self._spares.values())):
            known = before.get(connection.device.id, connection)
            known = known if known.device.protocol == connection.device.protocol else connection
            known = known._replace(device=connection.device, role=connection.role, number=connection.number)
            self._connections.setdefault(connection.device.id, known)
        self._tags = {key: tag for key, tag in self._tags.items() if key in self._connections}
        self._links.use([connection.device for connection in self._connections.values()])
        for watch in self._watches.values():
            # Undo may have taken a latecomer away.
            if watch.seat < len(self._table.state.players):
                self._see(watch.doubt(), now)
        self._watches = {
            key: BaseWatch(connection.number, self._spaces(), self._tags.get(key), now)
            for key, connection in self._connections.items()
            if connection.role == "base" and not self._flow
        }
        self._tell_referee_what_is_in_use()

    def _tell_referee_what_is_in_use(self) -> None:
        connections = [] if self._flow else list(self._connections.values())
        dice = [connection for connection in connections if connection.is_white_die]
        tokens = [connection for connection in connections if connection.role in ("base", "reader")]
        # What was left in the box tonight must not hold up the rest. What is lost later still counts.
        playing, state = set(), self._table.state
        if len(dice) == dice_count(state) and any(die.was_up for die in dice):
            playing.add("dice")
        if self._spaces() and any(connection.was_up for connection in tokens):
            playing.add("tokens")
        # A utility's roll moves nobody. A base bears that out by staying put, which no reader can.
        taps_tell, seat = not isinstance(state.pending, AskUtilityRoll), asked(state.pending)
        has_token = any(
            each.up and (taps_tell if each.role == "reader" else each.number == seat) for each in tokens
        )
        if playing and not (self.pairings.counts_alone or (len(playing) == 2 and has_token)):
            playing.add("confirm")
        if "tokens" in playing and any(each.role == "reader" for each in tokens):
            playing.add("reader")
        self._told_at = self._table.revision
        if playing != self.refereed.referee.devices:
            self._see(seen.Using(frozenset(playing)), self.refereed.now)

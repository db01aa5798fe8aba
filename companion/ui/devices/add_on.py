"""What the table screen shows of the devices: their links, and all that the referee has seen."""

from functools import partial
from typing import TYPE_CHECKING

from companion.devices.hub import Hub
from companion.devices.referee import Finding, Offer, Outlook, Throw
from companion.devices.referee.routes import roller
from companion.devices.router import Router
from companion.devices.showing.choices import answers, offer_answers
from companion.devices.showing.stage import is_told_by, showing, showing_offer, staged
from companion.devices.showing.wording import (
    finding_text,
    invitation,
    offer_text,
    overtaken_text,
    set_aside_text,
    waiting_text,
)
from companion.devices.status import Connection, Status
from companion.devices.words import connection_name, problem_text
from companion.model.state import State, asked
from companion.present.forms import choice_form
from companion.present.prompt import Basket, Choice, Prompt, View
from companion.table import Table
from companion.text.language import _, ngettext
from companion.ui.add_on import AddOn, Chip, Notice
from companion.ui.devices.hands_free import HandsFreePanel, InvitingPanel
from companion.ui.devices.page import DevicesPage
from companion.ui.devices.rows import connection_icon
from companion.ui.kit.controls import Button
from companion.ui.kit.pen import Pen
from companion.ui.page import App
from companion.ui.panel import Panel
from companion.ui.panels.choices import as_button
from companion.ui.table.page import TablePage

if TYPE_CHECKING:
    from companion.devices.virtual.demo import SimulatedHardware


def _is_urgent(state: State, offer: Offer) -> bool:
    """The open question is about a space that its player's token has left: it should not be answered."""
    return offer.rests is not None and offer.seat == asked(state.pending) and roller(state) is None


def devices_of(app: App) -> "Devices":
    return next(add_on for add_on in app.add_ons if isinstance(add_on, Devices))


class Devices(AddOn):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.hub: Hub | None = None
        # Stands in for real hardware, at its own table only.
        self.simulated: SimulatedHardware | None = None
        self._last_status = Status()
        self._dismissed: set[str] = set()
        self._said: set[object] = set()
        self._panel: tuple[object, Panel | None] = None, None

    def table_opened(self, table: Table) -> None:
        simulated = self.simulated if self.simulated and self.simulated.table is table else None
        changed = partial(self.app.later, self._changed)
        self.hub = Hub(table, changed, simulated, simulated.pairings if simulated else None)
        self._last_status, self._dismissed, self._said = Status(), set(), set()

    def table_closed(self) -> None:
        if self.hub:
            self.hub.close()
        self.hub, self._panel = None, (None, None)

    def menu(self) -> list[Button]:
        return [Button("devices", _("Dice and bases"), self._open_page, icon="dice-five")]

    def panel(self, question: Panel) -> Panel | None:
        made_from = (question, self.app.shown.revision, self._status, Pen.look())
        if self._panel[0] != made_from:
            self._panel = made_from, self._make_panel(question)
        return self._panel[1]

    def notices(self) -> list[Notice]:
        status, outlook, state = self._status, self._outlook, self.app.shown.state
        offer = outlook.offer
        notices = [self._offer_notice(offer)] if offer and not _is_urgent(state, offer) else []
        if not staged(state, outlook):
            if outlook.finding and not is_told_by(offer, outlook.finding):
                notices.append(self._finding_notice(outlook.finding))
            notices += self._throw_notices(outlook)
        for step in status.overtaken if status.revision == self.app.shown.revision else ():
            notices.append(Notice("overtaken", *overtaken_text(step), "clock-counter-clockwise"))
        if status.fault and self.hub:
            okay = Button("devices-fault", _("OK"), self.hub.dismiss_fault)
            notices.insert(0, Notice("devices-fault", "", status.fault, "warning", "bad", (okay,)))
        lost = [connection for connection in self._lost() if connection.device.id not in self._dismissed]
        return notices + ([self._lost_notice(lost)] if lost else [])

    def chips(self) -> list[Chip]:
        chips = [self._chip(connection) for connection in self._paired()]
        is_demo = self.hub and self.simulated and self.simulated.table is self.hub.table
        return [Chip("flask", _("Simulated")), *chips] if is_demo else chips

    def marks(self) -> set[int]:
        finding, state = self._outlook.finding, self.app.shown.state
        if finding is None or finding.kind not in ("misplaced", "behind") or finding.throw:
            return set()
        return {s.space for s in finding.leads if s.space is not None} or {
            state.players[finding.seat].position
        }

    def plays_turns(self) -> bool:
        return bool(self._status.playing)

    def outlook_at(self, revision: int) -> Outlook:
        """Only one that was made for the game at that revision. Any thread may call it."""
        status = self._status
        return status.outlook if status.revision == revision else Outlook()

    def dismiss(self, what: Throw | Offer) -> None:
        if hub := self.hub:
            hub.tell(Router.dismiss, what)

    @property
    def _status(self) -> Status:
        hub = self.hub
        return hub.status if hub else Status()

    @property
    def _table_page(self) -> TablePage:
        page = self.app.pages[0]
        assert isinstance(page, TablePage)
        return page

    def _paired(self) -> list[Connection]:
        return [connection for connection in self._status.connections if connection.role != "spare"]

    def _lost(self) -> list[Connection]:
        return [connection for connection in self._paired() if connection.is_lost]

    @property
    def _outlook(self) -> Outlook:
        return self.outlook_at(self.app.shown.revision)

    def _changed(self) -> None:
        if self.hub is None:
            return
        status = self._status
        before, self._last_status = self._last_status, status
        lost = self._lost()
        self._dismissed &= {connection.device.id for connection in lost}
        # A small screen has room for one notice, and the referee keeps it.
        known = {connection.device.id for connection in before.connections if connection.is_lost}
        news = [connection for connection in lost if connection.device.id not in known]
        if news and status.outlook != Outlook():
            self.app.say(self._lost_notice(news).title)
        self._tell_over_checkout(status, before)
        # A redraw swallows a tap that is under way, and this page shows nothing of the referee's.
        if isinstance(self.app.page, DevicesPage) and status._replace(outlook=before.outlook) != before:
            self.app.page.refresh()
        # A commit redraws by itself.
        has_changed = status._replace(revision=before.revision) != before
        if has_changed or status.overtaken or status.outlook != Outlook():
            self._speak(status)
            self.app.refresh()

    def _tell_over_checkout(self, status: Status, before: Status) -> None:
        """The cart covers the notices, so a throw that begins to wait is told in a passing line."""
        known, page = {waiting.throw.number for waiting in before.outlook.waiting}, self.app.page
        news = [waiting for waiting in status.outlook.waiting if waiting.throw.number not in known]
        if news and isinstance(page, TablePage) and isinstance(page.panel.prompt.form, Basket):
            self.app.say(" · ".join(waiting_text(self.app.shown.state, news[-1], None)))

    def _speak(self, status: Status) -> None:
        """Says each thing once, when it first shows."""
        assert self.hub
        game, outlook = self.hub.table.snapshot(), status.outlook
        if game.revision != status.revision:
            return
        state, finding, said = game.state, outlook.finding, dict[object, tuple[str, ...]]()
        for place, step in enumerate(status.overtaken):
            said["overtaken", status.revision, place] = overtaken_text(step)[:1]
        if finding and finding.kind != "behind":
            news = "move" if finding.kind in ("move", "held", "ready") else (finding.kind, finding.rests)
            throw = finding.throw.number if finding.throw else finding.rests
            said[finding.seat, throw, news] = tuple(showing(View(game, state), finding).spoken)
        for waiting in outlook.waiting:
            said[waiting.throw.number] = waiting_text(state, waiting, None)
        if outlook.offer and outlook.offer.rests is not None:
            said[outlook.offer.step, outlook.offer.rests] = offer_text(state, outlook.offer)[:1]
        self.app.speak(*(words for key in said if key not in self._said for words in said[key]))
        # A throw is not announced again when its token is back on the way.
        self._said = {*said, *(self._said if finding and finding.throw else ())}

    def _open_page(self) -> None:
        if self.hub:
            self.app.open_page(DevicesPage(self.app, self.hub))

    def _make_panel(self, question: Panel) -> Panel | None:
        state, outlook, playing = self.app.shown.state, self._outlook, self._status.playing
        if (offer := outlook.offer) and _is_urgent(state, offer):
            no = Button("amend-hide", _("No"), partial(self.dismiss, offer))
            return HandsFreePanel(question.page, showing_offer(state, offer), (), no)
        if finding := staged(state, outlook):
            return HandsFreePanel(
                question.page, showing(question.page.view, finding), self._throw_notices(outlook)
            )
        title = invitation(state, playing)
        return InvitingPanel(question, title) if title else None

    def _throw_notices(self, outlook: Outlook) -> list[Notice]:
        state, notices = self.app.shown.state, []
        moving = staged(state, outlook)
        for waiting in outlook.waiting:
            number = waiting.throw.number
            ignore = Button(f"ignore-{number}", _("Ignore"), partial(self.dismiss, waiting.throw), "quiet")
            words = waiting_text(state, waiting, moving.seat if moving else None)
            notices.append(Notice(f"waiting-{number}", *words, "hourglass", buttons=(ignore,)))
        for aside in outlook.set_aside[::-1][:2]:
            notices.append(Notice(f"aside-{aside.throw.number}", *set_aside_text(aside), "prohibit"))
        return notices

    def _finding_notice(self, finding: Finding) -> Notice:
        state = self.app.shown.state
        words, choices = finding_text(state, finding), answers(self._table_page.view, finding)
        if len(finding.moves) > 1:
            form = choice_form(Prompt(*words, finding.seat), choices)
            choices = [Choice("move-choose", _("Choose"), opens=form)]
        elif choices:
            label = _("Use this roll") if finding.kind == "held" else _("Stay there")
            choices = [choices[0]._replace(label=label, note="")]
        return Notice(
            # Two spaces may share a name, and the notice must not be taken for the same one.
            f"{finding.kind}-{finding.rests}",
            *words,
            "info" if finding.kind == "twice" else "map-pin",
            "bad" if finding.kind == "misplaced" else "plain",
            tuple(as_button(self._table_page, choice) for choice in choices),
        )

    def _offer_notice(self, offer: Offer) -> Notice:
        answers = [as_button(self._table_page, choice) for choice in offer_answers(offer)]
        return Notice(
            f"amend-{offer.step}-{offer.rests}",
            *offer_text(self.app.shown.state, offer),
            "wrench",
            "plain" if offer.rests is None else "bad",
            (*answers, Button("amend-hide", "", partial(self.dismiss, offer), icon="x")),
        )

    def _lost_notice(self, lost: list[Connection]) -> Notice:
        def dismiss() -> None:
            self._dismissed |= {connection.device.id for connection in lost}

        first = lost[0]
        title = (
            _("Disconnected: {device}", device=connection_name(self.app.shown.state, first))
            if len(lost) == 1
            else ngettext("{n} device is disconnected", "{n} devices are disconnected", len(lost))
        )
        detail = problem_text(first.problem) if first.problem else _("Tap in the rolls until it reconnects.")
        hide = Button("lost-hide", "", dismiss, icon="x")
        return Notice("devices-lost", title, detail, "warning", "bad", (hide,))

    def _chip(self, connection: Connection) -> Chip:
        state = self.app.shown.state
        name = state.players[connection.number].name if connection.role == "base" else ""
        full_name = connection_name(state, connection)
        if not connection.works:
            return Chip("warning", name or full_name, "bad" if connection.is_lost else "plain")
        charge = f"{connection.battery.percent}%" if connection.battery else ""
        text = f"{name} {charge}".strip() or full_name
        if connection.runs_low:
            return Chip("battery-low", text, "bad")
        return Chip(connection_icon(connection), text, "good")

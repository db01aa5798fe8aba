"""A timed game's clock on the tablet: its ticks, its gauge and its pause."""

from time import monotonic

from kivy.clock import Clock

from companion.devices.timer import Timer
from companion.present.clock import clock_switch, paused_notice
from companion.present.prompt import Choice
from companion.present.screens import Gauge
from companion.table import Table
from companion.ui.add_on import AddOn, Notice
from companion.ui.kit.controls import Button
from companion.ui.table.page import TablePage


class GameClock(AddOn):
    _timer: Timer | None = None

    def table_opened(self, table: Table) -> None:
        self._timer = Timer(table, monotonic(), self.app.say)
        self._ticks = Clock.schedule_interval(lambda elapsed: self.tick(), 1)

    def table_closed(self) -> None:
        if self._timer:
            self._ticks.cancel()
            self._timer.keep()
        self._timer = None

    def tick(self) -> None:
        if self._timer and self._timer.tick(monotonic()):
            self.app.refresh()

    def _switch(self) -> None:
        if self._timer:
            self._timer.switch(monotonic())
        if isinstance(page := self.app.page, TablePage):
            page.close_panels()

    def menu(self) -> list[Button]:
        if not (self._timer and self._timer.minutes_left()):
            return []
        return [self._button(clock_switch(self._timer.paused))]

    def notices(self) -> list[Notice]:
        if not (self._timer and self._timer.paused and self._timer.minutes_left()):
            return []
        told = paused_notice()
        return [Notice("clock", told.title, icon=told.icon, buttons=tuple(map(self._button, told.choices)))]

    def _button(self, choice: Choice) -> Button:
        return Button(choice.name, choice.label, self._switch, icon=choice.icon)

    def gauges(self) -> list[Gauge]:
        timer = self._timer
        return timer.gauges() if timer else []

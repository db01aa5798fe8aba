"""Has the game on the table kept in the family's records."""

from functools import partial

from companion.records import keep_records
from companion.table import Table
from companion.ui.add_on import AddOn


class Wins(AddOn):
    def table_opened(self, table: Table) -> None:
        # A phone or a die may have ended the game, on its own thread.
        keep_records(table, lambda error: self.app.later(partial(self.app.say, str(error))))

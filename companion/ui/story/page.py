"""The story on the screen, and the two ways to keep it."""

from datetime import date
from functools import partial

from companion.model.history import History
from companion.storage.files import unused, write_bytes
from companion.story.ledger import ledger_csv
from companion.story.telling import tell
from companion.text.language import _
from companion.ui import theme
from companion.ui.exports import export_folder
from companion.ui.kit.box import Box
from companion.ui.kit.controls import Button, buttons_in
from companion.ui.kit.pen import Pen
from companion.ui.page import App, Page
from companion.ui.pages.files import hand_over
from companion.ui.story.picture import picture
from companion.ui.story.poster import draw_poster, headline


class StoryPage(Page):
    def __init__(self, app: App, history: History) -> None:
        super().__init__(app)
        self._history = history
        self._story = tell(history)
        self.layout = history.state.layout

    def draw(self, pen: Pen, box: Box) -> None:
        tools = (
            Button("save-ledger", _("Export payments"), self._save_ledger, icon="file-csv"),
            Button("save-picture", _("Save as a picture"), self._save_picture, icon="image"),
        )
        if box.w > box.h:
            box = self.heading(pen, box, *headline(self._story), *tools)
        else:
            foot, box = self.heading(pen, box, *headline(self._story)).cut_bottom(theme.ROW, 12)
            buttons_in(pen, foot.columns(2, 12), tools[::-1])
        pen.scroll(box, self.scroll, partial(draw_poster, story=self._story))

    def _save_picture(self) -> None:
        self._keep("story", "png", picture(self._story))

    def _save_ledger(self) -> None:
        self._keep("ledger", "csv", ledger_csv(self._history))

    def _keep(self, kind: str, ending: str, data: bytes) -> None:
        path = unused(export_folder() / f"banker-{kind}-{date.today()}.{ending}")
        write_bytes(path, data)
        hand_over(self.app, path)

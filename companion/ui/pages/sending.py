"""On Android: getting an export out of the app, by the system's share sheet or its picker of folders."""

from pathlib import Path

from companion.text.language import _
from companion.ui import theme
from companion.ui.android import documents
from companion.ui.kit.box import Box, Stack
from companion.ui.kit.controls import Button, row
from companion.ui.kit.pen import Pen
from companion.ui.page import App, Page


class SendPage(Page):
    widest = 720

    def __init__(self, app: App, file: Path) -> None:
        super().__init__(app)
        self._file = file

    def _send(self) -> None:
        documents.share_file(self._file)
        self.back()

    def _keep(self) -> None:
        app, name = self.app, self._file.name
        documents.save_file(app.later, self._file, lambda: app.say(_("Saved as {file}", file=name)))
        self.back()

    def draw(self, pen: Pen, box: Box) -> None:
        stack = Stack(self.heading(pen, box, _("Where do you want to save it?"), self._file.name))
        to_whom = _("To another tablet, a chat or a cloud drive")
        stays = _("It stays there if the app is removed")
        send = Button("send", _("Send it"), self._send, icon="share-network", note=to_whom)
        keep = Button("keep", _("Save to a folder"), self._keep, icon="folder", note=stays)
        for way in (send, keep):
            row(pen, stack.take(theme.BUTTON + 16), way)

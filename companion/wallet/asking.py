"""The referee's open questions. They come and go between commits, so a revision alone cannot name them."""

import secrets
from typing import NamedTuple, Protocol

from companion.devices.referee import Offer, Outlook, Throw


class RefereeLink(Protocol):
    """Any thread may call these."""

    def outlook_at(self, revision: int) -> Outlook:
        """The one that was made for that revision, or an empty one."""

    def dismiss(self, what: Throw | Offer) -> None: ...


class Asking(NamedTuple):
    id: str = ""
    revision: int = -1
    outlook: Outlook = Outlook()

    def follow(self, referee: RefereeLink | None, revision: int) -> "Asking":
        """Itself while the same is shown. It keeps its id while only the spare throws change."""
        old, new = self.outlook, referee.outlook_at(revision) if referee else Outlook()
        if (revision, new.finding, new.offer) != (self.revision, old.finding, old.offer):
            return Asking(secrets.token_hex(8), revision, new)
        return self if new == old else self._replace(outlook=new)

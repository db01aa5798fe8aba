"""What only Just the money is told."""

from companion.model.actions import Single
from companion.model.state import BANK


class PayEach(Single, frozen=True, tag="pay-each"):
    player: int
    amount: int


class CollectEach(Single, frozen=True, tag="collect-each"):
    player: int
    amount: int


class GoBankrupt(Single, frozen=True, tag="bankrupt-to"):
    player: int
    creditor: int = BANK

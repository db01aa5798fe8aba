"""The rules that every game has."""

from companion.engine import (
    anywhere,
    bank_only,
    cards,
    corrections,
    learning,
    leaving,
    moving,
    payments,
    players,
    printed,
    turns,
)
from companion.engine.declarations import Declarations

declare = Declarations(
    anywhere.declare,
    bank_only.declare,
    cards.declare,
    corrections.declare,
    learning.declare,
    leaving.declare,
    moving.declare,
    payments.declare,
    players.declare,
    printed.declare,
    turns.declare,
)

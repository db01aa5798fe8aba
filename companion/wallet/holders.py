"""Who holds a token: a `Person`, or one of these. They also stand in for a seat."""

TELEVISION = -1
BANKER = -2


class Unseated(Exception):
    """A token's person is not in the game: their joining was taken back."""

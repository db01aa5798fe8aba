"""Bounds on all input, far above any real game."""

from typing import Annotated

from msgspec import Meta

MOST_AMOUNT = 1_000_000_000_000
MOST_PLAYERS = 8
# Counting those who have gone, and whose chairs latecomers took.
MOST_PLAYERS_EVER = 16
MOST_SPACES = 120
FEWEST_SPACES = 4
MOST_PLAYER_NAME = 40
MOST_NAME = 80
MOST_LINE = 20_000
MOST_RECORD_BYTES = 20_000_000
MOST_RECORD_LINES = 1_000_000
MOST_HEADER_LINES = 1000
MOST_PATH = 400
MOST_GAME_BYTES = 100_000_000
# A full save keeps room for undo and redo.
MOST_SAVE_BYTES = MOST_GAME_BYTES + 2_000_000
# By all of a game's amendments together. Each keeps its own copy of the steps after it.
MOST_REPLAYED_STEPS = 100_000
MOST_BOARD_BYTES = 2_000_000
MOST_TOKENS = 20
MOST_CARDS = 100

Amount = Annotated[int, Meta(ge=0, le=MOST_AMOUNT)]
Name = Annotated[str, Meta(max_length=MOST_NAME)]

"""The story of a game, finished or not, from its `History`. Undone steps are no part of it."""

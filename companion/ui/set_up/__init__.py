"""A new game: who plays, for how long, and by which rules."""

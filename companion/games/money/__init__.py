"""Just the money: a bank for any game with notes. It has no board, turns or deeds."""

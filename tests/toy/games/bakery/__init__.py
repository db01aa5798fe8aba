"""A toy game, found as `companion.games.bakery`: an oven gives a bun, and the most buns win."""

"""Advice that any game can give. It asks the game's `Advisor` for what differs, and never acts."""

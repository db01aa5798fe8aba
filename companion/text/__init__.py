"""The players' words, in their language."""

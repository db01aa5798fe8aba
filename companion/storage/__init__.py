"""Saves, editions and settings on disk. Knows no rule."""

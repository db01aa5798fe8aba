"""Screens that fill the window, other than the table."""

"""Kivy would spend a fifth of its start on rules for widgets that the app does not have."""

from pathlib import Path


def use_own_style() -> None:
    """Have it read the style.kv beside this file instead. Call it before the window is imported."""
    import kivy
    import kivy.resources

    # Its builder looks in this folder, once, as it is imported.
    theirs, kivy.kivy_data_dir = kivy.kivy_data_dir, str(Path(__file__).parent)
    import kivy.lang

    kivy.kivy_data_dir = theirs

"""A plain Kivy app with the same window and providers as ours, to measure beside."""


def empty_window(size: str, at_first_frame: str, before: str = "") -> str:
    """A program that runs one line of Python once its first frame is painted."""
    width, height = size.split("x")
    return f"""
import os
os.environ.update(KIVY_NO_ARGS="1", KIVY_NO_CONFIG="1", KIVY_NO_FILELOG="1", KIVY_NO_CONSOLELOG="1")
os.environ.update(KIVY_WINDOW="sdl2", KIVY_TEXT="sdl2", KIVY_IMAGE="tex,sdl2", KIVY_CLIPBOARD="sdl2")
from kivy.config import Config
Config.setall("graphics", dict(width={width}, height={height}, multisamples=0))
{before}
from kivy.app import App
from kivy.core.window import Window
Window.bind(on_flip=lambda window: {at_first_frame})
App().run()
"""

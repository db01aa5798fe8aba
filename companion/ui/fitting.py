"""Fits the first window to a small or scaled-up screen. Kivy cannot tell a screen's size, so SDL is asked."""

import ctypes
import sys
from contextlib import suppress

# For the title bar and the borders, which SDL does not count.
_FRAME = (16, 40)


def fit_to_screen() -> None:
    """All sizes are SDL's own, so the system's scaling cancels out."""
    from kivy.core.window import Window, _window_sdl2

    # If SDL cannot be asked, the window stays as it is.
    with suppress(OSError, AttributeError):
        # Elsewhere the library's name varies, but a module that uses it leads to it.
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else _window_sdl2.__file__)
        sdl.SDL_GL_GetCurrentWindow.restype = ctypes.c_void_p
        sdl.SDL_GetCurrentVideoDriver.restype = ctypes.c_char_p
        window, room = ctypes.c_void_p(sdl.SDL_GL_GetCurrentWindow()), (ctypes.c_int * 4)()
        if sdl.SDL_GetCurrentVideoDriver() == b"offscreen":
            return
        if sdl.SDL_GetDisplayUsableBounds(sdl.SDL_GetWindowDisplayIndex(window), room):
            return
        width, height = ctypes.c_int(), ctypes.c_int()
        sdl.SDL_GetWindowSize(window, ctypes.byref(width), ctypes.byref(height))
        x, y, room_w, room_h = room
        w, h = min(width.value, room_w - _FRAME[0]), min(height.value, room_h - _FRAME[1])
        if (w, h) != (width.value, height.value):
            sdl.SDL_SetWindowSize(window, w, h)
            # Or Kivy would put its own size back.
            Window.system_size = w, h
            sdl.SDL_SetWindowPosition(
                window, x + (room_w - w) // 2, y + (room_h - h + _FRAME[1] * 2 // 3) // 2
            )

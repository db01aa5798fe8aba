"""The Kivy app. Import `launch` first: it sets Kivy up before a window exists."""

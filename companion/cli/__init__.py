"""The `banker` command. Each module here adds its own subcommands, and imports Kivy only on use."""

from companion.cli.program import main

__all__ = ["main"]

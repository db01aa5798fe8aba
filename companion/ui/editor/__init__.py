"""The user's boxes: their list, the editor, and board files in and out."""

from companion.ui.editor.boxes import BoxesPage

__all__ = ["BoxesPage"]

"""The user's boxes: their list, the editor, and board files in and out."""

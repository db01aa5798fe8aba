"""The bin for editions."""

from companion.storage.editions import bring_back, can_forget, forget, forgotten

__all__ = ["bring_back", "can_forget", "forget", "forgotten"]

"""The players' phones, as the tablet shows them."""

from companion.ui.phones.extra import Phones

__all__ = ["Phones"]

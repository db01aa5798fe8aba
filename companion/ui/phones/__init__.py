"""The players' phones, as the tablet shows them."""

"""The few parts that every screen is drawn with."""

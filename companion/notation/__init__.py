"""Game records: one action a line, in and out."""

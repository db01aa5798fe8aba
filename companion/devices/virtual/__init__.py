"""A table of virtual dice, bases and people. They speak the real byte protocols to the real decoders."""

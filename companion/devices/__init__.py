"""Electronic dice and token bases at a live game: pairing, links, and a simulated table."""

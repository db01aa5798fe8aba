"""What stands beside the board: the open question, or something that the banker has opened."""

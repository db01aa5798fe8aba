"""The table screen: the board and the players, with a panel beside them."""

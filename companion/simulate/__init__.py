"""Whole games, played by simple bots through the real rules.

bots.Bots(seed).next_action(state)    an action that the rules accept, for any game that follows the rolls
games.play_game(setup, seed)          one game's result
games.simulate(setup, games, seed)    many games, summed up, with all that was assumed
"""

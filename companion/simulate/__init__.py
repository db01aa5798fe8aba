"""Whole games, played by simple bots through the real rules.

bots.Bots(seed).next_action(state)    an action that the rules accept, for any game that follows the rolls
games.play_game(state, seed)          the result of playing on from there
games.simulate(setup, games, seed)    many games, summed up, with all that was assumed
"""

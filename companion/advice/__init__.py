"""What the app can work out for the players. Pure functions of a state; nothing here acts or stores.

rescue.rescue(state, seat, keep)            the cheapest sales and mortgages that pay a player's debts
checkout.best_checkout(state, seat)         what a checkout would score now
checkout.compare_basket(state, seat, basket)  what a hand-picked basket gives up
checkout.weigh_taking(state, seat, space)   what an item from another's cart adds, after its fee
odds.landing_odds(layout, jail)             where rolls end in the long run, and what was assumed
rents.rent_risk(state, seat)                the rent that the next roll risks
rents.deed_outlook(state, space)            the rent to expect, and when the next building pays back
trades.weigh_trade(state, trade)            both sides of a trade

Each result has its figures, and sentences in the current language that explain them. Chances are
fractions of 1. The first call for a board's odds (rents and trades use them too) can outlast a frame,
so make it off the drawing thread; later calls are cached.
"""

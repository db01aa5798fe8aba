"""The story of a game, finished or not, from its `History`. Undone steps are no part of it.

telling.tell(history)             all that follows but the ledger, for one screen
fortunes.fortunes(history)        each player's worth, or savings, over time
ledger.entries(history)           every payment and every gain of savings
ledger.ledger_csv(history)        the same as the bytes of a CSV file
payments.flows(history)           who paid whom
payments.largest_payment(history), payments.largest_checkout(history)
returns.deed_returns(history), returns.item_returns(history)   the best first, the worst last
dice.dice_against_chance(history)

The wins of regular players are kept by companion.storage.wins.
"""

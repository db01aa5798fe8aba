"""Each player's wallet, in their phone's browser. The app needs `Phones` alone.

    phones = Phones(table, on_change=redraw)    # nothing is served yet
    if phones.were_on:                          # for this game, when the app last closed
        phones.start()                          # on the same port, with the same links
    phones.turn_on(); phones.turn_off()         # the banker's switch: start and stop, remembered
    phones.stop()                               # before `table.close()`; `were_on` stays as it is

    phones.url                                  # None while off, as are the links
    phones.join_link(seat), phones.television_link
    qr_matrix(link)                             # rows of True for dark, with the quiet border
    phones.link(seat)                           # "never", "linked" or "lost"
    phones.revoke(seat)                         # a new link; the old one stops working
    phones.offers                               # open offers; `offer.seats` begins with the proposer

`BANKER` stands for a seat in `join_link`, `link` and `revoke`. No such link exists until it is asked for.

Any thread may call these, and none waits for the network. `start` and `turn_on` raise `BadInput` if there
is no network or the port is taken; whatever stores something may raise `SaveError`. `on_change` is called,
on any thread, when a link, an offer or the switch changes. A phone's actions arrive through `table.listen`.

`Phones(table, host="127.0.0.1", announce=False)` stays on this device. `advises` is asked after every
change whether the prompts should carry advice, and `clock` gives a timed game's gauge. `referee` gives
what the dice and bases ask at a revision, and takes the banker's "no"; it is polled on the server's thread.
"""

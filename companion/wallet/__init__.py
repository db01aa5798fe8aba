"""Each player's wallet, in their phone's browser. The app needs `Phones` alone.

`turn_on` and `turn_off` are the banker's switch, which `were_on` remembers for the game; `start` and `stop`
leave it as it is. Stop the phones before closing the table. `url` and the links are None while they are off.

`BANKER` stands for a seat in `join_link`, `link` and `revoke`. No such link exists until it is asked for.

Any thread may call it, and no call waits for the network. `start` and `turn_on` raise `BadInput` if there
is no network or the port is taken; whatever stores something may raise `SaveError`. `on_change` is called,
on any thread, when a link, an offer or the switch changes. A phone's actions arrive through `table.listen`.

`Phones(table, host="127.0.0.1", announce=False)` stays on this device. `advises` is asked after every
change whether the prompts should carry advice, and `clock` gives a timed game's gauge. `referee` gives
what the dice and bases ask at a revision, and takes the banker's "no"; it is polled on the server's thread.
"""

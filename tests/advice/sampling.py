"""Where bots' rolls end under the real rules, to hold against the exact odds."""

from msgspec.structs import replace

from companion.engine import opening, perform
from companion.games.property.actions import AskBuy, Decline
from companion.games.shopping.actions import AskTake, Pass
from companion.model.actions import Continue
from companion.model.effects import Rolled
from companion.model.state import Setup
from companion.model.tasks import AskRoll, AskStop
from companion.simulate.bots import Bots

_KEEP_WALKING = {AskBuy: Decline(), AskStop: Continue(), AskTake: Pass()}


def sampled(layout, jail, rolls, seed=0):
    """The share of rolls for each space, then for jail. Nobody buys or runs short, so the game goes on."""
    layout = replace(layout, amounts=replace(layout.amounts, start_cash=10**9, circles=()))
    options = ("no-auctions",) if layout.rules == "property" else ()
    state, bots = opening(Setup(layout, ("Ana", "Bo"), options)).state, Bots(seed, jail)
    counts, roller, was_jailed = [0] * (len(layout.spaces) + 1), None, False
    while rolls:
        outcome = perform(state, _KEEP_WALKING.get(type(state.pending)) or bots.next_action(state))
        state, effects = outcome.state, outcome.effects
        if isinstance(effects[0], Rolled):
            roller = effects[0].player
        if isinstance(state.pending, AskRoll):
            if roller is not None:
                player = state.players[roller]
                # In the shopping game a third failed try ends in jail, though the fine frees the player.
                stayed = was_jailed and player.position == layout.jail
                counts[-1 if player.jailed or stayed else player.position] += 1
                roller, rolls = None, rolls - 1
            was_jailed = state.players[state.pending.player].jailed
    return [count / sum(counts) for count in counts]


def largest_error(odds, shares, rolls):
    """In standard errors. Rolls in jail come in runs of up to three, which widens that one."""
    exact = (*odds.landing, odds.in_jail)
    runs = [1] * len(odds.landing) + [3]
    return max(
        abs(share - chance) / max(run * chance * (1 - chance) / rolls, 1e-18) ** 0.5
        for chance, share, run in zip(exact, shares, runs, strict=True)
    )

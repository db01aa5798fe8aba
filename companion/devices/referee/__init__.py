"""Matches what the devices saw to the turns that the rules allow. Pure: it has no clock and plays nothing.

dice, throws     the dice's sightings become throws
tokens, reader   those of each base, and taps on the shared reader, become resting places
routes           the rules say where each roll would take a token: the moves
evidence         which of the throws and resting places may be the present player's
matching         one move fits, and counts or waits for a tap; or none or several do. Its cases:
  arrivals       the token has landed where a move ends; `landings` tells a landing from a pause
  in_place       the throw moves nobody
  no_throw       the token has moved with no throw
repeats          a roll that comes from the dice and from a finger counts once
hindsight        a roll that has counted no longer fits, and an amendment is offered
keeping          the `Referee` keeps all this from one turn to the next
findings         what it has to show, and the table of a roll's states
"""

from companion.devices.referee.findings import Finding, Offer, Outlook, SetAside, Waiting
from companion.devices.referee.keeping import Referee
from companion.devices.referee.routes import Move, dice_count
from companion.devices.referee.throws import Throw

__all__ = ["Finding", "Move", "Offer", "Outlook", "Referee", "SetAside", "Throw", "Waiting", "dice_count"]

"""Matches what the devices saw to the turns that the rules allow. Pure: it has no clock and plays nothing.

dice, throws     the dice's sightings become a list of throws
tokens           those of each base become a trail of stays
reader           taps on the shared reader become stays too
routes           the rules say where each roll would take a token: the stories
evidence         which of the throws and stays may be the present player's
matching         one story fits, and counts; or none or several do, and the table is asked. Its cases:
  arrivals       the token has landed where a story ends; `landings` tells a landing from a pause
  in_place       the throw moves nobody
  strays         the token has moved with no throw
echoes           a roll that comes from the dice and from a finger counts once
hindsight        a roll that has counted no longer fits, and an amendment is offered
keeping          the `Referee` keeps all this from one turn to the next
findings         what it has to show
"""

from companion.devices.referee.findings import Finding, Offer, Outlook, SetAside, Waiting
from companion.devices.referee.keeping import Referee
from companion.devices.referee.routes import Story, dice_count
from companion.devices.referee.throws import Throw

__all__ = ["Finding", "Offer", "Outlook", "Referee", "SetAside", "Story", "Throw", "Waiting", "dice_count"]

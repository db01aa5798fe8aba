"""Games played by sightings, with a clock that the test moves."""

from companion.devices.refereed import Refereed
from companion.devices.showing.stage import showing
from companion.notation.sensors import read_timed
from companion.notation.writing import write_action
from companion.present.prompt import View
from tests.playing import game, play, shop

BOTH = frozenset({"dice", "tokens"})
LIVE = "dice tokens"
SPEED_DIE = {"lines": "set lapped Ana yes", "header": ["option speed-die on"]}


class Match:
    """Bo owns 5 and 6 in a property game. Each method lets its `then` seconds pass."""

    def __init__(self, devices="dice tokens", lines="", shopping=False, header=(), table=None):
        self.table = table or (
            shop(lines) if shopping else game(f"set owner 5 Bo\nset owner 6 Bo\n{lines}", header=header)
        )
        self.refereed = Refereed(self.table, frozenset(devices.split()))
        self.opening = len(self.table.history.steps)

    def wait(self, seconds):
        self.refereed.run_until(self.refereed.now + seconds)
        return self

    def see(self, *lines, then=0):
        for line in lines:
            self.refereed.see(read_timed(f"at 0 {line}", self.table.history, BOTH).event, self.refereed.now)
        return self.wait(then)

    def throw(self, first, second, then=2):
        return self.wait(0.1).see(f"die 1 {first}", f"die 2 {second}", then=then)

    def move(self, name, space, then=3):
        return self.see(f"lift {name}", then=0.2).see(f"tag {name} {space}", then=then)

    def enter(self, lines, then=0):
        play(self.table, lines)
        return self.wait(then)

    @property
    def played(self):
        return [write_action(s.action, s.before) for s in self.table.history.steps[self.opening :]]

    @property
    def outlook(self):
        return self.refereed.referee.outlook(self.refereed.now)

    @property
    def finding(self):
        return self.outlook.finding

    @property
    def shown(self):
        return showing(View(self.table.history, self.table.state), self.finding)

    def tap(self, name=None):
        """On the whole panel, or on one of its other buttons."""
        shown = self.shown
        self.table.submit((next(c for c in shown.answers if c.name == name) if name else shown.counts).action)
        return self.wait(0)

    def amend(self):
        """Takes the amendment that is on offer."""
        offer = self.outlook.offer
        self.table.submit(offer.amendment(offer.moves[0]))
        return self


def seated(devices, lines="", bases=True, **more):
    """Both bases stand on their stickers, so that their lifts show."""
    match = Match(devices, lines, **more)
    return match.see(*(f"tag {p.name} {p.position}" for p in match.table.state.players if bases), then=1)

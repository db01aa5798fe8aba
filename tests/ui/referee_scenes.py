"""The hands-free screen, staged from sightings."""

from companion.devices.refereed import Refereed
from companion.devices.status import Status
from companion.notation.sensors import read_timed
from tests.ui.scenes import midgame, store

LIVE = "dice tokens"


class StagedHub:
    """Stands in for the hub, with a clock that only the sightings move."""

    def __init__(self, table, devices, changed):
        self.changed = changed
        self.table, self.refereed = table, Refereed(table, frozenset(devices.split()))

    @property
    def status(self):
        referee = self.refereed.referee
        playing, outlook = referee.devices & {"dice", "tokens"}, referee.outlook(self.refereed.now)
        return Status(
            playing=playing, outlook=outlook, revision=self.table.revision, overtaken=self.refereed.overtaken
        )

    def follow(self, lines):
        """A number is the seconds that pass."""
        for line in lines.split(";"):
            if line.strip()[0].isdigit():
                self.refereed.run_until(self.refereed.now + float(line))
            else:
                event = read_timed(f"at 0 {line}", self.table.history, {"dice", "tokens"}).event
                self.refereed.see(event, self.refereed.now)

    def tell(self, order, what):
        assert order.__name__ == "dismiss"
        self.refereed.dismiss(what)
        self.changed()

    def close(self):
        self.refereed.leave()


def seeing(lines, devices=LIVE):
    def step(banker):
        from companion.ui.devices.add_on import devices_of

        add_on = devices_of(banker.app)
        if not isinstance(add_on.hub, StagedHub):
            add_on.hub.close()
            add_on.hub = StagedHub(banker.app.table, devices, lambda: banker.app.later(banker.app.refresh))
        add_on.hub.follow(lines)
        add_on._changed()
        banker.app.refresh()
        banker.frame()

    return step


def speed_die():
    return midgame("set lapped {1} yes", "classic", header=["option speed-die on"])


THROW = "tag Bo 11; 1; die 1 2; die 2 5; 2"
SCENES = {
    "hands-free": (midgame, (seeing(f"{THROW}; lift Bo; 1; die 1 1; die 2 3; 1"),)),
    "hands-free-replaced": (midgame, (seeing(f"{THROW}; die 1 1; die 2 2; 1"),)),
    "hands-free-tilted": (midgame, (seeing("1; die 1 2; unsure 2 tilted; 2"),)),
    "hands-free-astray": (midgame, (seeing(f"{THROW}; lift Bo; 1; tag Bo 19; 2"),)),
    "hands-free-rivals": (midgame, (seeing(f"{THROW}; lift Bo; 1; die 1 1; die 2 3; 1; tag Bo 15; 2"),)),
    "hands-free-stray": (midgame, (seeing("1; tag Ana 30; 2"),)),
    "hands-free-total": (midgame, (seeing(f"{THROW}; lift Bo; 1; tag Bo 20; 2"),)),
    "hands-free-waiting": (lambda: midgame("roll 1 2"), (seeing("1; die 1 1; die 2 3; 2"),)),
    "hands-free-jail": (lambda: midgame("set jailed {1} yes"), (seeing("1; die 1 2; die 2 5; 2"),)),
    "hands-free-stop": (store, (seeing("1; die 1 4; die 2 5; 2"),)),
    "hands-free-offer": (
        lambda: store("set position Ana 18"),
        (seeing("1; die 1 4; die 2 2; 2; tag Ana 20; 6; tag Ana 24; 2"),),
    ),
    "one-tap-rent": (
        midgame,
        (seeing("1; die 1 2; die 2 5; 2", "dice confirm"),),
    ),
    "one-tap-buy": (
        lambda: midgame("set position {1} 27 && set position {0} 0 && set turn {0}\nroll 2 3", "classic"),
        (seeing("1; die 1 1; die 2 3; 2; die 1 2; die 2 5; 2", "dice confirm"),),
    ),
    "one-tap-token": (midgame, (seeing("1; tag Bo 18; 3", "tokens confirm"),)),
    "one-tap-stop": (
        lambda: store("set position Ana 18"),
        (seeing("1; die 1 4; die 2 5; 2", "dice confirm"),),
    ),
    "hands-free-reader": (midgame, (seeing("1; tap 19", "tokens"),)),
    "hands-free-speed-die": (speed_die, (seeing("1; die 1 2; die 2 5; 2", "dice"),)),
    "hands-free-bus": (speed_die, (seeing("tag Bo 11; 1; die 1 2; die 2 5; die 3 4; 2"),)),
    "hands-free-three-alike": (speed_die, (seeing("tag Bo 11; 1; die 1 2; die 2 2; die 3 2; 2"),)),
    "hands-free-late": (midgame, (seeing("tag Bo 11; 1; lift Bo; 1; tag Bo 18; 2; die 1 2; die 2 5; 2"),)),
}

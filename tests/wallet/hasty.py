"""A hasty person at a slow link. They read a form once, then tap where its buttons stood, and do not wait."""

import random
import time
from contextlib import contextmanager

from tests.wallet.browsing import Finger, Relay
from tests.wallet.calling import until

# The page's clock runs, and leaps over the time that a person takes to read.
_READ = """(ms) => {
  const real = Performance.prototype.now.bind(performance), leapt = performance.now() + ms - real();
  performance.now = () => real() + leapt;
}"""
# Only what can be hit without scrolling, by its name and by what it says.
_SPOTS = """() => Object.fromEntries([...document.querySelectorAll("button")].flatMap((button) => {
  const { x, y, width, height } = button.getBoundingClientRect();
  const spot = [x + width / 2, y + height / 2];
  if (!button.contains(document.elementFromPoint(...spot))) return [];
  const names = [button.dataset.name, button.ariaLabel, button.innerText.trim()];
  return names.filter(Boolean).map((name) => [name, spot]);
}))"""
_SHOW = """(name) => document.querySelector(`[data-name="${name}"]`)?.scrollIntoView({ block: "center" })"""


class Hasty:
    def __init__(self, finger: Finger, chance: random.Random):
        self.finger, self.chance = finger, chance
        self.spots, self.taps = {}, 0

    def look(self, *names):
        """Until these are in sight, whether or not the page has had all its answers."""

        def read():
            self.spots = self.finger.run(_SPOTS)
            return all(name in self.spots for name in names)

        until(read, 10, 0.01, names)
        self.finger.run(_READ, 1000)

    def rest(self, *names):
        """Until the page is still."""
        self.finger.wait()
        self.look(*names)

    def seek(self, name):
        self.rest()
        if name not in self.spots:
            until(lambda: self.finger.run(_SHOW, name) or name in self.finger.run(_SPOTS), what=name)
            self.look(name)

    def tap(self, *names):
        for name in names:
            self.finger.touch(self.spots[name])
            self.taps += 1
            time.sleep(self.chance.choice((0, 0, 0.02, 0.1)))


@contextmanager
def hasty(join, phones, holder, delay=(0.3, 0.3), seed=0, **options):
    """`delay` is the least and the most that a request and its answer take together, in seconds."""
    lag = random.Random(seed)
    with Relay(phones.url) as relay:
        finger = join(f"{relay.url}/#{phones.token(holder)}", **options)
        person = Hasty(finger, random.Random(seed))
        person.rest()
        relay.delay = lambda: lag.uniform(*delay) / 2
        yield person

"""A record played twice: by this Python, and line by line in the browser's."""

from companion.notation.record_file import record_lines
from companion.notation.state_json import game_json
from companion.notation.writing import write_last
from companion.replay import replay
from companion.storage.reading import load
from companion.table import Table
from tests.random_play import play_randomly
from tests.site.visiting import bring_in, in_module, take_out

_SEND_ALL = """async ({ call }, lines) => {
  for (const line of lines) {
    const { status, body } = await call("/api/actions", { line, id: String(Math.random()) });
    if (status !== 200) return `${line}: ${body.refused}`;
  }
}"""


def random_lines(table, seed, steps, wild=0.3):
    """Plays on at this table, and gives each line with the state after it."""
    for _action in play_randomly(table, seed, steps, wild):
        yield write_last(table.history), table.state


def difference(finger, record, folder):
    """None if the save that comes out of the browser holds the same steps, effects and state."""
    numbers = []
    here = replay(record, lambda number, table: numbers.append(number)).history
    Table.start(here.setup, blank := folder / f"{record.stem}.banker").close()
    bring_in(finger, blank)
    lines = record_lines(record)
    if refusal := in_module(finger, "link.js", _SEND_ALL, [lines[number - 1] for number in numbers]):
        return refusal
    there = load(take_out(finger, folder)).history
    told = [([(step.action, step.effects) for step in game.steps], game.state) for game in (here, there)]
    return None if told[0] == told[1] else f"{game_json(here)} here, {game_json(there)} there"

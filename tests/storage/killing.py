"""Kills a writer at random moments: while it creates, opens, commits, checkpoints and closes."""

import os
import signal
import time
import traceback
from collections import Counter
from random import Random

from companion.storage.save import load
from companion.table import Table
from tests.storage import endless

KILLS_A_GAME = 10


def _write_for_ever(path, seed, answers):
    chance = Random(seed)
    while True:
        with Table.open(path) if path.exists() else endless.start(path) as table:
            os.write(answers, b"%d\n" % table.revision)
            for _ in range(chance.choice((5, 40, 400))):
                revision = table.submit(endless.next_action(table, seed), f"request {table.revision + 1}")
                os.write(answers, b"%d\n" % revision)


def _kill_once(path, seed, chance):
    """The last revision that the writer answered, or None."""
    reading, writing = os.pipe()
    child = os.fork()
    if not child:
        try:
            os.close(reading)
            _write_for_ever(path, seed, writing)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        heard = [
            pipe.readline() for _ in range(chance.choice((0, chance.randrange(10), chance.randrange(90))))
        ]
        time.sleep(chance.uniform(0, 0.003 if heard else 0.03))
        os.kill(child, signal.SIGKILL)
        _pid, status = os.waitpid(child, 0)
        heard += pipe.readlines()
    assert os.WIFSIGNALED(status), "the writer failed before it was killed"
    return int(heard[-1]) if heard else None


def kill_writers(folder, kills, seed=0):
    """Counts of what happened. Each save is compared with the same game played in memory."""
    chance, counts = Random(seed), Counter()
    for kill in range(kills):
        if kill % KILLS_A_GAME == 0:
            path, game, twin, known = folder / f"{kill}.banker", seed + kill, endless.start(), -1
        answered = _kill_once(path, game, chance)
        counts["kills"] += 1
        counts["before any answer"] += answered is None
        promised = known if answered is None else answered
        if not path.exists():
            counts["lost"] += promised + 1
            continue
        history = load(path).history
        counts["answered"] += max(promised, 0) - max(known, 0)
        counts["lost"] += max(0, promised - history.revision)
        counts["stored but not yet answered"] += history.revision == promised + 1
        whole = endless.same_game(history, endless.play_to(twin, history.revision, game).history)
        counts["half done"] += not whole or history.revision > promised + 1
        known = history.revision
        # Mostly the next writer meets the files just as the kill left them.
        if known and chance.random() < 0.3:
            with Table.open(path) as table:
                last, following = (table.answer(f"request {n}") for n in (known, known + 1))
                counts["half done"] += (table.revision, last, following) != (known, (known, None), None)
    return counts

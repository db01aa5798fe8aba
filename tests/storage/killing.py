"""Kills a writer at random moments: while it creates, opens, commits and closes."""

import multiprocessing
import os
import shutil
import time
from collections import Counter
from contextlib import suppress
from random import Random

from companion.storage.files import side_files
from companion.storage.reading import load
from companion.storage.save import Save
from companion.table import Table
from tests.storage import endless

KILLS_A_GAME = 10
# A fork is far quicker, but Windows has none.
_PROCESSES = multiprocessing.get_context("fork" if hasattr(os, "fork") else "spawn")


def _write_for_ever(path, seed, answers, forgetful, choose):
    if forgetful:
        Save.append = lambda *_arguments: None
    chance = Random(seed)
    answers.send("ready")
    while True:
        with Table.open(path) if path.exists() else endless.start(path) as table:
            answers.send(table.revision)
            for _ in range(chance.choice((5, 40, 400))):
                answers.send(table.submit(choose(table, seed), f"request {table.revision + 1}"))


def _kill_once(path, seed, chance, forgetful, choose):
    """The last revision that the writer answered, or None."""
    reading, writing = _PROCESSES.Pipe(duplex=False)
    child = _PROCESSES.Process(
        target=_write_for_ever, args=(path, seed, writing, forgetful, choose), daemon=True
    )
    child.start()
    writing.close()
    with reading:
        reading.recv()
        heard = [
            reading.recv() for _ in range(chance.choice((0, chance.randrange(10), chance.randrange(90))))
        ]
        time.sleep(chance.uniform(0, 0.003 if heard else 0.03))
        child.kill()
        child.join()
        with suppress(EOFError):
            while True:
                heard.append(reading.recv())
    assert child.exitcode < 0, "the writer failed before it was killed"
    return heard[-1] if heard else None


def kill_writers(folder, kills, seed=0, *, forgetful=False, choose=endless.next_action):
    """Counts of what happened. Each save is compared with the same game played in memory.

    A `forgetful` writer answers without storing, to show that this would be caught.
    """
    chance, counts = Random(seed), Counter()
    for kill in range(kills):
        if kill % KILLS_A_GAME == 0:
            path, game, twin, known = folder / f"{kill}.banker", seed + kill, endless.start(), -1
        answered = _kill_once(path, game, chance, forgetful, choose)
        counts["kills"] += 1
        counts["before any answer"] += answered is None
        promised = known if answered is None else answered
        if not path.exists():
            counts["lost"] += promised + 1
            continue
        counts["left a journal"] += bool(side_files(path))
        history = load(path).history
        # With no journal, the kill came between two actions.
        if not side_files(path):
            counts["copied alone"] += 1
            alone = load(shutil.copyfile(path, folder / "alone")).history
            counts["lost"] += max(0, promised - alone.revision)
        counts["answered"] += max(promised, 0) - max(known, 0)
        counts["lost"] += max(0, promised - history.revision)
        counts["stored but not yet answered"] += history.revision == promised + 1
        endless.play_to(twin, history.revision, game, choose=choose)
        whole = endless.same_game(history, twin.history)
        counts["half done"] += not whole or history.revision > promised + 1
        known = history.revision
        # Mostly the next writer meets the files just as the kill left them.
        if known and chance.random() < 0.3:
            with Table.open(path) as table:
                last, following = (table.answer(f"request {n}") for n in (known, known + 1))
                counts["half done"] += (table.revision, last, following) != (known, (known, None), None)
    return counts

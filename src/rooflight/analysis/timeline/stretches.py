"""Where each thread was, as stretches of time in one row each. They come from samples, so short visits are missed."""

from dataclasses import dataclass

import numpy as np

from rooflight.analysis.model.runs import StoredRun
from rooflight.analysis.parallel import ticks
from rooflight.finalize.arrays import groups
from rooflight.finalize.ranks.stored_inputs import unless_damaged
from rooflight.store.results.tables import ThreadRecord

_LONGEST_GAP = 1.5  # samples. A thread that had none for longer was not running.


@dataclass(frozen=True)
class ThreadStretch:
    thread: ThreadRecord
    loop_id: int
    start: float
    end: float
    self_time: float  # what was sampled in the row meanwhile
    self_system_time: float


def of_threads(stored: StoredRun) -> list[ThreadStretch]:
    """By thread and then by time. In each tick, a thread counts as being in the row where it spent most."""
    if not (found := ticks.read(stored)) or not len(cells := found.cells):
        return []
    cells = cells.take((cells["user"] + cells["system"]).argsort()[::-1])
    order, starts = groups(cells["thread"], cells["interval"])
    cells = cells.take(order[starts])
    user, system, ends = cells["user"] / 1e6, cells["system"] / 1e6, (cells["interval"] + 1.0) * found.interval
    # A sample stands for the time before it, which may be longer than a tick.
    begins = (ends - np.maximum(user + system, found.interval)).clip(0)
    previous = np.where(np.diff(cells["thread"], prepend=-1) == 0, np.roll(ends, 1), -np.inf)
    follows = begins - previous < _LONGEST_GAP * stored.sample_time
    begins = np.where(follows, previous, begins)
    firsts = np.flatnonzero(~follows | (np.diff(cells["row"], prepend=-1) != 0))
    columns = (
        *(each[firsts] for each in (cells["thread"], cells["row"], begins)),
        np.maximum.reduceat(ends, firsts),
        *(np.add.reduceat(each, firsts) for each in (user, system)),
    )
    threads = {each.id: each for each in stored.queries.threads.threads()}
    with unless_damaged(f"the times of {stored.run.name} cannot be read ({{}})."):
        listed = zip(*(each.tolist() for each in columns), strict=True)
        return [ThreadStretch(threads[thread], *rest) for thread, *rest in listed if thread in threads]

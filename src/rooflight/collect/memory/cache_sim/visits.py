"""Decides which slice of the cache sets is visited when, and tells the probes which lines to record."""

import time
from collections.abc import Iterator
from functools import cache
from itertools import chain, count, cycle
from typing import NamedTuple

import numpy as np

from rooflight import randomness
from rooflight.collect.memory.kernels.caches import NO_VISITOR
from rooflight.isa import probes
from rooflight.log import suppressed
from rooflight.store.raw.records import VISIT_GROUPS

RESIDENT_SLICE = 41
"""Any would do, except those near the ends of a page, where allocators' headers and the edges of grids gather."""
VISIT_SECONDS = 0.002
"""Shorter visits give a loop more of them, and so a smaller error. But each costs the tracer some 0.1 ms."""
_WORDS_PER_REST, _MOST_RESTS = 1 << 16, 3
"""A visit doubles the records, and trebles the simulating. So one that has many is followed by rests of its length."""


class Visit(NamedTuple):
    """What is simulated for a while. `group` is one of records.VISIT_GROUPS, or else says what there is instead."""

    slice: int
    group: int


EXACTLY, REST = Visit(NO_VISITOR, -1), Visit(NO_VISITOR, -2)
"""In place of a visit: all slices, or the resident alone."""


class Tour:
    """The visits of one process. Each round goes to all `slices` in a new random order.

    A visit lasts for some of the process's CPU time. Its length must not depend on its slice, or busy slices would
    count for too little. That rules out the number of records, and the wall clock, which runs on while they are read.
    """

    def __init__(self, pid: int, slices: int, draws: randomness.Generator) -> None:
        self._clock = (~pid << 3) + time.CLOCK_PROCESS_CPUTIME_ID  # as clock_getcpuclockid does
        self._visits, self._ends, self._rests, self._words = _visits(slices, draws), 0.0, 0, 0
        self.visit = next(self._visits)

    def next_visit(self, words: int) -> Visit:
        """The visit that is due now, which may be the present one. `words` counts the process's records so far."""
        with suppressed(OSError):  # Where the clock cannot be read, each call ends a visit.
            if (now := time.clock_gettime(self._clock)) < self._ends:
                return self.visit
            self._ends = now + VISIT_SECONDS
        recorded, self._words = words - self._words, words
        self._rests = self._rests - 1 if self._rests else min(recorded // _WORDS_PER_REST, _MOST_RESTS)
        return REST if self._rests else next(self._visits)


def _visits(slices: int, draws: randomness.Generator) -> Iterator[Visit]:
    rounds = chain.from_iterable(draws.sample(range(slices), slices) for _ in count())
    return map(Visit, rounds, cycle(range(VISIT_GROUPS)))


def distances(line: int, slices: int, *chosen: int) -> bytes:
    """The table at probes.DISTANCES that lets through the accesses to the `chosen` slices."""
    table: bytes = np.minimum.reduce([_distances_to(line, slices, each) for each in chosen]).tobytes()
    return table


@cache
def _distances_to(line: int, slices: int, chosen: int) -> np.ndarray:
    ahead = (chosen * line - np.arange(probes.PAGE)) % (line * slices)
    ahead[ahead > line * (slices - 1)] = 0
    return np.minimum(ahead // probes.DISTANCE_UNIT, 255).astype(np.uint8)

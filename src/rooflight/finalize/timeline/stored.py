"""A result's histories, read back. A snapshot may come from a stranger, so they are checked first."""

import math
import sqlite3
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rooflight.finalize.arrays import Integers
from rooflight.finalize.ranks import rank_checks
from rooflight.finalize.ranks.stored_inputs import StoredInputs
from rooflight.finalize.timeline import recording
from rooflight.finalize.timeline.edges import Seconds
from rooflight.finalize.timeline.history import History
from rooflight.finalize.write import packing
from rooflight.store.results import narrowing
from rooflight.store.results.writing import has_packed, read_packed

_MOST_EDGES, _LONGEST_RUN = 1 << 14, 1e11


@dataclass(frozen=True)
class JobClock:
    """The last three have a row for each rank and a column for each of the job's edges."""

    edges: Seconds
    offsets: Seconds  # for each rank: when its own clock started
    cuts: Integers  # the index of the rank's own edge
    own: Seconds  # the time of that edge, by the rank's own clock
    measured: Seconds  # for how long the rank had been measured then


class StoredTimeline:
    """That of all ranks, or with `rank` of that MPI rank alone. `shown` has their indices among the stored ranks."""

    def __init__(self, connection: sqlite3.Connection, rank: int | None) -> None:
        self._connection = connection
        ranks = narrowing.stored_ranks(connection)
        self._numbers = [record.rank for record in ranks]
        self.shown = [index for index, record in enumerate(ranks) if rank in (None, record.rank or 0)]
        arrays = packing.unpack(read_packed(connection, recording.CLOCK))
        self.clock = JobClock(
            **{name: arrays[name].astype(float) for name in ("edges", "offsets", "own", "measured")},
            cuts=arrays["cuts"].astype(np.int64),
        )
        _check(self.clock, len(ranks))

    def own_clock(self, rank: int | None, intervals: tuple[int, int] | None) -> tuple[float, float, float]:
        """An MPI rank's offset, and by its own clock the start and end of the job's `intervals`, or else of all."""
        index = self._numbers.index(rank)
        start, end = self.clock.own[index, list(intervals)].tolist() if intervals else (0.0, math.inf)
        return float(self.clock.offsets[index]), start, end

    @staticmethod
    def exists(connection: sqlite3.Connection) -> bool:
        """False for a result of format 1."""
        return has_packed(connection, recording.CLOCK)

    @cached_property
    def inputs(self) -> StoredInputs:
        return StoredInputs.read(self._connection)

    @cached_property
    def histories(self) -> dict[int, History]:
        """By the rank's index."""
        found = {}
        for index in self.shown:
            arrays = packing.unpack(read_packed(self._connection, recording.OF_RANK.format(index)))
            found[index] = History.from_stored(arrays)
            rank_checks.check_samples(found[index].series["samples"].cells)
        return found


def _check(clock: JobClock, ranks: int) -> None:
    count, by_rank = clock.edges.size, (clock.cuts, clock.own, clock.measured)
    if not 2 <= count <= _MOST_EDGES or clock.edges.shape != (count,) or clock.offsets.shape != (ranks,):
        raise ValueError("it has no intervals")
    if any(each.shape != (ranks, count) for each in by_rank) or clock.cuts.max() > _MOST_EDGES:
        raise ValueError("its intervals are not those of its ranks")
    is_in_order = (np.diff(clock.edges) > 0).all() and all((np.diff(each) >= 0).all() for each in by_rank)
    times = (clock.edges, clock.offsets, *by_rank)
    if not (is_in_order and all(((each >= 0) & (each < _LONGEST_RUN)).all() for each in times)):
        raise ValueError("its intervals are out of order")

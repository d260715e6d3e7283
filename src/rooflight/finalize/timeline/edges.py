"""The moments at which a run is cut into intervals. Times are seconds."""

import math
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from rooflight.finalize.arrays import Integers

Seconds: TypeAlias = NDArray[np.float64]

MOST_INTERVALS = 256
_SHORTEST = 0.02
_ONE_CHECKPOINT = 0.05  # The records of one checkpoint follow each other within this time.
_LONGEST_WAIT = 2.5  # A job's interval waits for a rank's next edge for so many times the shortest rank's interval.


class Booking(NamedTuple):
    """One record of counts."""

    time: float
    process: int
    scope: int


def of_checkpoints(bookings: Sequence[Booking], end: float) -> Seconds:
    """The moments before `end` at which the counts of all processes were recorded.

    A checkpoint writes a record for each process and scope that has run, and the last of them is the edge. A process
    also writes its own when it ends. That is no edge, because the others' counts are not known then.
    """
    lasts = {booking.process: booking.time for booking in sorted(bookings)}
    edges: list[float] = []
    booked: set[tuple[int, int]] = set()
    previous, is_edge = -math.inf, False
    for time, process, scope in (*sorted(bookings), Booking(math.inf, 0, 0)):
        if (process, scope) in booked or time > previous + _ONE_CHECKPOINT:
            if is_edge and (edges[-1] if edges else 0) + _SHORTEST <= previous <= end - _SHORTEST:
                edges.append(previous)
            booked, is_edge = set(), False
        booked.add((process, scope))
        previous, is_edge = time, is_edge or time < lasts.get(process, 0) - _ONE_CHECKPOINT
    return np.array(edges, float)


def evenly(end: float) -> Seconds:
    """Round moments before `end`, for a run that can be cut anywhere."""
    least = max(end / MOST_INTERVALS, _SHORTEST)
    decade = 10.0 ** math.floor(math.log10(least))
    step = min(factor * decade for factor in (1, 2, 5, 10) if factor * decade >= least * (1 - 1e-9))
    return np.array([round(number * step, 9) for number in range(1, round(end / step))], float)


def thinned(inner: Seconds, end: float, intervals: int) -> Integers:
    """The indices of those `inner` edges that cut the run into at most so many intervals.

    Half of the weight is on even lengths, and half on even numbers of edges. Checkpoints come more often early in a
    run, and a long run thus keeps the detail of its set-up.
    """
    if len(inner) < intervals:
        return np.arange(len(inner))
    places = (inner / end + np.arange(1, len(inner) + 1) / (len(inner) + 1)) / 2
    return np.unique(np.interp(np.arange(1, intervals) / intervals, places, np.arange(len(inner))).round()).astype(int)


def lined_up(ranks: Sequence[Seconds]) -> tuple[Seconds, Integers]:
    """The edges of a job, and for each rank the index of its own edge that stands for each of them.

    `ranks` has all edges of each rank, by the job's clock. Ranks take their checkpoints at different moments. Each of
    the job's intervals lasts until all ranks have had one, apart from those that sleep or have not started. So with
    ranks that have edges at 0, 1, 2 and at 0, 1.2, 2.2, the job has 0, 1.2, 2.2.
    """
    times = np.full((len(ranks), max(map(len, ranks)) + 1), np.inf)
    for row, own in zip(times, ranks, strict=True):
        row[: len(own)] = own
    each = np.arange(len(ranks))
    edges, cuts = [0.0], [np.zeros(len(ranks), np.int64)]
    while np.isfinite(following := times[each, cuts[-1] + 1]).any():
        present = times[each, cuts[-1]]
        lengths = following - present
        is_due = (following <= edges[-1] + _LONGEST_WAIT * lengths.min()) & (present <= edges[-1] + lengths / 2)
        is_due[following.argmin()] = True
        edges.append(following[is_due].max())
        cuts.append(np.maximum(np.abs(times - edges[-1]).argmin(1), cuts[-1] + is_due))
    return np.array(edges), np.column_stack(cuts)

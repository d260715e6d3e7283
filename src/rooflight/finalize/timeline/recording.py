"""Make each rank's history while its log is read, in a size that does not grow with the length of the run."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from rooflight.finalize.arrays import Integers, Table, sums
from rooflight.finalize.read import measurement
from rooflight.finalize.read.measurement import MeasuredSums, combined
from rooflight.finalize.read.moments import RankMoments
from rooflight.finalize.timeline import edges
from rooflight.finalize.timeline.edges import Booking, Seconds
from rooflight.finalize.timeline.history import History, Series
from rooflight.finalize.write import packing
from rooflight.store.results.writing import ResultWriter

CLOCK, OF_RANK = "timeline", "history {}"
"""The entries of the `packed` table."""

COUNTS = ("ranges", "taken", "amounts")
_MOST_BYTES = 4 << 20  # of all ranks' cells together, as far as the fewest intervals allow
_PACKED_BYTES = {"samples": 10, "faults": 8, "ranges": 3, "taken": 2, "amounts": 2}  # of a cell, roughly
_FEWEST_INTERVALS, _FEWEST_OF_MANY_RANKS, _MANY_RANKS = 32, 8, 64
_MOST_WAITING = 1 << 22  # rows of counts
_UNWRITTEN = 4.0  # Other processes' records of so many seconds may still be to come.
_SAMPLES_AT_ONCE = 1 << 20


@dataclass(frozen=True)
class RankClock:
    edges: Seconds  # from 0 to its end
    measured: Seconds  # at each edge: for how long the rank had been measured


class HistoryRecorder:
    """Takes the counts of one log as they come, and its samples at the end."""

    def __init__(self, ranks: int) -> None:
        self._ranks = ranks
        self._bookings: list[Booking] = []  # since the last of the settled edges
        self._settled: Seconds = np.empty(0)
        self._counts: list[tuple[float, int, MeasuredSums]] = []  # with their time and scope
        self._waiting, self._limit = 0, _MOST_WAITING

    def take(self, booking: Booking, counts: MeasuredSums) -> None:
        """`counts` has the tables of COUNTS."""
        self._bookings.append(booking)
        self._counts.append((booking.time, booking.scope, counts))
        self._waiting += len(counts)
        if self._waiting > self._limit:
            self._settle(booking.time - _UNWRITTEN)

    def _inner_edges(self, end: float, intervals: int) -> Seconds:
        inner = np.concatenate([self._settled, edges.of_checkpoints(self._bookings, end)])
        inner = inner[inner < end]
        return inner[edges.thinned(inner, end, intervals)]

    def _settle(self, now: float) -> None:
        """Give up edges now, and add up the counts between the others, to save memory."""
        self._settled = self._inner_edges(now, 2 * _FEWEST_INTERVALS)
        last = self._settled.max(initial=-np.inf)
        self._bookings = [booking for booking in self._bookings if booking.time > last]
        together: dict[tuple[float, int], list[MeasuredSums]] = defaultdict(list)
        for time, scope, counts in self._counts:
            together[self._settled[self._settled.searchsorted(time)] if time <= last else time, scope].append(counts)
        self._counts = [(*key, combined(each) if each[1:] else each[0]) for key, each in together.items()]
        self._waiting = sum(len(counts) for _, _, counts in self._counts)
        self._limit = max(self._limit, 2 * self._waiting)

    def counts_in(self, scope: int) -> list[MeasuredSums]:
        return [counts for _, own, counts in self._counts if own == scope]

    def finish(
        self,
        end: float,
        moments: RankMoments,
        trips: Table,
        paths: Integers,
        is_measured: Callable[[int], bool],
        window: float | None,
    ) -> tuple[RankClock, History]:
        """The rank's edges and history.

        Args:
            end: When its measuring ended.
            trips: Those of its whole run.
            paths: The run's number for each call path of the log. The `moments` and `trips` have the run's already.
            is_measured: Is asked of each scope.
            window: For how long it was measured, if that was only a part of its run.
        """
        end = max(end, 1e-6)
        inner = self._inner_edges(end, edges.MOST_INTERVALS) if self._counts else edges.evenly(end)
        series = _of_samples(moments, inner)
        counts = [(time, each.tables) for time, scope, each in self._counts if is_measured(scope)]
        counts.sort(key=lambda each: each[0])
        intervals = inner.searchsorted([time for time, _ in counts])
        for name in COUNTS:
            tables = [each[name] for _, each in counts]
            series[name] = Series.of(name, tables, intervals.repeat([len(each) for each in tables]))
            if len(tables) > 2 * (len(inner) + 1):
                series[name] = series[name].merged()
            series[name].subjects["path"] = paths[series[name].subjects["path"]]

        fewest = _FEWEST_INTERVALS if self._ranks < _MANY_RANKS else _FEWEST_OF_MANY_RANKS
        while len(inner) >= fewest and (excess := _packed_bytes(series) * self._ranks / _MOST_BYTES) > 1:
            kept = edges.thinned(inner, end, max(int(len(inner) / excess), fewest))
            series = {
                name: each.regrouped(kept.searchsorted(np.arange(len(inner) + 1))) for name, each in series.items()
            }
            inner = inner[kept]
        every = np.concatenate([[0], inner, [end]])
        measured = every if window is None else _shared_out(window, every, series["samples"])
        return RankClock(every, measured), History(series, trips)


def _of_samples(moments: RankMoments, inner: Seconds) -> dict[str, Series]:
    def series(name: str, kinds: Sequence[tuple[Callable[[Table], Table], Table]]) -> Series:
        """A cell is far larger than a sample, so a long run's are merged a share at a time."""
        shares = [
            (convert, samples[start : start + _SAMPLES_AT_ONCE])
            for convert, samples in kinds
            for start in range(0, len(samples), _SAMPLES_AT_ONCE)
        ]
        made = [
            Series.of(name, [convert(share)], inner.searchsorted(share["time"])).merged() for convert, share in shares
        ]
        intervals = np.concatenate([np.empty(0, int), *(each.cells["interval"] for each in made)])
        return made[0] if len(made) == 1 else Series.of(name, [each.rows() for each in made], intervals).merged()

    user, kernel = moments.user, moments.kernel
    return {
        "samples": series("samples", [(measurement.of_user_samples, user), (measurement.of_kernel_samples, kernel)]),
        "faults": series("faults", [(measurement.of_faults, kernel[kernel["faults"] > 0])]),
    }


def _packed_bytes(series: dict[str, Series]) -> int:
    """What time adds to a measurement's size: a subject's first cell is not counted."""
    return sum((len(each.cells) - len(each.subjects)) * _PACKED_BYTES[name] for name, each in series.items())


def _shared_out(window: float, every: Seconds, samples: Series) -> Seconds:
    """The log does not say when each pause began, so the measured time goes to the intervals as their samples do."""
    cells, lengths = samples.cells, np.diff(every)
    threads, times = samples.subjects["thread"][cells["subject"]], cells["time"].astype(float) + cells["system"]
    pairs, index = np.unique(cells["interval"].astype(np.int64) << 32 | threads, return_inverse=True)
    busiest = np.zeros(len(lengths))
    np.maximum.at(busiest, pairs >> 32, sums(index, times, len(pairs)))
    return np.concatenate([[0], np.minimum(lengths, busiest * window / (busiest.sum() or 1)).cumsum()])


def write_clock(result: ResultWriter, clocks: Sequence[RankClock], starts: Sequence[float]) -> None:
    """`starts` has the Unix time at which each rank's clock started. The job's starts with the first."""
    offsets = np.array(starts) - min(starts)
    if offsets.max() > max(clock.edges[-1] for clock in clocks):  # A job's ranks overlap, so the hosts' dates differ.
        offsets[:] = 0
    every, cuts = edges.lined_up([clock.edges + offset for clock, offset in zip(clocks, offsets, strict=True)])
    own = {
        "own": np.array([clock.edges[index] for clock, index in zip(clocks, cuts, strict=True)]),
        "measured": np.array([clock.measured[index] for clock, index in zip(clocks, cuts, strict=True)]),
    }
    result.add_packed(CLOCK, packing.pack({"edges": every, "cuts": cuts, "offsets": offsets} | own))
